/* Steps that the tests of maps, probes and agents share, written as for test_case. */
#ifndef TESTS_SYNC_LEVELS_H
#define TESTS_SYNC_LEVELS_H

#include "tests/support/test.h"

/* A square of 100 from x = `left`, with further members. */
#define SQUARE(name, left, right, more)                                                                      \
    "{'op': 'region.set', 'region': '" name "', 'vertices': [[" #left ", 0], [" #right ", 0], [" #right      \
    ", 100], [" #left ", 100]], 'polygons': [[0, 1, 2, 3]]" more "},"
#define FLOOR SQUARE("floor", 0, 100, "")
#define ISLANDS SQUARE("near", 0, 100, "") SQUARE("far", 200, 300, "")
#define FRAME "{'op': 'frame'},"
#define SETTLE "{'op': 'settle'},"
#define ASYNC "{'op': 'map.set', 'async': true},"

/* An answer to the last of some steps, and the rules that it breaks. */
typedef struct {
    const char *steps, *answer, *rules;
} verdict_row;

static inline void assert_row(verdict_row row)
{
    ck_assert_str_eq(test_rules(test_judge(row.steps, NULL)), "");
    ck_assert_str_eq(test_rules(test_judge(row.steps, row.answer)), row.rules);
}

#endif
