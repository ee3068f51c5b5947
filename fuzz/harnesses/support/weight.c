/* The limits on a case lie far above what a fuzzer can wait for, so the harnesses keep to small ones. */
#include <math.h>
#include <string.h>

#include "fuzz/harnesses/support/harness.h"

enum { MOST_STEPS = 200, MOST_FRAMES = 600, MOST_CELLS = 1 << 16 };

static bool has_small_grid(const cJSON *step)
{
    double numbers[4] = {0};
    if (nav_json_numbers(nav_json_get(step, "region"), numbers, 4) == 4)
        return fabs(numbers[2]) + fabs(numbers[3]) + fabs(numbers[2] * numbers[3]) <= MOST_CELLS;
    if (!nav_step_is(step, "raster.region") || nav_json_numbers(nav_json_get(step, "size"), numbers, 2) != 2)
        return true;
    const double cell = nav_json_number(step, "cell_size", 16);
    return (numbers[0] / cell + 1) * (numbers[1] / cell + 1) <= MOST_CELLS;
}

bool harness_is_light(const nav_case *test)
{
    double frames = 0;
    for (size_t i = 0; i < test->step_count; i++) {
        const cJSON *step = test->steps[i].json;
        NAV_JSON_EACH (member, step)
            if (cJSON_IsNumber(member) &&
                (strcmp(member->string, "count") == 0 || strstr(member->string, "frames")))
                frames += member->valuedouble;
        if (!has_small_grid(step))
            return false;
    }
    return test->step_count <= MOST_STEPS && frames <= MOST_FRAMES;
}
