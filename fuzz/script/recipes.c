#include "fuzz/script/recipes.h"

#include <string.h>

#include "oracle/base/memory.h"

const char nav_recipe_new_map[] = "var {map} := {server}.map_create()\n"
                                  "{+4.4}{server}.map_set_use_async_iterations({map}, {async!})\n"
                                  "{+2D}{+4.5}{server}.map_set_merge_rasterizer_cell_scale({map}, 1.0)\n"
                                  "{+3D}{server}.map_set_merge_rasterizer_cell_scale({map}, 1.0)\n"
                                  "{server}.map_set_active({map}, true)\n";

const char nav_recipe_new_region[] = "var {region} := {server}.region_create()\n"
                                     "{+4.5}{server}.region_set_use_async_iterations({region}, {async!})\n"
                                     "{server}.region_set_map({region}, {map})\n";

const char nav_recipe_new_link[] = "var {link} := {server}.link_create()\n"
                                   "{server}.link_set_map({link}, {map})\n";

static const nav_recipe recipes[] = {
    {"grid.set", "grid.region = {region:rect}\n"
                 "grid.cell_size = {cell_size:point}\n"
                 "grid.offset = {offset:point}\n"
                 "grid.cell_shape = {cell_shape:AStarGrid2D.CELL_SHAPE_}\n"
                 "grid.diagonal_mode = {diagonal_mode:AStarGrid2D.DIAGONAL_MODE_}\n"
                 "grid.default_compute_heuristic = {compute_heuristic:AStarGrid2D.HEURISTIC_}\n"
                 "grid.default_estimate_heuristic = {estimate_heuristic:AStarGrid2D.HEURISTIC_}\n"
                 "grid.jumping_enabled = {jumping}\n"},
    {"grid.update", "grid.update()\n"},
    {"grid.clear", "grid.clear()\n"},
    {"grid.set_solid", "grid.set_point_solid({cell:cell}, {solid=true})\n"},
    {"grid.fill_solid", "grid.fill_solid_region({rect:rect}, {solid=true})\n"},
    {"grid.set_weight", "grid.set_point_weight_scale({cell:cell}, {weight})\n"},
    {"grid.fill_weight", "grid.fill_weight_scale_region({rect:rect}, {weight})\n"},
    {"grid.is_dirty", NULL, {{"value", "", "grid.is_dirty()"}}},
    {"grid.is_in_bounds", NULL, {{"value", "", "grid.is_in_boundsv({cell:cell})"}}},
    {"grid.is_solid", NULL, {{"value", "", "grid.is_point_solid({cell:cell})"}}},
    {"grid.weight", NULL, {{"value", "", "grid.get_point_weight_scale({cell:cell})"}}},
    {"grid.position", NULL, {{"point", "point", "grid.get_point_position({cell:cell})"}}},
    {"grid.id_path", NULL, {{"path", "cells", "grid.get_id_path({from:cell}, {to:cell}, {partial=false})"}}},
    {"grid.point_path",
     NULL,
     {{"path", "points", "grid.get_point_path({from:cell}, {to:cell}, {partial=false})"}}},

    {"map.set", "{server}.map_set_active({map}, {active})\n"
                "{server}.map_set_cell_size({map}, {cell_size})\n"
                "{server}.map_set_cell_height({map}, {cell_height})\n"
                "{server}.map_set_edge_connection_margin({map}, {edge_connection_margin})\n"
                "{server}.map_set_use_edge_connections({map}, {use_edge_connections})\n"
                "{server}.map_set_link_connection_radius({map}, {link_connection_radius})\n"
                "{server}.map_set_merge_rasterizer_cell_scale({map}, {weld_scale})\n"},
    {"region.set", "{?vertices}{+2D}var mesh{#} := NavigationPolygon.new()\n"
                   "{?vertices}{+3D}var mesh{#} := NavigationMesh.new()\n"
                   "{?vertices}mesh{#}.cell_size = {cell_size!}\n"
                   "{?vertices}{+3D}mesh{#}.cell_height = {cell_height!}\n"
                   "mesh{#}.set_vertices({vertices:points})\n"
                   "for polygon: PackedInt32Array in {polygons:polygons}:\n"
                   "{?polygons}\tmesh{#}.add_polygon(polygon)\n"
                   "{?vertices}{+2D}{server}.region_set_navigation_polygon({region}, mesh{#})\n"
                   "{?vertices}{+3D}{server}.region_set_navigation_mesh({region}, mesh{#})\n"
                   "{server}.region_set_transform({region}, {transform:transform})\n"
                   "{server}.region_set_navigation_layers({region}, {layers})\n"
                   "{server}.region_set_enabled({region}, {enabled})\n"
                   "{server}.region_set_travel_cost({region}, {travel_cost})\n"
                   "{server}.region_set_enter_cost({region}, {enter_cost})\n"
                   "{server}.region_set_use_edge_connections({region}, {use_edge_connections})\n"},
    {"region.bake",
     "var mesh{#} := NavigationPolygon.new()\n"
     "mesh{#}.agent_radius = {agent_radius}\n"
     "mesh{#}.border_size = {border_size}\n"
     "mesh{#}.cell_size = {cell_size}\n"
     "mesh{#}.baking_rect = {baking_rect:area}\n"
     "{+4.4}mesh{#}.sample_partition_type = NavigationPolygon.{partition:SAMPLE_PARTITION_}\n"
     "for outline: PackedVector2Array in {outlines:outlines}:\n"
     "\tmesh{#}.add_outline(outline)\n"
     "var source{#} := NavigationMeshSourceGeometryData2D.new()\n"
     "for outline: PackedVector2Array in {obstructions:outlines}:\n"
     "{?obstructions}\tsource{#}.add_obstruction_outline(outline)\n"
     "for outline: PackedVector2Array in {carves:rings}:\n"
     "{?carves}\tsource{#}.add_projected_obstruction(outline, true)\n"
     "NavigationServer2D.bake_from_source_geometry_data(mesh{#}, source{#})\n"
     "{!cell_size}mesh{#}.cell_size = {cell_size!}\n"
     "NavigationServer2D.region_set_navigation_polygon({region}, mesh{#})\n",
     {{"vertices", "points", "mesh{#}.get_vertices()"},
      {"polygons", "polygons", "range(mesh{#}.get_polygon_count()).map(mesh{#}.get_polygon)"}},
     "outlines"},
    {"link.set", "{server}.link_set_start_position({link}, {start:point})\n"
                 "{server}.link_set_end_position({link}, {end:point})\n"
                 "{server}.link_set_navigation_layers({link}, {layers})\n"
                 "{server}.link_set_bidirectional({link}, {bidirectional})\n"
                 "{server}.link_set_enabled({link}, {enabled})\n"
                 "{server}.link_set_travel_cost({link}, {travel_cost})\n"
                 "{server}.link_set_enter_cost({link}, {enter_cost})\n"},
    {"region.free", "{server}.free_rid({region})\n"},
    {"link.free", "{server}.free_rid({link})\n"},
    {"map.force_update", "{server}.map_force_update({map})\n"},
    {"map.iteration", NULL, {{"value", "", "{server}.map_get_iteration_id({map})"}}},
    {"region.iteration", NULL, {{"value", "", "{server}.region_get_iteration_id({region})"}}},
    {"link.iteration", NULL, {{"value", "", "{server}.link_get_iteration_id({link})"}}},
    {"region.connections", NULL, {{"value", "", "{server}.region_get_connections_count({region})"}}},
    {"map.path",
     NULL,
     {{"path", "points",
       "{server}.map_get_path({map}, {from:point}, {to:point}, {optimize=true}, {layers=1})"}}},
    {"map.closest",
     NULL,
     {{"point", "point", "{server}.map_get_closest_point({map}, {point:point})"},
      {"owner", "owner", "{server}.map_get_closest_point_owner({map}, {point:point})"}}},
    {"map.closest_to_segment",
     NULL,
     {{"point", "point", "{server}.map_get_closest_point_to_segment({map}, {from:point}, {to:point})"}}},
    {"map.query",
     "var query{#} := NavigationPathQueryParameters{D}D.new()\n"
     "query{#}.map = {map}\n"
     "query{#}.start_position = {from:point}\n"
     "query{#}.target_position = {to:point}\n"
     "query{#}.navigation_layers = {layers}\n"
     "query{#}.path_postprocessing = query{#}.{postprocessing:PATH_POSTPROCESSING_}\n"
     "query{#}.path_search_max_polygons = {search_max_polygons}\n"
     "query{#}.path_search_max_distance = {search_max_distance}\n"
     "query{#}.path_return_max_length = {return_max_length}\n"
     "query{#}.path_return_max_radius = {return_max_radius}\n"
     "var result{#} := NavigationPathQueryResult{D}D.new()\n"
     "{server}.query_path(query{#}, result{#})\n"
     "print(\"path_rids: \", result{#}.path_rids, \", path_types: \", result{#}.path_types)\n",
     {{"path", "points", "result{#}.path"}, {"length", "", "{+4.5}result{#}.path_length"}}},
};

const nav_recipe *nav_recipe_find(const char *op)
{
    for (size_t i = 0; i < NAV_COUNT_OF(recipes); i++)
        if (strcmp(recipes[i].op, op) == 0)
            return &recipes[i];
    return NULL;
}
