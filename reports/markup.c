#include "reports/markup.h"

#include <assert.h>
#include <string.h>

#include "oracle/base/escape.h"
#include "oracle/base/number.h"
#include "reports/style.h"

enum { MOST_BYTES = 4000 };

static void escape_markdown(nav_text *text, const char *string)
{
    nav_text line = {0};
    nav_escape_terminal(&line, string);
    for (const char *at = nav_text_view(&line); *at; at++) {
        if (strchr("<>&", *at)) {
            nav_escape_xml(text, (const char[]){*at, '\0'});
            continue;
        }
        if (strchr("\\`*_[]|#~$", *at))
            nav_text_add_char(text, '\\');
        nav_text_add_char(text, *at);
        /* A space of no width keeps hosts from making a mention or a link of it. */
        if (*at == '@' || nav_starts_with(at, ":/"))
            nav_text_add(text, "&#8203;");
    }
    nav_text_free(&line);
}

static void fill(nav_text *text, void (*escape)(nav_text *, const char *), const char *format, va_list list)
{
    nav_text value = {0};
    for (const char *mark; (mark = strchr(format, '%'));) {
        nav_text_add_bytes(text, format, (size_t)(mark - format));
        if (mark[1] == 's') {
            nav_text_cut(&value, 0);
            nav_text_add_clipped(&value, va_arg(list, const char *), MOST_BYTES);
            escape(text, nav_text_view(&value));
            format = mark + 2;
        } else {
            assert(nav_starts_with(mark, "%zu"));
            nav_text_add_int(text, (int64_t)va_arg(list, size_t));
            format = mark + 3;
        }
    }
    nav_text_add(text, format);
    nav_text_free(&value);
}

void nav_markup(nav_text *text, const char *format, ...)
{
    va_list list;
    va_start(list, format);
    fill(text, nav_escape_xml, format, list);
    va_end(list);
}

void nav_markdown(nav_text *text, const char *format, ...)
{
    va_list list;
    va_start(list, format);
    fill(text, escape_markdown, format, list);
    va_end(list);
}

void nav_markdown_caveats(nav_text *text, const nav_strings *sentences)
{
    for (size_t i = 0; i < sentences->count; i++)
        nav_markdown(text, "\n> %s\n", sentences->items[i]);
}
