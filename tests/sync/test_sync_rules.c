/* The rules of synchronisation, on answers just inside and outside each. */
#include "oracle/sync/iteration.h"
#include "tests/sync/levels.h"

#define ID "{'op': 'map.iteration'}"
#define PATH "{'op': 'map.path', 'from': [10, 10], 'to': [90, 50]}"
#define ROUTE "{'path': [[10, 10], [90, 50]]}"
#define MOVE(x) "{'op': 'region.set', 'region': 'floor', 'transform': [[1, 0], [0, 1], [" #x ", 0]]},"
#define CLOSEST "{'op': 'map.closest', 'point': [-50, 50]}"
#define AT(x) "{'point': [" #x ", 50], 'owner': 'floor'}"
#define SETTINGS "{'op': 'region.settings', 'region': 'floor'}"
#define LAYERS(n)                                                                                            \
    "{'enabled': true, 'layers': " #n ", 'travel_cost': 1, 'enter_cost': 0, 'use_edge_connections': true}"
#define SET_LAYERS "{'op': 'region.set', 'region': 'floor', 'layers': 2},"
#define WAIT "{'op': 'map.wait', 'region': 'floor', 'from': [10, 10], 'to': [90, 50]}"

static const verdict_row rows[] = {
    {FLOOR PATH, ROUTE, "sync.early-answer"},
    {FLOOR CLOSEST, AT(0), "sync.early-answer"},
    {FLOOR CLOSEST, "{'point': [7, 7], 'owner': null}", ""},
    {FLOOR FRAME PATH, "{'path': []}", "mesh.missing-path"},
    {FLOOR ID, "{'value': 1}", "sync.id-early"},
    {FLOOR FRAME ID, "{'value': 0}", "sync.id-zero"},
    {FLOOR FRAME ID, "{'value': 4294967295}", ""},
    {FLOOR FRAME ID "," MOVE(1) ID, "{'value': 2}", "sync.id-early"},
    {FLOOR FRAME ID "," MOVE(1) FRAME ID, "{'value': 1}", "sync.id-stuck"},
    {FLOOR FRAME ID "," FRAME ID, "{'value': 2}", "sync.id-idle"},
    /* A setter that changes nothing may move the id, and need not. */
    {FLOOR FRAME ID "," MOVE(0) FRAME ID, "{'value': 1}", ""},
    {FLOOR FRAME ID "," MOVE(0) FRAME ID, "{'value': 2}", ""},
    /* Ids wrap, so a lower one is a change too. */
    {FLOOR FRAME MOVE(1) FRAME ID "," MOVE(2) FRAME ID, "{'value': 1}", ""},
    {FLOOR FRAME SET_LAYERS SETTINGS, LAYERS(2), ""},
    {FLOOR FRAME SET_LAYERS SETTINGS, LAYERS(3), "sync.getter"},
    {FLOOR FRAME SET_LAYERS FRAME SETTINGS, LAYERS(1), "sync.getter"},
    {FLOOR FRAME "{'op': 'region.free', 'region': 'floor'}," CLOSEST, "{'point': [0, 50], 'owner': null}",
     ""},
    {FLOOR FRAME CLOSEST, "{'point': [0, 50], 'owner': null}", "mesh.closest-wrong-owner"},
    {FLOOR FRAME "{'op': 'region.connections', 'region': 'floor'}", "{'value': 1}", "sync.counter"},
    {FLOOR FRAME PATH, "{'path': [[10, 0, 10], [90, 0, 50]]}", "answer.shape"},
    /* With threads. */
    {ASYNC FLOOR FRAME PATH, ROUTE, ""},
    {ASYNC FLOOR "{'op': 'frame', 'count': 1000}," PATH, "{'path': []}", ""},
    {ASYNC FLOOR SETTLE PATH, "{'path': []}", "mesh.missing-path"},
    {ASYNC FLOOR SETTLE MOVE(20) CLOSEST, AT(20), "mesh.not-closest"},
    {ASYNC FLOOR SETTLE MOVE(20) FRAME CLOSEST, AT(20), ""},
    {ASYNC FLOOR SETTLE MOVE(20) FRAME CLOSEST, AT(10), "mesh.not-closest"},
    {ASYNC FLOOR SETTLE MOVE(20) "{'op': 'frame', 'count': 9}," CLOSEST "," CLOSEST, AT(0),
     "sync.went-backward"},
    {ASYNC FLOOR SETTLE MOVE(20) FRAME MOVE(40) SETTLE CLOSEST, AT(20), "sync.lost-edit"},
    {ASYNC FLOOR SETTLE MOVE(20) FRAME MOVE(40) SETTLE CLOSEST, AT(30), "mesh.not-closest"},
    /* An edit that met no build has no such excuse. */
    {ASYNC FLOOR SETTLE MOVE(20) SETTLE MOVE(40) SETTLE CLOSEST, AT(20), "mesh.not-closest"},
    {ASYNC FLOOR SETTLE MOVE(20) FRAME MOVE(40) SETTLE MOVE(60) SETTLE CLOSEST, AT(20), "mesh.not-closest"},
    {FLOOR WAIT, "{'status': 'region_timeout', 'queries': 0}", "sync.wait"},
    {FLOOR WAIT, "{'status': 'map_timeout', 'queries': 0}", "sync.wait"},
    {FLOOR WAIT, "{'status': 'no_mesh', 'queries': 0}", "sync.wait"},
    {FLOOR WAIT, "{'status': 'route_timeout', 'queries': 1, 'path': [[10, 10], [90, 50]]}", "sync.wait"},
    {ASYNC FLOOR WAIT, "{'status': 'ready', 'queries': 1, 'path': []}", "sync.wait"},
    {ASYNC FLOOR WAIT, "{'status': 'route_timeout', 'queries': 1, 'path': []}", "mesh.missing-path"},
    {ASYNC FLOOR SETTLE MOVE(20) FRAME MOVE(0) WAIT,
     "{'status': 'ready', 'queries': 1, 'path': [[20, 10], [90, 50]]}", ""},
    {ASYNC FLOOR SETTLE MOVE(95) FRAME MOVE(0) WAIT,
     "{'status': 'route_timeout', 'queries': 9, 'path': [[95, 10], [95, 50]]}", "sync.lost-edit"},
};

