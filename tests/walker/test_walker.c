/* The walker's judge, on runs that are written by hand. */
#include "tests/support/test.h"

#define GRID(rows)                                                                                           \
    "{'op':'grid.set','region':[0,0,3,2],'cell_size':[16,16],'offset':[8,8],'diagonal_mode':'never'},"       \
    "{'op':'grid.update'},{'op':'grid.paint','rows':" rows "},"
#define RUN(settings, frames) "{'op':'walker.set'," settings "},{'op':'walker.run','frames':" #frames "}"
/* A stride is 10 pixels. */
#define FAST "'speed':600,"
#define UNPLANNED(trail) "{'plans':[],'trail':" trail "}"
#define CORNER_RUN GRID("[]") RUN(FAST "'position':[8,8],'target':[24,24]", 1)
#define BOXED_AT(y, settings) GRID("['...','###']") RUN("'body_radius':4,'position':[8," #y "]," settings, 1)
#define BOXED(settings) BOXED_AT(12, settings)

static const struct {
    const char *steps, *answer, *rules;
} runs[] = {
    {RUN(FAST "'waypoints':[[30,40]]", 2), UNPLANNED("[[6,8],[12,16]]"), ""},
    {RUN(FAST "'waypoints':[[30,40]]", 2), UNPLANNED("[[6,8]]"), "walker.bad-log"},
    {RUN(FAST "'waypoints':[[30,40]]", 2), UNPLANNED("[[6,8],[12.1,16.1]]"), "walker.too-fast"},
    {RUN(FAST "'waypoints':[[30,40]]", 2), UNPLANNED("[[6,8],[9,12]]"), "walker.stalls"},
    {RUN(FAST "'waypoints':[[30,40]]", 2), UNPLANNED("[[0,0],[0,0]]"), "walker.stalls"},
    {RUN(FAST "'waypoints':[[30,40]]", 2), UNPLANNED("[[8,6],[14,14]]"), "walker.off-course"},
    {RUN(FAST "'waypoints':[[30,40]]", 2), UNPLANNED("[[6,8],[0,0]]"), "walker.off-course"},
    {RUN(FAST "'waypoints':[[12,0]]", 2), UNPLANNED("[[10,0],[20,0]]"), "walker.restless"},
    {RUN(FAST "'waypoints':[]", 1), UNPLANNED("[[1,0]]"), "walker.restless"},
    /* On the rim of the arrival radius either reading is right, but not one and then the other. */
    {RUN(FAST "'waypoints':[[14,0]]", 2), UNPLANNED("[[10,0],[10,0]]"), ""},
    {RUN(FAST "'waypoints':[[14,0]]", 2), UNPLANNED("[[10,0],[20,0]]"), ""},
    {RUN(FAST "'waypoints':[[14,0]]", 3), UNPLANNED("[[10,0],[10,0],[20,0]]"), "walker.restless"},
    /* Either of two equal routes, so long as the walker follows the one that it planned. */
    {CORNER_RUN, "{'plans':[{'frame':0,'path':[[8,8],[24,8],[24,24]]}],'trail':[[18,8]]}", ""},
    {CORNER_RUN, "{'plans':[{'frame':0,'path':[[8,8],[8,24],[24,24]]}],'trail':[[8,18]]}", ""},
    {CORNER_RUN, "{'plans':[{'frame':0,'path':[[8,8],[8,24],[24,24]]}],'trail':[[18,8]]}",
     "walker.off-course"},
    {CORNER_RUN, "{'plans':[{'frame':0,'path':[]}],'trail':[[8,8]]}", "grid.missing-path"},
    {CORNER_RUN, UNPLANNED("[[8,8]]"), "walker.plan-timing"},
    {CORNER_RUN, "{'plans':[{'frame':1,'path':[]}],'trail':[[8,8]]}", "walker.bad-log"},
    {RUN("'waypoints':[]", 1), "{'plans':[{'frame':0,'path':[]}],'trail':[[0,0]]}", "walker.plan-timing"},
    /* On the edge between two cells, either is the start. */
    {GRID("[]") RUN(FAST "'position':[16,8],'target':[8,8]", 1),
     "{'plans':[{'frame':0,'path':[[8,8]]}],'trail':[[6,8]]}", ""},
    {GRID("[]") RUN(FAST "'position':[17,8],'target':[8,8]", 1),
     "{'plans':[{'frame':0,'path':[[8,8]]}],'trail':[[7,8]]}", "grid.wrong-position"},
    {BOXED("'waypoints':[[8,40]]"), UNPLANNED("[[8,12]]"), ""},
    /* A body that is 0.09 inside a wall may be pushed out by that much, on top of its stride of 1.5. */
    {BOXED_AT(12.09, "'floating':true,'waypoints':[[8,-40]]"), UNPLANNED("[[8,10.34]]"), ""},
    {BOXED_AT(12, "'floating':true,'waypoints':[[8,-40]]"), UNPLANNED("[[8,10.25]]"), "walker.too-fast"},
    {BOXED("'waypoints':[[8,40]]"), UNPLANNED("[[1e9,-1e9]]"), "walker.too-fast"},
    {BOXED("'waypoints':[[8,40]]"), UNPLANNED("[[8,12.5]]"), "walker.enters-wall"},
    {BOXED("'floating':true,'waypoints':[[40,16]]"), UNPLANNED("[[9.4,12]]"), ""},
    {BOXED("'floating':true,'speed':300,'waypoints':[[40,16]]"), UNPLANNED("[[8,12]]"), "walker.stalls"},
    {BOXED("'floating':true,'waypoints':[[40,16]]"), UNPLANNED("[[7,12]]"), "walker.off-course"},
};

