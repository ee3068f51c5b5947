#include "reports/reference/prose.h"

#include <string.h>

void nav_prose_add(nav_text *text, const char *sentence)
{
    bool is_code = false;
    for (const char *at = sentence; at && *at; at++) {
        is_code ^= *at == '`';
        if (*at == '|' || (!is_code && strchr("\\*<~", *at)))
            nav_text_add_char(text, '\\');
        nav_text_add_bytes(text, *at == '\n' ? " " : at, 1);
    }
}

void nav_prose_cell(nav_text *text, const char *sentence)
{
    nav_text_add_char(text, ' ');
    nav_prose_add(text, sentence);
    nav_text_add(text, " |");
}
