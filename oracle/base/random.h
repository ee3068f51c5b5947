/* Seeded random numbers, the same on every machine. Draw each in a statement of its own: C leaves the order
 * of arguments and initialisers open. */
#ifndef NAV_BASE_RANDOM_H
#define NAV_BASE_RANDOM_H

#include "oracle/base/memory.h"

typedef struct {
    uint64_t state;
} nav_random;

/* Different streams of one seed are independent. */
nav_random nav_random_seed(uint64_t seed, uint64_t stream);
uint64_t nav_random_next(nav_random *random);
/* From 0 up to, but not including, `count` > 0. */
size_t nav_random_below(nav_random *random, size_t count);
/* Both ends are included. */
int nav_random_int(nav_random *random, int low, int high);
double nav_random_real(nav_random *random, double low, double high);
bool nav_random_chance(nav_random *random, double probability);

#define NAV_RANDOM_PICK(random, array) ((array)[nav_random_below(random, NAV_COUNT_OF(array))])

#endif
