/* Trouble in a level, with no route given. */
#ifndef NAV_DIAGNOSE_AUDIT_H
#define NAV_DIAGNOSE_AUDIT_H

#include "oracle/diagnose/site.h"
#include "oracle/grid/grid.h"

/* So many troubles of a map or grid get a checked fix and a picture: the worst. */
#define NAV_AUDIT_MOST_DETAILED 24

/* Both fill an empty list, worst first. */

/* `layers` is every layer that some agent may use. */
void nav_audit_mesh(const nav_site *site, uint32_t layers, nav_troubles *troubles);
/* `node` names the grid. */
void nav_audit_grid(const nav_grid *grid, const char *node, nav_troubles *troubles);

#endif
