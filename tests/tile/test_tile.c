/* The judge of tile layers, on answers that are written by hand. */
#include "tests/support/test.h"

#define MOVED "{'op':'tile.set','transform':[[1,0],[0,1],[20,0]]},"
#define SQUARE "{'op':'tile.paint','rows':['##','##']},"
#define BUILT MOVED SQUARE "{'op':'grid.set','diagonal_mode':'never'},{'op':'tile.build_grid'},"
#define ACROSS BUILT "{'op':'tile.path','from':[28,8],'to':[44,24]}"

static const struct {
    const char *steps, *answer, *rules;
} answers[] = {
    {SQUARE "{'op':'tile.used_rect'}", "{'rect':[0,0,2,2]}", ""},
    {SQUARE "{'op':'tile.used_rect'}", "{'rect':[0,0,1,1]}", "tile.wrong-rect"},
    {SQUARE "{'op':'tile.source','cell':[1,1]}", "{'value':7}", ""},
    {SQUARE "{'op':'tile.source','cell':[1,1]}", "{'value':-1}", "tile.wrong-source"},
    {SQUARE "{'op':'tile.source','cell':[2,1]}", "{'value':0}", "tile.wrong-source"},
    {MOVED "{'op':'tile.cell_at','point':[28,8]}", "{'cell':[0,0]}", ""},
    {MOVED "{'op':'tile.cell_at','point':[28,8]}", "{'cell':[1,0]}", "tile.wrong-cell"},
    /* Just short of an edge either tile will do, but not just past it. */
    {"{'op':'tile.cell_at','point':[15.9995,8]}", "{'cell':[0,0]}", ""},
    {"{'op':'tile.cell_at','point':[15.9995,8]}", "{'cell':[1,0]}", ""},
    {"{'op':'tile.cell_at','point':[15.998,8]}", "{'cell':[1,0]}", "tile.wrong-cell"},
    {"{'op':'tile.cell_at','point':[16.0005,8]}", "{'cell':[0,0]}", "tile.wrong-cell"},
    {MOVED "{'op':'tile.position','cell':[1,0]}", "{'local':[24,8],'world':[44,8]}", ""},
    {MOVED "{'op':'tile.position','cell':[1,0]}", "{'local':[24,8],'world':[24,8]}", "tile.wrong-position"},
    {MOVED "{'op':'tile.position','cell':[1,0]}", "{'local':[16,0],'world':[44,8]}", "tile.wrong-position"},
    {ACROSS, "{'path':[[28,8],[44,8],[44,24]]}", ""},
    {ACROSS, "{'path':[[28,8],[28,24],[44,24]]}", ""},
    {ACROSS, "{'path':[[8,8],[24,8],[24,24]]}", "grid.wrong-position"},
    {ACROSS, "{'path':[[28,8],[44,24]]}", "grid.illegal-move"},
    {ACROSS, "{'path':[[28,8],[1e30,8],[44,24]]}", "grid.wrong-position"},
    {ACROSS, "{'path':[]}", "grid.missing-path"},
    {BUILT "{'op':'tile.path','from':[8,8],'to':[44,8]}", "{'path':[]}", ""},
    {BUILT "{'op':'tile.path','from':[8,8],'to':[44,8]}", "{'path':[[28,8],[44,8]]}", "grid.unexpected-path"},
    {"{'op':'tile.set','tile_set':false},{'op':'tile.build_grid'}", "{}", "state.missing-error"},
};

START_TEST(each_rule_tells_right_from_wrong)
{
    ck_assert_str_eq(test_rules(test_judge(answers[_i].steps, answers[_i].answer)), answers[_i].rules);
}
END_TEST

START_TEST(a_missing_conversion_is_named)
{
    const nav_result *result = test_judge(MOVED "{'op':'tile.cell_at','point':[50,8]}", "{'cell':[3,0]}");
    assert_contains(result->findings.items[0].message, "transform seems to be left out");
}
END_TEST

static const char *const bad_cases[][2] = {
    {"{'op':'tile.paint','rows':['#x']}", "mark 2"},
    {"{'op':'tile.paint','rows':['##'],'at':[32767,0]}", "cells end at 32767"},
    {"{'op':'tile.paint','rows':['#','#'],'at':[0,32767]}", "cells end at 32767"},
    {"{'op':'tile.set','transform':[[1,0],[2,0],[0,0]]}", "transform"},
    {"{'op':'tile.set','tile_size':[0,16]}", "tile_size"},
    {"{'op':'map.set','dim':3},{'op':'tile.set','navigation_layer':true}", "2D map"},
    {"{'op':'region.set','region':'floor:0,0'},{'op':'tile.set','navigation_layer':true,'navigation_polygon':"
     "true}," SQUARE "{'op':'frame'}",
     "another region"},
    {"{'op':'tile.paint','rows':['#'],'at':[9999,9999]}," SQUARE "{'op':'tile.build_grid'}",
     "past the limit"},
};

START_TEST(bad_input_is_refused_with_its_cause)
{
    assert_contains(test_case_error(bad_cases[_i][0]), bad_cases[_i][1]);
}
END_TEST

START_TEST(layers_that_are_only_read_count_towards_the_limit)
{
    nav_text steps = {0};
    for (int i = 0; i < 257; i++)
        nav_text_printf(&steps, "%s{'op':'tile.source','layer':'%d','cell':[0,0]}", i > 0 ? "," : "", i);
    assert_contains(test_case_error(test_keep(nav_text_take(&steps))), "256 layers");
}
END_TEST

TEST_SUITE(tile)
{
    tcase_add_test(tests, layers_that_are_only_read_count_towards_the_limit);
    tcase_add_loop_test(tests, each_rule_tells_right_from_wrong, 0, NAV_COUNT_OF(answers));
    tcase_add_test(tests, a_missing_conversion_is_named);
    tcase_add_loop_test(tests, bad_input_is_refused_with_its_cause, 0, NAV_COUNT_OF(bad_cases));
}
