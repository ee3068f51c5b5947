/* The quick reading of grid paths, against the ordinary one. */
#include <string.h>

#include "oracle/base/pairs.h"
#include "oracle/base/random.h"
#include "oracle/base/syntax.h"
#include "tests/support/test.h"

#define ANSWER "{\"step\":3,\"path\":[[0,-1],[10, 999999999], [-20,7]],\"error\":\"x\"}"

/* Returns whether the path was packed. */
static bool read_both_ways(const char *text)
{
    nav_error quick_error = {0}, error = {0};
    cJSON *quick = nav_pairs_parse_answer(text, &quick_error), *tree = nav_json_parse_string(text, &error);
    bool is_packed = cJSON_IsRaw(nav_json_get(quick, "path"));
    if (is_packed)
        cJSON_ReplaceItemInObjectCaseSensitive(quick, "path", nav_pairs_unpack(nav_json_get(quick, "path")));
    if (tree ? !cJSON_Compare(quick, tree, true) : quick || strcmp(quick_error.message, error.message) != 0)
        ck_abort_msg("the two readings differ on %s", text);
    cJSON_Delete(quick);
    cJSON_Delete(tree);
    return is_packed;
}

START_TEST(a_plain_path_is_packed)
{
    ck_assert(read_both_ways(ANSWER));
    ck_assert(read_both_ways("{\"step\": 0, \"path\": [[0, 0], [1, 0]]}"));
    ck_assert(!read_both_ways("{\"step\":0,\"path\":[]}"));
    ck_assert(!read_both_ways("{\"step\":0,\"path\":[[0,1.0]]}"));
    ck_assert(!read_both_ways("{\"step\":0,\"path\":[[0,4294967297]]}"));
    ck_assert(!read_both_ways("{\"step\":0,\"path\":[[0,0]],\"path\":[]}"));
}
END_TEST

START_TEST(damaged_answers_read_alike_both_ways)
{
    static const char marks[] = "[],- 01.e\"}";
    size_t packed = 0;
    for (uint64_t seed = 0; seed < 20000; seed++) {
        nav_random random = nav_random_seed(seed, 7);
        char text[] = ANSWER;
        for (int edits = nav_random_int(&random, 1, 2); edits > 0; edits--) {
            char mark = NAV_RANDOM_PICK(&random, marks);
            text[nav_random_below(&random, sizeof text - 1)] = mark;
        }
        packed += read_both_ways(text);
    }
    ck_assert_uint_gt(packed, 500);
}
END_TEST

START_TEST(the_strict_check_takes_no_short_cut_past_a_flaw)
{
    static const char *const flawed[] = {"[[01,2]]", "[[1,-]]", "[[1,2,]]", "[[1 2]]",
                                         "[[1,2",    "[[1,",    "[[+1,2]]"};
    for (size_t i = 0; i < NAV_COUNT_OF(flawed); i++)
        ck_assert(!nav_syntax_check((nav_source){NULL, flawed[i], strlen(flawed[i])}, SIZE_MAX, NULL));
    nav_source two_cells = {NULL, "[[1,2],[3,4]]", 13};
    ck_assert(nav_syntax_check(two_cells, 7, NULL));
    ck_assert(!nav_syntax_check(two_cells, 6, NULL));
    ck_assert_uint_eq(nav_syntax_find(two_cells, 6, false), 10);
}
END_TEST

START_TEST(a_packed_path_can_be_pinned)
{
    const char *steps = "{'op':'grid.set','region':[0,0,2,2],'diagonal_mode':'never'},{'op':'grid.update'},"
                        "{'op':'grid.id_path','from':[0,0],'to':[1,1],'expect':{'path':[[0,0],[1,0],[1,1]]}}";
    ck_assert_str_eq(test_rules(test_judge(steps, "{'step':2,'path':[[0,0],[1,0],[1,1]]}")), "");
    ck_assert_str_eq(test_rules(test_judge(steps, "{'step':2,'path':[[0,0],[0,1],[1,1]]}")), "case.expect");
}
END_TEST

TEST_SUITE(pairs)
{
    tcase_add_test(tests, a_plain_path_is_packed);
    tcase_add_test(tests, damaged_answers_read_alike_both_ways);
    tcase_add_test(tests, the_strict_check_takes_no_short_cut_past_a_flaw);
    tcase_add_test(tests, a_packed_path_can_be_pinned);
}
