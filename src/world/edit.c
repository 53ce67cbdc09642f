#include "world/edit.h"

#include "base/limits.h"
#include "world/field-text.h"
#include "world/lookup.h"
#include "world/own-fields.h"
#include "world/record-json.h"
#include "world/regions.h"
#include "world/stickies.h"

char *wg_edit_propose_map_id(const WgWorld *world)
{
    gint64 highest = 0;
    for (guint i = 0; i < world->maps->length; i++) {
        gint64 number = 0;
        if (wg_map_id_is_number(((const WgMap *)world->maps->records[i])->id, &number))
            highest = MAX(highest, number);
    }
    while (wg_world_map(world, wg_integer_format(++highest).text) != NULL)
        continue;
    return g_strdup(wg_integer_format(highest).text);
}

static gboolean check_id_is_free(const WgWorld *world, const char *id, GError **error)
{
    const WgMap *other = wg_world_map(world, id);
    return other == NULL ||
           wg_fail(error, WG_ERROR_INVALID, _("“%s” already has this id"), wg_map_title(other));
}

gboolean wg_edit_add_map(WgWorld *draft, WgMap *map, GError **error)
{
    g_autoptr(WgMap) owned = map;
    if (draft->maps->length >= WG_MAX_MAPS)
        return wg_fail(error, WG_ERROR_LIMIT, _("there are more maps than the limit of %d"),
                       WG_MAX_MAPS);
    if (!check_id_is_free(draft, map->id, error))
        return FALSE;
    wg_list_append(&draft->maps, g_steal_pointer(&owned));
    return TRUE;
}

gint64 wg_edit_add_portal(WgWorld *draft, WgPortal *portal, GError **error)
{
    g_autoptr(WgPortal) owned = portal;
    if (draft->portals->length >= WG_MAX_PORTALS)
        return wg_fail(error, WG_ERROR_LIMIT, _("there are more portals than the limit of %d"),
                       WG_MAX_PORTALS);
    if (draft->next_portal_id > WG_MAX_NUMERIC_ID)
        return wg_fail(error, WG_ERROR_LIMIT, _("portal ids have reached the limit of 15 digits"));
    wg_portal_set_at(portal, portal->at);
    portal->id = draft->next_portal_id++;
    wg_list_append(&draft->portals, g_steal_pointer(&owned));
    return portal->id;
}

WgPortal *wg_portal_new_return(const WgPortal *portal)
{
    WgPortal *back = wg_portal_new(portal->to, portal->from);
    back->at = portal->land;
    back->land = portal->at;
    back->kind = portal->kind;
    back->cost = portal->cost;
    return back;
}

static gpointer edit_at(WgList **list, guint index)
{
    gpointer copy = wg_record_copy((*list)->records[index]);
    wg_list_replace(list, index, copy);
    return copy;
}

WgMap *wg_edit_map(WgWorld *draft, const char *id)
{
    return edit_at(&draft->maps, (guint)wg_list_index_of(draft->maps, id));
}

WgPortal *wg_edit_portal(WgWorld *draft, gint64 id)
{
    return edit_at(&draft->portals, (guint)wg_list_index_of(draft->portals, &id));
}

static gboolean names_map(const WgJson *json, const char *id)
{
    g_autofree char *named = wg_map_id_from_json(json);
    return g_strcmp0(named, id) == 0;
}

static gboolean holds_map_ids(const WgField *field)
{
    return (field->flags & WG_FIELD_IDS) && !g_str_equal(field->name, "portals");
}

/* A copy that has `new_id` wherever `record` names the map; NULL if it does not name it. */
static gpointer rename_in_record(const WgRecord *record, const char *id, const char *new_id)
{
    gpointer copy = NULL;
    for (const WgField *field = record->type->fields;
         field < record->type->fields + record->type->n_fields; field++) {
        if ((field->type != WG_FIELD_MAP_ID && field->type != WG_FIELD_RECORD &&
             !holds_map_ids(field)) ||
            wg_field_is_default(field, record))
            continue;
        gconstpointer value = WG_FIELD_VALUE(const gpointer, record, field);
        gpointer inner =
            field->type == WG_FIELD_RECORD ? rename_in_record(value, id, new_id) : NULL;
        if (field->type == WG_FIELD_RECORD   ? inner == NULL
            : field->type == WG_FIELD_MAP_ID ? !g_str_equal(value, id)
                                             : !g_strv_contains(value, id))
            continue;
        copy = copy != NULL ? copy : wg_record_copy(record);
        if (inner != NULL) {
            wg_field_reset(field, copy);
            WG_FIELD_VALUE(gpointer, copy, field) = inner;
        } else if (field->type == WG_FIELD_MAP_ID) {
            wg_text_set(&WG_FIELD_VALUE(char *, copy, field), new_id);
        }
        for (char **word = holds_map_ids(field) ? WG_FIELD_VALUE(GStrv, copy, field) : NULL;
             word != NULL && *word != NULL; word++)
            if (g_str_equal(*word, id))
                wg_text_set(word, new_id);
    }
    return copy;
}

