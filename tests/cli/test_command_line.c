#include "navoracle/version.h"
#include "tests/support/test.h"

START_TEST(the_suite_passes_on_the_reference_with_no_skip)
{
    assert_exit(test_shell("navoracle run --strict"), 0);
    const cJSON *results = test_read_json("navoracle-out/results.json");
    size_t count = nav_json_count(nav_json_get(results, "cases"));
    ck_assert_uint_ge(count, 350);
    ck_assert_int_eq(nav_json_int(nav_json_get(results, "summary"), "pass", 0), count);
    ck_assert_str_eq(test_shell("ls navoracle-out | xargs").out,
                     "junit.xml receipt.json report.html results.json summary.md transcript.jsonl\n");
}
END_TEST

START_TEST(every_command_has_help_and_a_place_in_the_man_page)
{
    assert_exit(
        test_shell("set -e; navoracle manual >page; groff -man -ww -Tascii -P-cbou page 2>warnings >shown\n"
                   "[ ! -s warnings ]\n"
                   "for file in \"$SOURCE\"/cli/commands/*.c; do name=$(basename \"$file\" .c)\n"
                   "navoracle $name --help >help; grep \"^Usage: navoracle $name\" help\n"
                   "grep \"navoracle $name\" shown; done"),
        0);
    ck_assert_str_eq(test_shell("navoracle --version").out, "navoracle " NAVORACLE_VERSION "\n");
}
END_TEST

static const char *complete(const char *words, int position)
{
    test_write("complete.bash",
               test_format("source <(navoracle completion); COMP_WORDS=(navoracle %s); COMP_CWORD=%d\n"
                           "_navoracle; echo \"${COMPREPLY[*]}\"",
                           words, position));
    return test_shell("bash complete.bash").out;
}

START_TEST(the_shell_completes_commands_options_and_profiles)
{
    ck_assert_str_eq(complete("ju", 1), "judge\n");
    ck_assert_str_eq(complete("run --no-k", 2), "--no-known\n");
    ck_assert_str_eq(complete("run --profile port", 3), "portable\n");
    ck_assert_str_eq(complete("run ca", 2), "\n");
}
END_TEST

static const struct {
    const char *arguments, *cause;
} misuses[] = {
    {"", "Usage"},
    {"rnu", "\"run\""},
    {"run --strikt", "--strict"},
    {"run --out", "--out"},
    {"run --timeout soon", "--timeout"},
    {"run --jobs 0", "--jobs"},
    {"run --profile godot", "did you mean"},
    {"run --impl unity", "reference"},
    {"run --impl godot --adapter cat", "not both"},
    {"run --only grid/pilars", "grid/pillars"},
    {"run missing.json", "missing.json"},
    {"run .", "no case"},
    {"judge", "TRANSCRIPT"},
    {"completion csh", "bash"},
};

START_TEST(bad_usage_gives_exit_2_and_the_cause)
{
    test_output output = test_shell("navoracle %s", misuses[_i].arguments);
    assert_exit(output, 2);
    assert_contains(output.err, misuses[_i].cause);
}
END_TEST

START_TEST(a_missing_engine_gives_exit_3)
{
    test_output output = test_shell("GODOT=/no/such/engine navoracle run --impl godot --only grid");
    assert_exit(output, 3);
    assert_contains(output.err, "$GODOT");
}
END_TEST

START_TEST(a_case_runs_only_under_the_profiles_that_it_lists)
{
    test_write("a.json",
               test_json("{'format': 1, 'id': 'a', 'profiles': ['godot-4.3'], 'steps': [{'op': 'frame'}]}"));
    assert_exit(test_shell("navoracle run a.json"), 3);
    assert_exit(test_shell("navoracle run a.json --profile godot-4.3"), 0);
}
END_TEST

START_TEST(colour_is_for_terminals_that_want_it)
{
    const char *on_terminal = "TERM=xterm script -qec 'navoracle run --only grid/pillars' /dev/null";
    assert_contains(test_shell("NO_COLOR= %s", on_terminal).out, "\x1b[");
    assert_lacks(test_shell("NO_COLOR=1 %s", on_terminal).out, "\x1b[");
    assert_lacks(test_shell("navoracle run --only grid/pillars").out, "\x1b[");
}
END_TEST

START_TEST(the_printed_command_reruns_a_failure)
{
    test_write("my cases/it's.json",
               test_json("{'format': 1, 'id': 'a b$(x)', 'steps': [{'op': 'grid.is_dirty', "
                         "'expect': {'value': true}}]}"));
    test_output output = test_shell("navoracle run 'my cases' --adapter 'navoracle serve' | "
                                    "sed -n 's/.*\\(navoracle run .*\\)/\\1/p' >again; sh again");
    assert_exit(output, 1);
    assert_contains(output.out, "case.expect");
}
END_TEST

TEST_SUITE(command_line)
{
    tcase_add_test(tests, the_suite_passes_on_the_reference_with_no_skip);
    tcase_add_test(tests, every_command_has_help_and_a_place_in_the_man_page);
    tcase_add_test(tests, the_shell_completes_commands_options_and_profiles);
    tcase_add_loop_test(tests, bad_usage_gives_exit_2_and_the_cause, 0, NAV_COUNT_OF(misuses));
    tcase_add_test(tests, a_missing_engine_gives_exit_3);
    tcase_add_test(tests, a_case_runs_only_under_the_profiles_that_it_lists);
    tcase_add_test(tests, colour_is_for_terminals_that_want_it);
    tcase_add_test(tests, the_printed_command_reruns_a_failure);
}
