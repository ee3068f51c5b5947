#include "cli/node.h"

static bool prepare(cli_target *target, const char *program, nav_error *error)
{
    return cli_node_prepare(target, "pathfinding/adapter.mjs", "bidirectional", error);
}

const cli_impl cli_impl_pathfinding_bi = {"pathfinding-bi",
                                          "The bidirectional A* of PathFinding.js, from npm", prepare};
