/* Moving an area's outline in or out. This is built from overlay alone, since GEOS's buffer can lose islands.
 * A corner that the outline moves round is mitred, or cut square at the distance if it is sharper than 60
 * degrees, so the new outline lies between one and two distances from the old. */
#ifndef NAV_BAKE_OFFSET_H
#define NAV_BAKE_OFFSET_H

#include "oracle/bake/area.h"

/* A distance of 0 or less changes nothing. */
const nav_area *nav_area_erode(nav_plane *plane, const nav_area *area, double distance);
const nav_area *nav_area_grow(nav_plane *plane, const nav_area *area, double distance);

/* All that eroding the area with this outline may take near `box`, whatever is done about corners: a strip
 * along each edge and a disc round each corner, which at a jutting corner is large enough for the mitre. */
const nav_area *nav_outline_margin(nav_plane *plane, const nav_rings *outline, double distance, nav_box box);

#endif
