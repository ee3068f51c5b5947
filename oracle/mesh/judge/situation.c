#include "oracle/mesh/judge/situation.h"

#include "oracle/mesh/judge/nearness.h"
#include "oracle/mesh/search/finder.h"

void nav_tag_link(const nav_view *view, size_t link, bool is_crossed, nav_finding *finding)
{
    const nav_mesh *mesh = view->mesh;
    nav_mesh_tag_if(&finding->tags, NAV_MESH_TAG_LINK, true);
    for (int end = 0; end < 2; end++) {
        nav_vec point = end ? mesh->source.links[link].end : mesh->source.links[link].start;
        nav_nearness near = nav_nearness_find(mesh, point, nav_mesh_everything());
        for (size_t i = 0; i < near.ties.count; i++) {
            const nav_mesh_spot *spot = &near.ties.items[i];
            double reach = mesh->source.settings.link_connection_radius +
                           2 * mesh->faces.items[spot->polygon].slab + mesh->noise;
            nav_mesh_tag_if(&finding->tags, NAV_MESH_TAG_CONTESTED_LINK,
                            !view->usable[spot->polygon] && spot->distance < reach);
        }
        if (near.ties.count) {
            double room = is_crossed
                              ? mesh->tolerance
                              : mesh->source.settings.link_connection_radius - near.ties.items[0].distance;
            nav_mesh_tag_if(&finding->tags, NAV_MESH_TAG_THIN_LINK_END,
                            nav_nearness_drift(mesh, &near) > room);
        }
        free(near.ties.items);
    }
}

static double distance_to_ends(const nav_ray *leg, nav_vec a, nav_vec b)
{
    return fmin(nav_segment_distance(a, b, leg->origin),
                nav_segment_distance(a, b, nav_ray_at(leg, leg->length)));
}

static bool heads_for(const nav_mesh *mesh, const nav_ray *leg, bool is_cut, nav_vec point)
{
    double ahead = nav_vec_dot(nav_vec_sub(point, leg->origin), leg->direction);
    if (is_cut && ahead > leg->length)
        return nav_vec_distance(nav_ray_at(leg, ahead), point) * leg->length <= mesh->tolerance * ahead;
    return distance_to_ends(leg, point, point) <= mesh->tolerance;
}

static bool is_a_point(const nav_mesh *mesh, const nav_passage *way)
{
    return nav_vec_distance(way->near[0], way->near[1]) <= mesh->tolerance;
}

static bool is_seam(const nav_view *view, uint32_t join)
{
    return view->mesh->joins.items[join].kind == NAV_JOIN_MARGIN &&
           nav_view_takes_join(view, join, NAV_SURE_MAY);
}

bool nav_has_seam(const nav_view *view, uint32_t face)
{
    for (uint32_t i = view->mesh->first_join[face]; i < view->mesh->first_join[face + 1]; i++)
        if (is_seam(view, view->mesh->face_joins[i]))
            return true;
    return false;
}

void nav_tag_seam_middle(const nav_view *view, const nav_ray *leg, bool is_cut, nav_finding *finding)
{
    const nav_mesh *mesh = view->mesh;
    for (uint32_t i = 0; i < 2 * mesh->joins.count && mesh->stretches.count; i++) {
        if (!is_seam(view, i / 2))
            continue;
        uint32_t edge = mesh->joins.items[i / 2].edges[i % 2];
        nav_vec middle = nav_vec_lerp(nav_edge_end(mesh, edge, 0), nav_edge_end(mesh, edge, 1), 0.5);
        nav_mesh_tag_if(&finding->tags, NAV_MESH_TAG_SEAM_MIDDLE, heads_for(mesh, leg, is_cut, middle));
    }
}

