/* `navoracle import` on raster scenes. */
#include "tests/support/test.h"

#define REGION "<node kind='NavRegion' width='64' height='64'/>\n"
#define WALL(shape) REGION "<node kind='StaticBody'>\n<node kind='CollisionShape' " shape "/></node>"

static const char yard[] = "<node kind=\"NavRegion\" name=\"Yard\" width=\"640\" height=\"480\" "
                           "cellSize=\"32\" agentRadius=\"12\"/>\n"
                           "<node kind=\"CharacterMover\" name=\"Scout\" x=\"48\" y=\"80\">\n"
                           "  <node kind=\"CollisionShape\" shape=\"Circle\" radius=\"12\"/>\n"
                           "  <node kind=\"NavAgent\" name=\"Nav\" speed=\"90\" avoidRadius=\"24\"/>\n"
                           "</node>\n";

/* The steps of the imported case. */
static const cJSON *import(const char *xml)
{
    test_write("scene.xml", xml);
    assert_exit(test_shell("navoracle import scene.xml -o scene.json"), 0);
    return nav_json_get(test_read_json("scene.json"), "steps");
}

START_TEST(the_stored_sample_means_what_its_case_says)
{
    const cJSON *step = nav_json_first(import(yard));
    const cJSON *stored = test_read_json(test_source_path("cases/raster/stored-yard.json"));
    const cJSON *wanted = nav_json_first(nav_json_get(stored, "steps"));
    for (int i = 0; i < 4; i++, step = step->next, wanted = wanted->next)
        NAV_JSON_EACH (member, wanted)
            ck_assert_msg(cJSON_Compare(member, nav_json_get(step, member->string), true),
                          "step %d differs in %s", i, member->string);
    assert_exit(test_shell("navoracle run scene.json --profile raster --strict"), 0);
    assert_exit(test_shell("navoracle run scene.json --impl fault:raster/too-fast"), 1);
}
END_TEST

START_TEST(positions_add_up_and_boxes_are_centred)
{
    import(REGION
           "<node kind='Node' x='10' y='4'><node kind='StaticBody' x='6' y='4'>"
           "<node kind='CollisionShape' shape='Rectangle' x='8' width='16' height='16'/>"
           "<node kind='CollisionShape' shape='Polygon' points='16,24 32,24 32,40 16,40'/></node></node>"
           "<node kind='Sprite' x='8' y='56'><node kind='CollisionShape' shape='Circle' radius='8'/></node>");
    assert_exit(test_shell("navoracle run scene.json"), 0);
    assert_contains(test_read("navoracle-out/transcript.jsonl"),
                    test_json("'rows':['.#..','....','..#.','....']"));
}
END_TEST

static const char *const same_scenes[] = {
    "\xEF\xBB\xBF<?xml version='1.0' encoding='UTF-16'?>\r\n<node kind='NavRegion' width='64' "
    "height='64'/>\r\n",
    "\n\n<?xml version='1.0'?>\n<!-- a level -->\n<scene>\t" REGION "</scene>",
    "<NODE KIND='navregion' Width=' 64.0 ' HEIGHT='6.4e1' diagonals='Yes' scale='1'/>",
    "<!DOCTYPE scene [<!ENTITY side '64'>]><node kind='NavRegion' width='&side;' height='&side;'/>",
};

START_TEST(a_scene_as_people_save_it_reads_the_same)
{
    const cJSON *clean = import(REGION);
    ck_assert(cJSON_Compare(clean, import(same_scenes[_i]), true));
}
END_TEST

