#include <string.h>

#include "cli/console.h"
#include "cli/help.h"
#include "navoracle/version.h"

/* Appends `size` bytes as plain roff text that may start a line. */
static void add_roff(nav_text *text, const char *words, size_t size)
{
    nav_text_add(text, "\\&");
    for (size_t i = 0; i < size; i++) {
        const char *special = strchr("\\-'`", words[i]);
        static const char *const spellings[] = {
            ['\\'] = "\\e", ['-'] = "\\-", ['\''] = "\\(aq", ['`'] = "\\(ga"};
        if (special)
            nav_text_add(text, spellings[(unsigned char)*special]);
        else
            nav_text_add_char(text, words[i]);
    }
    nav_text_add_char(text, '\n');
}

static void add_entry(nav_text *text, const char *term, const char *about)
{
    nav_text_add(text, ".TP\n.B\n");
    add_roff(text, term, strlen(term));
    add_roff(text, about, strlen(about));
}

/* In a command's details an empty line ends a paragraph, and an indented one is an example. */
static void add_details(nav_text *text, const char *details)
{
    nav_text_add(text, ".PP\n");
    while (*details) {
        size_t length = strcspn(details, "\n");
        bool is_example = *details == ' ';
        nav_text_add(text, is_example ? ".nf\n" : "");
        if (length)
            add_roff(text, details, length);
        else
            nav_text_add(text, ".PP\n");
        nav_text_add(text, is_example ? ".fi\n" : "");
        details += length + (details[length] == '\n');
    }
}

static void add_command(nav_text *text, const cli_command *command)
{
    char *usage = nav_format("navoracle %s %s", command->name, command->operands ? command->operands : "");
    nav_text_add(text, ".SS\n");
    add_roff(text, usage, strlen(usage));
    free(usage);
    add_roff(text, command->summary, strlen(command->summary));
    if (command->details)
        add_details(text, command->details);
    for (const cli_option *const *list = command->options; *list; list++) {
        for (const cli_option *option = *list; option->name; option++) {
            nav_text term = {0};
            cli_option_spell(option, &term);
            add_entry(text, term.data, option->about);
            nav_text_free(&term);
        }
    }
}

static int run(const cli_arguments *arguments)
{
    nav_text text = {0};
    nav_text_add(&text,
                 ".TH NAVORACLE 1 \"\" \"navoracle " NAVORACLE_VERSION "\" \"User Commands\"\n.nh\n.ad l\n"
                 ".SH NAME\nnavoracle \\- " CLI_TAGLINE "\n"
                 ".SH SYNOPSIS\n.B navoracle\n.I COMMAND\n.RI [ ARGUMENTS ]\n.br\n"
                 ".B navoracle \\-\\-version\n.SH COMMANDS\n");
    for (const cli_command *const *command = cli_commands; *command; command++)
        add_command(&text, *command);
    nav_text_add(&text, ".SH EXIT STATUS\n");
    for (const cli_exit_code *row = cli_exit_codes; row->meaning; row++) {
        char *code = nav_format("%d", row->code);
        add_entry(&text, code, row->meaning);
        free(code);
    }
    nav_text_add(&text, ".SH ENVIRONMENT\n");
    add_entry(&text, "GODOT", "The engine, unless --godot names one");
    add_entry(&text, "NO_COLOR", "If set and not empty, the output has no colour");
    add_entry(&text, "TMPDIR", "Where adapters and copies of projects are unpacked");
    cli_print(&text);
    return CLI_OK;
}

const cli_command cli_command_manual = {
    "manual", "", "Print the man page", "  navoracle manual | man -l -\n", 0, 0, {NULL}, run,
};
