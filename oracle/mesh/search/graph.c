#include "oracle/mesh/search/graph.h"

typedef struct {
    const nav_mesh *mesh;
    nav_graph *graph;
    uint32_t *door_of; /* by edge: its door, if that leads straight onto one edge with the same ends */
    NAV_ARRAY(nav_door) bridges;
} builder;

static uint32_t add_corner(nav_graph *graph, nav_vec at, nav_vec first_wall, nav_vec second_wall,
                           bool is_loose)
{
    NAV_PUSH(graph->corners, (nav_corner){{(float)at.x, (float)at.y},
                                          {{(float)first_wall.x, (float)first_wall.y},
                                           {(float)second_wall.x, (float)second_wall.y}},
                                          is_loose});
    return (uint32_t)graph->corners.count - 1;
}

static nav_door make_door(nav_graph *graph, const nav_vec ends[2], uint32_t to, uint32_t passage,
                          bool is_loose)
{
    nav_door door = {.to = to, .passage = passage};
    for (int i = 0; i < 2; i++) {
        door.ends[i][0] = (float)ends[i].x;
        door.ends[i][1] = (float)ends[i].y;
        door.corners[i] = is_loose ? add_corner(graph, ends[i], ends[i], ends[i], true) : NAV_NO_ID;
    }
    return door;
}

/* Whether two faces lie on either side of one edge, which no other join touches. */
static bool is_plain(const nav_mesh *mesh, const nav_join *join)
{
    return join->kind == NAV_JOIN_SHARED &&
           nav_same_point(nav_edge_end(mesh, join->edges[0], 0), nav_edge_end(mesh, join->edges[1], 1));
}

static void add_door(builder *build, uint32_t passage)
{
    const nav_mesh *mesh = build->mesh;
    const nav_join *join = &mesh->joins.items[passage / 2];
    nav_passage way = nav_passage_at(mesh, passage);
    uint32_t to = way.to;
    if (is_plain(mesh, join))
        build->door_of[join->edges[passage % 2]] = (uint32_t)build->graph->doors.count;
    if (way.is_open) {
        to = (uint32_t)(mesh->faces.count + build->bridges.count);
        NAV_PUSH(build->bridges, make_door(build->graph, way.far, way.to, passage, true));
    }
    NAV_PUSH(build->graph->doors, make_door(build->graph, way.near, to, passage, !is_plain(mesh, join)));
}

/* Turns round the start of a wall, from face to face, until the next wall. If that takes more than half a
 * turn, the point is a corner of every door on the way. */
static void find_corner(builder *build, uint32_t wall)
{
    const nav_mesh *mesh = build->mesh;
    nav_vec at = nav_edge_end(mesh, wall, 0), first = nav_edge_end(mesh, wall, 1);
    uint32_t last = nav_previous_edge(mesh, wall);
    bool is_reflex = false, was_straight = false;
    for (;; last = nav_previous_edge(mesh, mesh->twin[last])) {
        nav_vec spoke = nav_edge_end(mesh, last, 0);
        double turn = nav_turn(at, first, spoke);
        bool is_behind = nav_vec_dot(nav_shadow(nav_vec_sub(first, at)), nav_vec_sub(spoke, at)) < 0;
        is_reflex = is_reflex || turn < 0 || (was_straight && !is_behind);
        was_straight = turn == 0 && is_behind;
        if (build->door_of[last] == NAV_NO_ID)
            break;
    }
    if (!is_reflex)
        return;
    uint32_t corner = add_corner(build->graph, at, first, nav_edge_end(mesh, last, 0), false);
    for (uint32_t edge = nav_previous_edge(mesh, wall); edge != last;
         edge = nav_previous_edge(mesh, mesh->twin[edge])) {
        build->graph->doors.items[build->door_of[edge]].corners[NAV_LEFT] = corner;
        build->graph->doors.items[build->door_of[mesh->twin[edge]]].corners[NAV_RIGHT] = corner;
    }
}

nav_graph *nav_graph_make(const nav_view *view, nav_sureness sureness)
{
    const nav_mesh *mesh = view->mesh;
    nav_graph *graph = nav_alloc(1, sizeof *graph);
    builder build = {.mesh = mesh, .graph = graph, .door_of = nav_no_ids(mesh->corners.count)};
    for (uint32_t face = 0; face < mesh->faces.count; face++) {
        NAV_PUSH(graph->first_door, (uint32_t)graph->doors.count);
        for (uint32_t i = mesh->first_join[face]; i < mesh->first_join[face + 1]; i++)
            if (nav_view_takes_join(view, mesh->face_joins[i], sureness))
                add_door(&build, nav_passage_from(mesh, face, mesh->face_joins[i]));
    }
    for (size_t i = 0; i < build.bridges.count; i++) {
        NAV_PUSH(graph->first_door, (uint32_t)graph->doors.count);
        NAV_PUSH(graph->doors, build.bridges.items[i]);
    }
    NAV_PUSH(graph->first_door, (uint32_t)graph->doors.count);
    for (uint32_t edge = 0; edge < mesh->corners.count; edge++)
        if (build.door_of[edge] == NAV_NO_ID && view->usable[mesh->face_of.items[edge]])
            find_corner(&build, edge);
    free(build.door_of);
    free(build.bridges.items);
    return graph;
}

void nav_graph_free(nav_graph *graph)
{
    if (!graph)
        return;
    free(graph->doors.items);
    free(graph->first_door.items);
    free(graph->corners.items);
    free(graph);
}
