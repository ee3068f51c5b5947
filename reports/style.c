#include "reports/style.h"

#include <stdio.h>
#include <string.h>

#include "oracle/base/escape.h"

static const char *const tone_codes[] = {
    [NAV_TONE_PLAIN] = NULL, [NAV_TONE_STRONG] = "1",  [NAV_TONE_FAINT] = "2", [NAV_TONE_BAD] = "1;31",
    [NAV_TONE_WARY] = "33",  [NAV_TONE_GOOD] = "1;32", [NAV_TONE_NOTE] = "36",
};

__attribute__((format(printf, 3, 0))) static void add(const nav_terminal *terminal, nav_tone tone,
                                                      const char *format, va_list list)
{
    nav_text raw = {0};
    nav_text_vprintf(&raw, format, list);
    const char *code = terminal->colour ? tone_codes[tone] : NULL;
    if (code)
        nav_text_printf(terminal->text, "\033[%sm", code);
    nav_escape_terminal(terminal->text, nav_text_view(&raw));
    if (code)
        nav_text_add(terminal->text, "\033[0m");
    nav_text_free(&raw);
}

void nav_terminal_add(const nav_terminal *terminal, nav_tone tone, const char *format, ...)
{
    va_list list;
    va_start(list, format);
    add(terminal, tone, format, list);
    va_end(list);
}

void nav_terminal_line(const nav_terminal *terminal, nav_tone tone, const char *format, ...)
{
    va_list list;
    va_start(list, format);
    add(terminal, tone, format, list);
    va_end(list);
    nav_text_add_char(terminal->text, '\n');
}

void nav_terminal_caveats(const nav_terminal *terminal, const nav_strings *sentences)
{
    for (size_t i = 0; i < sentences->count; i++)
        nav_terminal_line(terminal, NAV_TONE_WARY, "%s", sentences->items[i]);
}

nav_phrase nav_counted(size_t count, const char *noun)
{
    nav_phrase phrase = {{0}};
    char digits[24];
    size_t length = (size_t)snprintf(digits, sizeof digits, "%zu", count), at = 0;
    for (size_t i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            phrase.text[at++] = ',';
        phrase.text[at++] = digits[i];
    }
    if (*noun)
        (void)snprintf(phrase.text + at, sizeof phrase.text - at, " %s%s", noun, count == 1 ? "" : "s");
    return phrase;
}

nav_phrase nav_id_subject(const char *id)
{
    nav_phrase phrase = {"other"};
    size_t length = strcspn(id, "/.");
    if (id[length] && length > 0 && length < sizeof phrase.text) {
        memcpy(phrase.text, id, length);
        phrase.text[length] = '\0';
    }
    return phrase;
}

void nav_text_add_clipped(nav_text *text, const char *string, size_t most)
{
    size_t size = strnlen(string, most + 1);
    if (size <= most) {
        nav_text_add_bytes(text, string, size);
        return;
    }
    while (most > 0 && ((unsigned char)string[most] & 0xC0) == 0x80)
        most--;
    nav_text_add_bytes(text, string, most);
    nav_text_add(text, "...");
}
