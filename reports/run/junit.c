#include "reports/run/formats.h"

#include "reports/junit.h"
#include "reports/run/overview.h"
#include "reports/run/terminal.h"

/* Past this size a case gets its worst message alone: CI servers choke on large files. */
enum { DETAILS_END = 4 << 20 };

static void add_case(nav_junit *junit, const nav_result *result, const nav_setup *setup)
{
    nav_junit_test test = {
        .id = result->id, .type = "skipped", .message = result->skipped ? result->skipped : ""};
    if (result->status == NAV_SKIP || result->status == NAV_FAIL)
        test.outcome = result->status == NAV_SKIP ? NAV_JUNIT_SKIPPED : NAV_JUNIT_FAILED;
    nav_indices order = {0};
    nav_rank_findings(result, setup, &order);
    if (result->status == NAV_FAIL && order.count > 0) {
        test.type = result->findings.items[order.items[0]].rule->id;
        test.message = result->findings.items[order.items[0]].message;
    }
    nav_text details = {0};
    if ((order.count > 0 || result->status == NAV_FAIL) && junit->tests.size < DETAILS_END)
        nav_result_write_terminal(result, setup, &(nav_terminal){.text = &details});
    test.details = details.data;
    nav_junit_add(junit, &test);
    nav_text_free(&details);
    NAV_ARRAY_FREE(order);
}

void nav_results_write_junit(const nav_results *results, nav_text *text)
{
    const nav_setup *setup = &results->setup;
    nav_junit junit = {0};
    for (size_t i = 0; i < results->cases.count; i++)
        add_case(&junit, &results->cases.items[i], setup);
    /* A server would show these two as green. */
    if (results->incomplete)
        nav_junit_add(&junit, &(nav_junit_test){"run/complete", NAV_JUNIT_ERROR, "incomplete",
                                                results->incomplete, NULL});
    else if (nav_results_exit_code(results) == 3)
        nav_junit_add(&junit,
                      &(nav_junit_test){"run/complete", NAV_JUNIT_ERROR, "nothing-ran", "no case ran", NULL});
    nav_strings caveats = {0};
    nav_caveats(results, &caveats);
    char *name = nav_format("%s %s under %s", setup->hello.name, setup->hello.version, setup->profile->name);
    nav_junit_finish(&junit, name, &caveats, text);
    free(name);
    nav_strings_free(&caveats);
}
