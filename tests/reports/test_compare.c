#include "tests/reports/runs.h"

#define OUT "navoracle-out/"

static void write_two(void)
{
    run_write_with("good.jsonl", "1", "",
                   test_format("%s%s%s", run_line("town/a", ROUTE_BEST), run_line("town/b", ROUTE_TIED),
                               run_line("cave/a", ROUTE_BEST)));
    run_write_with(
        "poor.jsonl", "2", "",
        test_format("%s%s{'case':{'format':1,'id':'cave/a','steps':[{'op':'frame'}]},'answers':[]}\n",
                    run_line("town/a", ROUTE_BEST), run_line("town/b", ROUTE_THROUGH_WALL)));
}

START_TEST(implementations_stand_against_subjects_and_rules)
{
    write_two();
    test_output output = test_shell("navoracle compare good.jsonl poor.jsonl");
    assert_exit(output, 0);
    assert_contains(output.out, "[2] mine 2, under the profile godot-4.6");
    assert_contains(output.out, "all of them ran 2 cases");
    const char *tables = test_read(OUT "compare.md");
    assert_contains(tables, "| Cases with no finding | mine 1 | mine 2 |\n|---|--:|--:|\n"
                            "| town | 2 of 2 | 1 of 2 |\n"
                            "| cave | 1 of 1 | not run |\n"
                            "| in all | 3 of 3 | 1 of 2 |\n");
    assert_contains(tables, "|---|--:|--:|\n| grid.illegal-move | none | 1 new |\n\n");
    const char *page = test_read(OUT "compare.html");
    assert_contains(page, "<code>town/b</code>");
    assert_contains(page, "enters a solid cell");
    assert_lacks(page, "<code>town/a</code>");
}
END_TEST

START_TEST(a_rule_that_was_never_tried_is_not_shown_as_kept)
{
    write_two();
    run_write_with("idle.jsonl", "3", "",
                   "{'case':{'format':1,'id':'town/a','steps':[{'op':'frame'}]},'answers':[{}]}\n");
    assert_exit(test_shell("navoracle compare idle.jsonl poor.jsonl"), 0);
    assert_contains(test_read(OUT "compare.md"), "| grid.illegal-move | not run | 1 new |");
}
END_TEST

START_TEST(known_findings_are_counted_apart_and_namesakes_told_apart)
{
    const char *line = run_line("a", ROUTE_LONG);
    run_write("x.jsonl", line);
    run_write_with("y.jsonl", "1",
                   ",'known':[{'id':'k','rule':'grid.not-cheapest','explanation':'e',"
                   "'witness':{'case':'a','step':3,'answer':{'cost':8}}}]",
                   line);
    assert_exit(test_shell("navoracle compare x.jsonl y.jsonl"), 0);
    assert_contains(
        test_read(OUT "compare.md"),
        "| mine 1 (x.jsonl) | mine 1 (y.jsonl) |\n|---|--:|--:|\n| grid.not-cheapest | 1 new | 1 known |");
}
END_TEST

START_TEST(bad_input_gets_a_clear_message)
{
    static const char *const rows[][2] = {
        {"good.jsonl stranger.jsonl", "no case in common"},
        {"good.jsonl absent.jsonl", "absent.jsonl: cannot read"},
        {"good.jsonl cut.jsonl", "cut.jsonl: the run is incomplete: line 4 of the transcript is cut off"},
        {"good.jsonl poor.jsonl --profile godot-46", "did you mean \"godot-4.6\""},
        {"$(yes good.jsonl | head -n 13)", "past the limit of 12"},
    };
    write_two();
    run_write("stranger.jsonl", run_line("elsewhere", ROUTE_BEST));
    test_output output = test_shell("head -c -9 good.jsonl > cut.jsonl; navoracle compare %s", rows[_i][0]);
    assert_exit(output, 2);
    assert_contains(output.err, rows[_i][1]);
}
END_TEST

TEST_SUITE(compare)
{
    tcase_add_test(tests, implementations_stand_against_subjects_and_rules);
    tcase_add_test(tests, a_rule_that_was_never_tried_is_not_shown_as_kept);
    tcase_add_test(tests, known_findings_are_counted_apart_and_namesakes_told_apart);
    tcase_add_loop_test(tests, bad_input_gets_a_clear_message, 0, 5);
}
