/* Disjoint sets over the indices 0 to count - 1. */
#ifndef NAV_BASE_GROUPS_H
#define NAV_BASE_GROUPS_H

#include "oracle/base/memory.h"

typedef struct {
    size_t *parent;
} nav_groups;

/* Each index starts in a group of its own. */
nav_groups nav_groups_make(size_t count);
/* The smallest index of the group. */
size_t nav_groups_find(nav_groups *groups, size_t index);
/* False if the two were in one group already. */
bool nav_groups_join(nav_groups *groups, size_t a, size_t b);
void nav_groups_free(nav_groups *groups);

#endif
