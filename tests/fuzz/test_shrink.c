/* The shrinker, against conditions whose smallest case is plain to see. */
#include <math.h>
#include <string.h>

#include "fuzz/shrink.h"
#include "fuzz/steps.h"
#include "tests/support/test.h"

typedef struct {
    bool (*holds)(const cJSON *steps);
    int tries_left;
} condition;

static nav_shrink_verdict try_condition(void *context, const cJSON *steps)
{
    condition *wanted = context;
    if (wanted->tries_left-- <= 0)
        return NAV_SHRINK_STOP;
    nav_case *test = nav_case_of_steps("a", NULL, NULL, steps);
    if (!test)
        return NAV_SHRINK_LOST;
    nav_case_free(test);
    return wanted->holds(steps) ? NAV_SHRINK_KEPT : NAV_SHRINK_LOST;
}

static const char *text_of(const cJSON *json)
{
    nav_writer writer = {0};
    nav_write_json(&writer, NULL, json);
    return test_keep(nav_text_take(&writer.text));
}

static const cJSON *shrunk(const char *steps, condition wanted)
{
    const cJSON *given = nav_json_get(test_case(steps)->json, "steps");
    ck_assert(wanted.holds(given));
    return test_keep_json(nav_shrink(given, try_condition, &wanted));
}

static const cJSON *last_answer(const cJSON *steps)
{
    const char *text = text_of(steps);
    return steps->child ? test_answer(test_format("%.*s", (int)strlen(text) - 2, text + 1)) : NULL;
}

/* Without diagonals, the route has to go round something: it has more cells than the direct one. */
static bool takes_a_detour(const cJSON *steps)
{
    const cJSON *path = nav_json_get(last_answer(steps), "path");
    const nav_vec from = nav_json_point(nav_json_first(path));
    const nav_vec to = nav_json_point(cJSON_GetArrayItem(path, cJSON_GetArraySize(path) - 1));
    return strstr(text_of(steps), "never") &&
           (double)nav_json_count(path) > fabs(from.x - to.x) + fabs(from.y - to.y) + 1;
}

#define WALLED_GRID                                                                                          \
    "{'op':'grid.set','region':[100,-40,12,9],'offset':[3.5,7.25]},"                                         \
    "{'op':'grid.set','diagonal_mode':'never'},{'op':'grid.update'},{'op':'frame'},"                         \
    "{'op':'grid.set_weight','cell':[101,-39],'weight':2.5},{'op':'grid.fill_solid','rect':[105,-40,1,8]},"  \
    "{'op':'grid.set_solid','cell':[109,-33]},{'op':'grid.is_dirty'},"                                       \
    "{'op':'grid.point_path','from':[101,-40],'to':[110,-40]}"

START_TEST(a_grid_is_cropped_to_the_smallest_detour)
{
    /* A detour needs a wall between two cells, and a row to pass it in. */
    ck_assert_str_eq(
        text_of(shrunk(WALLED_GRID, (condition){takes_a_detour, 5000})),
        test_json("[{'op':'grid.set','region':[0,0,3,2],'diagonal_mode':'never'},{'op':'grid.update'},"
                  "{'op':'grid.fill_solid','rect':[1,0,1,1]},"
                  "{'op':'grid.id_path','from':[0,0],'to':[2,0]}]"));
}
END_TEST

START_TEST(a_stopped_shrinker_gives_steps_that_still_show_it)
{
    for (int tries = 0; tries < 60; tries += 15)
        ck_assert(takes_a_detour(shrunk(WALLED_GRID, (condition){takes_a_detour, tries})));
}
END_TEST

static bool weighs_over_17(const cJSON *steps)
{
    return nav_json_number(last_answer(steps), "value", 0) > 17;
}

START_TEST(numbers_become_round)
{
    const cJSON *steps = shrunk("{'op':'grid.set','region':[0,0,1,1]},{'op':'grid.update'},"
                                "{'op':'grid.set_weight','cell':[0,0],'weight':17.31234},"
                                "{'op':'grid.weight','cell':[0,0]}",
                                (condition){weighs_over_17, 5000});
    ck_assert_double_eq(nav_json_number(cJSON_GetArrayItem(steps, 2), "weight", 0), 20);
}
END_TEST

/* The route bends, so it passes a corner that two polygons leave. */
static bool bends(const cJSON *steps)
{
    const cJSON *answer = last_answer(steps);
    nav_points path = {0};
    nav_json_points(nav_json_get(answer, "path"), &path);
    const bool is_bent = path.count > 2 && nav_polyline_length(path.items, path.count) >
                                               nav_vec_distance(path.items[0], NAV_LAST(path)) + 1;
    NAV_ARRAY_FREE(path);
    return is_bent;
}

START_TEST(a_mesh_loses_the_regions_polygons_and_vertices_that_do_not_matter)
{
    const cJSON *steps =
        shrunk("{'op':'region.set','region':'far','vertices':[[90,90],[99,90],[90,99]],'polygons':[[0,1,2]]},"
               "{'op':'region.set','region':'hook','travel_cost':2.25,'vertices':[[0,0],[10,0],[20,0],[30,0],"
               "[0,10],[10,10],"
               "[20,10],[30,10],[0,20],[10,20]],'polygons':[[0,1,5,4],[1,2,6,5],[2,3,7,6],[4,5,9,8]]},{'op':'"
               "settle'},"
               "{'op':'map.query','from':[9.25,19.5],'to':[19.5,9.25]}",
               (condition){bends, 5000});
    ck_assert_uint_eq(nav_json_count(steps), 3);
    const cJSON *region = nav_json_first(steps);
    ck_assert_uint_le(nav_json_count(nav_json_get(region, "polygons")), 3);
    ck_assert_uint_le(nav_json_count(nav_json_get(region, "vertices")), 6);
    assert_lacks(text_of(steps), "25");
    assert_contains(text_of(steps), test_json("{'op':'frame'},{'op':'map.path'"));
}
END_TEST

TEST_SUITE(shrink)
{
    tcase_add_test(tests, a_grid_is_cropped_to_the_smallest_detour);
    tcase_add_test(tests, a_stopped_shrinker_gives_steps_that_still_show_it);
    tcase_add_test(tests, numbers_become_round);
    tcase_add_test(tests, a_mesh_loses_the_regions_polygons_and_vertices_that_do_not_matter);
}
