#include "fuzz/script/stage.h"

#include <stdio.h>
#include <string.h>

#include "fuzz/script/literal.h"
#include "fuzz/script/recipes.h"
#include "fuzz/steps.h"
#include "oracle/base/number.h"

/* The smallest cell that a navigation mesh accepts. */
static const double least_cell = 0.01;

static size_t find_actor(const nav_stage *stage, const char *kind, const char *name)
{
    char *key = nav_format("%s/%s", kind, name);
    const size_t number = nav_names_find(&stage->names, key);
    free(key);
    return number;
}

/* The name of the step's object of this kind. NULL if it has none. */
static const char *name_in(const cJSON *step, const char *kind)
{
    return nav_step_is(step, "grid.*")
               ? NULL
               : nav_json_string(step, kind, strcmp(kind, "map") == 0 ? "main" : NULL);
}

/* A name that is fit for it goes into the variable's; the others are numbered. */
static char *variable_for(const char *kind, const char *name, size_t number)
{
    enum { MOST_BYTES = 20 };
    if (strcmp(kind, "map") == 0 && strcmp(name, "main") == 0)
        return nav_string_copy("map");
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return name[length] || length > MOST_BYTES ? nav_format("%s%zu", kind, number)
                                               : nav_format("%s_%s", kind, name);
}

static nav_actor *add_actor(nav_stage *stage, const char *kind)
{
    const char *name = name_in(stage->step, kind);
    char *key = nav_format("%s/%s", kind, name);
    const size_t number = nav_names_add(&stage->names, key);
    free(key);
    NAV_PUSH(stage->actors, (nav_actor){.variable = variable_for(kind, name, number), .map = stage->map});
    return &NAV_LAST(stage->actors);
}

static void enter_map(nav_stage *stage)
{
    stage->map = find_actor(stage, "map", name_in(stage->step, "map"));
    if (stage->map != NAV_NONE)
        return;
    stage->map = stage->actors.count;
    nav_actor *map = add_actor(stage, "map");
    map->dim = (int)nav_json_int(stage->step, "dim", 2);
    map->is_async = nav_json_bool(stage->step, "async", false);
    map->cell_size = map->dim == 2 ? 1 : 0.25;
    map->cell_height = 0.25;
    nav_stage_add(stage, nav_recipe_new_map);
}

static bool enter_object(nav_stage *stage, const char *kind, const char *recipe)
{
    const size_t number = find_actor(stage, kind, name_in(stage->step, kind));
    nav_names_add(&stage->used, kind);
    if (number == NAV_NONE) {
        enter_map(stage);
        add_actor(stage, kind);
        nav_stage_add(stage, recipe);
    }
    nav_actor *object = number == NAV_NONE ? &NAV_LAST(stage->actors) : &stage->actors.items[number];
    object->is_freed |= nav_step_is(stage->step, "*.free");
    stage->map = object->map;
    return !nav_json_get(stage->step, "map") ||
           find_actor(stage, "map", name_in(stage->step, "map")) == stage->map;
}

bool nav_stage_enter(nav_stage *stage, const cJSON *step, size_t number)
{
    static const char *const settled[] = {"op", "label", "note", "map", "dim", "async"};
    stage->step = step;
    stage->map = NAV_NONE;
    stage->suffix[0] = '\0';
    if (number > 0)
        (void)snprintf(stage->suffix, sizeof stage->suffix, "_%zu", number);
    nav_names_free(&stage->used);
    for (size_t i = 0; i < NAV_COUNT_OF(settled); i++)
        nav_names_add(&stage->used, settled[i]);
    if (nav_step_is(step, "region.*"))
        return enter_object(stage, "region", nav_recipe_new_region);
    if (nav_step_is(step, "link.*"))
        return enter_object(stage, "link", nav_recipe_new_link);
    if (nav_step_is(step, "map.*"))
        enter_map(stage);
    if (nav_step_is(step, "map.set")) {
        nav_actor *map = &stage->actors.items[stage->map];
        map->cell_size = NAV_MAX(nav_json_number(step, "cell_size", map->cell_size), least_cell);
        map->cell_height = NAV_MAX(nav_json_number(step, "cell_height", map->cell_height), least_cell);
    }
    return true;
}

