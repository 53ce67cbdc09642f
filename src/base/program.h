/* What every program does first, and where its own files are. */
#pragma once

#include "base/error.h"

/* Sets up the locale and translations, for the program at `argv0`. */
void wg_program_init(const char *argv0);

/* The same for main(), whose arguments it replaces with those that wg_program_parse() takes. */
void wg_program_start(int *argc, char ***argv);
gboolean wg_program_parse(GOptionContext *context, char **argv, GError **error);

/* The path of a helper program: beside this one as in a build folder, else where it is installed.
 */
char *wg_program_find_helper(const char *name);

/* Likewise for a file that is installed in the data folder. */
char *wg_program_find_data(const char *name);

/* A command-line argument as UTF-8, even in the C locale. */
char *wg_program_decode_argument(const char *argument);

/* The same in place, for a value that may be NULL. */
void wg_program_decode_option(char **value);

/* Takes "--route FROM TO" out of the arguments, since GOption has no option with two values.
 * `route` gets the two, decoded, if they are there. */
gboolean wg_program_take_route(int *argc, char **argv, char **route, GError **error);
