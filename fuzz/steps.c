#include "fuzz/steps.h"

cJSON *nav_member(cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

void nav_member_set(cJSON *object, const char *key, cJSON *value)
{
    if (nav_member(object, key))
        cJSON_ReplaceItemInObjectCaseSensitive(object, key, value);
    else
        cJSON_AddItemToObject(object, key, value);
}

bool nav_step_is(const cJSON *step, const char *pattern)
{
    return nav_pattern_matches(pattern, nav_json_string(step, "op", ""));
}

void nav_list_reverse(cJSON *list)
{
    nav_nodes items = {0};
    while (list->child)
        NAV_PUSH(items, cJSON_DetachItemViaPointer(list, list->child));
    while (items.count > 0)
        cJSON_AddItemToArray(list, items.items[--items.count]);
    NAV_ARRAY_FREE(items);
}

void nav_nodes_gather(nav_nodes *values, cJSON *value) /* NOLINT(misc-no-recursion): nesting is limited */
{
    NAV_PUSH(*values, value);
    for (cJSON *item = value->child; item; item = item->next)
        nav_nodes_gather(values, item);
}

void nav_points_gather(nav_nodes *points, cJSON *value)
{
    nav_nodes values = {0};
    if (value)
        nav_nodes_gather(&values, value);
    for (size_t i = 0; i < values.count; i++)
        if (cJSON_IsArray(values.items[i]) && cJSON_IsNumber(values.items[i]->child))
            NAV_PUSH(*points, values.items[i]);
    NAV_ARRAY_FREE(values);
}

void nav_point_move(cJSON *point, const double by[3])
{
    const size_t stride = nav_json_count(point) == 2 ? 2 : 1;
    size_t axis = 0;
    for (cJSON *number = point->child; number && axis < 3; number = number->next, axis += stride)
        cJSON_SetNumberHelper(number, number->valuedouble + by[axis]);
}

nav_case *nav_case_of_steps(const char *id, const char *title, const char *note, const cJSON *steps)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "format", NAV_FORMAT);
    cJSON_AddStringToObject(json, "id", id);
    if (title)
        cJSON_AddStringToObject(json, "title", title);
    if (note)
        cJSON_AddStringToObject(json, "note", note);
    cJSON_AddItemToObject(json, "steps", cJSON_Duplicate(steps, true));
    nav_problem problem = {0};
    nav_case *test = nav_case_adopt(json, &problem);
    if (!test)
        cJSON_Delete(json);
    return test;
}