bool nav_stage_is_spent(const nav_stage *stage)
{
    NAV_JSON_EACH (member, stage->step)
        if (nav_names_find(&stage->used, member->string) == NAV_NONE)
            return false;
    return true;
}

int nav_stage_dim(const nav_stage *stage)
{
    return stage->map == NAV_NONE ? 2 : stage->actors.items[stage->map].dim;
}

const nav_actor *nav_stage_owner(const nav_stage *stage, const char *name)
{
    const size_t number = NAV_MIN(find_actor(stage, "region", name), find_actor(stage, "link", name));
    return number == NAV_NONE ? NULL : &stage->actors.items[number];
}

/* The gaps that name no argument. False if `gap` is none of them. */
static bool fill_setting(const nav_stage *stage, const char *gap, nav_text *text)
{
    if (strcmp(gap, "#") == 0) {
        nav_text_add(text, stage->suffix);
        return true;
    }
    if (stage->map == NAV_NONE)
        return false;
    const nav_actor *map = &stage->actors.items[stage->map];
    if (strcmp(gap, "D") == 0)
        nav_text_add_int(text, map->dim);
    else if (strcmp(gap, "server") == 0)
        nav_text_printf(text, "NavigationServer%dD", map->dim);
    else if (strcmp(gap, "map") == 0)
        nav_text_add(text, map->variable);
    else if (strcmp(gap, "region") == 0 || strcmp(gap, "link") == 0)
        nav_text_add(text, stage->actors.items[find_actor(stage, gap, name_in(stage->step, gap))].variable);
    else if (strcmp(gap, "async!") == 0)
        nav_text_add(text, map->is_async ? "true" : "false");
    else if (nav_ends_with(gap, "!"))
        nav_text_add_number(text, strcmp(gap, "cell_size!") == 0 ? map->cell_size : map->cell_height);
    else
        return false;
    return true;
}

/* Cuts `string` at the mark, and returns what follows it. NULL if there is none. */
static char *split_off(char *string, char mark)
{
    char *rest = strchr(string, mark);
    if (rest)
        *rest++ = '\0';
    return rest;
}

static bool fill_gap(nav_stage *stage, char *gap, nav_text *text)
{
    if (*gap == '+')
        return gap[2] == 'D' ? gap[1] - '0' == nav_stage_dim(stage)
                             : nav_version_compare(stage->version, gap + 1) >= 0;
    if (*gap == '?' || *gap == '!')
        return (nav_json_get(stage->step, gap + 1) != NULL) == (*gap == '?');
    if (fill_setting(stage, gap, text))
        return true;
    const char *fallback = split_off(gap, '=');
    const char *type = split_off(gap, ':');
    const cJSON *value = nav_json_get(stage->step, gap);
    nav_names_add(&stage->used, gap);
    if (value)
        nav_literal_add(text, value, type ? type : "", nav_stage_dim(stage));
    else if (fallback)
        nav_text_add(text, fallback);
    return value || fallback;
}

bool nav_stage_fill(nav_stage *stage, const char *line, nav_text *text)
{
    bool is_wanted = true;
    for (const char *at = line; *at && *at != '\n' && is_wanted; at++) {
        if (*at != '{') {
            nav_text_add_char(text, *at);
            continue;
        }
        const size_t length = strcspn(++at, "}");
        char *gap = nav_format("%.*s", (int)length, at);
        is_wanted = fill_gap(stage, gap, text);
        free(gap);
        at += length;
    }
    return is_wanted;
}

void nav_stage_add(nav_stage *stage, const char *lines)
{
    for (const char *line = lines; line && *line; line += strcspn(line, "\n") + 1) {
        const size_t size = stage->body.size;
        nav_text_add_char(&stage->body, '\t');
        if (nav_stage_fill(stage, line, &stage->body))
            nav_text_add_char(&stage->body, '\n');
        else
            nav_text_cut(&stage->body, size);
    }
}

void nav_stage_free(nav_stage *stage)
{
    for (size_t i = 0; i < stage->actors.count; i++)
        free(stage->actors.items[i].variable);
    NAV_ARRAY_FREE(stage->actors);
    nav_names_free(&stage->names);
    nav_names_free(&stage->used);
    nav_text_free(&stage->body);
}
