/* Walkers on the real engine's physics. */
#include "tests/support/test.h"

START_TEST(the_walker_cases_pass_outright)
{
    assert_exit(test_shell("navoracle run --impl godot --only 'walker/*' --no-known --strict --out out"), 0);
}
END_TEST

START_TEST(seeded_walkers_raise_no_false_alarm)
{
    assert_exit(test_shell("navoracle fuzz --impl godot --subject walker --seed 1 --count %d --out out",
                           test_is_long() ? 20000 : 500),
                0);
}
END_TEST

TEST_SUITE(godot_walker)
{
    tcase_add_test(tests, the_walker_cases_pass_outright);
    tcase_add_test(tests, seeded_walkers_raise_no_false_alarm);
}
