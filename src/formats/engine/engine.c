#include "formats/engine/engine.h"

#include "base/path.h"
#include "world/edit.h"

#define DEEPEST_ENTRY 8

static gboolean has_marker(WgFileSet *files, const char *folder, const char *const *markers)
{
    for (; *markers != NULL; markers++) {
        g_autofree char *path = g_build_filename(folder, *markers, NULL);
        if (wg_file_set_probe(files, path) == WG_FILE_PLAIN)
            return TRUE;
    }
    return FALSE;
}

char *wg_engine_find_root(WgFileSet *files, const char *path, const char *const *markers,
                          const char *entries)
{
    g_autofree char *pattern = g_strdup_printf("^(?:%s)$", entries);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autofree char *folder = wg_path_absolute(path);
    char *root = has_marker(files, path, markers) ? g_strdup(path) : NULL;
    for (int i = 0; i < DEEPEST_ENTRY; i++) {
        g_autofree char *child = folder;
        folder = g_path_get_dirname(child);
        g_autofree char *way = wg_path_relative(folder, path);
        if (g_regex_match(regex, way, 0, NULL) && has_marker(files, folder, markers))
            wg_text_set(&root, folder);
    }
    return root;
}

gboolean wg_engine_fail_as_foreign(const WgReading *reading, const char *marker, GError **error)
{
    return wg_fail(error, WG_ERROR_INVALID,
                   _("%s: this is not the folder of a project in the %s format, which has %s"),
                   reading->input.name, reading->format->name, marker);
}

char *wg_engine_resolve(const char *root, const char *name)
{
    g_autofree char *folder = wg_path_absolute(root);
    g_autofree char *slashed = g_strdelimit(g_strdup(name), "\\", '/');
    g_autofree char *path = g_canonicalize_filename(slashed, folder);
    if (!wg_path_is_inside(folder, path))
        return NULL;
    g_autofree char *way = wg_path_relative(folder, path);
    return g_build_filename(root, way, NULL);
}

GBytes *wg_engine_read_file(WgFileSet *files, const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    if (wg_file_set_probe(files, path) != WG_FILE_PLAIN) {
        wg_fail(error, WG_ERROR_INVALID, _("%s:1: there is no such file"), name);
        return NULL;
    }
    g_autoptr(GError) cause = NULL;
    GBytes *bytes = wg_file_set_read(files, path, &cause);
    if (bytes == NULL && g_str_has_prefix(cause->message, name))
        g_set_error(error, cause->domain, cause->code, "%s:1%s", name,
                    cause->message + strlen(name));
    else if (bytes == NULL)
        g_propagate_error(error, g_steal_pointer(&cause));
    return bytes;
}

gboolean wg_engine_skip_file(WgReading *reading, GError *cause, GError **error)
{
    if (g_error_matches(cause, WG_ERROR, WG_ERROR_LIMIT)) {
        g_propagate_error(error, cause);
        return FALSE;
    }
    wg_warn(reading->warnings, _("%s; the file is skipped"), cause->message);
    g_error_free(cause);
    return TRUE;
}

void wg_engine_report_unresolved(WgReading *reading, WgOrigin origin, const char *place,
                                 const char *cause)
{
    g_autofree char *name = g_filename_display_name(origin.path);
    /* Translators: a file, a line, an event or the like, and why. */
    wg_warn(reading->warnings, _("%s:%u: unresolved transfer in %s: %s"), name, origin.line, place,
            cause);
}

static gboolean locate_error(WgOrigin origin, GError **error)
{
    g_autofree char *name = g_filename_display_name(origin.path);
    g_prefix_error(error, "%s:%u: ", name, origin.line);
    return FALSE;
}

gboolean wg_engine_add_map(WgReading *reading, WgMap *map, WgOrigin origin, GError **error)
{
    if (!wg_edit_add_map(reading->world, map, error))
        return locate_error(origin, error);
    wg_reading_note_origin(reading, origin.path, origin.line);
    return TRUE;
}

gboolean wg_engine_add_portal(WgReading *reading, WgPortal *portal, WgOrigin origin,
                              const char *place, GError **error)
{
    if (!wg_edit_add_portal(reading->world, portal, error))
        return locate_error(origin, error);
    wg_reading_note_origin(reading, origin.path, origin.line);
    const char *root = reading->input.bytes == NULL ? reading->input.path : reading->world->folder;
    g_autofree char *way = wg_path_relative(root, origin.path);
    g_autofree char *name = g_filename_display_name(way);
    if (reading->places == NULL)
        reading->places = g_strv_builder_new();
    g_autofree char *whole = g_strdup_printf("%s:%u %s", name, origin.line, place);
    g_strv_builder_add(reading->places, whole);
    return TRUE;
}

