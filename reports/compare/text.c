/* A comparison as plain tables: in the terminal, and in Markdown. */
#include "reports/compare/compare.h"

#include "reports/markup.h"

enum { LABEL_WIDTH = 34, CELL_WIDTH = 16 };

typedef struct {
    const nav_comparison *comparison;
    const nav_terminal *terminal; /* NULL for Markdown */
    nav_text *text;
} table;

static void add_label(const table *out, nav_tone tone, const char *label)
{
    if (out->terminal)
        nav_terminal_add(out->terminal, tone, "%-*s", LABEL_WIDTH, label);
    else
        nav_markdown(out->text, "| %s |", label);
}

static void add_cell(const table *out, nav_tone tone, const char *words, size_t entrant)
{
    if (out->terminal)
        nav_terminal_add(out->terminal, tone, " %*s", CELL_WIDTH, words);
    else
        nav_markdown(out->text, " %s |", words);
    if (entrant + 1 == out->comparison->entrants.count)
        nav_text_add_char(out->text, '\n');
}

/* A terminal's columns are too narrow for names, so it numbers them. */
static void begin_table(const table *out, const char *heading)
{
    size_t count = out->comparison->entrants.count;
    nav_text_add_char(out->text, '\n');
    add_label(out, NAV_TONE_STRONG, heading);
    for (size_t i = 0; i < count; i++) {
        char *number = nav_format("[%zu]", i + 1);
        add_cell(out, NAV_TONE_STRONG, out->terminal ? number : out->comparison->entrants.items[i].name, i);
        free(number);
    }
    for (size_t i = 0; !out->terminal && i <= count; i++)
        nav_text_printf(out->text, "%s%s", i ? "--:|" : "|---|", i == count ? "\n" : "");
}

static void add_score(const table *out, const nav_score *score, size_t entrant)
{
    add_cell(out, nav_score_tone(score), nav_score_spell(score).text, entrant);
}

static void write_tables(const table *out)
{
    const nav_comparison *comparison = out->comparison;
    size_t count = comparison->entrants.count, broken = 0;
    begin_table(out, "Cases with no finding");
    for (size_t row = 0; row < comparison->subjects.count; row++) {
        add_label(out, NAV_TONE_PLAIN, comparison->subject_names.list.items[row]);
        for (size_t i = 0; i < count; i++)
            add_score(out, &comparison->subjects.items[row].by_entrant[i], i);
    }
    add_label(out, NAV_TONE_PLAIN, "in all");
    for (size_t i = 0; i < count; i++)
        add_score(out, &comparison->entrants.items[i].total, i);
    for (size_t at = 0; at < comparison->rules.count; at++) {
        const nav_rule_row *row = &comparison->rules.items[at];
        if (!nav_rule_row_is_broken(row))
            continue;
        if (broken++ == 0)
            begin_table(out, "Findings");
        char *label = nav_format("%s%s", row->rule->id, row->rule->level == NAV_SHOULD ? " (should)" : "");
        add_label(out, NAV_TONE_PLAIN, label);
        free(label);
        for (size_t i = 0; i < count; i++)
            add_cell(out, nav_rule_score_tone(row, i), nav_rule_score_spell(comparison, row, i).text, i);
    }
}

void nav_comparison_write_terminal(const nav_comparison *comparison, const nav_terminal *terminal)
{
    for (size_t i = 0; i < comparison->entrants.count; i++)
        nav_terminal_line(terminal, NAV_TONE_PLAIN, "[%zu] %s, under the profile %s", i + 1,
                          comparison->entrants.items[i].name, comparison->entrants.items[i].profile->name);
    write_tables(&(table){comparison, terminal, terminal->text});
    nav_text_add_char(terminal->text, '\n');
    nav_strings caveats = {0};
    nav_comparison_caveats(comparison, &caveats);
    nav_terminal_caveats(terminal, &caveats);
    nav_strings_free(&caveats);
}

void nav_comparison_write_markdown(const nav_comparison *comparison, nav_text *text)
{
    nav_text_add(text, "### navoracle comparison\n");
    write_tables(&(table){comparison, NULL, text});
    nav_strings caveats = {0};
    nav_comparison_caveats(comparison, &caveats);
    nav_markdown_caveats(text, &caveats);
    nav_strings_free(&caveats);
}
