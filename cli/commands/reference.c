#include "reports/reference/reference.h"
#include "cli/command.h"
#include "cli/console.h"

static const cli_option options[] = {
    {"--faults", NULL, "Print the faults known in real implementations instead", NULL}, {0}};

static int run(const cli_arguments *arguments)
{
    nav_text text = {0};
    nav_error error = {0};
    if (!cli_has(arguments, "--faults")) {
        nav_reference_write_tables(&text);
    } else if (!nav_reference_write_faults(&text, &error)) {
        nav_text_free(&text);
        return cli_fail(&error);
    }
    cli_print(&text);
    return CLI_OK;
}

const cli_command cli_command_reference = {
    .name = "reference",
    .summary = "Print every operation, rule, tag and profile as Markdown",
    .details = "  navoracle reference | grep grid.illegal-move\n",
    .options = {options},
    .run = run,
};
