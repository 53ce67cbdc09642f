#include "session/addition.h"

#include "draw/arrange.h"
#include "formats/sync/source.h"
#include "world/edit.h"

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

static gboolean add_map(const WgAddition *self, WgWorld *draft, WgSelection *added, GError **error)
{
    WgMap *map = wg_map_new(self->to, self->name);
    if (self->from != NULL)
        wg_text_set(&map->region, wg_world_map(draft, self->from)->region);
    if (!wg_edit_add_map(draft, map, error) || !wg_source_check_map_id(draft, self->to, error))
        return FALSE;
    wg_selection_set_map(added, self->to, TRUE);
    wg_arrange_block(draft, added, self->position);
    return TRUE;
}

static gboolean add_portals(const WgAddition *self, WgWorld *draft, WgSelection *added,
                            GError **error)
{
    WgPortal *portal = wg_portal_new(self->from, self->to);
    portal->at = self->at;
    portal->land = self->land;
    if (!wg_edit_add_portal(draft, portal, error))
        return FALSE;
    wg_selection_set_portal(added, portal->id, !self->adds_map);
    if (self->one_way)
        return TRUE;
    gint64 back = wg_edit_add_portal(draft, wg_portal_new_return(portal), error);
    wg_selection_set_portal(added, back, !self->adds_map);
    return back != 0;
}

gboolean wg_addition_commit(const WgAddition *self, WgDocument *document, GError **error)
{
    g_autoptr(WgWorld) draft = wg_document_draft(document);
    g_autoptr(WgSelection) added = wg_selection_new();
    if (self->from != NULL && wg_world_map(draft, self->from) == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("Map %s no longer exists"), self->from);
    if ((self->adds_map && !add_map(self, draft, added, error)) ||
        (self->from != NULL && !add_portals(self, draft, added, error)))
        return FALSE;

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
