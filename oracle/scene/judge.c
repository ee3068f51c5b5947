#include "oracle/scene/judge.h"

#include "oracle/bake/judge.h"

#define COARSE_SIDES 12

const nav_rule nav_scene_rules[NAV_SCENE_RULE_COUNT + 1] = {
    [NAV_SCENE_SETTING] =
        {"scene.setting", NAV_MUST,
         "A region's bake settings have their defaults until they are set, and then keep their values.",
         "Class reference, NavigationRegion2D and NavigationPolygon."},
    [NAV_SCENE_NOT_THREADED] =
        {"scene.not-threaded", NAV_MUST,
         "A region says that it is baking after it starts a threaded bake, and not after any "
         "other.",
         "Class reference, NavigationRegion2D.bake_navigation_polygon and is_baking."},
};

const nav_tag nav_scene_tags[NAV_SCENE_TAG_COUNT + 1] = {
    [NAV_SCENE_COARSE_CIRCLE] = {"coarse_circle",
                                 "The mesh is right for a scene in which each circle is replaced by "
                                 "the polygon of twelve sides inside it."},
    [NAV_SCENE_OPPOSITE_WINDINGS] = {"opposite_windings",
                                     "Two shapes that the bake sees overlap and are wound opposite "
                                     "ways, as when one of them is mirrored."},
};

static bool has_opposite_overlap(const nav_parsed *parsed)
{
    if (parsed->wound[0].ends.count == 0 || parsed->wound[1].ends.count == 0)
        return false;
    nav_plane *plane = nav_plane_open();
    const nav_area *first = nav_area_of_rings(plane, &parsed->wound[0]);
    bool overlaps = nav_area_common(plane, first, nav_area_of_rings(plane, &parsed->wound[1])) != NULL;
    nav_plane_close(plane);
    return overlaps;
}

/* A second fault may come on top of coarse circles, so the tags that it has there count too. */
static void tag_coarse_circles(const nav_scene *scene, const nav_node *region, const nav_polygons *polygons,
                               const char *error, nav_judgement *judgement)
{
    nav_parsed coarse = nav_scene_parse(scene, region, COARSE_SIDES);
    nav_judgement again = {0};
    nav_bake_judge(&coarse.input, polygons, error, &again);
    if (again.findings.count == 0)
        nav_tags_add(&judgement->tags, &nav_scene_tags[NAV_SCENE_COARSE_CIRCLE]);
    for (size_t i = 0; i < again.tags.count; i++)
        nav_tags_add(&judgement->tags, again.tags.items[i]);
    nav_judgement_free(&again);
    nav_parsed_free(&coarse);
}

bool nav_scene_judge(const nav_scene *scene, const nav_node *region, const nav_polygons *polygons,
                     const char *error, nav_judgement *judgement)
{
    size_t before = judgement->findings.count;
    nav_parsed parsed = nav_scene_parse(scene, region, 0);
    bool is_usable = nav_bake_judge(&parsed.input, polygons, error, judgement);
    if (judgement->findings.count > before && parsed.has_circles)
        tag_coarse_circles(scene, region, polygons, error, judgement);
    if (judgement->findings.count > before && has_opposite_overlap(&parsed))
        nav_tags_add(&judgement->tags, &nav_scene_tags[NAV_SCENE_OPPOSITE_WINDINGS]);
    nav_parsed_free(&parsed);
    return is_usable;
}
