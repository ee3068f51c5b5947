#include "cli/outcome.h"
#include "cli/recorded.h"
#include "cli/target.h"
#include "oracle/base/folder.h"

static int run(const cli_arguments *arguments)
{
    const char *given = arguments->operands.items[0];
    char *path =
        nav_path_is_folder(given) ? nav_path_join(given, "transcript.jsonl") : nav_string_copy(given);
    int code = cli_judge_file(arguments, path);
    free(path);
    return code;
}

const cli_command cli_command_judge = {
    "judge",
    "TRANSCRIPT",
    "Judge recorded answers, with no engine",
    "TRANSCRIPT is a transcript.jsonl, or a folder that holds one. The profile, the flags and the known\n"
    "deviations of the recorded run apply, with those given here on top. If cases are missing, the\n"
    "others are judged, and the exit code is 2 unless one fails.\n\n"
    "  navoracle judge navoracle-out --strict --out strict-out\n",
    1,
    1,
    {cli_judging_options, cli_outcome_options},
    run,
};
