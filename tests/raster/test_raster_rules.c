/* One wrong answer for each rule, and the scenes that are refused. */
#include "tests/support/test.h"

#define START "{'op': 'raster.start'},"
/* 10 x 5 cells, with a wall over the top four cells of column 4. */
#define ROOM                                                                                                 \
    "{'op': 'raster.region', 'size': [160, 80]},"                                                            \
    "{'op': 'raster.body', 'body': 'wall', 'kind': 'static', 'shapes': [{'rect': [64, 0, 16, 64]}]},"
#define FIELD "{'op': 'raster.region', 'size': [1600, 160]},"
#define SHELF                                                                                                \
    "{'op': 'raster.region', 'size': [48, 16]},"                                                             \
    "{'op': 'raster.body', 'body': 'wall', 'kind': 'static', 'shapes': [{'rect': [16, 0, 16, 16]}]}," START
#define ROUND_THE_WALL ROOM START "{'op': 'raster.find_path', 'from': [8, 8], 'to': [152, 8]}"
#define ACROSS FIELD START "{'op': 'raster.find_path', 'from': [8, 8], 'to': [168, 8]}"
/* It walks 2 pixels a frame. */
#define HERO                                                                                                 \
    "{'op': 'raster.body', 'body': 'hero', 'kind': 'character', 'position': [24, 24],"                       \
    " 'shapes': [{'circle': [0, 0, 4]}]}, {'op': 'raster.agent', 'agent': 'a', 'parent': 'hero'},"
#define ORDER(x) "{'op': 'raster.set_target', 'target': [" #x ", 24]}"
#define FRAMES(count) ",{'op': 'raster.advance', 'frames': " #count "}"
#define SAMPLE(x, y, vx, rest)                                                                               \
    "{'agents': {'a': [{'position': [" #x "," #y "], 'velocity': [" #vx ", 0], " rest "}]}}"

static const struct {
    const char *rule, *steps, *answer;
} wrong_answers[] = {
    {"raster.grid-size", SHELF "{'op': 'raster.cells'}", "{'rows': ['.#..']}"},
    {"raster.grid-size", SHELF "{'op': 'raster.cells'}", "{'rows': ['.x.']}"},
    {"raster.wall-missing", SHELF "{'op': 'raster.cells'}", "{'rows': ['...']}"},
    {"raster.floor-missing", SHELF "{'op': 'raster.cells'}", "{'rows': ['.##']}"},
    {"raster.wrong-region", SHELF "{'op': 'raster.find_region', 'point': [8, 8]}", "{'region': null}"},
    {"raster.wrong-region", SHELF "{'op': 'raster.find_region', 'point': [80, 8]}", "{'region': 'main'}"},
    {"raster.wrong-region", SHELF "{'op': 'raster.find_region', 'point': [8, 8]}", "{'region': 'other'}"},
    {"raster.wrong-sight", SHELF "{'op': 'raster.line_clear', 'from': [8, 8], 'to': [40, 8]}",
     "{'value': true}"},
    {"raster.wrong-sight", SHELF "{'op': 'raster.line_clear', 'from': [2, 8], 'to': [14, 8]}",
     "{'value': false}"},
    {"raster.clipped-corner", ROOM START "{'op': 'raster.line_clear', 'from': [56, 54], 'to': [74, 72]}",
     "{'value': true}"},
    {"raster.missed-route", ROUND_THE_WALL, "{'path': []}"},
    {"raster.false-route", SHELF "{'op': 'raster.find_path', 'from': [8, 8], 'to': [40, 8]}",
     "{'path': [[40, 8]]}"},
    {"raster.wrong-end", ACROSS, "{'path': [[152, 8]]}"},
    {"raster.blocked-leg", ROUND_THE_WALL, "{'path': [[152, 8]]}"},
    {"raster.blocked-leg", ROUND_THE_WALL, "{'path': [[72, -8], [152, 8]]}"},
    {"raster.detour", ACROSS, "{'path': [[88, 152], [168, 8]]}"},
    {"raster.not-shortest", ROUND_THE_WALL, "{'path': [[24, 72], [120, 72], [152, 8]]}"},
    {"raster.not-straightened", ACROSS, "{'path': [[88, 8], [168, 8]]}"},
    {"raster.spare-point", ROUND_THE_WALL, "{'path': [[40, 60], [72, 78], [152, 8]]}"},
    {"raster.wrong-state", FIELD HERO START ORDER(400),
     "{'value': true, 'path': [[400, 24]], 'moving': false}"},
    {"raster.wrong-state", FIELD HERO START ORDER(400) ",{'op': 'raster.stop'}", "{'moving': true}"},
    {"raster.track-missing", FIELD HERO START ORDER(400) FRAMES(2), SAMPLE(26, 24, 120, "'moving': true")},
    {"raster.wrong-event", FIELD HERO START ORDER(400) FRAMES(1), SAMPLE(26, 24, 120, "'moving': false")},
    {"raster.wrong-event", FIELD HERO START ORDER(400) FRAMES(1),
     SAMPLE(26, 24, 120, "'moving': true, 'events': ['path_failed']")},
    {"raster.too-fast", FIELD HERO START ORDER(400) FRAMES(1), SAMPLE(27, 24, 180, "'moving': true")},
    {"raster.too-fast",
     ROOM HERO "{'op': 'raster.body', 'body': 'hero', 'position': [59, 24]}," START ORDER(8) FRAMES(1),
     SAMPLE(120, 24, 120, "'moving': true")},
    {"raster.wrong-motion", FIELD HERO START ORDER(400) FRAMES(1), SAMPLE(25, 24, 120, "'moving': true")},
    {"raster.off-path", FIELD HERO START ORDER(400) FRAMES(1), SAMPLE(24, 100, 120, "'moving': true")},
    {"raster.inside-wall", ROOM HERO START ORDER(56) FRAMES(1), SAMPLE(72, 24, 120, "'moving': true")},
    {"raster.wrong-arrival", FIELD HERO START ORDER(400) FRAMES(1),
     SAMPLE(26, 24, 120, "'moving': false, 'events': ['arrived']")},
};

