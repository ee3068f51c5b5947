/* Metamorphic twins. */
#include <string.h>

#include "fuzz/fault.h"
#include "fuzz/rig.h"
#include "tests/support/test.h"

#define ROUTE "{'op':'frame'},{'op':'map.path','from':[5,5],'to':[15,5]}"
/* Two squares of one region, whose edges overlap without sharing their ends: they may join or not. */
#define OPEN_SEAM                                                                                            \
    "{'op':'region.set','region':'a','vertices':[[0,0],[10,0],[10,10],[0,10],[10,2],[20,2],[20,8],[10,8]],"  \
    "'polygons':[[0,1,2,3],[4,5,6,7]]},"
#define NO_POLYGONS "{'op':'region.set','region':'a','layers':2},"
/* Two regions, the second beginning at `x`, under the default margin of 1. */
#define TWO_REGIONS(x)                                                                                       \
    "{'op':'region.set','region':'a','vertices':[[0,0],[10,0],[10,10],[0,10]],'polygons':[[0,1,2,3]]},"      \
    "{'op':'region.set','region':'b','vertices':[[" #x ",0],[20,0],[20,10],[" #x                             \
    ",10]],'polygons':[[0,1,2,3]]},"

/* Crosses the seam on the twin, and stops at it on the original. */
static cJSON *answer_unevenly(nav_faulty *faulty, cJSON *step)
{
    return cJSON_Parse(nav_json_get(step, "map") ? "{\"path\":[[5,5],[15,5]]}" : "{\"path\":[[5,5],[10,5]]}");
}

static const cJSON *twin_of(const char *steps, nav_morph morph)
{
    cJSON *twin = nav_twin_steps(nav_json_get(test_case(steps)->json, "steps"), morph);
    return twin ? test_keep_json(twin) : NULL;
}

/* The `must` rules that the adapter breaks on the steps and their twin. */
static const char *rules_broken(const nav_adapter *adapter, const char *steps, nav_morph morph)
{
    nav_rig *rig = nav_rig_open(adapter, nav_profile_default());
    nav_attempt attempt = {.test = nav_case_of_steps("twins", NULL, NULL, twin_of(steps, morph)),
                           .morph = morph};
    ck_assert_ptr_nonnull(attempt.test);
    nav_rig_run(rig, &attempt);
    const char *rules = "";
    for (size_t i = 0; i < attempt.result.findings.count; i++)
        if (attempt.result.findings.items[i].rule->level == NAV_MUST)
            rules = test_format("%s%s ", rules, attempt.result.findings.items[i].rule->id);
    nav_attempt_free(&attempt);
    nav_rig_close(rig);
    return rules;
}

static const char *rules_broken_unevenly(const char *steps, nav_morph morph)
{
    static const nav_fault uneven = {"mesh/uneven", "", "map.path", .answer_with = answer_unevenly};
    const nav_adapter adapter = nav_fault_adapter(&uneven);
    return rules_broken(&adapter, steps, morph);
}

START_TEST(an_open_seam_has_to_be_decided_alike_on_both_maps)
{
    static const nav_morph in_place[] = {NAV_MORPH_REORDER, NAV_MORPH_REWIND, NAV_MORPH_ISLAND};
    for (size_t i = 0; i < NAV_COUNT_OF(in_place); i++)
        ck_assert_str_eq(rules_broken_unevenly(OPEN_SEAM ROUTE, in_place[i]), "case.same-as ");
}
END_TEST

START_TEST(a_gap_within_rounding_of_the_margin_binds_nobody)
{
    ck_assert_str_eq(rules_broken_unevenly(TWO_REGIONS(11.000001) ROUTE, NAV_MORPH_REWIND), "");
}
END_TEST

START_TEST(a_difference_that_a_rule_explains_is_reported_once)
{
    ck_assert_str_eq(rules_broken_unevenly(TWO_REGIONS(10) ROUTE, NAV_MORPH_REWIND), "mesh.wrong-end ");
}
END_TEST

START_TEST(the_reference_decides_alike_on_every_twin)
{
    static const char *const levels[] = {OPEN_SEAM ROUTE, TWO_REGIONS(10) ROUTE, TWO_REGIONS(13) ROUTE,
                                         NO_POLYGONS ROUTE};
    for (size_t i = 0; i < NAV_COUNT_OF(levels); i++)
        for (int morph = NAV_MORPH_NONE + 1; morph < NAV_MORPH_COUNT; morph++)
            ck_assert_str_eq(rules_broken(nav_reference_adapter(), levels[i], (nav_morph)morph), "");
}
END_TEST

START_TEST(each_twin_differs_in_its_own_way)
{
    static const char *const signs[NAV_MORPH_COUNT] = {
        [NAV_MORPH_MOVE] = "'from':[305,-115]",
        [NAV_MORPH_REORDER] = "'polygons':[[4,5,6,7],[0,1,2,3]]",
        [NAV_MORPH_SPLIT] = "'polygons':[[4,5,6,7]]",
        [NAV_MORPH_REWIND] = "'polygons':[[3,2,1,0],[7,6,5,4]]",
        [NAV_MORPH_ISLAND] = "'vertices':[[800,800],[900,800],[800,900]]",
    };
    for (int morph = NAV_MORPH_NONE + 1; morph < NAV_MORPH_COUNT; morph++) {
        nav_writer writer = {0};
        nav_write_json(&writer, NULL, twin_of(OPEN_SEAM ROUTE, (nav_morph)morph));
        assert_contains(writer.text.data, test_json(signs[morph]));
        nav_text_free(&writer.text);
    }
}
END_TEST

START_TEST(threads_and_limited_searches_get_no_twin)
{
    ck_assert_ptr_null(twin_of("{'op':'map.set','async':true}," OPEN_SEAM ROUTE, NAV_MORPH_MOVE));
    ck_assert_ptr_null(twin_of(
        OPEN_SEAM "{'op':'map.query','from':[5,5],'to':[15,5],'search_max_polygons':1}", NAV_MORPH_MOVE));
}
END_TEST

TEST_SUITE(twins)
{
    tcase_add_test(tests, an_open_seam_has_to_be_decided_alike_on_both_maps);
    tcase_add_test(tests, a_gap_within_rounding_of_the_margin_binds_nobody);
    tcase_add_test(tests, a_difference_that_a_rule_explains_is_reported_once);
    tcase_add_test(tests, the_reference_decides_alike_on_every_twin);
    tcase_add_test(tests, each_twin_differs_in_its_own_way);
    tcase_add_test(tests, threads_and_limited_searches_get_no_twin);
}
