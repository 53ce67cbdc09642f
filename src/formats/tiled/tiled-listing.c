#include "formats/tiled/tiled-listing.h"

#include "base/json-reader.h"
#include "base/path.h"
#include "formats/tiled/tiled-map.h"

#include <math.h>
#include <string.h>

#define FOLDERS_BELOW 8

gboolean wg_tiled_is_map_file(WgFileSet *files, const char *path)
{
    if (!wg_path_has_any_extension(path, WG_TILED_MAP_EXTENSIONS) ||
        wg_file_set_probe(files, path) != WG_FILE_PLAIN)
        return FALSE;
    if (!wg_path_has_extension(path, ".json"))
        return TRUE;
    /* The game's other data is neither kept nor watched. */
    g_autoptr(GBytes) bytes = wg_file_read(path, NULL);
    return bytes != NULL && wg_tiled_json_is_map(path, bytes);
}

static GHashTable *stems_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* Of "a.tmx" and "a.json", the second was exported from the first. */
static void add_without_exports(WgFileSet *files, const char *folder, const GPtrArray *names,
                                GPtrArray *paths)
{
    g_auto(GStrv) extensions = g_strsplit(WG_TILED_MAP_EXTENSIONS, " ", -1);
    g_autoptr(GHashTable) stems = stems_new();
    g_autofree char **chosen = g_new0(char *, names->len + 1);
    for (guint rank = 0; extensions[rank] != NULL; rank++) {
        for (guint i = 0; i < names->len; i++) {
            if (!wg_path_has_extension(names->pdata[i], extensions[rank]))
                continue;
            g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
            g_autofree char *stem = wg_path_stem(path);
            /* A .tmx that cannot be opened is listed, so that this is said. */
            if (rank > 0 &&
                (g_hash_table_contains(stems, stem) || !wg_tiled_is_map_file(files, path)))
                continue;
            g_hash_table_add(stems, g_steal_pointer(&stem));
            chosen[i] = g_steal_pointer(&path);
        }
    }
    for (guint i = 0; i < names->len; i++)
        if (chosen[i] != NULL)
            g_ptr_array_add(paths, chosen[i]);
}

/* `above` has the folders on the way here, to which a symbolic link may lead back. `found` gets an
 * array of paths for each folder. */
static void descend(WgFileSet *files, const char *folder, GPtrArray *above, GPtrArray *found)
{
    for (guint i = 0; i < above->len; i++)
        if (wg_path_is_same(above->pdata[i], folder))
            return;
    g_autoptr(GPtrArray) names = wg_file_set_list_folder(files, folder);
    GPtrArray *paths = wg_strings_new();
    add_without_exports(files, folder, names, paths);
    g_ptr_array_add(found, paths);
    g_ptr_array_add(above, (char *)folder);
    for (guint i = 0; i < names->len && above->len <= FOLDERS_BELOW; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (wg_file_kind(path) == WG_FILE_FOLDER)
            descend(files, path, above, found);
    }
    g_ptr_array_remove_index(above, above->len - 1);
}

static gboolean are_all_exports(const GPtrArray *paths, GHashTable *originals)
{
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *stem = wg_path_stem(paths->pdata[i]);
        if (wg_path_has_extension(paths->pdata[i], ".tmx") ||
            !g_hash_table_contains(originals, stem))
            return FALSE;
    }
    return paths->len > 0;
}

void wg_tiled_list_folder(WgReading *reading, GPtrArray *paths)
{
    g_autoptr(GPtrArray) above = g_ptr_array_new();
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) originals = stems_new();
    descend(reading->files, reading->input.path, above, found);
    for (guint i = 0; i < found->len; i++) {
        const GPtrArray *own = found->pdata[i];
        for (guint j = 0; j < own->len; j++)
            if (wg_path_has_extension(own->pdata[j], ".tmx"))
                g_hash_table_add(originals, wg_path_stem(own->pdata[j]));
    }
    for (guint i = 0; i < found->len; i++) {
        GPtrArray *own = found->pdata[i];
        if (!are_all_exports(own, originals)) {
            for (guint j = 0; j < own->len; j++)
                g_ptr_array_add(paths, g_strdup(own->pdata[j]));
            continue;
        }
        g_autofree char *folder = g_path_get_dirname(own->pdata[0]);
        wg_doubts_add(reading->doubts, (WgOrigin){.path = folder}, NULL,
                      _("every map here is named like a .tmx in another folder, so these are "
                        "taken for exports and left out; a .world file can list them"));
    }
}

