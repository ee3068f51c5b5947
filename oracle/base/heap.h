/* A queue of indices, smallest key first; of equal keys, the smallest index. All zero is empty. */
#ifndef NAV_BASE_HEAP_H
#define NAV_BASE_HEAP_H

#include "oracle/base/memory.h"

typedef struct {
    double key;
    size_t index;
} nav_heap_entry;

/* Set `count` to 0 to reuse it; release it with NAV_ARRAY_FREE. */
typedef NAV_ARRAY(nav_heap_entry) nav_heap;

void nav_heap_push(nav_heap *heap, double key, size_t index);
/* The heap must not be empty. */
nav_heap_entry nav_heap_pop(nav_heap *heap);

#endif