START_TEST(each_wrong_answer_breaks_its_rule)
{
    ck_assert_str_eq(test_rules(test_judge(wrong_answers[_i].steps, NULL)), "");
    assert_contains(test_rules(test_judge(wrong_answers[_i].steps, wrong_answers[_i].answer)),
                    wrong_answers[_i].rule);
}
END_TEST

/* A walk along x from 24, at a steady `stride` a frame. */
static const char *track(double y, double stride, int frames, bool arrives)
{
    nav_text text = {0};
    for (int frame = 1; frame <= frames; frame++)
        nav_text_printf(&text, "%s{'position': [%g, %g], 'velocity': [%g, 0], %s}", frame > 1 ? "," : "",
                        24 + frame * stride, y, 60 * stride,
                        arrives && frame == frames ? "'moving': false, 'events': ['arrived']"
                                                   : "'moving': true");
    return test_keep(nav_text_take(&text));
}

START_TEST(a_walk_at_half_speed_is_too_slow)
{
    const char *steps = FIELD HERO START ORDER(1500) FRAMES(90);
    ck_assert_str_eq(
        test_rules(test_judge(steps, test_format("{'agents': {'a': [%s]}}", track(24, 2, 90, false)))), "");
    ck_assert_str_eq(
        test_rules(test_judge(steps, test_format("{'agents': {'a': [%s]}}", track(24, 1, 90, false)))),
        "raster.too-slow");
}
END_TEST

START_TEST(an_arrival_at_full_speed_lacks_braking)
{
    const char *answer = test_format("{'agents': {'a': [%s]}}", track(24, 2, 99, true));
    ck_assert_str_eq(test_rules(test_judge(FIELD HERO START ORDER(224) FRAMES(99), answer)),
                     "raster.no-braking");
}
END_TEST

