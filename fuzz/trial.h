/* One case, run and judged, and the search for the smallest one that shows a finding. */
#ifndef NAV_FUZZ_TRIAL_H
#define NAV_FUZZ_TRIAL_H

#include "fuzz/kind.h"
#include "fuzz/twin.h"
#include "oracle/suite/judge.h"
#include "oracle/suite/session.h"

/* All zero is empty. */
typedef struct {
    nav_case *test;
    nav_morph morph; /* that made the case's twin */
    nav_record record;
    nav_result result;
} nav_trial;

/* Runs and judges the trial's case. Fails like nav_session_run. */
bool nav_trial_run(nav_trial *trial, nav_session *session, const nav_setup *setup, nav_error *error);
/* Judges the trial's record, less the differences between twins that a correct implementation may show. */
void nav_trial_judge(nav_trial *trial, const nav_setup *setup);
/* The first finding of this kind that is not a known deviation, or NULL. */
const nav_finding *nav_trial_find(const nav_trial *trial, const nav_kind *kind);
void nav_trial_free(nav_trial *trial);

/* A finding, and the means to make it again. */
typedef struct {
    const nav_kind *kind;
    const char *note; /* for the case */
    const nav_trial *trial;
    const cJSON *steps; /* of the trial's case; if that has a twin, those from which it was made */
} nav_lead;

/* The lead's trial, under the id and title of its kind. */
nav_trial nav_lead_keep(const nav_lead *lead, const nav_setup *setup);
/* Fills an empty trial with the smallest case found that shows the same kind. Gives up after a fixed amount of
 * work, or at `deadline` (nav_clock). False if no smaller case showed it. */
bool nav_lead_shrink(const nav_lead *lead, nav_session *session, const nav_setup *setup, double deadline,
                     nav_trial *smallest);

#endif
