/* One random level, on which the reference is compared with its twins. It needs no test library. */
#ifndef TESTS_MESH_COMPARE_H
#define TESTS_MESH_COMPARE_H

#include "oracle/base/random.h"

/* Makes this many queries. Returns NULL, or the first disagreement, which the caller frees. */
char *compare_with_mesh_twins(nav_random *random, int queries);

#endif
