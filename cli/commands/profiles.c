#include "reports/profiles.h"
#include "cli/console.h"
#include "cli/target.h"

static const cli_option options[] = {{"--verbose", NULL, "List every case that differs", "-v"}, {0}};

/* A Godot version such as 4.6 stands for its profile. */
static bool find(const char *name, const nav_profile **profile, nav_error *error)
{
    char *of_godot = nav_format("godot-%s", name);
    *profile = nav_profile_find(of_godot);
    free(of_godot);
    return *profile || nav_profile_choose(name, profile, error);
}

static int run(const cli_arguments *arguments)
{
    const nav_profile *named[2] = {NULL, NULL};
    nav_error error = {0};
    for (size_t i = 0; i < NAV_MIN(arguments->operands.count, NAV_COUNT_OF(named)); i++) {
        if (!find(arguments->operands.items[i], &named[i], &error))
            return cli_fail(&error);
    }
    nav_text text = {0};
    nav_terminal terminal = {&text, cli_uses_colour(), cli_has(arguments, "--verbose")};
    if (named[1])
        nav_profiles_write_changes(named[0], named[1], &terminal);
    else if (named[0])
        nav_profile_write_terminal(named[0], &terminal);
    else
        nav_profiles_write_list(&terminal);
    cli_print(&text);
    return CLI_OK;
}

const cli_command cli_command_profiles = {
    .name = "profiles",
    .operands = "[OLD [NEW]]",
    .summary = "List the profiles, or what changes between two",
    .details = "A profile says what is right where versions and designs differ on purpose. With one name it\n"
               "shows that profile, and with two the behaviour, operations and cases that change.\n\n"
               "  navoracle profiles godot-4.3 godot-4.7\n",
    .max_operands = 2,
    .options = {options},
    .run = run,
};
