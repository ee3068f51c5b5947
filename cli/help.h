/* The text of --help, from the tables of commands. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

#define CLI_TAGLINE "a test oracle, conformance suite and fuzzer for game navigation"

typedef struct {
    int code;
    const char *meaning;
} cli_exit_code;

/* The last row has no meaning. */
extern const cli_exit_code cli_exit_codes[];

/* NULL, with the nearest name in the error, if there is none. */
const cli_command *cli_command_find(const char *name, nav_error *error);
void cli_help_overview(nav_text *text);
void cli_help_command(const cli_command *command, nav_text *text);
/* Appends "-o, --out DIR". */
void cli_option_spell(const cli_option *option, nav_text *text);

#endif
