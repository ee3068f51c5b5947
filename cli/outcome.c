#include "cli/outcome.h"

#include <errno.h>
#include <unistd.h>

#include "cli/console.h"
#include "oracle/base/file.h"
#include "oracle/base/folder.h"
#include "reports/run/terminal.h"

const cli_option cli_outcome_options[] = {
    {"--out", "DIR", "Where the transcript, the reports and the receipt go (default navoracle-out)", NULL},
    {"--sign", "FILE", "Sign the receipt with this private key, from `navoracle keygen`", NULL},
    {"--verbose", NULL, "Show every finding, known ones too", "-v"},
    {0},
};

char *cli_outcome_prepare(const cli_arguments *arguments, nav_error *error)
{
    const char *folder = cli_value(arguments, "--out", "navoracle-out");
    if (!nav_folder_make(folder, error))
        return NULL;
    char *path = nav_path_join(folder, "results.json");
    bool is_gone = unlink(path) == 0 || errno == ENOENT || nav_fail_system(error, path, "remove");
    free(path);
    return is_gone ? nav_path_join(folder, "transcript.jsonl") : NULL;
}

int cli_outcome_finish(const cli_arguments *arguments, const nav_results *results, const char *transcript)
{
    (void)transcript;
    nav_text text = {0};
    nav_results_write_terminal(results,
                               &(nav_terminal){&text, cli_uses_colour(), cli_has(arguments, "--verbose")});
    cli_print(&text);

    nav_error error = {0};
    nav_text json = {0};
    nav_results_write(results, &json);
    char *path = nav_path_join(cli_value(arguments, "--out", "navoracle-out"), "results.json");
    bool is_written = nav_file_write(path, json.data, json.size, &error);
    free(path);
    nav_text_free(&json);
    return is_written ? nav_results_exit_code(results) : cli_fail(&error);
}
