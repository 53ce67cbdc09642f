#include "base/program.h"

#include "base/path.h"
#include "config.h"

#include <locale.h>
#include <signal.h>
#include <string.h>

static const char *program_folder = ".";

void wg_program_init(const char *argv0)
{
    g_autofree char *found = g_find_program_in_path(argv0);
    g_autofree char *program = wg_path_follow_links(found != NULL ? found : argv0);
    g_autofree char *folder = g_path_get_dirname(program);
    program_folder = g_intern_string(folder);

    g_autofree char *built = g_build_filename(folder, "po", NULL);
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, g_file_test(built, G_FILE_TEST_IS_DIR) ? built : WG_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
#ifdef SIGXFSZ
    /* A write past the user's limit on file size must fail as on a full disk, and not kill. */
    signal(SIGXFSZ, SIG_IGN);
#endif
}

char *wg_program_find_helper(const char *name)
{
    g_autofree char *beside = g_build_filename(program_folder, name, NULL);
    char *found = g_find_program_in_path(beside);
    return found != NULL ? found : g_build_filename(WG_LIBEXECDIR, name, NULL);
}

char *wg_program_find_data(const char *name)
{
    g_autofree char *beside = g_build_filename(program_folder, "data", name, NULL);
    if (g_file_test(beside, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&beside);
    return g_build_filename(WG_DATADIR, name, NULL);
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
