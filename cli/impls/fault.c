#include "fuzz/fault.h"
#include "cli/target.h"

static bool prepare(cli_target *target, const char *name, nav_error *error)
{
    const nav_fault *fault = name ? nav_fault_find(name) : NULL;
    if (!fault)
        return nav_fail(error, NAV_ERROR_INPUT,
                        "there is no planted fault \"%s\"; `navoracle faults` lists them", name ? name : "");
    nav_adapter adapter = nav_fault_adapter(fault);
    cli_target_link(target, &adapter);
    return true;
}

const cli_impl cli_impl_fault = {"fault", "The reference with one planted fault", prepare,
                                 .has_variants = true};
