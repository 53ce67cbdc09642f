#include "session/addition.h"

#include "draw/arrange.h"
#include "formats/sync/source.h"
#include "session/own-fields.h"
#include "world/edit.h"
#include "world/record-json.h"

#include <string.h>

#define MOST_COUNTED_DIGITS 9

gboolean wg_world_needs_cells(const WgWorld *world)
{
    const WgCapacity *capacity = wg_source_get_capacity(world);
    return capacity != NULL && capacity->needs_cell;
}

gboolean wg_world_uses_cells(const WgWorld *world)
{
    for (guint i = 0; i < world->portals->length; i++)
        if (((const WgPortal *)world->portals->records[i])->at.known)
            return TRUE;
    return wg_world_needs_cells(world);
}

char *wg_addition_propose_id(const WgWorld *world, const char *from)
{
    if (from == NULL || wg_map_id_is_number(from, NULL))
        return wg_edit_propose_map_id(world);
    int n_digits = 0;
    const char *digits = from + strlen(from);
    for (; digits > from && n_digits < MOST_COUNTED_DIGITS && g_ascii_isdigit(digits[-1]); digits--)
        n_digits++;
    if (n_digits == 0)
        return wg_edit_propose_map_id(world);
    for (int number = (int)g_ascii_strtoll(digits, NULL, 10) + 1;; number++) {
        g_autofree char *id =
            g_strdup_printf("%.*s%0*d", (int)(digits - from), from, n_digits, number);
        if (wg_world_map(world, id) == NULL)
            return g_steal_pointer(&id);
    }
}

static gboolean add_map(const WgAddition *self, WgWorld *draft, WgSelection *added, GError **error)
{
    WgMap *map = wg_map_new(self->to, self->name);
    if (self->from != NULL)
        wg_text_set(&map->region, wg_world_map(draft, self->from)->region);
    if (!wg_edit_add_map(draft, map, error) || !wg_source_check_map_id(draft, self->to, error))
        return FALSE;
    wg_selection_set_map(added, self->to, TRUE);
    wg_arrange_block(draft, added, self->position);
    wg_edit_place_in_atlas(draft, self->to, self->atlas_position);
    return TRUE;
}

static gboolean add_doors(const WgAddition *self, WgDocument *document, WgWorld *draft,
                          WgSelection *added, GError **error)
{
    WgDoorMaker maker = wg_document_get_door_maker(document);
    g_autoptr(WgDoorSite) here = wg_door_maker_new_site(maker, draft, self->from);
    g_autoptr(WgDoorSite) there = wg_door_maker_new_site(maker, draft, self->to);
    g_autoptr(WgPortal) model = wg_portal_new(self->from, self->to);
    model->kind = self->kind;
    g_autoptr(WgPortal) back_model = wg_portal_new_return(model);
    WgDoorStyle style = wg_world_door_style(draft);
    WgNewDoor door = {.model = model, .cells = self->cells, .arrival = there, .style = style};
    WgNewDoor back = {.model = back_model, .arrival = here, .style = style};
    if (!wg_area_is_known(door.cells))
        door.cells = wg_door_site_widen(here, self->at, self->width, self->axis);
    if (self->one_way) {
        door.doorstep = wg_area_of_cell(self->land);
        return wg_edit_add_door(draft, &door, added, error);
    }
    if (self->land.known) {
        back.cells = wg_door_site_find_door(there, self->land, door.cells, &door.doorstep);
    } else {
        back.cells = wg_door_site_widen(there, self->back, self->width, self->axis);
        door.doorstep = wg_door_site_find_doorstep(there, back.cells);
    }
    back.doorstep = wg_door_site_find_doorstep(here, door.cells);
    return wg_edit_add_door(draft, &door, added, error) &&
           wg_edit_add_door(draft, &back, added, error);
}

gboolean wg_addition_apply(const WgAddition *self, WgDocument *document, WgWorld *draft,
                           WgSelection *added, GError **error)
{
    g_autoptr(WgSelection) unselected = wg_selection_new();
    if (self->from != NULL && wg_world_map(draft, self->from) == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("Map %s no longer exists"), self->from);
    if (self->adds_map && !add_map(self, draft, added, error))
        return FALSE;
    return self->from == NULL ||
           add_doors(self, document, draft, self->adds_map ? unselected : added, error);
}

gboolean wg_addition_commit(const WgAddition *self, WgDocument *document, GError **error)
{
    g_autoptr(WgWorld) draft = wg_document_draft(document);
    g_autoptr(WgSelection) added = wg_selection_new();
    if (!wg_addition_apply(self, document, draft, added, error))
        return FALSE;
    wg_edit_complete_new_records(draft, wg_document_get_world(document));

    g_autofree char *from = self->from != NULL ? wg_world_describe_map(draft, self->from) : NULL;
    g_autofree char *to = wg_world_describe_map(draft, self->to);
    g_autofree char *description =
        self->adds_map  ? g_strdup_printf(_("Added %s"), to)
        : self->one_way ? g_strdup_printf(_("Added a portal from %s to %s"), from, to)
                        : g_strdup_printf(_("Added portals between %s and %s"), from, to);
    wg_document_commit(document, draft, description);
    wg_document_select(document, added);
    return TRUE;
}
