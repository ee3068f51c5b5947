#include "oracle/mesh/judge/nearness.h"

/* Projecting a point loses a few roundings of that point's own 32-bit coordinates, however far away it is. */
#define FAR_POINT_SHARE 1e-6
/* Squared distances in 32-bit floats cannot tell apart two that differ by this share. */
#define TIED_DISTANCE_SHARE 2e-7

nav_nearness nav_nearness_find(const nav_mesh *mesh, nav_vec point, nav_mesh_filter filter)
{
    nav_nearness near = {.point = point,
                         .slack = fmax(mesh->tolerance, FAR_POINT_SHARE * nav_magnitude(point))};
    nav_closest_ties(mesh, point, filter, nav_mesh_closest(mesh, point, filter), near.slack, &near.ties);
    return near;
}

bool nav_nearness_fits(const nav_mesh *mesh, const nav_nearness *near, size_t tie, nav_vec answer)
{
    const nav_mesh_spot *spot = &near->ties.items[tie], *best = &near->ties.items[0];
    double warp = 2 * mesh->faces.items[spot->polygon].slab;
    if (nav_vec_distance(answer, spot->point) <= near->slack)
        return true;
    if (warp <= 2 * mesh->noise)
        return nav_vec_distance(answer, near->point) <= best->distance * (1 + TIED_DISTANCE_SHARE) &&
               nav_face_holds(mesh, spot->polygon, answer, near->slack);
    double most = fmin(spot->distance + warp, best->distance + 2 * mesh->faces.items[best->polygon].slab);
    return nav_vec_distance(answer, near->point) <= most + near->slack &&
           nav_face_holds(mesh, spot->polygon, answer, near->slack);
}

size_t nav_nearness_match(const nav_mesh *mesh, const nav_nearness *near, nav_vec answer)
{
    for (size_t i = 0; i < near->ties.count; i++)
        if (nav_nearness_fits(mesh, near, i, answer))
            return i;
    return NAV_NONE;
}

bool nav_face_is_thin(const nav_mesh *mesh, size_t index)
{
    const nav_face *face = &mesh->faces.items[index];
    const nav_vec *corners = mesh->corners.items + face->first;
    for (size_t i = 2; i < face->count; i++) {
        nav_vec triangle[3] = {corners[0], corners[i - 1], corners[i]};
        if (nav_is_thin(triangle))
            return true;
    }
    return face->count < 3;
}

void nav_tag_face(const nav_mesh *mesh, size_t face, nav_finding *finding)
{
    nav_mesh_tag_if(&finding->tags, NAV_MESH_TAG_THIN, nav_face_is_thin(mesh, face));
    nav_mesh_tag_if(&finding->tags, NAV_MESH_TAG_STRAIGHT_CORNER,
                    mesh->faces.items[face].has_straight_corner);
    nav_mesh_tag_if(&finding->tags, NAV_MESH_TAG_WARPED, mesh->faces.items[face].slab > mesh->noise);
}

void nav_nearness_tag(const nav_mesh *mesh, const nav_nearness *near, nav_finding *finding)
{
    for (size_t i = 0; i < near->ties.count; i++)
        nav_tag_face(mesh, near->ties.items[i].polygon, finding);
}

void nav_begin_judgement(const nav_mesh *mesh, nav_judgement *judgement)
{
    judgement->dim = mesh->source.settings.dim;
    judgement->tolerance = mesh->tolerance;
    nav_mesh_tag_if(&judgement->tags, judgement->dim == 3 ? NAV_MESH_TAG_3D : NAV_MESH_TAG_2D, true);
    nav_mesh_tag_if(&judgement->tags, NAV_MESH_TAG_SKEWED, mesh->is_skewed);
}
