#include "oracle/base/pairs.h"

#include <string.h>

#include "oracle/base/limits.h"

/* Passes over any spaces and then these characters. NULL if `at` is, or they are not there. */
static const char *skip(const char *at, const char *wanted)
{
    if (!at)
        return NULL;
    at += strspn(at, " ");
    return nav_starts_with(at, wanted) ? at + strlen(wanted) : NULL;
}

/* Where the value of "path" starts, or NULL. */
static const char *find_path(const char *text)
{
    const char *at = skip(text, "{\"step\":");
    at = skip(skip(at ? at + strspn(at, " 0123456789") : NULL, ","), "\"path\":");
    at = skip(at, "[");
    return at ? at - 1 : NULL;
}

typedef NAV_ARRAY(int32_t) numbers;

/* The end of the list that starts here, or NULL unless it is one of plain pairs. */
static const char *read_list(const char *at, const char *end, numbers *list)
{
    /* A pair and its comma take six bytes or more. */
    int32_t *out = NAV_RESERVE(*list, (size_t)(end - at) / 3 + 2);
    for (at++; (at = nav_pair_read(at, end, out)) != NULL; at += 1 + (at[1] == ' ')) {
        out += 2;
        if (*at != ',') {
            list->count = (size_t)(out - list->items);
            return *at == ']' ? at + 1 : NULL;
        }
    }
    return NULL;
}

/* The answer with null in place of the text from `start` to `rest`. */
static cJSON *parse_around(const char *text, const char *start, const char *rest)
{
    nav_text others = {0};
    nav_text_add_bytes(&others, text, (size_t)(start - text));
    nav_text_add(&others, "null");
    nav_text_add(&others, rest);
    cJSON *answer = nav_json_parse_string(others.data, NULL);
    nav_text_free(&others);
    return answer;
}

cJSON *nav_pairs_parse_answer(const char *text, nav_error *error)
{
    size_t size = strlen(text);
    numbers list = {0};
    /* Only the ordinary way counts values, and each takes two bytes or more. */
    const char *start = size / 2 < NAV_MAX_JSON_VALUES ? find_path(text) : NULL;
    const char *rest = start ? read_list(start, text + size, &list) : NULL;
    cJSON *answer = rest ? parse_around(text, start, rest) : NULL;
    char *packed = answer ? cJSON_malloc(list.count * sizeof *list.items) : NULL;
    if (packed) {
        cJSON *path = answer->child->next;
        path->type = cJSON_Raw;
        path->valuedouble = (double)list.count / 2;
        path->valuestring = memcpy(packed, list.items, list.count * sizeof *list.items);
    } else {
        cJSON_Delete(answer);
        answer = nav_json_parse_string(text, error);
    }
    NAV_ARRAY_FREE(list);
    return answer;
}

const int32_t *nav_pairs_of(const cJSON *value, size_t *count)
{
    *count = cJSON_IsRaw(value) ? (size_t)value->valuedouble : 0;
    return *count > 0 ? (const void *)value->valuestring : NULL;
}

cJSON *nav_pairs_unpack(const cJSON *value)
{
    size_t count;
    const int32_t *pairs = nav_pairs_of(value, &count);
    if (!pairs)
        return cJSON_Duplicate(value, true);
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < count; i++)
        cJSON_AddItemToArray(list, cJSON_CreateIntArray((const int[]){pairs[2 * i], pairs[2 * i + 1]}, 2));
    return list;
}