static gboolean places_map(gconstpointer placement, gconstpointer id)
{
    return g_str_equal(((const WgPlacement *)placement)->map, id);
}

static gboolean change_map_id(WgWorld *draft, const char *id, const char *new_id, GError **error)
{
    if (!check_id_is_free(draft, new_id, error))
        return FALSE;
    wg_list_remove_if(&draft->layout, places_map, new_id);
    WgList **lists[] = {&draft->maps,    &draft->portals, &draft->layout,  &draft->rules,
                        &draft->waivers, &draft->views,   &draft->stickies};
    for (gsize list = 0; list < G_N_ELEMENTS(lists); list++) {
        for (guint i = 0; i < (*lists[list])->length; i++) {
            gpointer renamed = rename_in_record((*lists[list])->records[i], id, new_id);
            if (renamed != NULL)
                wg_list_replace(lists[list], i, renamed);
        }
    }
    if (g_strcmp0(draft->home, id) == 0)
        wg_text_set(&draft->home, new_id);
    return TRUE;
}

gboolean wg_edit_set_text(WgWorld *draft, gconstpointer record, const WgField *field,
                          const char *text, GError **error)
{
    if (wg_field_is_own(field)) {
        g_autoptr(GPtrArray) records = g_ptr_array_new();
        g_ptr_array_add(records, (gpointer)record);
        return wg_edit_set_own_text(draft, records, field, text, error);
    }
    g_autoptr(WgRecord) original = wg_record_ref(record);
    g_autoptr(WgRecord) changed = wg_record_copy(record);
    if (!wg_field_set_text(field, changed, text, error))
        return FALSE;
    if (wg_field_equal(field, original, changed))
        return TRUE;

    if (field->type == WG_FIELD_MAP_ID && original->type == &wg_map_type)
        return change_map_id(draft, ((WgMap *)original)->id, ((WgMap *)changed)->id, error);
    if (field->type == WG_FIELD_MAP_ID && !wg_field_is_default(field, changed)) {
        char **reference = &WG_FIELD_VALUE(char *, changed, field);
        const WgMap *map = wg_world_look_up(draft, *reference, error);
        if (map == NULL)
            return FALSE;
        wg_text_set(reference, map->id);
    }

    if (original->type == &wg_world_type) {
        wg_field_copy(field, draft, changed);
    } else if (original->type == &wg_portal_type) {
        WgPortal *portal = wg_edit_portal(draft, ((WgPortal *)original)->id);
        WgPortal before = *portal;
        wg_field_copy(field, portal, changed);
        wg_portal_settle(portal, before.at, before.area);
    } else {
        WgMap *map = wg_edit_map(draft, ((WgMap *)original)->id);
        wg_field_copy(field, map, changed);
        if (field->offset == offsetof(WgMap, grid))
            g_clear_pointer(&map->painted, wg_grid_unref);
    }
    return TRUE;
}

static gboolean mentions(const WgJson *json, const char *id)
{
    for (guint i = 0; i < wg_json_length(json); i++)
        if (mentions(wg_json_at(json, i), id))
            return TRUE;
    return json != NULL && names_map(json, id);
}

gboolean wg_world_extras_mention(const WgWorld *world, const char *id)
{
    for (guint i = 0; i < world->maps->length; i++)
        if (mentions(((const WgMap *)world->maps->records[i])->extra, id))
            return TRUE;
    for (guint i = 0; i < world->portals->length; i++)
        if (mentions(((const WgPortal *)world->portals->records[i])->extra, id))
            return TRUE;
    return FALSE;
}

typedef struct {
    const WgWorld *world;
    const WgSelection *selection;
} Deletion;

static gboolean portal_goes(gconstpointer record, gconstpointer data)
{
    const WgPortal *portal = record;
    const Deletion *deletion = data;
    return wg_selection_has_map(deletion->selection, portal->from) ||
           wg_selection_has_map(deletion->selection, portal->to) ||
           (wg_selection_has_portal(deletion->selection, portal->id) &&
            wg_world_portal(deletion->world, portal->id) == portal);
}

static gboolean map_goes(gconstpointer map, gconstpointer selection)
{
    return wg_selection_has_record(selection, map);
}

static gboolean placement_goes(gconstpointer placement, gconstpointer selection)
{
    return wg_selection_has_map(selection, ((const WgPlacement *)placement)->map);
}

guint wg_edit_delete(WgWorld *draft, const WgSelection *selection)
{
    g_autoptr(WgList) before = wg_list_ref(draft->maps);
    wg_list_remove_if(&draft->maps, map_goes, selection);
    wg_edit_follow_regions(draft, before);
    wg_list_remove_if(&draft->stickies, wg_sticky_goes_with, selection);
    wg_list_remove_if(&draft->layout, placement_goes, selection);
    if (draft->home != NULL && wg_selection_has_map(selection, draft->home))
        wg_text_set(&draft->home, NULL);
    return wg_list_remove_if(&draft->portals, portal_goes, &(Deletion){draft, selection});
}

