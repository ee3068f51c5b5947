/* The file in which a team accepts regressions. */
#include "fuzz/harnesses/support/harness.h"
#include "reports/diff/accept.h"

static bool read_acceptances(nav_source source, nav_error *error)
{
    nav_acceptances acceptances = {0};
    nav_strings unused = {0};
    const bool is_read = nav_acceptances_parse(&acceptances, source, error);
    if (is_read) {
        nav_change change = {.kind = NAV_CHANGE_LONGER, .is_regression = true, .step = 3, .percent = 12};
        nav_acceptances_apply(&acceptances, "level", &change);
        nav_acceptances_list_unused(&acceptances, &unused);
        free(change.accepted);
    }
    nav_strings_free(&unused);
    nav_acceptances_free(&acceptances);
    return is_read;
}

HARNESS_FOR_JSON(read_acceptances)
