#include "tests/reports/runs.h"

START_TEST(each_proof_suite_gives_a_receipt_that_verifies)
{
    static const char *const suites[] = {"debug-panel", "server-3d"};
    assert_exit(
        test_shell("navoracle keygen key && navoracle run --impl godot --suite %s --sign key", suites[_i]),
        0);
    assert_query("navoracle-out/results.json", ".summary | [.pass >= 5, .warn + .known + .skip + .fail]",
                 "[true,0]");
    test_output output = test_shell("navoracle verify navoracle-out --key key.pub --binary \"$GODOT\"");
    assert_exit(output, 0);
    assert_contains(output.out, test_format("--suite %s\n", suites[_i]));
    assert_contains(output.out, "all of them as built into this release");
    assert_contains(output.out, "The result that it records is PASSED.");
    assert_exit(test_shell("navoracle verify navoracle-out --binary \"$GODOT3\""), 1);
}
END_TEST

/* Threads make the answers of these cases differ from run to run. */
START_TEST(two_runs_of_one_engine_diff_clean)
{
    assert_exit(
        test_shell("for out in old new; do navoracle run --impl godot --only sync --out $out || exit; done"),
        0);
    assert_exit(test_shell("navoracle diff old new"), 0);
    assert_query("navoracle-out/diff.json", "[.changes, .summary.unchanged > 0]", "[[],true]");
}
END_TEST

TEST_SUITE(godot_receipts)
{
    tcase_add_loop_test(tests, each_proof_suite_gives_a_receipt_that_verifies, 0, 2);
    tcase_add_test(tests, two_runs_of_one_engine_diff_clean);
}
