#include "fuzz/script/literal.h"

#include <string.h>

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
    /* The one enum whose names run their words together. */
    const bool has_gaps = !nav_ends_with(start, "POSTPROCESSING_");
    nav_text_add(text, start);
    for (; *choice; choice++)
        if (*choice >= 'a' && *choice <= 'z')
            nav_text_add_char(text, (char)(*choice - 'a' + 'A'));
        else if (*choice == '_' && has_gaps)
            nav_text_add_char(text, '_');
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

/* NOLINTNEXTLINE(misc-no-recursion): nesting is limited */
void nav_literal_add(nav_text *text, const cJSON *value, const char *type, int dim)
{
    if (cJSON_IsArray(value))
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
