#include "session/door-edits.h"

#include "formats/sync/source.h"
#include "session/own-fields.h"
#include "world/edit.h"
#include "world/field-text.h"

static gboolean has_an_area(const WgList *portals)
{
    for (guint i = 0; i < portals->length; i++)
        if (wg_area_is_known(((const WgPortal *)portals->records[i])->area))
            return TRUE;
    return FALSE;
}

static gboolean source_holds_areas(const WgWorld *world)
{
    const WgCapacity *capacity = wg_source_get_capacity(world);
    if (capacity == NULL)
        return world->synced != NULL && has_an_area(world->synced->portals);
    g_autoptr(WgPortal) portal = wg_portal_new("1", "2");
    wg_portal_set_area(portal, WG_AREA(0, 0, 2, 1));
    g_autoptr(WgPortal) held = capacity->hold_portal(capacity, portal);
    return wg_area_is_known(held->area);
}

WgDoorStyle wg_world_door_style(const WgWorld *world)
{
    const WgFormat *format = wg_format_of_source(world);
    gboolean is_written = format != NULL && format->update != NULL;
    return is_written && !source_holds_areas(world) ? WG_DOORS_AS_RUNS : WG_DOORS_AS_AREAS;
}

WgDoorMaker wg_document_get_door_maker(WgDocument *self)
{
    return (WgDoorMaker){.walker = wg_document_get_walker(self),
                         .style = wg_world_door_style(wg_document_get_world(self))};
}

void wg_document_select_door(WgDocument *self, const WgPortal *portal)
{
    g_autoptr(WgSelection) selection = wg_selection_new();
    g_autoptr(WgDoors) doors =
        portal != NULL ? wg_doors_new(wg_document_get_world(self), portal->from) : NULL;
    const WgDoor *door = doors != NULL ? wg_doors_find(doors, portal->id) : NULL;
    if (door != NULL)
        wg_selection_set_door(selection, door, TRUE);
    wg_document_select(self, selection);
}

static gboolean is_selected(const WgPortal *portal, gconstpointer selection)
{
    return wg_selection_has_portal(selection, portal->id);
}

WgDoors *wg_doors_new_selected(const WgWorld *world, const WgSelection *selection)
{
    return wg_doors_new_among(world, is_selected, selection);
}

static void commit_in_map(WgDocument *self, const WgWorld *draft, const char *what,
                          const char *map_id)
{
    g_autofree char *map = wg_world_describe_map(draft, map_id);
    g_autofree char *description = g_strdup_printf(_("%s in %s"), what, map);
    wg_document_commit(self, draft, description);
}

void wg_document_move_door(WgDocument *self, const WgDoor *door, WgPoint cell)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self);
    wg_edit_move_door(draft, door, cell);
    commit_in_map(self, draft, _("Moved a door"), door->middle->from);
}

void wg_document_move_landings(WgDocument *self, const WgDoor *door, WgPoint cell)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self);
    wg_edit_move_landings(draft, door, cell);
    commit_in_map(self, draft, _("Placed a landing"), door->middle->to);
}

void wg_document_retarget_door(WgDocument *self, const WgDoor *door, const char *to, WgPoint land)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self);
    wg_edit_retarget_door(draft, door, to, land);
    commit_in_map(self, draft, _("Placed a landing"), to);
}

gboolean wg_document_resize_door(WgDocument *self, const WgDoor *door, WgArea bounds,
                                 GError **error)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self);
    g_autoptr(WgSelection) resized = wg_selection_new();
    if (!wg_edit_resize_door(draft, door, bounds, wg_world_door_style(draft), resized, error))
        return FALSE;
    gboolean was_selected = wg_selection_has_door(wg_document_get_selection(self), door);
    commit_in_map(self, draft, _("Resized a door"), door->middle->from);
    if (was_selected)
        wg_document_select(self, resized);
    return TRUE;
}

WgPortal *wg_door_dup_stand_in(const WgDoor *door)
{
    WgPortal *portal = wg_record_copy(door->middle);
    portal->land = wg_door_find_landing(door);
    if (door->n_portals > 1)
        portal->area = door->bounds;
    return portal;
}

gboolean wg_field_places_door(const WgField *field)
{
    static const char *const names[] = {"at", "area", "land"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (field == wg_record_type_find(&wg_portal_type, names[i]))
            return TRUE;
    return FALSE;
}

gboolean wg_document_place_door(WgDocument *self, const WgDoor *door, const WgField *field,
                                const char *text, GError **error)
{
    g_autoptr(WgPortal) typed = wg_door_dup_stand_in(door);
    if (!wg_field_set_text(field, typed, text, error))
        return FALSE;
    if (field->offset == offsetof(WgPortal, land)) {
        wg_document_move_landings(self, door, typed->land);
        return TRUE;
    }
    if (field->type == WG_FIELD_AREA && wg_area_is_known(wg_portal_cells(typed)))
        return wg_document_resize_door(self, door, wg_portal_cells(typed), error);
    if (door->n_portals > 1 && typed->at.known) {
        wg_document_move_door(self, door, typed->at);
        return TRUE;
    }
    g_autoptr(WgSelection) portals = wg_selection_new();
    wg_selection_set_door(portals, door, TRUE);
    return wg_document_set_field(self, &wg_portal_type, portals, field, text, error);
}

void wg_document_add_returns(WgDocument *self)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self);
    g_autoptr(WgDoors) doors = wg_doors_new_selected(draft, wg_document_get_selection(self));
    g_autoptr(WgSelection) added = wg_selection_new();
    g_autoptr(GError) error = NULL;
    WgDoorMaker maker = wg_document_get_door_maker(self);
    for (guint i = 0; i < doors->length; i++) {
        if (!wg_door_maker_add_return(maker, draft, &doors->doors[i], added, &error)) {
            wg_document_tell(self, "%s", error->message);
            return;
        }
    }
    wg_edit_complete_new_records(draft, wg_document_get_world(self));
    guint n_added = wg_selection_n_portals(added);
    g_autofree char *description = g_strdup_printf(
        ngettext("Added %u return portal", "Added %u return portals", n_added), n_added);
    wg_document_commit(self, draft, description);
    wg_document_select(self, added);
}

WgSelection *wg_document_dup_selection_with_exits(WgDocument *self)
{
    const WgList *portals = wg_document_get_world(self)->portals;
    WgSelection *selection = wg_selection_copy(wg_document_get_selection(self));
    for (guint i = 0; i < portals->length; i++)
        if (wg_selection_has_map(selection, ((const WgPortal *)portals->records[i])->from))
            wg_selection_set_record(selection, portals->records[i], TRUE);
    return selection;
}
