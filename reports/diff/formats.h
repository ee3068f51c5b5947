/* A diff in the terminal, and as diff.json, diff.xml, diff.html and diff.md. Only JSON has every change. */
#ifndef NAV_REPORTS_DIFF_FORMATS_H
#define NAV_REPORTS_DIFF_FORMATS_H

#include "reports/diff/diff.h"
#include "reports/style.h"

/* Appends one change with its picture. */
void nav_change_write_terminal(const nav_diff *diff, const nav_change *change, const nav_terminal *terminal);
/* Appends the worst regressions, a line for each of a few other changes, and last the verdict. */
void nav_diff_write_terminal(const nav_diff *diff, const nav_terminal *terminal);

/* Each appends a whole file. */
void nav_diff_write_json(const nav_diff *diff, nav_text *text);
void nav_diff_write_junit(const nav_diff *diff, nav_text *text);
void nav_diff_write_html(const nav_diff *diff, nav_text *page);
void nav_diff_write_markdown(const nav_diff *diff, nav_text *text);

#endif
