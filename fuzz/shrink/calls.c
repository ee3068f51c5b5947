/* Replaces a call by a plainer one that asks the same question, since a report is best made with that. */
#include "fuzz/shrink/shrinker.h"

static const struct {
    const char *op, *plainer;
    const char *set;   /* an argument that becomes true, or NULL */
    const char *unset; /* one that the plainer call lacks, or NULL */
} swaps[] = {
    {"grid.probe", "grid.id_path", "partial", NULL}, {"grid.point_path", "grid.id_path", NULL, NULL},
    {"map.probe", "map.path", NULL, "tolerance"},    {"map.check", "map.path", NULL, "tolerance"},
    {"map.query", "map.path", NULL, NULL},           {"settle", "frame", NULL, NULL},
};

void nav_shrink_calls(nav_shrinker *shrinker)
{
    for (int i = 0; i < cJSON_GetArraySize(shrinker->best); i++) {
        for (size_t k = 0; k < NAV_COUNT_OF(swaps); k++) {
            if (!nav_step_is(cJSON_GetArrayItem(shrinker->best, i), swaps[k].op))
                continue;
            cJSON *candidate = nav_shrinker_copy(shrinker);
            cJSON *step = cJSON_GetArrayItem(candidate, i);
            nav_member_set(step, "op", cJSON_CreateString(swaps[k].plainer));
            if (swaps[k].set)
                nav_member_set(step, swaps[k].set, cJSON_CreateTrue());
            if (swaps[k].unset)
                cJSON_DeleteItemFromObjectCaseSensitive(step, swaps[k].unset);
            nav_shrinker_offer(shrinker, candidate);
        }
    }
}
