#include "formats/sync/identify.h"

#include "formats/core/renaming.h"
#include "formats/sync/match.h"

/* The portals that the file would have if the project were written to it. */
static WgList *list_as_written(const WgIdentifying *self)
{
    const WgCapacity *capacity = self->source->capacity;
    const WgList *portals = self->project->portals;
    WgList *list = wg_list_new(&wg_portal_type);
    for (guint i = 0; i < portals->length; i++) {
        const WgPortal *portal = portals->records[i];
        const WgPortal *base = wg_list_find(self->base, &portal->id);
        gboolean is_whole = capacity == NULL || (base != NULL && wg_record_equal(base, portal));
        g_autoptr(WgPortal) held =
            is_whole ? wg_record_ref(portal) : wg_capacity_hold_portal(capacity, portal, base);
        if (held->enabled == portal->enabled && held->scripted == portal->scripted &&
            wg_list_counts(portals, i))
            wg_list_append(&list, g_steal_pointer(&held));
    }
    return list;
}

static WgList *list_unwritten(const WgIdentifying *self)
{
    const WgList *portals = self->project->portals;
    WgList *list = wg_list_new(&wg_portal_type);
    for (guint i = 0; i < portals->length; i++) {
        const WgPortal *portal = portals->records[i];
        if (wg_list_find(self->base, &portal->id) == NULL && wg_list_counts(portals, i))
            wg_list_append(&list, wg_record_ref(portal));
    }
    return list;
}

/* How many portals the file or `known` has that the other lacks. */
static guint count_differences(const WgIdentifying *self, const WgList *known)
{
    g_autofree const WgPortal **partners = g_new0(const WgPortal *, self->file->length + 1);
    wg_match_portals(self->file, self->source->numbered, known, WG_IDENTICAL, partners);
    guint count = self->file->length + known->length;
    for (guint i = 0; i < self->file->length; i++)
        count -= partners[i] != NULL ? 2 : 0;
    return count;
}

/* The id in the project of each of the file's portals, or 0. The file may have been written by an
 * update that the project never noted, so it is compared first with whichever it is nearer to. */
static gint64 *find_partners(const WgIdentifying *self)
{
    const WgList *file = self->file;
    const WgSelection *numbered = self->source->numbered;
    g_autoptr(WgList) written = list_as_written(self);
    g_autoptr(WgList) unwritten = list_unwritten(self);
    guint n_changes = count_differences(self, self->base);
    gboolean was_written = n_changes > 0 && count_differences(self, written) < n_changes;
    const WgList *nearer = was_written ? written : self->base;
    const WgList *farther = was_written ? self->base : written;

    g_autofree const WgPortal **partners = g_new0(const WgPortal *, file->length + 1);
    for (guint likeness = WG_SAME_RECORD_AND_ID; likeness <= WG_SAME_RECORD; likeness *= 2) {
        wg_match_portals(file, numbered, nearer, (WgLikeness)likeness, partners);
        wg_match_portals(file, numbered, farther, (WgLikeness)likeness, partners);
    }
    wg_match_portals(file, numbered, self->base, WG_ANY_LIKENESS, partners);
    wg_match_portals(file, numbered, unwritten,
                     self->project->synced != NULL ? WG_IDENTICAL | WG_SAME_WAY_AND_CELL
                                                   : WG_ANY_LIKENESS,
                     partners);
    gint64 *ids = g_new0(gint64, file->length + 1);
    for (guint i = 0; i < file->length; i++)
        ids[i] = partners[i] != NULL ? partners[i]->id : 0;
    return ids;
}

/* Whether a row that is not this portal has its id. */
static gboolean is_displaced(const WgIdentifying *self, const WgPortal *portal)
{
    if (wg_selection_has_portal(self->source->numbered, portal->id))
        return TRUE;
    const WgList *reserved = self->source->reserved;
    const WgPortal *row = reserved != NULL ? wg_list_find(reserved, &portal->id) : NULL;
    if (row == NULL || !portal->enabled)
        return FALSE;
    /* A teleporter that became scripted left its row behind as an arrival, and may have moved. */
    if (row->from != NULL && portal->scripted)
        return FALSE;
    return row->from == NULL || !wg_point_equal(row->at, portal->at) ||
           !g_str_equal(wg_follow_map_id(self->renamed, row->from), portal->from);
}

void wg_identify_portals(const WgIdentifying *self, GHashTable *of_project, GHashTable *of_file,
                         gint64 *next_id)
{
    const WgSelection *numbered = self->source->numbered;
    g_autofree gint64 *partners = find_partners(self);
    g_autoptr(WgSelection) settled = wg_selection_new();
    for (guint i = 0; i < self->file->length; i++) {
        gint64 id = ((const WgPortal *)self->file->records[i])->id;
        if (partners[i] == 0 || !wg_selection_has_portal(numbered, id))
            continue;
        wg_numbering_set(of_project, partners[i], id);
        wg_selection_set_portal(settled, partners[i], TRUE);
    }
    const WgList *lists[] = {self->project->portals, self->base};
    for (gsize list = 0; list < G_N_ELEMENTS(lists); list++) {
        for (guint i = 0; i < lists[list]->length; i++) {
            const WgPortal *portal = lists[list]->records[i];
            if (!wg_selection_has_portal(settled, portal->id) && is_displaced(self, portal))
                wg_numbering_set(of_project, portal->id, (*next_id)++);
            wg_selection_set_portal(settled, portal->id, TRUE);
        }
    }
    for (guint i = 0; i < self->file->length; i++) {
        gint64 id = ((const WgPortal *)self->file->records[i])->id;
        if (!wg_selection_has_portal(numbered, id))
            wg_numbering_set(of_file, id,
                             partners[i] != 0 ? wg_numbering_get(of_project, partners[i])
                                              : (*next_id)++);
    }
}
