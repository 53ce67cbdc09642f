#include "base/path.h"

#include "base/error.h"
#include "base/system.h"

#include <glib/gstdio.h>
#include <string.h>

#define MOST_LINKS 40

char *wg_path_absolute(const char *path)
{
    g_autofree char *plain = wg_system_respell_path(path);
    return g_canonicalize_filename(plain, NULL);
}

char *wg_path_folder(const char *path)
{
    g_autofree char *absolute = wg_path_absolute(path);
    return g_path_get_dirname(absolute);
}

char *wg_path_stem(const char *path)
{
    char *name = g_path_get_basename(path);
    char *dot = strrchr(name, '.');
    if (dot != NULL && dot != name)
        *dot = '\0';
    return name;
}

gboolean wg_path_has_extension(const char *path, const char *extension)
{
    gsize length = strlen(path);
    gsize wanted = strlen(extension);
    return length >= wanted && g_ascii_strcasecmp(path + length - wanted, extension) == 0;
}

gboolean wg_path_has_any_extension(const char *path, const char *extensions)
{
    g_auto(GStrv) list = g_strsplit(extensions, " ", -1);
    for (guint i = 0; list[i] != NULL; i++)
        if (wg_path_has_extension(path, list[i]))
            return TRUE;
    return FALSE;
}

gboolean wg_path_is_dos_device(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    name[strcspn(name, ".")] = '\0';
    g_autofree char *stem = g_ascii_strdown(g_strchomp(name), -1);
    if (strlen(stem) == 4 && g_ascii_isdigit(stem[3]))
        return g_str_has_prefix(stem, "com") || g_str_has_prefix(stem, "lpt");
    return g_strv_contains((const char *[]){"con", "prn", "aux", "nul", NULL}, stem);
}

static char *fold(const char *path)
{
    return g_utf8_validate(path, -1, NULL) ? g_utf8_strdown(path, -1) : g_strdup(path);
}

guint wg_path_hash(gconstpointer path)
{
    g_autofree char *folded = wg_system_has_dos_names() ? fold(path) : NULL;
    return g_str_hash(folded != NULL ? folded : path);
}

gboolean wg_path_equal(gconstpointer a, gconstpointer b)
{
    if (!wg_system_has_dos_names())
        return g_str_equal(a, b);
    g_autofree char *first = fold(a);
    g_autofree char *second = fold(b);
    return g_str_equal(first, second);
}

/* The first name is the root: empty on Unix, and a drive or a network share on Windows. */
static GStrv split_absolute(const char *path)
{
    g_autofree char *absolute = wg_path_absolute(path);
    const char *rest = g_path_skip_root(absolute);
    g_autofree char *root = g_strndup(absolute, (gsize)(rest - absolute));
    if (g_str_has_suffix(root, G_DIR_SEPARATOR_S))
        root[strlen(root) - 1] = '\0';
    g_auto(GStrv) names = g_strsplit(rest, G_DIR_SEPARATOR_S, -1);
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    g_strv_builder_add(all, g_strdelimit(root, G_DIR_SEPARATOR_S, '/'));
    g_strv_builder_addv(all, (const char **)names);
    return g_strv_builder_end(all);
}

char *wg_path_relative(const char *folder, const char *path)
{
    g_auto(GStrv) from = split_absolute(folder);
    g_auto(GStrv) to = split_absolute(path);
    guint shared = 0;
    while (from[shared] != NULL && to[shared] != NULL && wg_path_equal(from[shared], to[shared]))
        shared++;

    GString *way = g_string_new(NULL);
    for (guint i = shared; shared > 0 && from[i] != NULL; i++)
        g_string_append(way, "../");
    g_autofree char *rest = g_strjoinv("/", to + shared);
    /* An empty path would be saved as none. */
    g_string_append(way, way->len > 0 || *rest != '\0' ? rest : ".");
    return g_string_free(way, FALSE);
}

char *wg_path_follow_links(const char *path)
{
    /* ".." is left for the system: past a linked folder it cannot be worked out from the text. */
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *step = g_strdup(path);
    char *current = NULL;
    for (int i = 0; i < MOST_LINKS && step != NULL; i++) {
        g_free(current);
        current = g_path_is_absolute(step) ? g_strdup(step) : g_build_filename(folder, step, NULL);
        g_free(folder);
        folder = g_path_get_dirname(current);
        g_free(step);
        step = g_file_read_link(current, NULL);
    }
    return current;
}

gboolean wg_path_is_same(const char *a, const char *b)
{
    GStatBuf first;
    GStatBuf second;
    if (g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && first.st_ino != 0)
        return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
    g_autofree char *first_name = wg_path_absolute(a);
    g_autofree char *second_name = wg_path_absolute(b);
    return wg_path_equal(first_name, second_name);
}

gboolean wg_path_is_inside(const char *folder, const char *path)
{
    g_autofree char *way = wg_path_relative(folder, path);
    if (g_path_is_absolute(way) || g_str_has_prefix(way, "../"))
        return FALSE;
    for (char *end = way + strlen(way); end != NULL; end = strrchr(way, '/')) {
        *end = '\0';
        g_autofree char *step = g_build_filename(folder, way, NULL);
        if (g_file_test(step, G_FILE_TEST_IS_SYMLINK))
            return FALSE;
    }
    return TRUE;
}

const char *wg_path_find_part(const char *path)
{
    const char *mark = strrchr(path, '#');
    if (mark == NULL || strpbrk(mark, "/" G_DIR_SEPARATOR_S) != NULL)
        return NULL;
    gsize length = strspn(mark + 1, G_CSET_a_2_z);
    return length > 0 && mark[1 + length] == ':' ? mark + 1 : NULL;
}

char *wg_path_dup_whole(const char *path)
{
    const char *part = wg_path_find_part(path);
    return part != NULL ? g_strndup(path, (gsize)(part - 1 - path)) : g_strdup(path);
}

char *wg_path_join_names(const GPtrArray *paths, guint most)
{
    g_autoptr(GPtrArray) names = wg_strings_new();
    for (guint i = 0; i < paths->len; i++)
        g_ptr_array_add(names, g_filename_display_name(paths->pdata[i]));
    return wg_strings_join(names, ", ", most);
}

gboolean wg_path_locate_error(const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_prefix_error(error, "%s: ", name);
    return FALSE;
}
