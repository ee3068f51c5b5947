/* `navoracle fuzz`, as a user runs it. */
#include <string.h>

#include "tests/support/test.h"

#define FAULTY "--impl fault:grid/corner-cut --subject grid"
#define CAMPAIGN "navoracle fuzz " FAULTY " --seed 3 --count 150"

/* An adapter that does `what` when a case sets jumping, and else answers as the reference. */
static void write_adapter(const char *what)
{
    test_write("adapter.sh", test_format("navoracle serve </dev/null\n"
                                         "while IFS= read -r line; do\n"
                                         "    case $line in *'\"jumping\":true'*) %s ;; esac\n"
                                         "    printf '%%s\\n' \"$line\" | navoracle serve | tail -n +2\n"
                                         "done\n",
                                         what));
}

static const cJSON *kinds_in(const char *folder)
{
    return nav_json_get(test_read_json(test_format("%s/campaign.json", folder)), "kinds");
}

static void assert_same_outcome(const char *a, const char *b)
{
    assert_exit(test_shell("diff -r %s/findings %s/findings && cmp %s/campaign.json %s/campaign.json && "
                           "cmp %s/results.json %s/results.json",
                           a, b, a, b, a, b),
                0);
}

START_TEST(the_printed_seed_gives_the_same_cases_again)
{
    const test_output first = test_shell("navoracle fuzz --count 20 --save-cases a");
    assert_exit(first, 0);
    const long seed = strtol(strstr(first.out, "with seed ") + strlen("with seed "), NULL, 10);
    assert_exit(test_shell("navoracle fuzz --count 20 --seed %ld --save-cases b && diff -r a b", seed), 0);
    assert_exit(
        test_shell("navoracle fuzz --count 1 --start 7 --seed %ld --save-cases c && cmp c/* a/*-7.json",
                   seed),
        0);
    ck_assert_str_eq(test_shell("ls a | wc -l | tr -d ' '").out, "20\n");
}
END_TEST

START_TEST(each_kind_is_shrunk_and_replays_under_its_rule_and_tags)
{
    assert_exit(test_shell(CAMPAIGN " --every-kind --out out"), 1);
    ck_assert_uint_gt(nav_json_count(kinds_in("out")), 1);
    assert_exit(test_shell("navoracle run out/findings --out sound"), 0);
    NAV_JSON_EACH (kind, kinds_in("out")) {
        ck_assert_int_le(nav_json_int(kind, "steps", 99), 5);
        const char *name = nav_json_string(kind, "case", "") + strlen("fuzz/");
        test_shell("navoracle run out/findings/%s.json --impl fault:grid/corner-cut --out again", name);
        const cJSON *result = nav_json_first(nav_json_get(test_read_json("again/results.json"), "cases"));
        const cJSON *finding = nav_json_first(nav_json_get(result, "findings"));
        ck_assert_str_eq(nav_json_string(finding, "rule", ""), nav_json_string(kind, "rule", "?"));
        ck_assert_uint_eq(nav_json_count(nav_json_get(finding, "tags")),
                          nav_json_count(nav_json_get(kind, "tags")));
        NAV_JSON_EACH (tag, nav_json_get(kind, "tags"))
            ck_assert(nav_json_lists(nav_json_get(finding, "tags"), tag->valuestring));
    }
    assert_exit(test_shell("navoracle verify out"), 0);
}
END_TEST

START_TEST(jobs_and_shards_give_what_a_serial_run_gives)
{
    assert_exit(test_shell(CAMPAIGN " --out serial"), 1);
    assert_exit(test_shell(CAMPAIGN " --jobs 4 --out jobs"), 1);
    assert_same_outcome("serial", "jobs");
    test_shell("for i in 1 2 3; do " CAMPAIGN " --shard $i/3 --jobs 2 --out shard$i; done");
    assert_exit(test_shell("navoracle merge shard3 shard1 shard2 --out merged"), 1);
    assert_same_outcome("serial", "merged");
}
END_TEST

START_TEST(a_merge_refuses_missing_doubled_and_mismatched_shards)
{
    static const char *const refusals[][2] = {
        {"a", "shard 2/2 is missing"},
        {"a b a", "shard 1/2 is given twice"},
        {"a other", "shard of another campaign"},
        {"a whole", "not run with --shard"},
    };
    assert_exit(
        test_shell(
            "f='navoracle fuzz --subject grid --count 4'; $f --seed 1 --shard 1/2 --out a && "
            "$f --seed 1 --shard 2/2 --out b && $f --seed 2 --shard 2/2 --out other && $f --out whole"),
        0);
    for (size_t i = 0; i < NAV_COUNT_OF(refusals); i++) {
        const test_output merged = test_shell("navoracle merge %s --out merged", refusals[i][0]);
        assert_exit(merged, 2);
        assert_contains(merged.err, refusals[i][1]);
    }
}
END_TEST