START_TEST(close_walkers_that_keep_their_lines_lack_spacing)
{
    const char *steps =
        FIELD "{'op': 'raster.body', 'body': 'a', 'position': [24, 24]},"
              "{'op': 'raster.body', 'body': 'b', 'position': [24, 30]},"
              "{'op': 'raster.agent', 'agent': 'a', 'parent': 'a', 'keep_apart': 16},"
              "{'op': 'raster.agent', 'agent': 'b', 'parent': 'b', 'keep_apart': 16}," START
              "{'op': 'raster.set_target', 'agent': 'b', 'target': [900, 30]}," ORDER(900) FRAMES(45);
    const char *answer =
        test_format("{'agents': {'a': [%s], 'b': [%s]}}", track(24, 2, 45, false), track(30, 2, 45, false));
    ck_assert_str_eq(test_rules(test_judge(steps, answer)), "raster.no-spacing");
}
END_TEST

START_TEST(a_cell_in_doubt_binds_once_it_has_been_shown)
{
    const char *scene =
        "{'op': 'raster.region', 'size': [48, 16]},"
        "{'op': 'raster.body', 'body': 'post', 'kind': 'static', 'shapes': [{'rect': [17, 1, 2, 2]}]}," START;
    const char *query = "{'op': 'raster.find_path', 'from': [8, 8], 'to': [40, 8]}";
    ck_assert_str_eq(test_rules(test_judge(test_format("%s%s", scene, query), "{'path': [[40, 8]]}")), "");
    ck_assert_str_eq(test_rules(test_judge(test_format("%s%s", scene, query), "{'path': []}")), "");
    const char *shown = test_format("%s{'op': 'raster.cells'},%s", scene, query);
    ck_assert_str_eq(test_rules(test_judge(shown, "{'path': [[40, 8]]}")), "raster.false-route");
}
END_TEST

static const struct {
    const char *steps, *message;
} bad_scenes[] = {
    {"{'op': 'raster.cells'}", "no raster.region has made"},
    {FIELD "{'op': 'raster.cells'}", "put a raster.start before"},
    {FIELD START FIELD "{'op': 'frame'}", "before raster.start"},
    {FIELD START "{'op': 'raster.start'}", "has started already"},
    {FIELD START "{'op': 'raster.stop'}", "no raster.agent has made"},
    {"{'op': 'raster.agent', 'agent': 'a'}", "needs a \"parent\""},
    {"{'op': 'raster.agent', 'agent': 'a', 'parent': 'ghost'}", "\"ghost\""},
    {HERO "{'op': 'raster.agent', 'agent': 'b', 'parent': 'hero'}", "has an agent already"},
    {HERO "{'op': 'raster.agent', 'agent': 'a', 'keep_apart': 3}", "only the \"speed\""},
    {"{'op': 'raster.region', 'size': [8, 8]}", "does not hold one cell"},
    {"{'op': 'raster.region', 'size': [100000, 100000]}", "more than the limit"},
    {"{'op': 'raster.region', 'position': [1e8, 0], 'size': [64, 64]}", "too fine for 32-bit"},
    {"{'op': 'raster.body', 'body': 'b', 'shapes': [{}]}", "exactly one of"},
    {"{'op': 'raster.body', 'body': 'b', 'shapes': [{'circle': [0, 0, 0]}]}", "radius must be above 0"},
    {"{'op': 'raster.body', 'body': 'b', 'shapes': [{'rect': [0, 0, -1, 1]}]}", "width and height"},
    {"{'op': 'raster.body', 'body': 'b', 'shapes': [{'polygon': [[0, 0], [9, 9], [9, 0], [0, 5]]}]}",
     "crosses itself"},
};

START_TEST(a_bad_scene_is_refused_with_its_cause)
{
    assert_contains(test_case_error(bad_scenes[_i].steps), bad_scenes[_i].message);
}
END_TEST

TEST_SUITE(raster_rules)
{
    tcase_add_loop_test(tests, each_wrong_answer_breaks_its_rule, 0, NAV_COUNT_OF(wrong_answers));
    tcase_add_test(tests, a_walk_at_half_speed_is_too_slow);
    tcase_add_test(tests, an_arrival_at_full_speed_lacks_braking);
    tcase_add_test(tests, close_walkers_that_keep_their_lines_lack_spacing);
    tcase_add_test(tests, a_cell_in_doubt_binds_once_it_has_been_shown);
    tcase_add_loop_test(tests, a_bad_scene_is_refused_with_its_cause, 0, NAV_COUNT_OF(bad_scenes));
}
