#include "oracle/mesh/query.h"

#include "oracle/mesh/search/finder.h"

nav_mesh_query nav_mesh_default_query(const nav_profile *profile, nav_vec from, nav_vec to)
{
    double limit = nav_profile_trait(profile ? profile : nav_profile_default(), NAV_TRAIT_MESH_POLYGON_LIMIT);
    return (nav_mesh_query){
        .from = from, .to = to, .layers = 1, .search_max_polygons = (int64_t)limit, .limit_is_default = true};
}

void nav_mesh_find_path(const nav_mesh *mesh, const nav_mesh_query *query, nav_mesh_path *path)
{
    nav_mesh_filter filter = nav_mesh_usable(query->layers);
    nav_errand errand = {nav_mesh_view(mesh, filter), NAV_SURE_TAKEN,
                         nav_mesh_closest(mesh, query->from, filter),
                         nav_mesh_closest(mesh, query->to, filter), INFINITY};
    path->points.count = path->owners.count = 0;
    path->length = path->cost = 0;
    path->outcome = NAV_PATH_EMPTY;
    if (errand.start.polygon == NAV_NONE || errand.goal.polygon == NAV_NONE)
        return;
    nav_mesh_spot wanted = errand.goal;
    nav_path_outcome shortfall = NAV_PATH_UNREACHABLE;
    nav_view_spread(errand.view, errand.sureness, errand.start.polygon, true);
    if (!nav_view_reached(errand.view, errand.sureness, errand.goal.polygon))
        errand.goal = nav_view_closest_reached(errand.view, errand.sureness, query->to);
    nav_run_errand(&errand, query->postprocessing, path);
    nav_mesh_spot limited = nav_limited_goal(nav_finder_of(mesh), &errand, query);
    if (limited.polygon != errand.goal.polygon) {
        errand.goal = limited;
        shortfall = NAV_PATH_SEARCH_LIMIT;
        nav_run_errand(&errand, query->postprocessing, path);
    }
    path->outcome = errand.goal.distance <= wanted.distance + mesh->noise ? NAV_PATH_ARRIVES : shortfall;
    nav_clip_path(mesh, query, path);
}

void nav_mesh_path_free(nav_mesh_path *path)
{
    free(path->points.items);
    free(path->owners.items);
    *path = (nav_mesh_path){0};
}
