/* Tile layers and walkers, on the real engine's nodes. */
#include "tests/support/test.h"

static const char *const subjects[] = {"tile", "walker"};

START_TEST(the_cases_pass_outright)
{
    assert_exit(
        test_shell("navoracle run --impl godot --only '%s/*' --no-known --strict --out out", subjects[_i]),
        0);
}
END_TEST

START_TEST(seeded_cases_raise_no_false_alarm)
{
    assert_exit(test_shell("navoracle fuzz --impl godot --subject %s --seed 1 --count %d --out out",
                           subjects[_i], test_is_long() ? 10000 : 400),
                0);
}
END_TEST

TEST_SUITE(godot_tiles)
{
    tcase_add_loop_test(tests, the_cases_pass_outright, 0, NAV_COUNT_OF(subjects));
    tcase_add_loop_test(tests, seeded_cases_raise_no_false_alarm, 0, NAV_COUNT_OF(subjects));
}
