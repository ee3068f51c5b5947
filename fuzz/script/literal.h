/* JSON values as GDScript expressions. */
#ifndef NAV_FUZZ_SCRIPT_LITERAL_H
#define NAV_FUZZ_SCRIPT_LITERAL_H

#include "oracle/base/json.h"

/* `type` is empty for the value as it is, or
 *   int, cell, cells, rect, area, point, points, rings, outlines, indices, polygons, transform, or
 *   the start of a constant's name, which ends in an underscore: "AStarGrid2D.HEURISTIC_".
 * Points have `dim` coordinates. Long lists are broken into lines, indented for a function's body. */
void nav_literal_add(nav_text *text, const cJSON *value, const char *type, int dim);

#endif
