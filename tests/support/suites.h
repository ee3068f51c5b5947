/* The list of suites, which the build writes. */
#ifndef TESTS_SUPPORT_SUITES_H
#define TESTS_SUPPORT_SUITES_H

#include <check.h>

typedef struct {
    const char *folder, *name;
    void (*add_tests)(TCase *tests);
} test_suite;

/* The last row is {0}. */
extern const test_suite test_suites[];

/* Run round each test. */
void test_begin(void);
void test_end(void);

#endif
