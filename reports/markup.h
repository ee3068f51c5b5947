/* HTML, XML and Markdown in which text from users and adapters stays text. */
#ifndef NAV_REPORTS_MARKUP_H
#define NAV_REPORTS_MARKUP_H

#include "oracle/base/text.h"

/* Both append `format` as it is. They know only %s, which is escaped and cut after 4,000 bytes, and %zu. */
NAV_PRINTF(2) void nav_markup(nav_text *text, const char *format, ...);
NAV_PRINTF(2) void nav_markdown(nav_text *text, const char *format, ...);
/* One quoted paragraph for each sentence. */
void nav_markdown_caveats(nav_text *text, const nav_strings *sentences);

#endif
