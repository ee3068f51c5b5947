#include "oracle/sync/answers.h"

#include "oracle/sync/fit.h"
#include "oracle/sync/merge.h"
#include "oracle/sync/rules.h"

/* A region and a link may have the same name, so the point's type is asked first. */
static nav_mesh_owner find_owner(const nav_world *world, const nav_snapshot *snapshot, const char *name,
                                 bool is_link)
{
    if (!name)
        return (nav_mesh_owner){NAV_NONE, is_link, nav_snapshot_holds_freed(world, snapshot)};
    size_t index = nav_snapshot_find(snapshot, is_link ? NAV_LINK : NAV_REGION, name);
    if (index != NAV_NONE)
        return (nav_mesh_owner){index, is_link, false};
    index = nav_snapshot_find(snapshot, is_link ? NAV_REGION : NAV_LINK, name);
    return (nav_mesh_owner){index, index == NAV_NONE ? is_link : !is_link, false};
}

static void report_early(const nav_world *world, const nav_snapshot *snapshot, const char *what,
                         nav_judgement *judgement)
{
    nav_judgement_drop_all(judgement);
    nav_report(judgement, &nav_sync_rules[NAV_SYNC_EARLY_ANSWER],
               "the map \"%s\" gives %s, although it has published nothing yet",
               nav_world_map_name(world, snapshot->map), what);
}

void nav_snapshot_judge_path(const nav_world *world, const nav_snapshot *snapshot,
                             const nav_mesh_query *query, const nav_path_answer *answer,
                             nav_judgement *judgement)
{
    nav_mesh_answer path = answer->path;
    nav_mesh_owners owners = {0};
    for (size_t i = 0; i < path.owner_count; i++) {
        bool is_link = i < path.type_count && path.types[i];
        NAV_PUSH(owners, find_owner(world, snapshot, answer->owner_names[i], is_link));
    }
    path.owners = owners.items;
    nav_mesh_judge_path(snapshot->mesh, query, &path, judgement);
    if (!snapshot->published && path.count > 0)
        report_early(world, snapshot, "a path", judgement);
    free(owners.items);
}

void nav_snapshot_judge_closest(const nav_world *world, const nav_snapshot *snapshot, nav_vec point,
                                const nav_closest_answer *answer, nav_judgement *judgement)
{
    nav_mesh_closest_answer closest = answer->closest;
    closest.owner = find_owner(world, snapshot, answer->owner_name, false);
    closest.owner_is_null = !answer->owner_name;
    if (closest.owner.is_open)
        closest.has_owner = false;
    nav_mesh_judge_closest(snapshot->mesh, point, &closest, judgement);
    if (!snapshot->published && closest.has_owner && answer->owner_name)
        report_early(world, snapshot, "an owner", judgement);
}

typedef struct {
    const nav_world *world;
    const nav_mesh_query *query;
    const nav_path_answer *answer;
} path_trial;

static void try_path(const void *context, const nav_snapshot *snapshot, nav_judgement *judgement)
{
    const path_trial *trial = context;
    nav_snapshot_judge_path(trial->world, snapshot, trial->query, trial->answer, judgement);
}

void nav_world_judge_path(nav_world *world, size_t map, const nav_mesh_query *query,
                          const nav_path_answer *answer, nav_judgement *judgement)
{
    path_trial context = {world, query, answer};
    /* A return limit may cut a path anywhere along a leg, and that need not be on a polygon. */
    size_t count = answer->path.count;
    bool may_be_clipped = query->return_max_length > 0 || query->return_max_radius > 0;
    nav_trial trial = {try_path, &context, answer->path.points, may_be_clipped && count ? count - 1 : count};
    nav_world_judge(world, map, &trial, judgement);
}

typedef struct {
    const nav_world *world;
    nav_vec point;
    const nav_closest_answer *answer;
} closest_trial;

static void try_closest(const void *context, const nav_snapshot *snapshot, nav_judgement *judgement)
{
    const closest_trial *trial = context;
    nav_snapshot_judge_closest(trial->world, snapshot, trial->point, trial->answer, judgement);
}

void nav_world_judge_closest(nav_world *world, size_t map, nav_vec point, const nav_closest_answer *answer,
                             nav_judgement *judgement)
{
    closest_trial context = {world, point, answer};
    nav_trial trial = {try_closest, &context, &answer->closest.point, answer->owner_name ? 1 : 0};
    nav_world_judge(world, map, &trial, judgement);
}

typedef struct {
    nav_vec from, to, answer;
} segment_trial;

static void try_segment(const void *context, const nav_snapshot *snapshot, nav_judgement *judgement)
{
    const segment_trial *trial = context;
    nav_mesh_judge_closest_to_segment(snapshot->mesh, trial->from, trial->to, trial->answer, judgement);
}

void nav_world_judge_closest_to_segment(nav_world *world, size_t map, nav_vec from, nav_vec to,
                                        nav_vec answer, nav_judgement *judgement)
{
    segment_trial context = {from, to, answer};
    nav_world_judge(world, map, &(nav_trial){try_segment, &context, NULL, 0}, judgement);
}
