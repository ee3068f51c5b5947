/* A view's usable ground as seen from above, laid out for the any-angle search. */
#ifndef NAV_MESH_SEARCH_GRAPH_H
#define NAV_MESH_SEARCH_GRAPH_H

#include "oracle/mesh/view.h"

typedef struct {
    double x, y;
} nav_xy;

static inline double nav_xy_cross(nav_xy a, nav_xy b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double nav_xy_dot(nav_xy a, nav_xy b)
{
    return a.x * b.x + a.y * b.y;
}

static inline nav_xy nav_xy_sub(nav_xy a, nav_xy b)
{
    return (nav_xy){a.x - b.x, a.y - b.y};
}

static inline double nav_xy_length(nav_xy a)
{
    return sqrt(nav_xy_dot(a, a));
}

static inline nav_xy nav_xy_of(nav_vec point)
{
    return (nav_xy){point.x, point.y};
}

/* As seen by someone who walks through a door, with y to the left of x. */
enum { NAV_RIGHT, NAV_LEFT };

/* A way out of a cell. */
typedef struct {
    float ends[2][2];
    uint32_t corners[2]; /* NAV_NO_ID for an end round which no shortest path bends */
    uint32_t to;         /* a cell */
    uint32_t passage;    /* twice the join, plus the side that is left behind */
} nav_door;

static inline nav_xy nav_door_end(const nav_door *door, int end)
{
    return (nav_xy){door->ends[end][0], door->ends[end][1]};
}

/* A point round which a shortest path may bend. */
typedef struct {
    float at[2];
    float walls[2][2]; /* the far ends of the two walls that meet in it */
    bool is_loose;     /* it ends a seam, so it has no walls to go by */
} nav_corner;

/* The cells are the faces, followed by bridges: one for each direction of each seam with an open gap. */
struct nav_graph {
    NAV_ARRAY(nav_door) doors;
    nav_ids first_door; /* by cell, and one more */
    NAV_ARRAY(nav_corner) corners;
};

/* Over the joins that are at least this sure. */
nav_graph *nav_graph_make(const nav_view *view, nav_sureness sureness);
/* Accepts NULL. */
void nav_graph_free(nav_graph *graph);

#endif