static bool ends_near_overlap(const nav_view *view, const nav_ray *leg)
{
    const nav_mesh *mesh = view->mesh;
    for (uint32_t i = 0; i < mesh->joins.count && mesh->stretches.count; i++) {
        if (!is_seam(view, i))
            continue;
        nav_passage way = nav_passage_at(mesh, 2 * i);
        if (!is_a_point(mesh, &way) &&
            fmax(nav_turn(way.near[0], way.near[1], way.far[0]),
                 nav_turn(way.near[0], way.near[1], way.far[1])) > 0 &&
            distance_to_ends(leg, way.near[0], way.near[1]) <= mesh->source.settings.edge_connection_margin)
            return true;
    }
    return false;
}

#define SLIVER_RATIO 100

static bool is_sliver(const nav_mesh *mesh, uint32_t face)
{
    const nav_face *shape = &mesh->faces.items[face];
    const nav_vec *corners = mesh->corners.items + shape->first;
    double length = nav_perimeter(corners, shape->count) / 2;
    return length * length > SLIVER_RATIO * nav_vec_length(nav_area_vector(corners, shape->count));
}

static bool is_in_line(const nav_mesh *mesh, const nav_passage *way, nav_vec point)
{
    double length = nav_vec_distance(way->near[0], way->near[1]);
    return length > mesh->tolerance &&
           fabs(nav_turn(way->near[0], way->near[1], point)) <= mesh->tolerance * length &&
           fmin(nav_vec_distance(way->near[0], point), nav_vec_distance(way->near[1], point)) >
               mesh->tolerance;
}

static bool grazes(const nav_mesh *mesh, const nav_points *way_round, nav_vec corner)
{
    nav_vec end = NAV_LAST(*way_round), bend = way_round->items[way_round->count - 2];
    return nav_segment_distance(bend, end, corner) <= mesh->tolerance &&
           fmin(nav_vec_distance(corner, bend), nav_vec_distance(corner, end)) > mesh->tolerance;
}

/* Whether the edge has an end at `corner`, and `next` lies on its line. */
static bool is_followed(const nav_mesh *mesh, const nav_passage *way, nav_vec corner, nav_vec next)
{
    double length = nav_vec_distance(way->near[0], way->near[1]);
    return length > mesh->tolerance &&
           fmin(nav_vec_distance(way->near[0], corner), nav_vec_distance(way->near[1], corner)) <=
               mesh->tolerance &&
           fabs(nav_turn(way->near[0], way->near[1], next)) <= mesh->tolerance * length;
}

static void tag_gates(const nav_mesh *mesh, const nav_ray *leg, nav_vec next, const nav_points *way_round,
                      nav_tags *tags)
{
    const nav_ids *corridor = &nav_finder_of(mesh)->corridor;
    for (size_t i = 0; i < corridor->count; i++) {
        nav_mesh_tag_if(tags, NAV_MESH_TAG_POINT_GATE, corridor->items[i] & NAV_LEAP_BIT);
        if (corridor->items[i] & NAV_LEAP_BIT)
            continue;
        const nav_join *join = &mesh->joins.items[corridor->items[i] / 2];
        nav_passage way = nav_passage_at(mesh, corridor->items[i]);
        nav_mesh_tag_if(tags, NAV_MESH_TAG_GATE_IN_LINE,
                        is_in_line(mesh, &way, leg->origin) ||
                            is_in_line(mesh, &way, nav_ray_at(leg, leg->length)));
        nav_mesh_tag_if(tags, NAV_MESH_TAG_GATE_IN_LINE,
                        grazes(mesh, way_round, way.near[0]) || grazes(mesh, way_round, way.near[1]));
        nav_mesh_tag_if(tags, NAV_MESH_TAG_NEXT_LEG_IN_LINE,
                        is_followed(mesh, &way, nav_ray_at(leg, leg->length), next));
        nav_mesh_tag_if(tags, NAV_MESH_TAG_REVERSED,
                        mesh->faces.items[way.from].is_reversed || mesh->faces.items[way.to].is_reversed);
        nav_mesh_tag_if(tags, NAV_MESH_TAG_SLIVER_ON_WAY,
                        is_sliver(mesh, way.from) || is_sliver(mesh, way.to));
        if (join->kind == NAV_JOIN_MARGIN && is_a_point(mesh, &way))
            nav_mesh_tag_if(tags, NAV_MESH_TAG_POINT_GATE, true);
        else
            nav_mesh_tag_if(tags, NAV_MESH_TAG_FOLD, !nav_join_runs_backward(mesh, join));
    }
}

