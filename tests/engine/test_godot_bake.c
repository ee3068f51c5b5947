/* Bakes on the real engine. */
#include "tests/bake/trials.h"

START_TEST(every_finding_in_random_bakes_is_a_known_fault)
{
    static const char *const generators[] = {"bake_rooms", "bake_tiles", "bake_blocks", "scene_trees"};
    assert_exit(test_shell("navoracle fuzz --impl godot --subject %s --seed 1 --count %d", generators[_i],
                           test_is_long() ? 2000 : 60),
                0);
}
END_TEST

START_TEST(a_wrong_radius_is_caught)
{
    assert_wrong_radius_is_caught("godot", test_is_long() ? 2000 : 60);
}
END_TEST

TEST_SUITE(godot_bake)
{
    tcase_add_loop_test(tests, every_finding_in_random_bakes_is_a_known_fault, 0, 4);
    tcase_add_test(tests, a_wrong_radius_is_caught);
}
