#include "support/scratch.h"

#include "base/program.h"
#include "formats/table.h"
#include "test-config.h"

#include <glib/gstdio.h>

static const char *join(const char *folder, const char *name)
{
    g_autofree char *path = g_canonicalize_filename(name, folder);
    return g_intern_string(path);
}

void test_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    wg_program_init(built_path("waygate-cli"));
}

static void keep_folder_names(void)
{
    static GPtrArray *kept;
    if (kept == NULL)
        kept = g_ptr_array_new();
    const gconstpointer names[] = {g_get_home_dir(),           g_get_user_cache_dir(),
                                   g_get_user_config_dir(),    g_get_user_data_dir(),
                                   g_get_user_state_dir(),     g_get_user_runtime_dir(),
                                   g_get_system_config_dirs(), g_get_system_data_dirs()};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        g_ptr_array_add(kept, (gpointer)names[i]);
}

static void run_test(gconstpointer test)
{
    keep_folder_names();
    (*(const GTestFunc *)test)();
}

void add_test(const char *path, GTestFunc test)
{
    g_test_add_data_func_full(path, g_memdup2(&test, sizeof test), run_test, g_free);
}

const char *scratch_path(const char *name)
{
    const char *path = join(g_get_home_dir(), name);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    return path;
}

const char *scratch_write_bytes(const char *name, gconstpointer data, gsize length)
{
    g_autoptr(GError) error = NULL;
    const char *path = scratch_path(name);
    g_file_set_contents_full(path, data, (gssize)length,
                             G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                             0644, &error);
    g_assert_no_error(error);
    return path;
}

const char *scratch_write(const char *name, const char *text)
{
    return scratch_write_bytes(name, text, strlen(text));
}

const char *scratch_copy(const char *path, const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *data = NULL;
    gsize length = 0;
    g_file_get_contents(path, &data, &length, &error);
    g_assert_no_error(error);
    return scratch_write_bytes(name, data, length);
}

const char *scratch_copy_sample(void)
{
    const char *grids = source_path("tests/data/saltmarsh/saltmarsh.grids");
    g_autoptr(GDir) dir = g_dir_open(grids, 0, NULL);
    for (const char *name = g_dir_read_name(dir); name != NULL; name = g_dir_read_name(dir)) {
        g_autofree char *copy = g_build_filename("saltmarsh.grids", name, NULL);
        if (g_str_has_suffix(name, ".map"))
            scratch_copy(join(grids, name), copy);
    }
    return scratch_copy(source_path("tests/data/saltmarsh/saltmarsh.waygate"), "saltmarsh.waygate");
}

const char *source_path(const char *name)
{
    return join(TEST_SOURCE_ROOT, name);
}

const char *built_path(const char *name)
{
    return join(TEST_BUILD_ROOT, name);
}

const char *real_world_path(const char *name)
{
    const char *named = g_getenv("WAYGATE_TEST_WORLDS");
    const char *path = join(source_path(named != NULL ? named : "../shared/worlds"), name);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return path;
    g_test_skip_printf("%s is not there", path);
    return NULL;
}

char *read_text(const char *path)
{
    g_autoptr(GError) error = NULL;
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

WgWorld *load_with_warnings(const char *path, const char *maps, GPtrArray *warnings, GError **error)
{
    g_auto(WgReading) reading = {0};
    if (!wg_format_read(&reading, path, &(WgReadOptions){.maps = (char *)maps}, error))
        return NULL;
    if (warnings != NULL)
        g_ptr_array_extend_and_steal(warnings, g_steal_pointer(&reading.warnings));
    return g_steal_pointer(&reading.world);
}

WgWorld *load_world(const char *path)
{
    g_autoptr(GError) error = NULL;
    WgWorld *world = wg_world_load(path, NULL, &error);
    g_assert_no_error(error);
    return world;
}

void remove_scratch_folder(GString *text)
{
    g_autofree char *folder = g_strconcat(scratch_path("."), G_DIR_SEPARATOR_S, NULL);
    for (char *at = strstr(text->str, folder); at != NULL; at = strstr(at, folder)) {
        g_string_erase(text, at - text->str, (gssize)strlen(folder));
        for (char *c = at; strchr(": \n", *c) == NULL; c++)
            if (*c == G_DIR_SEPARATOR)
                *c = '/';
    }
}

gboolean text_contains(const char *text, const char *part)
{
    if (text == NULL)
        return FALSE;
    g_autofree char *whole = g_strdelimit(g_strdup(text), G_DIR_SEPARATOR_S, '/');
    g_autofree char *wanted = g_strdelimit(g_strdup(part), G_DIR_SEPARATOR_S, '/');
    return strstr(whole, wanted) != NULL;
}

char *requote(const char *text)
{
    return g_strdelimit(g_strdup(text), "'", '"');
}

WgWorld *parse_world(const char *json)
{
    g_autofree char *text = requote(json);
    return load_world(scratch_write("parsed.waygate", text));
}
