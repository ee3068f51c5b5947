#include "fuzz/tally.h"

#include <string.h>

void nav_counts_add(nav_counts *counts, const char *name, uint64_t count)
{
    size_t at = counts->count;
    while (at > 0 && strcmp(counts->items[at - 1].name, name) >= 0)
        at--;
    if (at == counts->count || strcmp(counts->items[at].name, name) != 0) {
        NAV_RESERVE(*counts, counts->count + 1);
        memmove(counts->items + at + 1, counts->items + at, (counts->count++ - at) * sizeof *counts->items);
        counts->items[at] = (nav_count){nav_string_copy(name), 0};
    }
    counts->items[at].count += count;
}

static void add_counts(nav_counts *counts, const nav_counts *part)
{
    for (size_t i = 0; i < part->count; i++)
        nav_counts_add(counts, part->items[i].name, part->items[i].count);
}

static void free_counts(nav_counts *counts)
{
    for (size_t i = 0; i < counts->count; i++)
        free(counts->items[i].name);
    NAV_ARRAY_FREE(*counts);
}

nav_group *nav_tally_group(nav_tally *tally, const nav_kind *kind)
{
    size_t at = tally->groups.count;
    while (at > 0 && nav_kind_compare(&tally->groups.items[at - 1]->kind, kind) >= 0)
        at--;
    if (at < tally->groups.count && nav_kind_compare(&tally->groups.items[at]->kind, kind) == 0)
        return tally->groups.items[at];
    nav_group *group = nav_alloc(1, sizeof *group);
    group->kind = nav_kind_copy(kind);
    group->first = UINT64_MAX;
    NAV_PUSH(tally->groups, group);
    for (size_t i = tally->groups.count - 1; i > at; i--)
        tally->groups.items[i] = tally->groups.items[i - 1];
    tally->groups.items[at] = group;
    return group;
}

bool nav_tally_shows(const nav_tally *tally, const nav_group *group)
{
    for (size_t i = 0; i < tally->groups.count && !tally->every_kind; i++)
        if (nav_kind_covers(&tally->groups.items[i]->kind, &group->kind))
            return false;
    return true;
}

uint64_t nav_tally_weight(const nav_tally *tally, const nav_group *group)
{
    uint64_t weight = group->count;
    for (size_t i = 0; i < tally->groups.count && !tally->every_kind; i++)
        if (nav_kind_covers(&group->kind, &tally->groups.items[i]->kind))
            weight += tally->groups.items[i]->count;
    return weight;
}

static void add_group(nav_tally *tally, nav_group *part)
{
    nav_group *group = nav_tally_group(tally, &part->kind);
    group->count += part->count;
    if (part->first >= group->first)
        return;
    group->first = part->first;
    group->is_fleeting = part->is_fleeting;
    nav_trial_free(&group->sample);
    group->sample = part->sample;
    part->sample = (nav_trial){0};
}

void nav_tally_add(nav_tally *tally, nav_tally *part)
{
    tally->seed = part->seed;
    tally->every_kind = part->every_kind;
    tally->is_interrupted |= part->is_interrupted;
    tally->case_count += part->case_count;
    tally->step_count += part->step_count;
    tally->twin_count += part->twin_count;
    tally->skip_count += part->skip_count;
    tally->fingerprint += part->fingerprint;
    add_counts(&tally->generators, &part->generators);
    add_counts(&tally->known, &part->known);
    for (size_t i = 0; i < part->groups.count; i++)
        add_group(tally, part->groups.items[i]);
    for (size_t i = 0; i < tally->groups.count; i++)
        if (!nav_tally_shows(tally, tally->groups.items[i]))
            nav_trial_free(&tally->groups.items[i]->sample);
}

int nav_tally_exit_code(const nav_tally *tally, const nav_setup *setup)
{
    for (size_t i = 0; i < tally->groups.count; i++)
        if (tally->groups.items[i]->kind.rule->level == NAV_MUST || setup->strict)
            return 1;
    return tally->skip_count == tally->case_count ? 3 : 0;
}

void nav_tally_free(nav_tally *tally)
{
    for (size_t i = 0; i < tally->groups.count; i++) {
        nav_kind_free(&tally->groups.items[i]->kind);
        nav_trial_free(&tally->groups.items[i]->sample);
        free(tally->groups.items[i]);
    }
    NAV_ARRAY_FREE(tally->groups);
    free_counts(&tally->generators);
    free_counts(&tally->known);
    *tally = (nav_tally){0};
}