START_TEST(each_frame_is_judged_from_where_the_run_stood)
{
    ck_assert_str_eq(test_rules(test_judge(runs[_i].steps, runs[_i].answer)), runs[_i].rules);
}
END_TEST

START_TEST(a_floor_may_pull_down_only_a_body_that_does_not_float)
{
    const char *steps = GRID("['...','###']")
        RUN("'body_radius':4,'position':[8,11.1],'waypoints':[[40,11.1]],'floating':%s", 1);
    const char *answer = UNPLANNED("[[9.5,12]]");
    ck_assert_str_eq(test_rules(test_judge(test_format(steps, "false"), answer)), "");
    ck_assert_str_ne(test_rules(test_judge(test_format(steps, "true"), answer)), "");
}
END_TEST

static const struct {
    const char *epsilon, *kept, *rules;
} simplifications[] = {
    {"0.5", "[[0,0],[4,1],[8,0]]", ""},
    {"0.5", "[[0,0],[2,0.5],[4,1],[8,0]]", ""},
    {"0.5", "[[0,0],[8,0]]", "walker.simplify-strays"},
    {"0.5", "[[0,0],[4,1.2],[8,0]]", "walker.simplify-strays"},
    {"0.5", "[[8,0],[4,1],[0,0]]", "walker.simplify-strays"},
    {"9", "[[0,0],[4,1]]", "walker.simplify-strays"},
    {"9", "[]", "walker.simplify-strays"},
    {"1.5", "[[0,0],[4,1],[8,0]]", "walker.simplify-keeps-points"},
};

START_TEST(a_simplified_path_stays_within_epsilon)
{
    const char *step = test_format("{'op':'walker.simplify','path':[[0,0],[2,0.5],[4,1],[8,0]],'epsilon':%s}",
                                   simplifications[_i].epsilon);
    const nav_result *result = test_judge(step, test_format("{'path':%s}", simplifications[_i].kept));
    ck_assert_str_eq(test_rules(result), simplifications[_i].rules);
}
END_TEST

static const char *const bad_cases[][2] = {
    {"{'op':'walker.set','target':[1,1],'waypoints':[]}", "not both"},
    {"{'op':'walker.set','body_radius':4,'speed':600}", "at least 5"},
    {"{'op':'walker.set','speed':-1}", "speed"},
    {"{'op':'walker.run','frames':36001}", "36000"},
    {"{'op':'grid.set','region':[0,0,1,1]},{'op':'walker.run','frames':1}", "grid.update"},
    {"{'op':'grid.set','cell_shape':'isometric_down'},{'op':'grid.update'},{'op':'walker.run','frames':1}",
     "square"},
    {RUN("'body_radius':4", 1), "at least 2"},
};

START_TEST(a_walker_past_the_limits_is_bad_input)
{
    assert_contains(test_case_error(bad_cases[_i][0]), bad_cases[_i][1]);
}
END_TEST

TEST_SUITE(walker)
{
    tcase_add_loop_test(tests, each_frame_is_judged_from_where_the_run_stood, 0, NAV_COUNT_OF(runs));
    tcase_add_test(tests, a_floor_may_pull_down_only_a_body_that_does_not_float);
    tcase_add_loop_test(tests, a_simplified_path_stays_within_epsilon, 0, NAV_COUNT_OF(simplifications));
    tcase_add_loop_test(tests, a_walker_past_the_limits_is_bad_input, 0, NAV_COUNT_OF(bad_cases));
}
