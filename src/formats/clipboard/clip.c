#include "formats/clipboard/clip.h"

#include "base/json-reader.h"
#include "formats/clipboard/clip-marks.h"
#include "formats/grids/grid-file.h"
#include "formats/sync/source.h"
#include "formats/waygate/world-file.h"
#include "world/edit.h"
#include "world/record-json.h"

#define CELLS_MEMBER "painted"

static void convert_paths(const WgWorld *world, WgMap *map,
                          char *(*convert)(const WgWorld *world, const char *path))
{
    char **paths[] = {&map->grid, &map->image};
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *before = *paths[i];
        *paths[i] = before != NULL ? convert(world, before) : NULL;
    }
}

/* A map that needs no file of the project's: its grid is named in full, or carried along. */
static WgMap *pack_map(const WgWorld *world, const WgMap *map)
{
    WgMap *copy = wg_record_copy(map);
    convert_paths(world, copy, wg_world_resolve_path);
    if (map->painted != NULL) {
        g_autoptr(WgJson) unknown = copy->record.unknown;
        g_autofree char *cells = wg_grid_to_text(map->painted);
        copy->record.unknown =
            unknown != NULL ? wg_json_copy(unknown) : wg_json_new(WG_JSON_OBJECT, NULL);
        wg_json_add(copy->record.unknown, CELLS_MEMBER, wg_json_new_string(cells));
    }
    return copy;
}

char *wg_clip_copy(const WgWorld *world, const WgSelection *selection)
{
    g_autoptr(WgWorld) piece = wg_world_new();
    g_autoptr(GPtrArray) maps = wg_selection_records(selection, world->maps);
    for (guint i = 0; i < maps->len; i++) {
        const WgMap *map = maps->pdata[i];
        wg_list_append(&piece->maps, pack_map(world, map));
        wg_edit_place(piece, map->id, wg_world_position(world, map->id), FALSE);
    }
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        if (wg_selection_has_portal(selection, portal->id) ||
            (wg_selection_has_map(selection, portal->from) &&
             wg_selection_has_map(selection, portal->to)))
            wg_list_append(&piece->portals, wg_record_ref(portal));
    }
    wg_clip_pack_marks(piece, world, selection);
    return wg_world_file_to_text(piece);
}

static void unpack_map(const WgWorld *draft, WgMap *map)
{
    convert_paths(draft, map, wg_world_refer_to);
    WgJson *unknown = map->record.unknown;
    const WgJson *last = wg_json_at(unknown, wg_json_length(unknown) - 1);
    if (last == NULL || last->type != WG_JSON_STRING || !g_str_equal(last->key, CELLS_MEMBER))
        return;
    g_autoptr(WgText) cells = wg_text_new("", last->text);
    map->painted = wg_grid_from_text(cells, NULL);
    if (map->painted != NULL)
        g_ptr_array_remove_index(unknown->children, wg_json_length(unknown) - 1);
    if (wg_json_length(unknown) == 0)
        g_clear_pointer(&map->record.unknown, wg_json_unref);
}

/* Numbers count on from the highest; "cave" becomes "cave-2" if it is taken. */
static char *choose_id(const WgWorld *draft, const char *id)
{
    if (wg_map_id_is_number(id, NULL) || !wg_source_check_map_id(draft, id, NULL))
        return wg_edit_propose_map_id(draft);
    char *fresh = g_strdup(id);
    for (guint n = 2; wg_world_map(draft, fresh) != NULL; n++) {
        g_free(fresh);
        fresh = g_strdup_printf("%s-%u", id, n);
    }
    return fresh;
}

static gboolean paste_portals(WgWorld *draft, const WgWorld *piece, GHashTable *new_ids,
                              WgSelection *pasted, GError **error)
{
    for (guint i = 0; i < piece->portals->length; i++) {
        g_autoptr(WgPortal) portal = wg_record_copy(piece->portals->records[i]);
        char **ends[] = {&portal->from, &portal->to};
        for (gsize end = 0; end < G_N_ELEMENTS(ends); end++)
            if (g_hash_table_contains(new_ids, *ends[end]))
                wg_text_set(ends[end], g_hash_table_lookup(new_ids, *ends[end]));
        if (wg_world_map(draft, portal->from) == NULL || wg_world_map(draft, portal->to) == NULL)
            continue;
        gint64 id = wg_edit_add_portal(draft, g_steal_pointer(&portal), error);
        if (id == 0)
            return FALSE;
        wg_selection_set_portal(pasted, id, piece->maps->length == 0);
    }
    return TRUE;
}

gboolean wg_clip_paste(WgWorld *draft, const char *text, WgSelection *pasted, GError **error)
{
    g_autoptr(WgText) source = wg_text_new("", text);
    g_autoptr(WgJson) json = wg_json_read(source, WG_JSON_STRICT, NULL);
    g_autoptr(WgWorld) piece =
        json != NULL ? wg_record_from_json(&wg_world_type, json, source, NULL) : NULL;
    if (piece == NULL)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("The clipboard holds no maps. Spreadsheet rows are pasted in the tables"));

    wg_clip_paste_region_styles(draft, piece);
    g_autoptr(GHashTable) new_ids = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint i = 0; i < piece->maps->length; i++) {
        WgMap *original = piece->maps->records[i];
        unpack_map(draft, original);
        char *id = choose_id(draft, original->id);
        g_hash_table_insert(new_ids, original->id, id);
        WgMap *map = wg_record_copy(original);
        wg_text_set(&map->id, id);
        if (!wg_edit_add_map(draft, map, error))
            return FALSE;
        wg_edit_place(draft, id, wg_world_position(piece, original->id), FALSE);
        wg_selection_set_map(pasted, id, TRUE);
    }
    if (!paste_portals(draft, piece, new_ids, pasted, error))
        return FALSE;
    wg_clip_paste_stickies(draft, piece, new_ids, pasted);
    return wg_selection_n_placed(pasted) + wg_selection_n_portals(pasted) > 0 ||
           wg_fail(error, WG_ERROR_INVALID, _("This world lacks the maps that those portals join"));
}
