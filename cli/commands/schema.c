#include "cli/command.h"
#include "cli/console.h"
#include "reports/reference/reference.h"

static int run(const cli_arguments *arguments)
{
    nav_text text = {0};
    nav_reference_write_schema(&text);
    cli_print(&text);
    return CLI_OK;
}

const cli_command cli_command_schema = {
    .name = "schema",
    .summary = "Print the JSON Schema of a case",
    .details = "Editors complete and check a case whose \"$schema\" names the saved file. A run passes over\n"
               "files that end in .schema.json.\n\n"
               "  navoracle schema > my-cases/case.schema.json\n",
    .run = run,
};
