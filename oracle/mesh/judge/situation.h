/* Tags for the seams and links that a finding is about. */
#ifndef NAV_MESH_JUDGE_SITUATION_H
#define NAV_MESH_JUDGE_SITUATION_H

#include "oracle/mesh/rules.h"
#include "oracle/mesh/view.h"

void nav_tag_link(const nav_view *view, size_t link, nav_finding *finding);
void nav_tag_waypoint(const nav_view *view, nav_vec point, nav_finding *finding);
void nav_tag_seams_of(const nav_view *view, uint32_t face, nav_finding *finding);
void nav_tag_costs(const nav_view *view, nav_finding *finding);
/* Adds the path that was last found as the evidence "better_path", and tags what it crosses. */
void nav_add_witness(const nav_view *view, const nav_mesh_path *witness, nav_finding *finding);

#endif