void wg_edit_set_enabled(WgWorld *draft, const WgSelection *selection, gboolean enabled)
{
    g_autoptr(GPtrArray) maps = wg_selection_records(selection, draft->maps);
    g_autoptr(GPtrArray) portals = wg_selection_records(selection, draft->portals);
    for (guint i = 0; i < maps->len; i++)
        wg_edit_map(draft, ((const WgMap *)maps->pdata[i])->id)->enabled = enabled;
    for (guint i = 0; i < portals->len; i++)
        wg_edit_portal(draft, ((const WgPortal *)portals->pdata[i])->id)->enabled = enabled;
}

void wg_edit_place(WgWorld *draft, const char *id, WgPoint position, gboolean pinned)
{
    const WgPlacement *old = wg_list_find(draft->layout, id);
    WgPlacement *placement = old != NULL ? wg_record_copy(old) : wg_record_new(&wg_placement_type);
    wg_text_set(&placement->map, id);
    placement->pos = wg_position_clamp(position);
    placement->pinned = pinned;
    wg_list_put(&draft->layout, placement);
}

void wg_edit_place_in_atlas(WgWorld *draft, const char *id, WgPoint position)
{
    const WgPlacement *old = wg_list_find(draft->layout, id);
    WgPlacement *placement = old != NULL ? wg_record_copy(old) : wg_record_new(&wg_placement_type);
    wg_text_set(&placement->map, id);
    placement->atlas = position.known ? wg_position_clamp(position) : WG_NOWHERE;
    wg_list_put(&draft->layout, placement);
}

void wg_edit_move(WgWorld *draft, const WgSelection *selection, int dx, int dy)
{
    g_autoptr(GPtrArray) maps = wg_selection_records(selection, draft->maps);
    for (guint i = 0; i < maps->len; i++) {
        const WgMap *map = maps->pdata[i];
        WgPoint position = wg_world_position(draft, map->id);
        wg_edit_place(draft, map->id, WG_POINT(position.x + dx, position.y + dy), TRUE);
    }
}

void wg_edit_set_synced(WgWorld *draft, const WgSynced *synced)
{
    WgSynced *kept = wg_record_ref(synced);
    g_clear_pointer(&draft->synced, wg_record_unref);
    draft->synced = kept;
}

static void rebase_path(char **path, const WgWorld *from, const WgWorld *to)
{
    if (*path == NULL || g_path_is_absolute(*path))
        return;
    g_autofree char *absolute = wg_world_resolve_path(from, *path);
    g_free(*path);
    *path = wg_world_refer_to(to, absolute);
}

/* `after` is `before` rebased. Both may be NULL. */
static void rebase_maps(WgList **maps, const WgList *before, const WgList *after,
                        const WgWorld *from, const WgWorld *to)
{
    if (*maps == before) {
        wg_list_unref(*maps);
        *maps = wg_list_ref(after);
        return;
    }
    for (guint i = 0; i < (*maps)->length; i++) {
        const WgMap *map = (*maps)->records[i];
        if (map->grid == NULL && map->image == NULL)
            continue;
        int twin = before != NULL ? wg_list_index_of(before, map->id) : -1;
        if (twin >= 0 && before->records[twin] == map) {
            wg_list_replace(maps, i, wg_record_ref(after->records[twin]));
            continue;
        }
        WgMap *moved = edit_at(maps, i);
        rebase_path(&moved->grid, from, to);
        rebase_path(&moved->image, from, to);
    }
}

static void rebase(WgWorld *draft, const char *folder, const WgWorld *before, const WgWorld *after)
{
    if (g_str_equal(draft->folder, folder))
        return;
    g_autoptr(WgWorld) from = wg_record_copy(draft);
    wg_text_set(&draft->folder, folder);
    rebase_maps(&draft->maps, before->maps, after->maps, from, draft);
    for (guint i = 0; i < draft->views->length; i++) {
        WgView *view = edit_at(&draft->views, i);
        rebase_path(&view->path, from, draft);
        rebase_path(&view->compare, from, draft);
    }
    for (guint i = 0; i < draft->exports->length; i++)
        rebase_path(&((WgExport *)edit_at(&draft->exports, i))->path, from, draft);
    if (draft->synced != NULL && draft->synced == before->synced) {
        wg_edit_set_synced(draft, after->synced);
    } else if (draft->synced != NULL) {
        wg_record_unref(draft->synced);
        draft->synced = wg_record_copy(from->synced);
        rebase_maps(&draft->synced->maps, NULL, NULL, from, draft);
    }
    if (draft->source != NULL) {
        wg_record_unref(draft->source);
        draft->source = wg_record_copy(from->source);
        rebase_path(&draft->source->path, from, draft);
        rebase_path(&draft->source->maps, from, draft);
    }
}

void wg_edit_rebase(WgWorld *draft, const char *folder)
{
    static const WgWorld nothing;
    rebase(draft, folder, &nothing, &nothing);
}

void wg_edit_rebase_like(WgWorld *draft, const WgWorld *before, const WgWorld *after)
{
    if (g_str_equal(draft->folder, before->folder))
        rebase(draft, after->folder, before, after);
    else
        wg_edit_rebase(draft, after->folder);
}
