#include "formats/openkore/nearby.h"

#include "base/path.h"
#include "formats/core/lines.h"
#include "world/edit.h"

#include <string.h>

#define FOLDERS_ABOVE 3

static void read_name(WgWorld *draft, const WgText *text, guint index, GPtrArray *warnings)
{
    gsize offset = 0;
    g_autofree char *line = g_strchug(wg_text_dup_line(text, index, &offset));
    if (*line == '\0' || *line == '#' || g_str_has_prefix(line, "//"))
        return;
    g_auto(GStrv) parts = g_strsplit(line, "#", 3);
    if (parts[1] == NULL) {
        wg_text_warn(text, offset, warnings, _("skipped this line: expected map.rsw#Name#"));
        return;
    }
    char *id = g_strchomp(parts[0]);
    if (wg_path_has_extension(id, ".rsw"))
        id[strlen(id) - strlen(".rsw")] = '\0';
    if (wg_world_map(draft, id) != NULL)
        wg_text_set(&wg_edit_map(draft, id)->name, g_strstrip(parts[1]));
}

static void read_names(WgReading *reading)
{
    WgWorld *draft = reading->world;
    GPtrArray *warnings = reading->warnings;
    g_autofree char *path = wg_world_resolve_path(draft, "maps.txt");
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = wg_file_set_read(reading->files, path, &error);
    g_autoptr(WgText) text =
        bytes != NULL ? wg_encoding_decode(path, bytes, &reading->options, &error) : NULL;
    if (text == NULL && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        wg_warn(warnings, _("%s; the maps have no names"), error->message);
    for (guint i = 0; text != NULL && i < text->n_lines; i++)
        read_name(draft, text, i, warnings);
    wg_encoding_say_assumption(text, draft, reading->doubts);
}

/* The files or folders of this name beside the table and above it, nearest first. */
static GPtrArray *find_around(const WgReading *reading, const char *name, gboolean is_folder)
{
    GPtrArray *paths = wg_strings_new();
    g_autoptr(GString) way = g_string_new(name);
    for (int up = 0; up <= FOLDERS_ABOVE; up++) {
        g_autofree char *path = wg_world_resolve_path(reading->world, way->str);
        WgFileKind kind = wg_file_set_probe(reading->files, path);
        if (kind != WG_FILE_MISSING && (kind == WG_FILE_FOLDER) == is_folder)
            g_ptr_array_add(paths, g_steal_pointer(&path));
        g_string_prepend(way, "../");
    }
    return paths;
}

/* From each copy of a map to the map whose grid it has: "copy.gat#real.gat#". The file also names
 * pictures, in any code page, so what is not UTF-8 is passed over. */
static GHashTable *read_aliases(const WgReading *reading)
{
    static GRegex *regex;
    GHashTable *aliases = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) paths = find_around(reading, "resnametable.txt", FALSE);
    if (paths->len == 0)
        return aliases;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = wg_file_set_read(reading->files, paths->pdata[0], &error);
    if (bytes == NULL)
        wg_warn(reading->warnings, _("%s; copies of maps have no grids"), error->message);
    if (bytes == NULL || g_bytes_get_size(bytes) == 0)
        return aliases;
    g_autofree char *text =
        g_utf8_make_valid(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
    for (guint i = 0; lines[i] != NULL; i++) {
        g_autoptr(GMatchInfo) match = wg_line_match(
            &regex, "^\\x{FEFF}?([^#/\\\\]+)\\.gat#\\s*([^#/\\\\]+?)\\s*(?:\\.gat#|$)", lines[i]);
        if (match != NULL)
            g_hash_table_insert(aliases, g_match_info_fetch(match, 1),
                                g_match_info_fetch(match, 2));
    }
    return aliases;
}

/* The relative path of the nearest grid of this name, or NULL. */
static char *find_grid(const WgReading *reading, const GPtrArray *folders, const char *name)
{
    static const char *const extensions[] = {".fld2", ".fld2.gz"};
    for (guint i = 0; i < folders->len; i++) {
        for (gsize j = 0; j < G_N_ELEMENTS(extensions); j++) {
            g_autofree char *file = g_strconcat(name, extensions[j], NULL);
            g_autofree char *path = g_build_filename(folders->pdata[i], file, NULL);
            if (wg_file_set_probe(reading->files, path) != WG_FILE_MISSING)
                return wg_world_refer_to(reading->world, path);
        }
    }
    return NULL;
}

/* An instance such as "0021@cata" has the grid of "1@cata". */
static const char *skip_instance(const char *id)
{
    static GRegex *regex;
    return wg_line_matches(&regex, "^[0-9A-Za-z_]{3}[0-9]@", id) ? id + 3 : id;
}

static void attach_grids(const WgReading *reading)
{
    WgWorld *draft = reading->world;
    g_autoptr(GPtrArray) folders = find_around(reading, "fields", TRUE);
    if (folders->len == 0)
        return;
    g_autoptr(GHashTable) aliases = read_aliases(reading);
    g_autoptr(GPtrArray) without = g_ptr_array_new();
    for (guint i = 0; i < draft->maps->length; i++) {
        WgMap *map = draft->maps->records[i];
        const char *base = skip_instance(map->id);
        const char *names[] = {g_hash_table_lookup(aliases, base), base,
                               base != map->id ? map->id : NULL};
        for (gsize j = 0; j < G_N_ELEMENTS(names) && map->grid == NULL; j++)
            map->grid = names[j] != NULL ? find_grid(reading, folders, names[j]) : NULL;
        if (map->grid == NULL)
            g_ptr_array_add(without, map->id);
    }
    if (without->len == 0 || without->len == draft->maps->length)
        return;
    g_autofree char *list = wg_strings_join(without, ", ", 50);
    wg_warn(reading->warnings,
            ngettext("%s: %u map has no grid in “fields” and is taken as open ground: %s",
                     "%s: %u maps have no grid in “fields” and are taken as open ground: %s",
                     without->len),
            reading->input.name, without->len, list);
}

void wg_openkore_read_nearby(WgReading *reading)
{
    read_names(reading);
    attach_grids(reading);
}
