/* Detour, PathFinding.js, EasyStar.js and Godot 3.6, against their known deviations. */
#include "tests/support/test.h"

#define NAVORACLE "NODE_PATH=\"$SOURCE/node_modules\" navoracle "

static const struct {
    const char *impl;
    int least_passed;
    bool has_wrong_answers;
} subjects[] = {
    {"pathfinding", 30, false},
    {"pathfinding-bi", 25, true},
    {"easystar", 30, true},
    {"detour", 40, false},
    {"godot3", 80, true},
};

START_TEST(the_suite_finds_the_known_faults_and_no_other)
{
    assert_exit(test_shell(NAVORACLE "run --impl %s --strict", subjects[_i].impl), 0);
    const cJSON *results = test_read_json("navoracle-out/results.json");
    ck_assert_int_ge(nav_json_int(nav_json_get(results, "summary"), "pass", 0), subjects[_i].least_passed);
    NAV_JSON_EACH (deviation, nav_json_get(results, "known_deviations"))
        ck_assert_str_eq(nav_json_string(deviation, "witness", ""), "confirmed");
    assert_exit(test_shell("navoracle judge navoracle-out/transcript.jsonl --no-known --out bare"),
                subjects[_i].has_wrong_answers);
}
END_TEST

START_TEST(fuzzing_finds_nothing_unexplained)
{
    assert_exit(test_shell(NAVORACLE "fuzz --impl %s --seed 1 --count %d --strict", subjects[_i].impl,
                           test_is_long() ? 50000 : 400),
                0);
}
END_TEST

START_TEST(what_is_missing_is_named)
{
    static const char *const tries[][2] = {
        {"NODE_PATH= navoracle run --impl easystar", "npm install easystarjs"},
        {"PATH=/nowhere \"$BUILD/navoracle\" run --impl pathfinding", "needs Node.js"},
        {"GODOT3= PATH=/nowhere \"$BUILD/navoracle\" run --impl godot3", "set $GODOT3"},
        {"navoracle run --impl godot3 --godot \"$GODOT\"", "use --impl godot"},
    };
    for (size_t i = 0; i < NAV_COUNT_OF(tries); i++) {
        test_output output = test_shell("%s", tries[i][0]);
        assert_exit(output, 3);
        assert_contains(output.err, tries[i][1]);
    }
}
END_TEST

TEST_SUITE(other_subjects)
{
    tcase_add_loop_test(tests, the_suite_finds_the_known_faults_and_no_other, 0, NAV_COUNT_OF(subjects));
    tcase_add_loop_test(tests, fuzzing_finds_nothing_unexplained, 0, NAV_COUNT_OF(subjects));
    tcase_add_test(tests, what_is_missing_is_named);
}
