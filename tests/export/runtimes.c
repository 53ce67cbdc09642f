#include "export/runtimes.h"

#include "export/quiz.h"
#include "support/scratch.h"
#include "test-config.h"

#define OLD_TSC TEST_SOURCE_ROOT "/build-tools/node_modules/typescript/bin/tsc"
#define C_WARNINGS "-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Werror"

char *run_program(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *line = g_strdup_vprintf(format, args);
    va_end(args);

    g_autoptr(GError) error = NULL;
    g_auto(GStrv) argv = NULL;
    g_autofree char *folder = g_path_get_dirname(scratch_path("any"));
    g_autofree char *err = NULL;
    char *out = NULL;
    int status = 0;
    if (!g_shell_parse_argv(line, NULL, &argv, &error) ||
        !g_spawn_sync(folder, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err, &status,
                      &error) ||
        !g_spawn_check_wait_status(status, &error))
        g_error("%s: %s\n%.2000s\n%.2000s", line, error->message, err ? err : "", out ? out : "");
    return out;
}

static void copy_driver(const char *name)
{
    g_autofree char *path = g_strconcat("tests/export/drivers/", name, NULL);
    scratch_copy(source_path(path), name);
}

/* "w0.ts w1.ts" */
static char *list_files(GStrv stems, const char *suffix)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; stems[i] != NULL; i++)
        g_string_append_printf(list, " %s%s", stems[i], suffix);
    return g_string_free(list, FALSE);
}

static char *run_lua(const char *lua, GStrv stems)
{
    g_autofree char *names = list_files(stems, "");
    copy_driver("driver.lua");
    return run_program("%s driver.lua %s", lua, names);
}

static char *run_typescript(const char *tsc, GStrv stems)
{
    g_autofree char *names = list_files(stems, "");
    g_autofree char *files = list_files(stems, ".ts");
    copy_driver("driver.ts");
    g_free(run_program("%s --strict --noUncheckedIndexedAccess --noUnusedLocals "
                       "--noUnusedParameters --noImplicitReturns --skipLibCheck --lib es2015 "
                       "--target es2015 --module commonjs driver.ts %s",
                       tsc, files));
    return run_program("node driver.js %s", names);
}

/* It compiles the tables, and today's compiler only the driver, against their declarations. */
static char *run_old_typescript(const char *tsc, GStrv stems)
{
    g_autofree char *names = list_files(stems, "");
    g_autofree char *files = list_files(stems, ".ts");
    g_free(run_program("%s --strict --noUnusedLocals --noImplicitReturns --skipLibCheck --lib es5 "
                       "--target es5 --declaration --outDir old %s",
                       tsc, files));
    scratch_copy(source_path("tests/export/drivers/driver.ts"), "old/driver.ts");
    g_free(run_program("tsc --skipLibCheck --lib es2015 old/driver.ts"));
    return run_program("node old/driver.js %s", names);
}

static void move_to_namespace(const char *path, const char *stem, const char *suffix)
{
    g_autofree char *text = read_text(path);
    g_autofree char *name = g_strconcat(stem, suffix, NULL);
    g_autofree char *declaration = g_strconcat("\nnamespace ", stem, "\n", NULL);
    g_autoptr(GString) moved = g_string_new(text);
    g_assert_cmpuint(g_string_replace(moved, "\nnamespace Waygate\n", declaration, 0), ==, 1);
    scratch_write(name, moved->str);
}

/* Each table gets a namespace and a driver of its own, so that one assembly holds them all. */
static char *run_csharp(const char *mcs, GStrv stems)
{
    g_autofree char *names = list_files(stems, "");
    g_autofree char *tables = list_files(stems, ".cs");
    g_autofree char *drivers = list_files(stems, "-driver.cs");
    for (guint i = 0; stems[i] != NULL; i++) {
        g_autofree char *table = g_strconcat(stems[i], ".cs", NULL);
        move_to_namespace(scratch_path(table), stems[i], ".cs");
        move_to_namespace(source_path("tests/export/drivers/driver.cs"), stems[i], "-driver.cs");
    }
    copy_driver("main.cs");
    g_free(run_program("%s -warnaserror -warn:4 -langversion:6 -checked+ -doc:main.xml "
                       "-out:main.exe main.cs %s %s",
                       mcs, tables, drivers));
    return run_program("mono main.exe %s", names);
}

