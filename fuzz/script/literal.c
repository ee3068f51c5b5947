#include "fuzz/script/literal.h"

#include <string.h>

#include "fuzz/steps.h"
#include "oracle/base/escape.h"
#include "oracle/base/number.h"

enum { LINE_COLUMNS = 90 };

/* In a form's opening, # stands for the dimension. */
static const struct form {
    const char *type, *opening, *item_type, *closing;
} forms[] = {
    {"", "[", "", "]"},
    {"cell", "Vector2i(", "int", ")"},
    {"cells", "[", "cell", "]"},
    {"rect", "Rect2i(", "int", ")"},
    {"point", "Vector#(", "float", ")"},
    {"points", "PackedVector#Array([", "point", "])"},
    {"area", "Rect2(", "float", ")"},
    {"rings", "[", "points", "]"},
    {"outlines", "[", "outline", "]"},
    {"indices", "PackedInt32Array([", "int", "])"},
    {"polygons", "[", "indices", "]"},
    {"transform", "Transform#D(", "point", ")"},
};

static const struct form *form_for(const char *type)
{
    for (size_t i = 0; i < NAV_COUNT_OF(forms); i++)
        if (strcmp(forms[i].type, type) == 0)
            return &forms[i];
    return &forms[0];
}

static size_t column_of(const nav_text *text)
{
    size_t start = text->size;
    while (start > 0 && text->data[start - 1] != '\n')
        start--;
    return text->size - start;
}

static void add_constant(nav_text *text, const char *start, const char *choice)
{
    /* The choices whose constants are not simply their capitals. */
    static const char *const spellings[][2] = {{"corridor_funnel", "CORRIDORFUNNEL"},
                                               {"edge_centered", "EDGECENTERED"},
                                               {"convex", "CONVEX_PARTITION"},
                                               {"triangles", "TRIANGULATE"}};
    for (size_t i = 0; i < NAV_COUNT_OF(spellings); i++)
        if (strcmp(choice, spellings[i][0]) == 0)
            choice = spellings[i][1];
    nav_text_add(text, start);
    for (; *choice; choice++)
        nav_text_add_char(text, (char)(*choice >= 'a' && *choice <= 'z' ? *choice - 'a' + 'A' : *choice));
}

static void add_string(nav_text *text, const char *string, const char *type)
{
    if (nav_ends_with(type, "_"))
        add_constant(text, type, string);
    else if (strcmp(type, "float") == 0) /* an answer that was not finite */
        nav_text_add(text, strstr(string, "inf") ? (*string == '-' ? "-INF" : "INF") : "NAN");
    else
        nav_escape_json(text, string);
}

/* NOLINTNEXTLINE(misc-no-recursion): nesting is limited */
static void add_list(nav_text *text, const cJSON *list, const struct form *form, int dim)
{
    const bool may_break = *form->type && cJSON_IsArray(list->child);
    for (const char *at = form->opening; *at; at++)
        nav_text_add_char(text, (char)(*at == '#' ? '0' + dim : *at));
    NAV_JSON_EACH (item, list) {
        if (item != list->child)
            nav_text_add(text, may_break && column_of(text) > LINE_COLUMNS ? ",\n\t\t\t" : ", ");
        nav_literal_add(text, item, form->item_type, dim);
    }
    nav_text_add(text, form->closing);
}

/* To the engine opposite windings cancel, so the adapter gives every outline the one with a positive area. */
/* NOLINTNEXTLINE(misc-no-recursion): nesting is limited */
static void add_outline(nav_text *text, const cJSON *outline)
{
    cJSON *wound = cJSON_Duplicate(outline, true);
    nav_points points = {0};
    nav_json_points(outline, &points);
    if (nav_outline_area(points.items, points.count) < 0)
        nav_list_reverse(wound);
    add_list(text, wound, form_for("points"), 2);
    NAV_ARRAY_FREE(points);
    cJSON_Delete(wound);
}

/* NOLINTNEXTLINE(misc-no-recursion): nesting is limited */
void nav_literal_add(nav_text *text, const cJSON *value, const char *type, int dim)
{
    if (strcmp(type, "outline") == 0)
        add_outline(text, value);
    else if (cJSON_IsArray(value))
        add_list(text, value, form_for(type), dim);
    else if (cJSON_IsString(value))
        add_string(text, value->valuestring, type);
    else if (cJSON_IsNumber(value) && strcmp(type, "float") == 0)
        nav_text_add_float(text, (float)nav_round_float(value->valuedouble));
    else if (cJSON_IsNumber(value))
        nav_text_add_number(text, value->valuedouble);
    else
        nav_text_add(text, cJSON_IsBool(value) ? (cJSON_IsTrue(value) ? "true" : "false") : "null");
}
