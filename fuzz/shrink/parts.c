/* Passes that remove things: steps, arguments, items of lists and vertices. */
#include <string.h>

#include "fuzz/shrink/shrinker.h"

/* The value with this number in the order of nav_nodes_gather, or NULL. Removing what a container holds
 * leaves the container's own number as it was. */
static cJSON *value_at(cJSON *root, size_t place)
{
    nav_nodes values = {0};
    nav_nodes_gather(&values, root);
    cJSON *value = place < values.count ? values.items[place] : NULL;
    NAV_ARRAY_FREE(values);
    return value;
}

static bool drop_items(nav_shrinker *shrinker, size_t place, size_t first, size_t count)
{
    cJSON *candidate = nav_shrinker_copy(shrinker);
    cJSON *container = value_at(candidate, place);
    for (size_t i = 0; i < count; i++)
        cJSON_DeleteItemFromArray(container, (int)first);
    return nav_shrinker_offer(shrinker, candidate);
}

/* Tries halves, then quarters, down to single items, each time from the end. */
static void thin_out(nav_shrinker *shrinker, size_t place)
{
    size_t run = nav_json_count(value_at(shrinker->best, place));
    do {
        run = (run + 1) / 2;
        size_t end = nav_json_count(value_at(shrinker->best, place));
        for (; end > 0 && !shrinker->is_stopped; end -= NAV_MIN(run, end))
            drop_items(shrinker, place, end - NAV_MIN(run, end), NAV_MIN(run, end));
    } while (run > 1);
}

void nav_shrink_steps(nav_shrinker *shrinker)
{
    thin_out(shrinker, 0);
}

static bool is_named(const cJSON *value, const char *key)
{
    return value->string && strcmp(value->string, key) == 0;
}

void nav_shrink_parts(nav_shrinker *shrinker)
{
    size_t corner_lists = 0; /* that are still to come in the "polygons" just passed */
    for (size_t place = 1; !shrinker->is_stopped; place++) {
        const cJSON *value = value_at(shrinker->best, place);
        if (!value)
            return;
        if (!value->child || is_named(value, "vertices"))
            continue;
        const bool is_polygons = is_named(value, "polygons");
        const bool is_numbers = cJSON_IsArray(value) && cJSON_IsNumber(value->child);
        if (is_numbers && corner_lists == 0)
            continue; /* a point, a rectangle or a transform */
        thin_out(shrinker, place);
        if (is_numbers)
            corner_lists--;
        else
            corner_lists = is_polygons ? nav_json_count(value_at(shrinker->best, place)) : 0;
    }
}

/* Keeps the vertices that some polygon uses, numbered in order of first use. */
static void prune_vertices(cJSON *step)
{
    const cJSON *vertices = nav_member(step, "vertices");
    cJSON *polygons = nav_member(step, "polygons");
    if (!vertices || !polygons)
        return;
    const size_t count = nav_json_count(vertices);
    size_t *numbers1 = nav_alloc(count, sizeof *numbers1);
    cJSON *kept = cJSON_CreateArray();
    nav_nodes corners = {0};
    nav_nodes_gather(&corners, polygons);
    for (size_t i = 0; i < corners.count; i++) {
        cJSON *corner = corners.items[i];
        if (!cJSON_IsNumber(corner) || corner->valueint < 0 || (size_t)corner->valueint >= count)
            continue;
        size_t *number1 = &numbers1[corner->valueint];
        if (*number1 == 0) {
            cJSON_AddItemToArray(kept, cJSON_Duplicate(cJSON_GetArrayItem(vertices, corner->valueint), true));
            *number1 = nav_json_count(kept);
        }
        cJSON_SetNumberHelper(corner, (double)(*number1 - 1));
    }
    nav_member_set(step, "vertices", kept);
    NAV_ARRAY_FREE(corners);
    free(numbers1);
}

void nav_shrink_vertices(nav_shrinker *shrinker)
{
    for (int i = 0; i < cJSON_GetArraySize(shrinker->best); i++) {
        cJSON *candidate = nav_shrinker_copy(shrinker);
        prune_vertices(cJSON_GetArrayItem(candidate, i));
        nav_shrinker_offer(shrinker, candidate);
    }
}

/* Appends the polygons of `later` to those of `step`. */
static void join_polygons(cJSON *step, const cJSON *later)
{
    const double offset = (double)nav_json_count(nav_member(step, "vertices"));
    NAV_JSON_EACH (vertex, nav_json_get(later, "vertices"))
        cJSON_AddItemToArray(nav_member(step, "vertices"), cJSON_Duplicate(vertex, true));
    NAV_JSON_EACH (polygon, nav_json_get(later, "polygons")) {
        cJSON *copy = cJSON_Duplicate(polygon, true);
        for (cJSON *corner = copy->child; corner; corner = corner->next)
            cJSON_SetNumberHelper(corner, corner->valuedouble + offset);
        cJSON_AddItemToArray(nav_member(step, "polygons"), copy);
    }
}

static bool agree_on(const cJSON *a, const cJSON *b, const char *key)
{
    return strcmp(nav_json_string(a, key, ""), nav_json_string(b, key, "")) == 0;
}

/* Makes `step` do the work of `later` as well. False if the two have nothing to do with each other. */
static bool join(cJSON *step, const cJSON *later)
{
    if (!agree_on(step, later, "op") || !agree_on(step, later, "map") || !agree_on(step, later, "link"))
        return false;
    if (nav_step_is(step, "frame")) {
        const double count = nav_json_number(step, "count", 1) + nav_json_number(later, "count", 1);
        nav_member_set(step, "count", cJSON_CreateNumber(count));
        return true;
    }
    if (!nav_step_is(step, "*.set"))
        return false;
    if (agree_on(step, later, "region")) {
        NAV_JSON_EACH (member, later)
            nav_member_set(step, member->string, cJSON_Duplicate(member, true));
        return true;
    }
    if (!nav_member(step, "polygons") || !nav_member(step, "vertices"))
        return false;
    join_polygons(step, later);
    return true;
}

void nav_shrink_neighbours(nav_shrinker *shrinker)
{
    enum { FURTHEST = 4 }; /* steps between two that are joined */
    for (int later = cJSON_GetArraySize(shrinker->best) - 1; later > 0 && !shrinker->is_stopped; later--) {
        for (int earlier = later - 1; earlier >= NAV_MAX(0, later - 1 - FURTHEST); earlier--) {
            cJSON *candidate = nav_shrinker_copy(shrinker);
            if (join(cJSON_GetArrayItem(candidate, earlier), cJSON_GetArrayItem(candidate, later)))
                cJSON_DeleteItemFromArray(candidate, later);
            if (nav_shrinker_offer(shrinker, candidate))
                break;
        }
    }
}