static char *run_c(const char *compiler, GStrv stems)
{
    GString *output = g_string_new(NULL);
    copy_driver("driver.c.in");
    for (guint i = 0; stems[i] != NULL; i++) {
        g_free(run_program("%s " C_WARNINGS " -include %s.h driver.c.in -o driver", compiler,
                           stems[i]));
        g_autofree char *answers = run_program("./driver %s.txt", stems[i]);
        g_string_append(output, answers);
    }
    return g_string_free(output, FALSE);
}

static const struct {
    const char *extension;
    const char *programs;
    const char *command;
    char *(*run)(const char *command, GStrv stems);
} RUNTIMES[N_RUNTIMES] = {
    [RUNTIME_LUA_5_1] = {".lua", "lua5.1", "lua5.1", run_lua},
    [RUNTIME_LUA_5_4] = {".lua", "lua5.4", "lua5.4", run_lua},
    [RUNTIME_LUAJIT] = {".lua", "luajit", "luajit", run_lua},
    [RUNTIME_TYPESCRIPT] = {".ts", "tsc node", "tsc", run_typescript},
    [RUNTIME_OLD_TYPESCRIPT] = {".ts", "tsc node", "node \"" OLD_TSC "\"", run_old_typescript},
    [RUNTIME_CSHARP] = {".cs", "mcs mono", "mcs", run_csharp},
    [RUNTIME_C] = {".h", "gcc", "gcc -x c -std=c99 -O2", run_c},
    [RUNTIME_CPLUSPLUS] = {".h", "g++", "g++ -x c++ -std=c++11", run_c},
};

gboolean runtime_is_present(Runtime runtime)
{
    if (runtime == RUNTIME_OLD_TYPESCRIPT && !g_file_test(OLD_TSC, G_FILE_TEST_EXISTS)) {
        g_test_skip("TypeScript 2.4 is not installed; .ci/run does that with npm");
        return FALSE;
    }
    g_auto(GStrv) programs = g_strsplit(RUNTIMES[runtime].programs, " ", -1);
    for (guint i = 0; programs[i] != NULL; i++) {
        g_autofree char *path = g_find_program_in_path(programs[i]);
        if (path == NULL) {
            g_test_skip_printf("%s is not installed", programs[i]);
            return FALSE;
        }
    }
    return TRUE;
}

const char *runtime_get_command(Runtime runtime)
{
    return RUNTIMES[runtime].command;
}

void runtime_sit(Runtime runtime, const GPtrArray *quizzes)
{
    const char *extension = RUNTIMES[runtime].extension;
    g_auto(GStrv) stems = g_new0(char *, quizzes->len + 1);
    for (guint i = 0; i < quizzes->len; i++) {
        const Quiz *quiz = quizzes->pdata[i];
        GBytes *table = g_hash_table_lookup(quiz->tables, extension);
        stems[i] = g_strdup_printf("w%u", i);
        g_autofree char *table_name = g_strconcat(stems[i], extension, NULL);
        g_autofree char *questions_name = g_strconcat(stems[i], ".txt", NULL);
        scratch_write_bytes(table_name, g_bytes_get_data(table, NULL), g_bytes_get_size(table));
        scratch_write(questions_name, quiz->questions->str);
    }
    g_autofree char *output = RUNTIMES[runtime].run(RUNTIMES[runtime].command, stems);
    const char *rest = output;
    for (guint i = 0; i < quizzes->len; i++)
        rest = quiz_mark(quizzes->pdata[i], rest);
    g_assert_cmpstr(rest, ==, "");
}
