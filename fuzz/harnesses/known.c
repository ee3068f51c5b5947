/* Files of known deviations. Those that load must load again from a transcript's first line. */
#include "fuzz/harnesses/support/harness.h"

static void check_round_trip(const nav_known *known)
{
    nav_writer writer = {0};
    nav_known again = {0};
    nav_problem problem = {0};
    nav_known_write(known, &writer, NULL);
    cJSON *json = nav_json_parse(harness_source(&writer.text), NULL);
    if (!json || !nav_known_add(&again, json, NULL, &problem) || again.count != known->count)
        harness_fail("the written deviations do not load: %s\n%s", problem.message, writer.text.data);
    cJSON_Delete(json);
    nav_known_free(&again);
    nav_text_free(&writer.text);
}

static bool read_known(nav_source source, nav_error *error)
{
    nav_known known = {0};
    const bool is_read = nav_known_parse(&known, source, source.size % 2 ? "4.6.3" : NULL, error);
    if (is_read)
        check_round_trip(&known);
    nav_known_free(&known);
    return is_read;
}

HARNESS_FOR_JSON(read_known)
