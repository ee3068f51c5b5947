/* Scenes: the rules beyond those of the bake itself, and bad input. */
#include "tests/support/test.h"

#define FLOOR                                                                                                \
    "{'op':'scene.region','region':'floor','agent_radius':0,'outlines':[[[0,0],[200,0],[200,100],[0,100]]]}"
#define NODE(name, more) ",{'op':'scene.node','node':'" name "'" more "}"
#define WALL(more) NODE("wall", ",'kind':'static_body','position':[100,50],'size':[20,20]" more)
#define BAKE(more) ",{'op':'scene.bake','region':'floor'" more "}"
#define READ ",{'op':'scene.settings','region':'floor'}"
#define WHOLE(more) "{'vertices':[[0,0],[200,0],[200,100],[0,100]],'polygons':[[0,1,2,3]]" more "}"
#define SETTINGS(mask, source)                                                                               \
    "{'resource':true,'agent_radius':0,'cell_size':1,'geometry':'both','collision_mask':" mask               \
    ",'source':'" source "','group':'navigation_polygon_source_geometry_group'}"

static const struct {
    const char *steps, *answer, *rules;
} verdicts[] = {
    {FLOOR WALL("") BAKE(""), WHOLE(""), ""},
    {FLOOR WALL(",'parent':'floor'") BAKE(""), WHOLE(""), "bake.off-ground"},
    {FLOOR BAKE(",'method':'threaded'"), WHOLE(",'was_baking':true"), ""},
    {FLOOR BAKE(",'method':'threaded'"), WHOLE(""), "scene.not-threaded"},
    {FLOOR BAKE(""), WHOLE(",'was_baking':true"), "scene.not-threaded"},
    {FLOOR BAKE(",'method':'parse_on_thread'"), WHOLE(""), "state.missing-error"},
    {FLOOR READ, SETTINGS("4294967295", "root_node_children"), ""},
    {FLOOR READ, SETTINGS("1", "root_node_children"), "scene.setting"},
    {FLOOR READ, SETTINGS("4294967295", "groups_explicit"), "scene.setting"},
    {FLOOR READ, "{'resource':false}", "scene.setting"},
};

START_TEST(an_answer_gets_its_verdict)
{
    ck_assert_str_eq(test_rules(test_judge(verdicts[_i].steps, verdicts[_i].answer)), verdicts[_i].rules);
}
END_TEST

START_TEST(a_path_cannot_see_the_bake_that_has_just_begun)
{
    const char *steps = FLOOR BAKE(",'from':[10,10],'to':[90,10]");
    ck_assert_str_eq(test_rules(test_judge(steps, WHOLE(",'path':[]"))), "");
    ck_assert_str_ne(test_rules(test_judge(steps, WHOLE(",'path':[[10,10],[90,10]]"))), "");
    ck_assert_str_eq(test_rules(test_judge(steps, WHOLE(""))), "answer.shape");
}
END_TEST

START_TEST(a_missed_circle_does_not_pass_for_a_coarse_one)
{
    const nav_result *result = test_judge(
        FLOOR NODE("pillar", ",'kind':'static_body','parent':'floor','position':[100,50],'radius':30")
            BAKE(""),
        WHOLE(""));
    ck_assert_str_eq(test_rules(result), "bake.off-ground");
    ck_assert_uint_eq(result->findings.items->tags.count, 0);
}
END_TEST

static const struct {
    const char *steps, *message;
} refusals[] = {
    {FLOOR WALL(",'parent':'flor'"), "did you mean \"floor\""},
    {FLOOR WALL("") NODE("wall", ",'kind':'area'"), "of its first mention"},
    {FLOOR WALL(",'radius':5"), "one shape"},
    {FLOOR WALL(",'scale':[0,1]"), "a scale has to lie between"},
    {FLOOR WALL(",'carve_navigation_mesh':true"), "has no \"carve_navigation_mesh\""},
    {FLOOR NODE("t", ",'kind':'tiles','cells':[[0,0]]"), "together with a \"size\""},
    {FLOOR NODE("p", ",'kind':'polygon','polygon':[[0,0],[8,8],[8,0],[0,8]]"), "itself at (4, 4)"},
    {FLOOR NODE("floor", ""), "this is a region"},
    {FLOOR ",{'op':'scene.region','region':'floor','position':[1,1]}", "of its first mention"},
    {"{'op':'region.set','region':'floor'}," FLOOR, "not a node has this name"},
    {FLOOR ",{'op':'region.free','region':'floor'}" BAKE(""), "has been freed"},
    {FLOOR WALL(",'parent':'floor'") ",{'op':'scene.free','node':'floor'}" NODE("wall", ""),
     "has been freed"},
    {FLOOR WALL("") ",{'op':'scene.bake','region':'wall'}", "is not a region"},
    {FLOOR BAKE(",'from':[0,0]"), "go together"},
};

START_TEST(bad_input_is_refused_with_its_cause)
{
    assert_contains(test_case_error(refusals[_i].steps), refusals[_i].message);
}
END_TEST

START_TEST(a_tree_that_is_too_deep_is_refused)
{
    nav_text steps = {0};
    nav_text_add(&steps, "{'op':'scene.node','node':'0'}");
    for (int depth = 1; depth <= 100; depth++)
        nav_text_printf(&steps, NODE("%d", ",'parent':'%d'"), depth, depth - 1);
    assert_contains(test_case_error(test_keep(nav_text_take(&steps))), "100 deep");
}
END_TEST

TEST_SUITE(scene)
{
    tcase_add_loop_test(tests, an_answer_gets_its_verdict, 0, NAV_COUNT_OF(verdicts));
    tcase_add_test(tests, a_path_cannot_see_the_bake_that_has_just_begun);
    tcase_add_test(tests, a_missed_circle_does_not_pass_for_a_coarse_one);
    tcase_add_loop_test(tests, bad_input_is_refused_with_its_cause, 0, NAV_COUNT_OF(refusals));
    tcase_add_test(tests, a_tree_that_is_too_deep_is_refused);
}
