/* Built-in implementations that are npm packages. They are solvers, run by Node.js. */
#ifndef CLI_NODE_H
#define CLI_NODE_H

#include "cli/target.h"

/* For `prepare`: starts a script, named by its path below adapters/. `argument` may be NULL. */
bool cli_node_prepare(cli_target *target, const char *script, const char *argument, nav_error *error);

#endif
