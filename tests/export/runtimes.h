/* Builds exported code under strict settings and runs it, in the test's scratch folder. */
#pragma once

#include <glib.h>

typedef enum {
    RUNTIME_LUA_5_1,
    RUNTIME_LUA_5_4,
    RUNTIME_LUAJIT,
    RUNTIME_TYPESCRIPT,
    RUNTIME_OLD_TYPESCRIPT, /* 2.4, where .ci/run puts it */
    RUNTIME_CSHARP,
    RUNTIME_C,
    RUNTIME_CPLUSPLUS,
    N_RUNTIMES,
} Runtime;

/* If a program that it needs is absent, marks the test as skipped and returns FALSE. */
gboolean runtime_is_present(Runtime runtime);

/* What runs it, or its compiler. */
const char *runtime_get_command(Runtime runtime);

/* Any wrong answer to one of the quizzes fails the test. */
void runtime_sit(Runtime runtime, const GPtrArray *quizzes);

/* The line is split as a shell would. Returns standard output; failing fails the test. */
char *run_program(const char *format, ...) G_GNUC_PRINTF(1, 2);