/* Where costs differ, an implementation's corridor can lie well away from the cheapest. */
static bool may_detour_by_point_gate(const nav_view *view, const nav_ray *leg)
{
    const nav_mesh *mesh = view->mesh;
    for (uint32_t i = 0; i < mesh->joins.count && (view->least_rate != view->most_rate || view->has_tolls);
         i++) {
        if (!is_seam(view, i))
            continue;
        nav_passage way = nav_passage_at(mesh, 2 * i);
        if (is_a_point(mesh, &way) &&
            nav_segment_distance(leg->origin, nav_ray_at(leg, leg->length), way.near[0]) <= leg->length / 2)
            return true;
    }
    return false;
}

void nav_tag_way_round(nav_view *view, const nav_ray *leg, nav_vec next, bool is_cut, nav_finding *finding)
{
    const nav_mesh *mesh = view->mesh;
    nav_nearness from = nav_nearness_find(mesh, leg->origin, view->filter);
    nav_nearness to = nav_nearness_find(mesh, nav_ray_at(leg, leg->length), view->filter);
    nav_mesh_path path = {0};
    bool is_connected = false;
    double reach = mesh->source.settings.edge_connection_margin / 2 + 2 * mesh->thickest + mesh->tolerance;
    bool is_grounded = from.most <= reach && to.most <= reach;
    for (size_t i = 0; i < NAV_MIN(from.ties.count, NAV_MOST_TAGGED_TIES) && (is_grounded || is_cut); i++)
        for (size_t j = 0; j < NAV_MIN(to.ties.count, NAV_MOST_TAGGED_TIES); j++) {
            nav_errand errand = {view, NAV_SURE_MAY, from.ties.items[i], to.ties.items[j], INFINITY};
            if (!nav_run_errand(&errand, NAV_POST_CORRIDOR_FUNNEL, &path))
                continue;
            is_connected = true;
            tag_gates(mesh, leg, next, &path.points, &finding->tags);
        }
    nav_mesh_tag_if(&finding->tags, NAV_MESH_TAG_POINT_GATE,
                    is_connected && may_detour_by_point_gate(view, leg));
    nav_mesh_tag_if(&finding->tags, NAV_MESH_TAG_SEAM_OVERLAP, is_connected && ends_near_overlap(view, leg));
    nav_mesh_path_free(&path);
    free(from.ties.items);
    free(to.ties.items);
}

void nav_tag_costs(const nav_view *view, nav_finding *finding)
{
    bool rates_differ = view->least_rate != view->most_rate, has_tolls = view->has_tolls;
    for (size_t i = 0; i < view->leaps.count; i++) {
        const nav_mesh_link *link = &view->mesh->source.links[view->leaps.items[i].link];
        rates_differ = rates_differ || link->travel_cost != view->least_rate;
        has_tolls = has_tolls || link->enter_cost > 0;
    }
    nav_mesh_tag_if(&finding->tags, NAV_MESH_TAG_TRAVEL_COSTS, rates_differ);
    nav_mesh_tag_if(&finding->tags, NAV_MESH_TAG_ENTER_COSTS, has_tolls);
    nav_mesh_tag_if(&finding->tags, NAV_MESH_TAG_EVEN_COSTS, !rates_differ && !has_tolls);
}

static double edge_length(const nav_mesh *mesh, uint32_t edge)
{
    return nav_vec_distance(nav_edge_end(mesh, edge, 0), nav_edge_end(mesh, edge, 1));
}

/* Staggered: one of the edges reaches past the other. */
static bool has_mixed_winding(const nav_mesh *mesh, const nav_join *join)
{
    if (join->kind != NAV_JOIN_MARGIN ||
        mesh->faces.items[join->faces[0]].is_reversed == mesh->faces.items[join->faces[1]].is_reversed)
        return false;
    nav_vec stretch[2];
    nav_join_stretch(mesh, join, 0, stretch);
    double length = edge_length(mesh, join->edges[0]);
    return nav_vec_distance(stretch[0], stretch[1]) != length || edge_length(mesh, join->edges[1]) != length;
}

