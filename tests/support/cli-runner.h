/* The built waygate-cli as a child process, run in the test's scratch folder. */
#pragma once

#include <glib.h>

/* The texts live as long as the program. */
typedef struct {
    const char *out;
    const char *err;
} CliOutput;

/* `arguments` are split as a shell would. Any exit status but `status` fails the test. */
CliOutput run_cli(int status, const char *arguments);
CliOutput run_cli_in_locale(const char *locale, int status, const char *arguments);
