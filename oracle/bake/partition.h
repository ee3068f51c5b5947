/* Cuts an area into convex polygons that meet along whole edges. */
#ifndef NAV_BAKE_PARTITION_H
#define NAV_BAKE_PARTITION_H

#include "oracle/bake/rings.h"
#include "oracle/mesh/polygons.h"

/* `outline` is as for nav_triangulate, and `polygons` is empty. No vertex is added. */
void nav_partition(const nav_rings *outline, bool as_triangles, nav_polygons *polygons);

#endif
