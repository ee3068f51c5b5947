/* Synchronisation, probes and agents on the real engine. */
#include "tests/support/test.h"

static int64_t count_of(const char *status)
{
    return nav_json_int(nav_json_get(test_read_json("out/results.json"), "summary"), status, -1);
}

START_TEST(the_cases_pass_only_with_the_known_deviations)
{
    assert_exit(test_shell("navoracle run --impl godot $SOURCE/cases/sync $SOURCE/cases/probe "
                           "$SOURCE/cases/agent --out out"),
                0);
    ck_assert_int_ge(count_of("pass"), 140);
    ck_assert_int_eq(count_of("skip"), 0);

    test_output bare = test_shell("navoracle run --impl godot --only 'sync/*' --no-known --out out");
    assert_exit(bare, 1);
    assert_contains(bare.out, "sync.lost-edit");
}
END_TEST

/* Four runs at once keep the machine busy for each other. */
START_TEST(cases_with_threads_give_the_same_statuses_in_every_run)
{
    const char *first = NULL;
    for (int round = test_is_long() ? 5 : 1; round > 0; round--) {
        assert_exit(
            test_shell(
                "cases=$(grep -rl '\"async\": true' $SOURCE/cases/sync $SOURCE/cases/probe); "
                "for i in 0 1 2 3; do navoracle run --impl godot $cases --out out$i > log$i & done; wait"),
            0);
        for (int run = 0; run < 4; run++) {
            nav_text statuses = {0};
            NAV_JSON_EACH (result,
                           nav_json_get(test_read_json(test_format("out%d/results.json", run)), "cases"))
                nav_text_printf(&statuses, "%s %s\n", nav_json_string(result, "id", ""),
                                nav_json_string(result, "status", ""));
            const char *found = test_keep(nav_text_take(&statuses));
            first = first ? first : found;
            ck_assert_str_eq(found, first);
        }
    }
    assert_contains(first, "sync/async-edit-during-build known\n");
    assert_lacks(first, " fail\n");
}
END_TEST

START_TEST(the_proof_suites_give_receipts_that_verify)
{
    const char *suite = _i == 0 ? "debug-panel" : "server-3d";
    assert_exit(test_shell("navoracle run --impl godot --suite %s --no-known --out out", suite), 0);
    ck_assert_int_ge(count_of("pass"), 5);
    ck_assert_int_eq(count_of("skip"), 0);
    assert_exit(test_shell("navoracle verify out"), 0);
}
END_TEST

START_TEST(a_campaign_leaves_nothing_unexplained)
{
    static const char *const subjects[] = {"sync", "probe", "agent"};
    assert_exit(test_shell("navoracle fuzz --impl godot --subject %s --seed 7 --count %d --out out",
                           subjects[_i], test_is_long() ? 5000 : 150),
                0);
}
END_TEST

TEST_SUITE(godot_sync)
{
    tcase_add_test(tests, the_cases_pass_only_with_the_known_deviations);
    tcase_add_test(tests, cases_with_threads_give_the_same_statuses_in_every_run);
    tcase_add_loop_test(tests, the_proof_suites_give_receipts_that_verify, 0, 2);
    tcase_add_loop_test(tests, a_campaign_leaves_nothing_unexplained, 0, 3);
}
