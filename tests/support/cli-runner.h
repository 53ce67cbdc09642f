/* The built waygate-cli as a child process, run in the test's scratch folder. */
#pragma once

#include <gio/gio.h>

/* The texts live as long as the program. */
typedef struct {
    const char *out;
    const char *err;
} CliOutput;

/* `arguments` are split as a shell would. Any exit status but `status` fails the test. */
CliOutput run_cli(int status, const char *arguments);
CliOutput run_cli_in_locale(const char *locale, int status, const char *arguments);

/* The two halves of run_cli(). `setup` runs in the child before the program does, and may be NULL.
 */
GSubprocess *start_cli(const char *arguments, GSpawnChildSetupFunc setup, gpointer data);
CliOutput finish_cli(GSubprocess *child, int status);
