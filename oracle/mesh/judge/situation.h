/* Tags for the seams and links that a finding is about. */
#ifndef NAV_MESH_JUDGE_SITUATION_H
#define NAV_MESH_JUDGE_SITUATION_H

#include "oracle/mesh/rules.h"
#include "oracle/mesh/view.h"

void nav_tag_link(const nav_view *view, size_t link, nav_finding *finding);
/* `is_cut` says that a return limit may have cut the leg short. */
void nav_tag_leg(const nav_view *view, const nav_ray *leg, bool is_cut, nav_finding *finding);
void nav_tag_seams_of(const nav_view *view, uint32_t face, nav_finding *finding);
void nav_tag_costs(const nav_view *view, nav_finding *finding);
/* Tags what the path that was last found crosses. */
void nav_tag_corridor(const nav_view *view, nav_finding *finding);
/* The same, and adds that path as the evidence "better_path". */
void nav_add_witness(const nav_view *view, const nav_mesh_path *witness, nav_finding *finding);

#endif