void nav_mesh_tag_counters(const nav_mesh *mesh, nav_tags *tags)
{
    for (size_t i = 0; i < mesh->joins.count; i++)
        nav_mesh_tag_if(tags, NAV_MESH_TAG_MIXED_WINDING,
                        mesh->joins.items[i].sureness == NAV_SURE_MUST &&
                            has_mixed_winding(mesh, &mesh->joins.items[i]));
}

static bool has_disabled_twin(const nav_mesh *mesh, uint32_t edge)
{
    nav_vec ends[2] = {nav_edge_end(mesh, edge, 0), nav_edge_end(mesh, edge, 1)};
    nav_indices faces = {0};
    bool found = false;
    nav_tree_collect(&mesh->tree, (nav_box){ends[0], ends[0]}, mesh->weld_reach, &faces);
    for (size_t i = 0; i < faces.count; i++) {
        const nav_face *face = &mesh->faces.items[faces.items[i]];
        for (uint32_t j = 0; j < face->count && !nav_region_of(mesh, faces.items[i])->enabled; j++)
            found = found || nav_ends_apart(mesh, edge, face->first + j) <= mesh->weld_reach;
    }
    free(faces.items);
    return found;
}

static void tag_join(const nav_mesh *mesh, const nav_join *join, nav_tags *tags)
{
    bool is_seam = mesh->faces.items[join->faces[0]].region != mesh->faces.items[join->faces[1]].region;
    nav_mesh_tag_if(tags, NAV_MESH_TAG_MIXED_WINDING, has_mixed_winding(mesh, join));
    for (int side = 0; side < 2 && is_seam; side++)
        nav_mesh_tag_if(tags, NAV_MESH_TAG_DISABLED_TWIN, has_disabled_twin(mesh, join->edges[side]));
}

static void tag_seams_of_region(const nav_view *view, size_t region, nav_tags *tags)
{
    const nav_mesh *mesh = view->mesh;
    for (uint32_t i = mesh->first_join[mesh->first_face[region]];
         i < mesh->first_join[mesh->first_face[region + 1]]; i++)
        if (nav_view_takes_join(view, mesh->face_joins[i], NAV_SURE_MUST))
            tag_join(mesh, &mesh->joins.items[mesh->face_joins[i]], tags);
}

/* Where regions tie for an end of a link, an implementation can take another than the witness does. Its way
 * then leads over their seams. */
static void tag_other_attachments(const nav_view *view, size_t index, nav_tags *tags)
{
    const nav_mesh *mesh = view->mesh;
    const nav_mesh_link *link = &mesh->source.links[index];
    for (int end = 0; end < 2; end++) {
        nav_nearness near = nav_nearness_find(mesh, end ? link->end : link->start, view->filter);
        for (size_t i = 1; i < NAV_MIN(near.ties.count, NAV_MOST_TAGGED_TIES); i++)
            if (near.ties.items[i].region != near.ties.items[0].region) {
                tag_seams_of_region(view, near.ties.items[0].region, tags);
                tag_seams_of_region(view, near.ties.items[i].region, tags);
            }
        free(near.ties.items);
    }
}

void nav_tag_corridor(const nav_view *view, nav_finding *finding)
{
    const nav_ids *corridor = &nav_finder_of(view->mesh)->corridor;
    for (size_t i = 0; i < corridor->count; i++) {
        uint32_t step = corridor->items[i];
        if (step & NAV_LEAP_BIT) {
            const nav_leap *leap = &view->leaps.items[step & ~NAV_LEAP_BIT];
            nav_tag_link(view, leap->link, false, finding);
            tag_other_attachments(view, leap->link, &finding->tags);
        } else {
            tag_join(view->mesh, &view->mesh->joins.items[step / 2], &finding->tags);
        }
    }
}
