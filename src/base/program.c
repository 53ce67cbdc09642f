#include "base/program.h"

#include "base/path.h"
#include "base/system.h"
#include "config.h"

#include <string.h>

static const char *program_folder = ".";

/* Where a folder of the installation is now: the whole may have been moved since it was built. */
static char *find_installed(const char *configured)
{
    g_autofree char *way = wg_path_relative(WG_BINDIR, configured);
    g_autofree char *moved = g_canonicalize_filename(way, program_folder);
    return g_strdup(g_file_test(moved, G_FILE_TEST_IS_DIR) ? moved : configured);
}

void wg_program_init(const char *argv0)
{
    g_autofree char *found = g_find_program_in_path(argv0);
    g_autofree char *program = wg_path_follow_links(found != NULL ? found : argv0);
    g_autofree char *folder = g_path_get_dirname(program);
    program_folder = g_intern_string(folder);

    g_autofree char *built = g_build_filename(folder, "po", NULL);
    g_autofree char *installed = find_installed(WG_LOCALEDIR);
    wg_system_prepare();
    wg_system_bind_catalogs(GETTEXT_PACKAGE,
                            g_file_test(built, G_FILE_TEST_IS_DIR) ? built : installed);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

void wg_program_start(int *argc, char ***argv)
{
    *argv = wg_system_get_arguments(*argv);
    *argc = (int)g_strv_length(*argv);
    wg_program_init((*argv)[0]);
}

/* g_option_context_parse() would take them to be in the legacy code page on Windows. */
gboolean wg_program_parse(GOptionContext *context, char **argv, GError **error)
{
    g_auto(GStrv) copy = g_strdupv(argv);
    return g_option_context_parse_strv(context, &copy, error);
}

char *wg_program_find_helper(const char *name)
{
    g_autofree char *beside = g_build_filename(program_folder, name, NULL);
    g_autofree char *installed = find_installed(WG_LIBEXECDIR);
    char *found = g_find_program_in_path(beside);
    return found != NULL ? found : g_build_filename(installed, name, NULL);
}

char *wg_program_find_data(const char *name)
{
    g_autofree char *beside = g_build_filename(program_folder, "data", name, NULL);
    if (g_file_test(beside, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&beside);
    g_autofree char *installed = find_installed(WG_DATADIR);
    return g_build_filename(installed, name, NULL);
}

char *wg_program_decode_argument(const char *argument)
{
    if (g_utf8_validate(argument, -1, NULL))
        return g_strdup(argument);
    char *converted = g_locale_to_utf8(argument, -1, NULL, NULL, NULL);
    return converted != NULL ? converted : g_utf8_make_valid(argument, -1);
}

void wg_program_decode_option(char **value)
{
    g_autofree char *raw = *value;
    *value = raw != NULL ? wg_program_decode_argument(raw) : NULL;
}

gboolean wg_program_take_route(int *argc, char **argv, char **route, GError **error)
{
    for (int i = 1; i < *argc; i++) {
        if (!g_str_equal(argv[i], "--route"))
            continue;
        if (i + 2 >= *argc)
            return wg_fail(error, WG_ERROR_INVALID, _("--route takes two maps: FROM TO"));
        route[0] = wg_program_decode_argument(argv[i + 1]);
        route[1] = wg_program_decode_argument(argv[i + 2]);
        *argc -= 3;
        memmove(argv + i, argv + i + 3, (gsize)(*argc - i + 1) * sizeof *argv);
        break;
    }
    return TRUE;
}