START_TEST(each_rule_draws_its_line)
{
    assert_row(rows[_i]);
}
END_TEST

START_TEST(an_id_wraps_to_one)
{
    ck_assert_uint_eq(nav_iteration_next(0), 1);
    ck_assert_uint_eq(nav_iteration_next(UINT32_MAX - 1), UINT32_MAX);
    ck_assert_uint_eq(nav_iteration_next(UINT32_MAX), 1);
}
END_TEST

START_TEST(a_wrong_answer_that_fits_another_moment_says_so)
{
    const nav_result *early = test_judge(FLOOR FRAME MOVE(20) CLOSEST, AT(20));
    assert_contains(early->findings.items[0].message, "no frame has published yet");
    const nav_result *late = test_judge(FLOOR FRAME MOVE(20) FRAME CLOSEST, AT(0));
    assert_contains(late->findings.items[0].message, "before its last change");
}
END_TEST

START_TEST(threads_follow_the_profile)
{
    const char *first_frame = ASYNC FLOOR FRAME PATH;
    ck_assert_str_eq(test_rules(test_judge_under("godot-4.3", first_frame, "{'path': []}")),
                     "mesh.missing-path");
    ck_assert_str_eq(test_rules(test_judge_under("godot-4.4", first_frame, "{'path': []}")), "");
    /* Before 4.5 the first iteration holds the regions of its frame. */
    const char *first_iteration = ASYNC FLOOR "{'op': 'frame', 'count': 2}," ID "," PATH;
    ck_assert_str_ne(test_rules(test_judge_under("godot-4.4", first_iteration, "{'path': []}")), "");
    ck_assert_str_eq(test_rules(test_judge_under("godot-4.5", first_iteration, "{'path': []}")), "");
}
END_TEST

START_TEST(with_too_many_states_an_answer_still_lies_on_one)
{
    nav_text steps = {0};
    nav_text_add(&steps, ASYNC);
    for (int i = 0; i < 40; i++) {
        nav_text_printf(&steps,
                        "{'op': 'region.set', 'region': 'r%d', 'vertices': [[%d, 0], [%d, 0], [%d, 10]], "
                        "'polygons': [[0, 1, 2]]},",
                        i, 20 * i, 20 * i + 10, 20 * i);
    }
    nav_text_add(&steps, FRAME "{'op': 'map.closest', 'point': [0, 0]}");
    const char *crowded = test_keep(nav_text_take(&steps));
    assert_row((verdict_row){crowded, "{'point': [400, 0], 'owner': 'r20'}", ""});
    assert_row((verdict_row){crowded, "{'point': [400, 50], 'owner': 'r20'}", "sync.off-every-state"});
}
END_TEST

TEST_SUITE(sync_rules)
{
    tcase_add_loop_test(tests, each_rule_draws_its_line, 0, NAV_COUNT_OF(rows));
    tcase_add_test(tests, an_id_wraps_to_one);
    tcase_add_test(tests, a_wrong_answer_that_fits_another_moment_says_so);
    tcase_add_test(tests, threads_follow_the_profile);
    tcase_add_test(tests, with_too_many_states_an_answer_still_lies_on_one);
}
