/* Reads JSON Lines from a stream one line at a time, as people save them: BOM, UTF-16, CRLF, blank lines. */
#ifndef NAV_SUITE_LINES_H
#define NAV_SUITE_LINES_H

#include "oracle/base/json.h"

/* Set `descriptor` and `file`, and leave the rest zero. Both stay the caller's. */
typedef struct {
    int descriptor;
    const char *file;
    nav_text buffer;
    size_t taken, line_count;
    bool is_started, is_drained;
    bool is_unfinished; /* the last line given has no line end */
} nav_lines;

typedef enum { NAV_LINE_READ, NAV_LINE_END, NAV_LINE_FAILED } nav_line_status;

/* Gives the next line that is not blank. It lasts until the next call. */
nav_line_status nav_lines_next(nav_lines *lines, nav_source *line, nav_error *error);
void nav_lines_free(nav_lines *lines);

#endif
