/* What an update in place has to say about single portals. */
#include "formats/core/format.h"

#include "world/edit.h"

void wg_revision_refuse(WgRevision *self, const WgPortal *portal, const char *reason)
{
    wg_warn(self->refused, _("portal %s (%s → %s): %s"), wg_integer_format(portal->id).text,
            portal->from, portal->to, reason);
}

void wg_revision_warn(WgRevision *self, const WgPortal *portal, const char *sentence)
{
    const WgMap *map = wg_world_map(self->project, portal->from);
    wg_warn(self->warnings, _("Portal %s in %s: %s"), wg_integer_format(portal->id).text,
            map != NULL ? wg_map_title(map) : portal->from, sentence);
}

void wg_revision_redirect(WgRevision *self, gint64 id, WgPoint at, const char *to, WgPoint land)
{
    g_autofree char *target = g_strdup(to);
    WgWorld *drafts[] = {self->after, self->project};
    for (gsize i = 0; i < G_N_ELEMENTS(drafts); i++) {
        WgPortal *portal = wg_edit_portal(drafts[i], id);
        wg_portal_set_at(portal, at);
        wg_text_set(&portal->to, target);
        portal->land = land;
    }
}

gboolean wg_revision_add(WgRevision *self, WgPortal *portal, GError **error)
{
    if (!wg_edit_add_portal(self->project, portal, error))
        return FALSE;
    wg_list_append(&self->after->portals, wg_record_ref(portal));
    return TRUE;
}

void wg_revision_remove(WgRevision *self, gint64 id)
{
    g_autoptr(WgSelection) removed = wg_selection_new();
    wg_selection_set_portal(removed, id, TRUE);
    wg_edit_delete(self->after, removed);
    wg_edit_delete(self->project, removed);
}