void wg_engine_attach_grid(WgReading *reading, WgMap *map, const char *path, const char *detail)
{
    g_autofree char *file = wg_world_refer_to(reading->world, path);
    g_autofree char *escaped = g_uri_escape_string(detail, ",=@", TRUE);
    g_free(map->grid);
    map->grid = g_strdup_printf("%s#%s:%s", file, reading->format->name, escaped);
}

static gboolean is_open(const WgGrid *grid, WgPoint cell)
{
    return grid == NULL || wg_grid_is_walkable(grid, cell.x, cell.y);
}

static WgPoint go_along(const WgEdge *edge, WgPoint first, int distance)
{
    return edge->cells.width > 1 ? WG_POINT(first.x + distance, first.y)
                                 : WG_POINT(first.x, first.y + distance);
}

static gboolean is_crossing(const WgEdge *edge, int distance)
{
    WgPoint first = WG_POINT(edge->cells.x, edge->cells.y);
    return distance < wg_area_count_cells(edge->cells) &&
           is_open(edge->from_grid, go_along(edge, first, distance)) &&
           is_open(edge->to_grid, go_along(edge, edge->land, distance));
}

static WgPortal *new_seam(const WgEdge *edge, int start, int length)
{
    WgPortal *seam = wg_portal_new(edge->from, edge->to);
    WgPoint first = go_along(edge, WG_POINT(edge->cells.x, edge->cells.y), start);
    gboolean is_row = edge->cells.width > 1;
    wg_portal_set_area(seam, WG_AREA(first.x, first.y, is_row ? length : 1, is_row ? 1 : length));
    seam->land = go_along(edge, edge->land, start + length / 2);
    seam->seam = TRUE;
    return seam;
}

gboolean wg_engine_add_seams(WgReading *reading, const WgEdge *edge, WgOrigin origin,
                             const char *place, GError **error)
{
    g_return_val_if_fail(wg_area_is_valid(edge->cells), FALSE);
    for (int start = 0; start < wg_area_count_cells(edge->cells); start++) {
        int length = 0;
        while (is_crossing(edge, start + length))
            length++;
        if (length > 0 &&
            !wg_engine_add_portal(reading, new_seam(edge, start, length), origin, place, error))
            return FALSE;
        start += length;
    }
    return TRUE;
}

gboolean wg_engine_finish(WgReading *reading, const char *sought, GError **error)
{
    WgWorld *draft = reading->world;
    if (draft->maps->length == 0 && reading->warnings->len > 0)
        return wg_fail(error, WG_ERROR_INVALID, "%s", (const char *)reading->warnings->pdata[0]);
    if (draft->maps->length == 0)
        return wg_fail(error, WG_ERROR_INVALID, _("%s: this project has no maps"),
                       reading->input.name);
    for (guint i = 0; i < draft->maps->length; i++)
        if (((const WgMap *)draft->maps->records[i])->grid != NULL)
            draft->model = WG_MODEL_WALK;
    if (draft->portals->length == 0)
        wg_doubts_add(reading->doubts, (WgOrigin){.path = reading->input.path}, NULL,
                      _("there are no portals: %s were looked for, and none was found"), sought);
    return TRUE;
}

WgMap *wg_engine_hold_map(const WgCapacity *capacity, const WgMap *map)
{
    return wg_record_copy(map);
}

WgPortal *wg_engine_hold_portal(const WgCapacity *capacity, const WgPortal *portal)
{
    WgPortal *held = wg_portal_new(portal->from, portal->to);
    held->id = portal->id;
    held->at = portal->at;
    held->land = portal->land;
    return held;
}

static gboolean has_cell(const WgWorld *world, const char *id, WgPoint cell)
{
    const WgMap *map = wg_world_map(world, id);
    if (cell.x < 0 || cell.y < 0)
        return FALSE;
    return map == NULL || !map->size.known || (cell.x < map->size.x && cell.y < map->size.y);
}

const char *wg_engine_find_cell_fault(const WgWorld *world, const WgPortal *held,
                                      const WgPortal *present)
{
    gboolean is_moved = present == NULL || !g_str_equal(held->from, present->from) ||
                        !wg_point_equal(held->at, present->at);
    gboolean is_aimed = present == NULL || !g_str_equal(held->to, present->to) ||
                        !wg_point_equal(held->land, present->land);
    if (is_moved && !has_cell(world, held->from, held->at))
        return _("its cell is outside its map");
    if (is_aimed && held->land.known && !has_cell(world, held->to, held->land))
        return _("it lands outside the map that it leads to");
    return NULL;
}

const WgPortal *wg_engine_find_kept(const WgRevision *revision, guint index)
{
    const WgPortal *old = revision->before->portals->records[index];
    const WgPortal *portal = wg_world_portal(revision->after, old->id);
    return portal != NULL && g_str_equal(portal->from, old->from) ? portal : NULL;
}

gboolean wg_engine_is_added(const WgRevision *revision, const WgPortal *portal)
{
    const WgPortal *old = wg_world_portal(revision->before, portal->id);
    return old == NULL || !g_str_equal(portal->from, old->from);
}