/* The first two numbers that the expression finds in its name count along each axis. */
static WgTiledVector locate_by_name(const WgJson *pattern, const GRegex *regex, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, name, 0, &match) || g_match_info_get_match_count(match) < 3)
        return (WgTiledVector){NAN, NAN};
    g_autofree char *x = g_match_info_fetch(match, 1);
    g_autofree char *y = g_match_info_fetch(match, 2);
    WgTiledVector offset = wg_tiled_get_vector(pattern, "offsetX", "offsetY");
    return (WgTiledVector){
        g_ascii_strtod(x, NULL) * wg_tiled_get_number(pattern, "multiplierX", 1) + offset.x,
        g_ascii_strtod(y, NULL) * wg_tiled_get_number(pattern, "multiplierY", 1) + offset.y};
}

static void list_pattern(WgReading *reading, const WgJson *pattern, GPtrArray *paths,
                         GArray *positions)
{
    const char *text = wg_tiled_get_text(pattern, "regexp");
    g_autoptr(GRegex) regex = text != NULL ? g_regex_new(text, 0, 0, NULL) : NULL;
    if (regex == NULL) {
        wg_text_warn(reading->input.text, pattern->start, reading->warnings,
                     _("skipped this pattern: expected a regular expression in “regexp”"));
        return;
    }
    g_autofree char *folder = g_path_get_dirname(reading->input.path);
    g_autoptr(GPtrArray) names = wg_file_set_list_folder(reading->files, folder);
    g_autoptr(GPtrArray) matching = g_ptr_array_new();
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *shown = g_filename_display_name(names->pdata[i]);
        if (g_regex_match(regex, shown, 0, NULL))
            g_ptr_array_add(matching, names->pdata[i]);
    }
    guint n_before = paths->len;
    add_without_exports(reading->files, folder, matching, paths);
    for (guint i = n_before; i < paths->len; i++) {
        WgTiledVector position = locate_by_name(pattern, regex, paths->pdata[i]);
        g_array_append_val(positions, position);
    }
    WgOrigin place = {reading->input.path, wg_text_line_at(reading->input.text, pattern->start)};
    if (paths->len == n_before)
        wg_doubts_add(reading->doubts, place, NULL, _("no map in this folder matches “%s”"), text);
}

gboolean wg_tiled_list_world(WgReading *reading, GPtrArray *paths, GArray *positions,
                             GError **error)
{
    const WgInput *input = &reading->input;
    g_autoptr(WgJson) json = wg_json_read(input->text, WG_JSON_LENIENT, error);
    g_autoptr(GPtrArray) missing = g_ptr_array_new();
    const WgJson *maps = wg_json_get(json, "maps");
    const WgJson *patterns = wg_json_get(json, "patterns");
    for (guint i = 0; i < wg_json_length(maps); i++) {
        const char *name = wg_tiled_get_text(wg_json_at(maps, i), "fileName");
        g_autofree char *path =
            name != NULL ? wg_tiled_resolve(reading->world->folder, name) : NULL;
        if (path == NULL)
            wg_text_warn(input->text, wg_json_at(maps, i)->start, reading->warnings,
                         _("skipped this map: expected its file in “fileName”"));
        else if (wg_file_set_probe(reading->files, path) == WG_FILE_PLAIN)
            g_ptr_array_add(paths, g_steal_pointer(&path));
        else
            g_ptr_array_add(missing, (char *)name);
        WgTiledVector position = {wg_tiled_get_number(wg_json_at(maps, i), "x", NAN),
                                  wg_tiled_get_number(wg_json_at(maps, i), "y", NAN)};
        g_array_append_vals(positions, &position, paths->len - positions->len);
    }
    for (guint i = 0; i < wg_json_length(patterns); i++)
        list_pattern(reading, wg_json_at(patterns, i), paths, positions);
    g_autofree char *list = wg_strings_join(missing, ", ", 20);
    if (missing->len > 0)
        wg_warn(reading->warnings,
                ngettext("%s: %u map that it lists is not there: %s",
                         "%s: %u maps that it lists are not there: %s", missing->len),
                input->name, missing->len, list);
    return json != NULL;
}
