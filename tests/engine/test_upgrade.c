/* A real upgrade, as docs/godot-3.md shows it. */
#include "tests/support/test.h"

#define CASES "--only 'mesh*' --only 'seam/*'"

START_TEST(the_upgrade_from_3_6_has_the_documented_regressions_and_no_other)
{
    /* `--impl godot` picks the adapter and the profile by the engine's version. */
    assert_exit(test_shell("navoracle run --impl godot --godot \"$GODOT3\" " CASES " --out old"), 0);
    ck_assert_str_eq(nav_json_string(test_read_json("old/results.json"), "profile", ""), "godot-3.6");
    assert_exit(test_shell("navoracle run --impl godot " CASES " --out new"), 0);

    assert_exit(test_shell("navoracle diff old new --out bare"), 1);
    const cJSON *summary = nav_json_get(test_read_json("bare/diff.json"), "summary");
    ck_assert_int_ge(nav_json_int(summary, "fixed", 0), 2);
    ck_assert_int_ge(nav_json_int(summary, "as_good", 0), 20);
    ck_assert_int_ge(nav_json_int(summary, "unchanged", 0), 100);

    assert_exit(
        test_shell("navoracle diff old new --accept \"$SOURCE/adapters/godot3/accepted.json\" --out out"), 0);
    ck_assert_uint_eq(nav_json_count(nav_json_get(test_read_json("out/diff.json"), "unused_acceptances")), 0);
}
END_TEST

TEST_SUITE(upgrade)
{
    tcase_add_test(tests, the_upgrade_from_3_6_has_the_documented_regressions_and_no_other);
}
