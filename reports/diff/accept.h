/* The file in which a team accepts regressions:
 *
 * {"format": 1, "accepted": [{"case", "kind", "reason", and any of "label", "step", "rule", "known",
 * "up_to"}]} */
#ifndef NAV_REPORTS_ACCEPT_H
#define NAV_REPORTS_ACCEPT_H

#include "reports/diff/diff.h"

/* All zero accepts nothing. */
typedef struct {
    cJSON *json;
    bool *is_used; /* one for each entry */
} nav_acceptances;

bool nav_acceptances_read(nav_acceptances *acceptances, const char *path, nav_error *error);
bool nav_acceptances_parse(nav_acceptances *acceptances, nav_source source, nav_error *error);
/* Gives a regression the reason for which it is accepted, if it is. */
void nav_acceptances_apply(nav_acceptances *acceptances, const char *case_id, nav_change *change);
/* Appends a phrase for each entry that has matched nothing. */
void nav_acceptances_list_unused(const nav_acceptances *acceptances, nav_strings *phrases);
void nav_acceptances_free(nav_acceptances *acceptances);

/* Appends the entry that accepts this change, with its reason left empty. */
void nav_acceptance_suggest(const char *case_id, const nav_change *change, nav_text *text);

#endif
