/* OpenKore's portals.txt: "town 10 20 field 30 40", with names and grids in files nearby. */
#include "base/file.h"
#include "base/path.h"
#include "formats/format.h"
#include "world/edit.h"

#include <string.h>

#define N_FIELDS 6
#define FOLDERS_ABOVE 3
#define BLANKS " \t"

static gboolean read_point(char *const *fields, WgPoint *point)
{
    gint64 x = 0;
    gint64 y = 0;
    if (!g_ascii_string_to_signed(fields[0], 10, G_MININT32, G_MAXINT32, &x, NULL) ||
        !g_ascii_string_to_signed(fields[1], 10, G_MININT32, G_MAXINT32, &y, NULL))
        return FALSE;
    *point = WG_POINT(x, y);
    return TRUE;
}

/* Without its comment, or white space at either end. */
static char *dup_content(const WgText *text, guint index, gsize *offset)
{
    char *line = wg_text_dup_line(text, index, offset);
    line[strcspn(line, "#")] = '\0';
    return g_strstrip(line);
}

/* NULL if the line is not a portal. */
static WgPortal *read_portal(const char *line)
{
    g_auto(GStrv) fields = g_new0(char *, N_FIELDS + 1);
    const char *rest = line;
    for (int i = 0; i < N_FIELDS; i++) {
        gsize length = strcspn(rest, BLANKS);
        fields[i] = g_strndup(rest, length);
        rest += length + strspn(rest + length, BLANKS);
    }
    g_autoptr(WgPortal) portal = wg_portal_new(fields[0], fields[3]);
    if (!read_point(fields + 1, &portal->at) || !read_point(fields + 4, &portal->land))
        return NULL;
    if (*rest != '\0') {
        portal->kind = WG_PORTAL_TELEPORT;
        portal->extra = wg_json_new(WG_JSON_OBJECT, NULL);
        wg_json_add(portal->extra, "script", wg_json_new_string(rest));
    }
    return g_steal_pointer(&portal);
}

static gboolean recognize(const WgText *text, const char *path)
{
    for (guint i = 0; i < wg_text_n_lines(text); i++) {
        gsize offset = 0;
        g_autofree char *line = dup_content(text, i, &offset);
        g_autoptr(WgPortal) portal = read_portal(line);
        /* "0 330 270 -> 0101 5 6" is another game's format. */
        if (portal != NULL && strchr(portal->to, '>') == NULL)
            return TRUE;
    }
    return FALSE;
}

static gboolean add_portal(WgWorld *draft, WgPortal *portal, GError **error)
{
    const char *ends[] = {portal->from, portal->to};
    if (!wg_edit_add_portal(draft, portal, error))
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++)
        if (wg_world_map(draft, ends[i]) == NULL &&
            !wg_edit_add_map(draft, wg_map_new(ends[i], NULL), error))
            return FALSE;
    return TRUE;
}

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

static void read_names(WgWorld *draft, const char *encoding, GPtrArray *warnings)
{
    g_autofree char *path = wg_world_resolve_path(draft, "maps.txt");
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = wg_file_read(path, &error);
    g_autoptr(WgText) text = bytes != NULL ? wg_text_decode(path, bytes, encoding, &error) : NULL;
    if (text == NULL && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        wg_warn(warnings, _("%s; the maps have no names"), error->message);
    for (guint i = 0; text != NULL && i < wg_text_n_lines(text); i++)
        read_name(draft, text, i, warnings);
}

/* The relative path of the nearest grid for a map, or NULL. */
static char *find_grid(const WgWorld *world, const char *id)
{
    g_autoptr(GString) way = g_string_new(NULL);
    g_string_printf(way, "fields/%s.fld2.gz", id);
    for (int up = 0; up <= FOLDERS_ABOVE && strpbrk(id, "/\\") == NULL; up++) {
        g_autofree char *path = wg_world_resolve_path(world, way->str);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return wg_world_refer_to(world, path);
        g_string_prepend(way, "../");
    }
    return NULL;
}

static void attach_grids(WgWorld *draft, const WgText *text, GPtrArray *warnings)
{
    g_autoptr(GPtrArray) without = g_ptr_array_new();
    for (guint i = 0; i < draft->maps->length; i++) {
        WgMap *map = draft->maps->records[i];
        map->grid = find_grid(draft, map->id);
        if (map->grid == NULL)
            g_ptr_array_add(without, map->id);
    }
    if (without->len == 0 || without->len == draft->maps->length)
        return;
    g_autofree char *list = wg_strings_join(without, ", ", 5);
    wg_warn(warnings,
            ngettext("%s: %u map has no grid in “fields” and is taken as open ground: %s",
                     "%s: %u maps have no grid in “fields” and are taken as open ground: %s",
                     without->len),
            text->name, without->len, list);
}

static WgWorld *read_world(const WgText *text, const WgReadRequest *request, GError **error)
{
    g_autoptr(WgWorld) world = wg_world_new_beside(request->path);
    world->y_up = TRUE;
    for (guint i = 0; i < wg_text_n_lines(text); i++) {
        gsize offset = 0;
        g_autofree char *line = dup_content(text, i, &offset);
        WgPortal *portal = read_portal(line);
        if (portal == NULL && *line != '\0') {
            wg_text_warn(text, offset, request->warnings,
                         _("skipped this line: expected a map, x, y, a target map, x and y"));
        } else if (portal != NULL && !add_portal(world, portal, error)) {
            wg_text_locate_error(text, offset, error);
            return NULL;
        }
    }
    if (world->portals->length == 0) {
        wg_text_fail(text, 0, error,
                     _("there are no portals here: expected lines such as “town 10 20 field 30 "
                       "40”"));
        return NULL;
    }
    read_names(world, request->encoding, request->warnings);
    attach_grids(world, text, request->warnings);
    return g_steal_pointer(&world);
}

const WgFormat wg_format_openkore = {
    .name = "openkore",
    .extension = ".txt",
    .recognize = recognize,
    .read = read_world,
};