static const struct {
    const char *xml, *place, *cause;
} bad_scenes[] = {
    {"", "scene.xml", ""},
    {"<node kind='Node'/>", "scene.xml:1", "no NavRegion"},
    {REGION "<node kind='NavRegoin'/>", "scene.xml:2:1", "the nearest is \"NavRegion\""},
    {REGION "<node/>", "scene.xml:2:1", "no \"kind\""},
    {REGION "<node kind=Node/>", "scene.xml:2", "malformed XML"},
    {REGION "<node kind='Node'>\n\n", "scene.xml:2:1", "never closed"},
    {REGION "<node kind='Node'><thing/></node>", "scene.xml:2:19", "unknown element <thing>"},
    {"<node kind='NavRegion' width='64'/>", "scene.xml:1:1", "needs the attribute \"height\""},
    {"<node kind='NavRegion' width='6,4' height='64'/>", "scene.xml:1:1", "decimal point"},
    {"<node kind='NavRegion' width='64' height='64' cellSise='8'/>", "scene.xml:1:1", "\"cellSize\""},
    {"<node kind='NavRegion' width='64' height='64' diagonals='maybe'/>", "scene.xml:1:1",
     "neither true nor false"},
    {"<node kind='NavRegion' width='1e6' height='1e6'/>", "scene.xml:1:1", "limit"},
    {"<node kind='NavRegion' width='64' height='64' rotation='1'/>", "scene.xml:1:1", "rotated or scaled"},
    {REGION "<node kind='NavAgent'/>", "scene.xml:2:1", "must be the child"},
    {REGION "<node kind='Node'>\n<node kind='NavAgent' speed='1e8'/></node>", "scene.xml:3:1", "speed"},
    {REGION "<node kind='TileMap'/>", "scene.xml:2:1", "cannot be read"},
    {WALL("shape='Capsule'"), "scene.xml:3:1", "unknown shape"},
    {WALL("shape='Circle' radius='-1'"), "scene.xml:3:1", "must lie from"},
    {WALL("shape='Polygon' points='0,0 9,9 9,0 0,5'"), "scene.xml:3:1", "crosses itself"},
    {WALL("shape='Polygon' points='0,0 9,9 9'"), "scene.xml:3:1", "three pairs"},
    {"<!DOCTYPE s [<!ENTITY e SYSTEM 'other.xml'>]>\n" REGION, "scene.xml:1", "none is opened"},
    {"<!DOCTYPE s [<!ENTITY a '&b;'><!ENTITY b '&a;'>]>\n<node kind='&a;'/>", "scene.xml:2", "without bound"},
};

static void assert_refused(const char *xml, const char *place, const char *cause)
{
    test_write("scene.xml", xml);
    test_output output = test_shell("navoracle import scene.xml -o scene.json");
    assert_exit(output, 2);
    assert_contains(output.err, place);
    assert_contains(output.err, cause);
    assert_exit(test_shell("test ! -e scene.json"), 0);
}

START_TEST(a_bad_scene_is_refused_with_place_and_cause)
{
    assert_refused(bad_scenes[_i].xml, bad_scenes[_i].place, bad_scenes[_i].cause);
}
END_TEST

START_TEST(entities_that_double_forty_times_are_refused)
{
    const char *prolog = "<!DOCTYPE s [<!ENTITY e0 'ha'>";
    for (int i = 1; i <= 40; i++)
        prolog = test_format("%s<!ENTITY e%d '&e%d;&e%d;'>", prolog, i, i - 1, i - 1);
    assert_refused(test_format("%s]>\n<node kind='Node' name='&e40;'/>", prolog), "scene.xml:2",
                   "without bound");
    assert_refused(test_format("%s]>\n" REGION "&e40;", prolog), "scene.xml:3", "without bound");
}
END_TEST

START_TEST(deep_nesting_is_refused)
{
    const char *xml = REGION;
    for (int i = 0; i < 100; i++)
        xml = test_format("%s<node kind='Node'>", xml);
    assert_refused(xml, "scene.xml:2", "nested deeper");
}
END_TEST

TEST_SUITE(raster_xml)
{
    tcase_add_test(tests, the_stored_sample_means_what_its_case_says);
    tcase_add_test(tests, positions_add_up_and_boxes_are_centred);
    tcase_add_loop_test(tests, a_scene_as_people_save_it_reads_the_same, 0, NAV_COUNT_OF(same_scenes));
    tcase_add_loop_test(tests, a_bad_scene_is_refused_with_place_and_cause, 0, NAV_COUNT_OF(bad_scenes));
    tcase_add_test(tests, entities_that_double_forty_times_are_refused);
    tcase_add_test(tests, deep_nesting_is_refused);
}
