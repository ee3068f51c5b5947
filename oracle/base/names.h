/* A set of strings that numbers them 0, 1, 2... in order of arrival. All zero is empty. */
#ifndef NAV_BASE_NAMES_H
#define NAV_BASE_NAMES_H

#include "oracle/base/memory.h"

typedef struct {
    nav_strings list; /* by number; each string keeps its address */
    size_t *slots;    /* number + 1, or 0 */
    size_t slot_count;
} nav_names;

/* NAV_NONE if the name is absent. */
size_t nav_names_find(const nav_names *names, const char *name);
/* The name's number. A new name is copied, and gets the old `list.count`. */
size_t nav_names_add(nav_names *names, const char *name);
void nav_names_free(nav_names *names);

#define NAV_HASH_START 14695981039346656037ULL
/* Folds bytes into a hash for tables and fingerprints. It gives no security. */
uint64_t nav_hash(uint64_t hash, const void *bytes, size_t size);

#endif
