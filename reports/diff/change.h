/* Sorting one step's two answers into a kind of change. */
#ifndef NAV_REPORTS_CHANGE_H
#define NAV_REPORTS_CHANGE_H

#include "reports/diff/trace.h"

/* Fills in an empty change, but for its case, step, note and picture. False if nothing changed.
 * `before` is NULL if OLD has no such step, and `after` if NEW has none. */
bool nav_change_find(const nav_trace_step *before, const nav_trace_step *after, double threshold,
                     nav_change *change);
/* Below 0 if `a` is worse. It reads no memory that the changes own. */
int nav_change_compare(const nav_change *a, const nav_change *b);
void nav_change_free(nav_change *change);

#endif