START_TEST(known_deviations_are_counted_and_passed_over)
{
    const char *command =
        "navoracle fuzz --impl fault:grid/silent-query --subject grid_state --seed 1 --count 60";
    assert_exit(test_shell("%s --every-kind --out new", command), 1);
    int64_t count = 0;
    NAV_JSON_EACH (kind, kinds_in("new"))
        count += nav_json_int(kind, "count", 0);
    test_write(
        "known.json",
        test_format(test_json("{'format':1,'deviations':[{'id':'silent','title':'Silent','rule':'%s',"
                              "'ops':['grid.id_path','grid.point_path'],'explanation':'It says nothing.',"
                              "'witness':{'case':'grid/query-out-of-bounds','step':2,'answer':{}}}]}"),
                    nav_json_string(nav_json_first(kinds_in("new")), "rule", "")));
    assert_exit(test_shell("%s --known known.json --out known", command), 0);
    ck_assert_int_eq(nav_json_int(nav_json_get(test_read_json("known/campaign.json"), "known"), "silent", 0),
                     count);
    ck_assert_str_eq(test_shell("ls known/findings").out, "");
}
END_TEST

START_TEST(a_crash_is_shrunk_and_the_campaign_goes_on)
{
    write_adapter("exit 9");
    assert_exit(
        test_shell(
            "navoracle fuzz --adapter 'sh adapter.sh' --subject grid_paths --seed 1 --count 12 --out out"),
        1);
    ck_assert_int_eq(nav_json_int(test_read_json("out/campaign.json"), "cases", 0), 12);
    const cJSON *steps = nav_json_get(test_read_json("out/findings/adapter.crash--grid.set.json"), "steps");
    ck_assert(cJSON_Compare(
        steps, test_keep_json(cJSON_Parse(test_json("[{'op':'grid.set','jumping':true}]"))), true));
}
END_TEST

/* Waits for the first finding, then sends the signal. */
static test_output stop_with(const char *signal)
{
    return test_shell(
        "navoracle fuzz " FAULTY " --seconds 100 --out out & "
        "until ls out/findings/*.json >/dev/null 2>&1; do sleep 0.05; done; kill -%s $!; wait $!",
        signal);
}

START_TEST(findings_outlive_a_campaign_that_is_killed)
{
    stop_with("KILL");
    assert_exit(test_shell("navoracle run out/findings --impl fault:grid/corner-cut --out again"), 1);
}
END_TEST

START_TEST(a_stopped_campaign_reports_what_it_found)
{
    const test_output stopped = stop_with("TERM");
    assert_exit(stopped, 130);
    assert_contains(stopped.out, "Replay: navoracle run out/findings");
    ck_assert(nav_json_bool(test_read_json("out/campaign.json"), "interrupted", false));
}
END_TEST

START_TEST(a_second_campaign_loses_no_earlier_finding)
{
    assert_exit(
        test_shell(CAMPAIGN " --out out; cp -r out/findings kept; navoracle fuzz --count 1 --out out"), 0);
    ck_assert_str_eq(test_shell("ls out/findings").out, "");
    assert_exit(test_shell("diff -r kept out/earlier-findings"), 0);
}
END_TEST

START_TEST(bad_usage_is_named)
{
    static const char *const refusals[][2] = {
        {"--subject gird", "did you mean \"grid\""},
        {"--shard 1/2", "--shard needs --seed"},
        {"--count 0", "--count"},
        {"--seed -1", "--seed"},
        {"--seconds soon", "--seconds"},
        {"--seed 1 --count 2 --shard 1/3", "at least 3"},
    };
    for (size_t i = 0; i < NAV_COUNT_OF(refusals); i++) {
        const test_output refused = test_shell("navoracle fuzz %s", refusals[i][0]);
        assert_exit(refused, 2);
        assert_contains(refused.err, refusals[i][1]);
    }
    test_write("idle.sh", test_json("echo \\{\\'navoracle\\':1,\\'name\\':\\'idle\\',\\'version\\':\\'1\\',"
                                    "\\'ops\\':[\\'frame\\']\\}; cat >/dev/null\n"));
    const test_output idle = test_shell("navoracle fuzz --adapter 'sh idle.sh'");
    assert_exit(idle, 3);
    assert_contains(idle.err, "no generator can write cases");
}
END_TEST

TEST_SUITE(campaign)
{
    tcase_add_test(tests, the_printed_seed_gives_the_same_cases_again);
    tcase_add_test(tests, each_kind_is_shrunk_and_replays_under_its_rule_and_tags);
    tcase_add_test(tests, jobs_and_shards_give_what_a_serial_run_gives);
    tcase_add_test(tests, a_merge_refuses_missing_doubled_and_mismatched_shards);
    tcase_add_test(tests, known_deviations_are_counted_and_passed_over);
    tcase_add_test(tests, a_crash_is_shrunk_and_the_campaign_goes_on);
    tcase_add_test(tests, findings_outlive_a_campaign_that_is_killed);
    tcase_add_test(tests, a_stopped_campaign_reports_what_it_found);
    tcase_add_test(tests, a_second_campaign_loses_no_earlier_finding);
    tcase_add_test(tests, bad_usage_is_named);
}
