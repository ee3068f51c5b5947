#include "cli/target.h"

static bool prepare(cli_target *target, const char *program, nav_error *error)
{
    cli_target_link(target, nav_reference_adapter());
    return true;
}

const cli_impl cli_impl_reference = {"reference", "The oracle's own implementation", prepare};
