/* A growable string, and small questions about strings. Nothing here depends on the locale. */
#ifndef NAV_BASE_TEXT_H
#define NAV_BASE_TEXT_H

#include <stdarg.h>

#include "oracle/base/memory.h"

#define NAV_PRINTF(position) __attribute__((format(printf, position, (position) + 1)))

/* All zero is empty. `data` is NULL or ends in a NUL that `size` does not count. */
typedef struct {
    char *data;
    size_t size, capacity;
} nav_text;

void nav_text_add(nav_text *text, const char *string);
void nav_text_add_bytes(nav_text *text, const void *bytes, size_t size);
void nav_text_add_char(nav_text *text, char character);
/* Appends one code point as UTF-8. */
void nav_text_add_code_point(nav_text *text, uint32_t code_point);
NAV_PRINTF(2) void nav_text_printf(nav_text *text, const char *format, ...);
__attribute__((format(printf, 2, 0))) void nav_text_vprintf(nav_text *text, const char *format, va_list list);
/* Makes room for `more` bytes and a NUL, and returns where they go. Follow it with nav_text_cut. */
char *nav_text_reserve(nav_text *text, size_t more);
/* Sets the size, which must lie within the capacity. 0 empties the text and keeps its memory. */
void nav_text_cut(nav_text *text, size_t size);
/* Never NULL. */
const char *nav_text_view(const nav_text *text);
/* Hands the string to the caller, and leaves the text empty. */
char *nav_text_take(nav_text *text);
void nav_text_free(nav_text *text);
/* A new string, which the caller frees. */
NAV_PRINTF(1) char *nav_format(const char *format, ...);

/* Reads one code point from `size` > 0 bytes. Returns its length, or 0 if the bytes are not UTF-8. */
size_t nav_utf8_read(const char *bytes, size_t size, uint32_t *code_point);
bool nav_starts_with(const char *string, const char *start);
bool nav_ends_with(const char *string, const char *end);
/* ASCII letters only. */
bool nav_equal_any_case(const char *a, const char *b);
/* Whether a list that NULL ends holds `string`. A NULL list is empty. */
bool nav_list_contains(const char *const *list, const char *string);
/* `*` stands for any run of characters and `?` for one. */
bool nav_pattern_matches(const char *pattern, const char *string);
/* Compares the leading dotted numbers of two versions, like strcmp. A missing part is 0. */
int nav_version_compare(const char *a, const char *b);

/* Finds the valid name nearest to a wrong one: set `wrong`, offer each candidate, read `best`. */
typedef struct {
    const char *wrong, *best;
    size_t distance;
} nav_suggestion;

void nav_suggestion_offer(nav_suggestion *suggestion, const char *candidate);

#endif
