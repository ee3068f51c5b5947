#include "fuzz/harnesses/support/harness.h"
#include "reports/run/formats.h"
#include "reports/run/terminal.h"

void harness_check_json(const nav_text *text, const char *what)
{
    nav_error error = {0};
    cJSON *json = nav_json_parse(harness_source(text), &error);
    if (!json && error.code != NAV_ERROR_LIMIT)
        harness_fail("%s is not JSON: %s\n%s", what, error.message, nav_text_view(text));
    cJSON_Delete(json);
}

void harness_check_terminal(const nav_text *text)
{
    for (size_t i = 0; i < text->size; i++)
        if ((unsigned char)text->data[i] < ' ' && text->data[i] != '\n')
            harness_fail("a control character reaches the terminal:\n%s", text->data);
}

void harness_show_results(const nav_results *results)
{
    nav_text text = {0};
    nav_results_write(results, &text);
    harness_check_json(&text, "results.json");
    nav_text_cut(&text, 0);
    nav_results_write_terminal(results, &(nav_terminal){&text, false, true});
    harness_check_terminal(&text);
    nav_results_write_html(results, &text);
    nav_results_write_junit(results, &text);
    nav_results_write_markdown(results, &text);
    nav_text_free(&text);
}
