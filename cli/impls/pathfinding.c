#include "cli/node.h"

static bool prepare(cli_target *target, const char *program, nav_error *error)
{
    return cli_node_prepare(target, "pathfinding/adapter.mjs", NULL, error);
}

const cli_impl cli_impl_pathfinding = {"pathfinding", "The A* of PathFinding.js, from npm", prepare};
