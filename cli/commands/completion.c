#include <string.h>

#include "cli/console.h"
#include "cli/target.h"

static void add_values(nav_text *text)
{
    nav_text_add(text, "    --impl) words='");
    for (const cli_impl *const *impl = cli_impls; *impl; impl++)
        if (!(*impl)->has_variants)
            nav_text_printf(text, "%s ", (*impl)->name);
    nav_text_add(text, "' ;;\n    --profile) words='");
    for (size_t i = 0; i < NAV_PROFILE_COUNT; i++)
        nav_text_printf(text, "%s ", nav_profiles[i].name);
    nav_text_add(text, "' ;;\n");
}

static void add_options(nav_text *text, const cli_command *command)
{
    nav_text_printf(text, "        %s) words='--help", command->name);
    for (const cli_option *const *list = command->options; *list; list++)
        for (const cli_option *option = *list; option->name; option++)
            nav_text_printf(text, " %s", option->name);
    nav_text_add(text, "' ;;\n");
}

/* Where it offers no word, the shell completes file names. */
static void add_script(nav_text *text)
{
    nav_text_add(text, "_navoracle() {\n"
                       "    local word=${COMP_WORDS[COMP_CWORD]} words=''\n"
                       "    case ${COMP_WORDS[COMP_CWORD - 1]} in\n");
    add_values(text);
    nav_text_add(text, "    esac\n    if [[ $COMP_CWORD == 1 ]]; then\n        words='--help --version");
    for (const cli_command *const *command = cli_commands; *command; command++)
        nav_text_printf(text, " %s", (*command)->name);
    nav_text_add(text, "'\n    elif [[ $word == -* ]]; then\n        case ${COMP_WORDS[1]} in\n");
    for (const cli_command *const *command = cli_commands; *command; command++)
        add_options(text, *command);
    nav_text_add(text, "        esac\n    fi\n"
                       "    # shellcheck disable=SC2207 # no word holds a space, and zsh has no mapfile\n"
                       "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
                       "}\ncomplete -o default -F _navoracle navoracle\n");
}

static int run(const cli_arguments *arguments)
{
    const char *shell = arguments->operands.count ? arguments->operands.items[0] : "bash";
    if (strcmp(shell, "bash") != 0 && strcmp(shell, "zsh") != 0) {
        cli_warn("there is no completion for \"%s\"; there is for bash and zsh", shell);
        return CLI_BAD_INPUT;
    }
    nav_text text = {0};
    if (strcmp(shell, "zsh") == 0)
        nav_text_add(&text, "autoload -U +X bashcompinit && bashcompinit\n");
    add_script(&text);
    cli_print(&text);
    return CLI_OK;
}

const cli_command cli_command_completion = {
    "completion",
    "[bash or zsh]",
    "Print a script for shell completion",
    "  source <(navoracle completion)\n",
    0,
    1,
    {NULL},
    run,
};
