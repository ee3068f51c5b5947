/* The passes of the shrinker. Each offers edited copies of the best steps so far. */
#ifndef NAV_FUZZ_SHRINK_SHRINKER_H
#define NAV_FUZZ_SHRINK_SHRINKER_H

#include "fuzz/shrink.h"
#include "fuzz/steps.h"
#include "oracle/base/names.h"

typedef struct {
    cJSON *best;
    nav_shrink_test test;
    void *context;
    nav_names tried; /* hashes, so that nothing is tested twice and no passes undo each other for ever */
    size_t gain_count;
    bool is_stopped;
} nav_shrinker;

cJSON *nav_shrinker_copy(const nav_shrinker *shrinker);
/* Takes over `candidate`. If it is kept, it replaces `best`, and pointers into the old one are void. */
bool nav_shrinker_offer(nav_shrinker *shrinker, cJSON *candidate);

void nav_shrink_steps(nav_shrinker *shrinker);
/* Joins steps that set up one thing. */
void nav_shrink_neighbours(nav_shrinker *shrinker);
/* Removes arguments, and items of lists such as polygons and their corners. */
void nav_shrink_parts(nav_shrinker *shrinker);
void nav_shrink_vertices(nav_shrinker *shrinker);
/* Swaps operations for plainer ones. */
void nav_shrink_calls(nav_shrinker *shrinker);
/* Cuts out rows and columns, and moves the grid to the origin. */
void nav_shrink_grid(nav_shrinker *shrinker);
/* Turns runs of marking calls into one picture, and clears its marks. */
void nav_shrink_marks(nav_shrinker *shrinker);
/* Moves points toward the origin, and rounds. */
void nav_shrink_numbers(nav_shrinker *shrinker);

#endif
