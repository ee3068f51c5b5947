/* What a campaign has seen. It does not depend on the order in which the cases ran, so the tallies of threads
 * and shards add up to that of a serial run. Its size follows the number of kinds, not of cases. */
#ifndef NAV_FUZZ_TALLY_H
#define NAV_FUZZ_TALLY_H

#include "fuzz/trial.h"

typedef struct {
    char *name;
    uint64_t count;
} nav_count;

/* Sorted by name. */
typedef NAV_ARRAY(nav_count) nav_counts;

void nav_counts_add(nav_counts *counts, const char *name, uint64_t count);

/* The findings of one kind. */
typedef struct {
    nav_kind kind;
    uint64_t count;
    uint64_t first;   /* the lowest number of a case that showed it */
    nav_trial sample; /* from that case; empty while another kind covers this one */
    bool is_fleeting; /* the sample did not show it again in a new process */
} nav_group;

/* All zero is empty. */
typedef struct {
    uint64_t seed;
    bool every_kind;     /* no kind covers another */
    bool is_interrupted; /* it ended before its count or time */
    uint64_t case_count, step_count, twin_count, skip_count;
    uint64_t fingerprint;          /* of the generated cases */
    nav_counts generators;         /* cases by generator */
    nav_counts known;              /* findings by known deviation */
    NAV_ARRAY(nav_group *) groups; /* sorted by kind */
} nav_tally;

/* Finds the group, or adds an empty one. It keeps its address. */
nav_group *nav_tally_group(nav_tally *tally, const nav_kind *kind);
/* Whether the group gets a case of its own: no other kind covers it. */
bool nav_tally_shows(const nav_tally *tally, const nav_group *group);
/* The findings of the group, and of the groups that it covers. */
uint64_t nav_tally_weight(const nav_tally *tally, const nav_group *group);
/* Adds `part`, and takes over the samples that it needs. */
void nav_tally_add(nav_tally *tally, nav_tally *part);
/* 1 if a finding fails; else 3 if no case ran to its end; else 0. */
int nav_tally_exit_code(const nav_tally *tally, const nav_setup *setup);
/* Appends campaign.json, which holds all but the samples. */
void nav_tally_write(const nav_tally *tally, nav_text *text);
/* Reads campaign.json into an empty tally, which the caller frees also on failure. */
bool nav_tally_parse(nav_tally *tally, nav_source source, nav_error *error);
void nav_tally_free(nav_tally *tally);

#endif
