#include "formats/core/areas.h"

#include "base/limits.h"

typedef struct {
    WgWorld *draft;
    WgList *portals;     /* the new list */
    GHashTable *present; /* one-cell portals that no area has taken over, by their ends */
    GHashTable *taken;   /* those that one has */
} Splitting;

/* Not if the portal is left out, or the file has no cells either. */
static gboolean needs_split(const WgCapacity *capacity, const WgSynced *synced,
                            const WgPortal *portal)
{
    if (wg_area_count_cells(portal->area) <= 1)
        return FALSE;
    const WgPortal *present = synced != NULL ? wg_list_find(synced->portals, &portal->id) : NULL;
    g_autoptr(WgPortal) held = wg_capacity_hold_portal(capacity, portal, present);
    return !wg_area_is_known(held->area) && held->at.known && held->enabled == portal->enabled &&
           held->scripted == portal->scripted;
}

static char *dup_ends(const WgPortal *portal)
{
    return g_strdup_printf("%d %d %d %d %d %zu %s%s", portal->at.x, portal->at.y,
                           portal->land.known, portal->land.x, portal->land.y, strlen(portal->from),
                           portal->from, portal->to);
}

static void list_present(const Splitting *self)
{
    const WgList *portals = self->draft->portals;
    for (guint i = 0; i < portals->length; i++) {
        WgPortal *portal = portals->records[i];
        if (portal->at.known && !wg_area_is_known(portal->area) && portal->enabled &&
            !portal->scripted && !wg_portal_is_gated(portal))
            g_hash_table_insert(self->present, dup_ends(portal), portal);
    }
}

static WgPortal *new_piece(const WgPortal *portal, WgPoint cell)
{
    WgPortal *piece = wg_record_copy(portal);
    piece->area = WG_NO_AREA;
    piece->seam = FALSE;
    piece->at = cell;
    if (portal->seam && portal->land.known) {
        gint64 x = (gint64)portal->land.x + cell.x - portal->at.x;
        gint64 y = (gint64)portal->land.y + cell.y - portal->at.y;
        piece->land =
            WG_POINT(CLAMP(x, -G_MAXINT32, G_MAXINT32), CLAMP(y, -G_MAXINT32, G_MAXINT32));
    }
    return piece;
}

/* After an update that the project never noted, the file has brought these very portals in. */
static gint64 find_id(const Splitting *self, const WgPortal *piece)
{
    g_autofree char *ends = dup_ends(piece);
    WgPortal *twin = g_hash_table_lookup(self->present, ends);
    if (twin == NULL)
        return self->draft->next_portal_id++;
    g_hash_table_remove(self->present, ends);
    g_hash_table_add(self->taken, twin);
    return twin->id;
}

static gboolean split(Splitting *self, const WgPortal *portal, GError **error)
{
    WgArea area = portal->area;
    if (wg_area_count_cells(area) > WG_MOST_SPLIT_CELLS)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("portal %s (%s → %s): this format has no areas, and a portal for each of "
                         "its %s cells would pass the limit of %d"),
                       wg_integer_format(portal->id).text, portal->from, portal->to,
                       wg_integer_format(wg_area_count_cells(area)).text, WG_MOST_SPLIT_CELLS);
    WgPoint own = wg_area_nearest_cell(area, portal->at);
    for (int i = 0; i < area.width * area.height; i++) {
        WgPortal *piece =
            new_piece(portal, WG_POINT(area.x + i % area.width, area.y + i / area.width));
        if (!wg_point_equal(piece->at, own))
            piece->id = find_id(self, piece);
        wg_list_append(&self->portals, piece);
    }
    if (self->portals->length > WG_MAX_PORTALS)
        return wg_fail(error, WG_ERROR_LIMIT,
                       _("with a portal for each cell of its areas, the world would pass the limit "
                         "of %d portals"),
                       WG_MAX_PORTALS);
    return self->draft->next_portal_id <= WG_MAX_NUMERIC_ID + 1 ||
           wg_fail(error, WG_ERROR_LIMIT, _("portal ids have reached the limit of 15 digits"));
}

static gboolean is_taken(gconstpointer portal, gconstpointer taken)
{
    return g_hash_table_contains((GHashTable *)taken, portal);
}

gboolean wg_areas_split(WgWorld *draft, const WgCapacity *capacity, GPtrArray *warnings,
                        GError **error)
{
    g_autoptr(WgList) before = wg_list_ref(draft->portals);
    guint n_split = 0;
    for (guint i = 0; i < before->length; i++)
        n_split += (guint)needs_split(capacity, draft->synced, before->records[i]);
    if (n_split == 0)
        return TRUE;

    g_autoptr(GHashTable) present = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    Splitting self = {draft, wg_list_new(&wg_portal_type), present, taken};
    list_present(&self);
    gboolean fits = TRUE;
    for (guint i = 0; i < before->length && fits; i++) {
        if (needs_split(capacity, draft->synced, before->records[i]))
            fits = split(&self, before->records[i], error);
        else
            wg_list_append(&self.portals, wg_record_ref(before->records[i]));
    }
    wg_list_remove_if(&self.portals, is_taken, taken);
    wg_list_unref(draft->portals);
    draft->portals = self.portals;
    wg_warn(warnings,
            ngettext("This %s file has no place for areas, so %u door becomes a portal per cell.",
                     "This %s file has no place for areas, so %u doors become a portal per cell.",
                     n_split),
            capacity->format, n_split);
    return fits;
}
