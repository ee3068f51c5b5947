/* Filling in a nav_error. Both functions return false, for `return nav_fail(...)`, and accept a NULL error.
 */
#ifndef NAV_BASE_ERROR_H
#define NAV_BASE_ERROR_H

#include <stdbool.h>

#include "navoracle/error.h"
#include "oracle/base/text.h"

typedef struct {
    const char *file;    /* may be NULL */
    size_t line, column; /* one-based; 0 if unknown */
} nav_place;

NAV_PRINTF(3) bool nav_fail(nav_error *error, nav_error_code code, const char *format, ...);
NAV_PRINTF(4)
bool nav_fail_at(nav_error *error, nav_error_code code, nav_place place, const char *format, ...);
/* An I/O error from errno, such as "FILE: cannot `action`: No such file or directory". */
bool nav_fail_system(nav_error *error, const char *file, const char *action);
/* Appends "file:line:column: message", without the parts that are unknown. Escapes nothing. */
void nav_error_describe(const nav_error *error, nav_text *text);

#endif
