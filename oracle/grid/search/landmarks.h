/* Distances from a few far-flung cells to every cell. No route between two cells is shorter than the
 * difference of their distances from one landmark, which guides a search round walls. */
#ifndef NAV_GRID_SEARCH_LANDMARKS_H
#define NAV_GRID_SEARCH_LANDMARKS_H

#include "oracle/grid/grid.h"

#define NAV_LANDMARK_COUNT 8
/* Whole lengths whose ratio lies just under the square root of 2, so that bounds never overshoot. */
#define NAV_STRAIGHT_UNITS 985
#define NAV_DIAGONAL_UNITS 1393
/* Up to here every distance fits 31 bits, and the table takes at most 48 MB. */
#define NAV_LANDMARKS_MOST_CELLS 1500000

/* One cell's distances. A cell on another island has the same value as all others there. */
typedef struct {
    int32_t to[NAV_LANDMARK_COUNT];
} nav_landmark_row;

/* One row for each cell in reading order, with the landmarks on the island of `seed`, an open cell counted
 * from the region's corner. The caller frees the result. */
nav_landmark_row *nav_landmarks_build(const nav_grid *grid, nav_cell seed);

static inline int32_t nav_landmarks_bound(const nav_landmark_row *a, const nav_landmark_row *b)
{
    int32_t bound = 0;
    for (int i = 0; i < NAV_LANDMARK_COUNT; i++) {
        int32_t difference = abs(a->to[i] - b->to[i]);
        bound = NAV_MAX(bound, difference);
    }
    return bound;
}

#endif
