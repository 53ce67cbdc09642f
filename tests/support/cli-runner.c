#include "support/cli-runner.h"

#include "support/scratch.h"

static GSubprocess *start(const char *locale, const char *arguments, GSpawnChildSetupFunc setup,
                          gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *program = g_shell_quote(built_path("waygate-cli"));
    g_autofree char *line = g_strjoin(" ", program, arguments, NULL);
    g_auto(GStrv) argv = NULL;
    g_shell_parse_argv(line, NULL, &argv, &error);
    g_assert_no_error(error);

    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_autofree char *folder = g_path_get_dirname(scratch_path("any"));
    g_subprocess_launcher_set_cwd(launcher, folder);
    g_subprocess_launcher_setenv(launcher, "XDG_CACHE_HOME", g_get_user_cache_dir(), TRUE);
    g_subprocess_launcher_setenv(launcher, "LC_ALL", locale, TRUE);
#ifdef G_OS_UNIX
    if (setup != NULL)
        g_subprocess_launcher_set_child_setup(launcher, setup, data, NULL);
#endif
    GSubprocess *child = g_subprocess_launcher_spawnv(launcher, (const char *const *)argv, &error);
    g_assert_no_error(error);
    g_object_set_data_full(G_OBJECT(child), "arguments", g_strdup(arguments), g_free);
    return child;
}

GSubprocess *start_cli(const char *arguments, GSpawnChildSetupFunc setup, gpointer data)
{
    return start("C.UTF-8", arguments, setup, data);
}

CliOutput finish_cli(GSubprocess *child, int status)
{
    g_autoptr(GError) error = NULL;
    const char *arguments = g_object_get_data(G_OBJECT(child), "arguments");
    g_autofree char *out = NULL;
    g_autofree char *err = NULL;
    g_subprocess_communicate_utf8(child, NULL, NULL, &out, &err, &error);
    g_assert_no_error(error);
    if (!g_subprocess_get_if_exited(child) || g_subprocess_get_exit_status(child) != status)
        g_error("waygate-cli %s did not exit with %d:\n%s%s", arguments, status, out, err);
    return (CliOutput){g_intern_string(out), g_intern_string(err)};
}

CliOutput run_cli_in_locale(const char *locale, int status, const char *arguments)
{
    g_autoptr(GSubprocess) child = start(locale, arguments, NULL, NULL);
    return finish_cli(child, status);
}

CliOutput run_cli(int status, const char *arguments)
{
    return run_cli_in_locale("C.UTF-8", status, arguments);
}
