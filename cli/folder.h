/* The folder that --out names. */
#ifndef CLI_FOLDER_H
#define CLI_FOLDER_H

#include "cli/command.h"

const char *cli_out_folder(const cli_arguments *arguments);
/* Makes the folder, and removes these files from it, so that none from an earlier run can pass for this
 * one's. NULL ends the list. */
bool cli_out_clear(const cli_arguments *arguments, const char *const *names, nav_error *error);
/* Replaces one file atomically, and frees the text. */
bool cli_out_write(const cli_arguments *arguments, const char *name, nav_text *text, nav_error *error);
/* Tells the user where a file is. */
void cli_out_announce(const cli_arguments *arguments, const char *caption, const char *name);
/* An operand names a transcript, or a folder that holds one. The caller frees the path. */
char *cli_transcript_path(const char *operand);

#endif
