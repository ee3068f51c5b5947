/* campaign.json, which `merge` reads. What is read must be written in a form that reads again. */
#include "fuzz/harnesses/support/harness.h"
#include "fuzz/ledger.h"

static bool read_ledger(nav_source source, nav_error *error)
{
    nav_ledger ledger = {0};
    nav_ledger again = {0};
    nav_ledger sum = {0};
    nav_text text = {0};
    const bool is_read = nav_ledger_parse(&ledger, source, error);
    if (is_read) {
        nav_ledger_write(&ledger, &text);
        if (!nav_ledger_parse(&again, harness_source(&text), error))
            harness_fail("the written ledger does not load: %s\n%s", error->message, text.data);
        nav_ledger_add(&sum, &ledger);
        nav_ledger_add(&sum, &again);
    }
    nav_text_free(&text);
    nav_ledger_free(&sum);
    nav_ledger_free(&again);
    nav_ledger_free(&ledger);
    return is_read;
}

HARNESS_FOR_JSON(read_ledger)
