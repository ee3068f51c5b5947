#include "adapters/detour/detour.h"
#include "cli/target.h"

static bool prepare(cli_target *target, const char *program, nav_error *error)
{
#ifdef NAVORACLE_HAS_DETOUR
    cli_target_link(target, nav_detour_adapter());
    target->launch.is_solver = true;
    return true;
#else
    return nav_fail(error, NAV_ERROR_ADAPTER,
                    "this build has no Detour: install librecast-dev and a C++ compiler, and build again");
#endif
}

const cli_impl cli_impl_detour = {"detour", "Detour from Recast Navigation, linked in", prepare};
