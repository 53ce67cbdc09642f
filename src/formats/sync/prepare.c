#include "formats/sync/prepare.h"

#include "formats/core/renaming.h"
#include "world/edit.h"

void wg_part_moved_portals(WgWorld *ours, GHashTable *renamed)
{
    if (ours->synced == NULL)
        return;
    g_autoptr(WgSynced) base = wg_record_copy(ours->synced);
    for (guint i = 0; i < base->portals->length; i++) {
        const WgPortal *old = base->portals->records[i];
        const WgPortal *portal = wg_world_portal(ours, old->id);
        if (portal == NULL || g_str_equal(portal->from, wg_follow_map_id(renamed, old->from)))
            continue;
        WgPortal *left = wg_record_copy(old);
        left->id = ours->next_portal_id++;
        wg_list_replace(&base->portals, i, left);
    }
    wg_edit_set_synced(ours, base);
}

static gboolean has_any(const WgList *records, const char *name)
{
    const WgField *field = wg_record_type_find(records->type, name);
    for (guint i = 0; i < records->length; i++)
        if (!wg_field_is_default(field, records->records[i]))
            return TRUE;
    return FALSE;
}

static gboolean learn_area(WgWorld *ours, WgSynced *base, const WgPortal *theirs)
{
    const WgPortal *old = wg_list_find(base->portals, &theirs->id);
    if (!wg_area_is_known(theirs->area) || old == NULL || !wg_point_equal(old->at, theirs->at))
        return FALSE;
    const WgPortal *own = wg_world_portal(ours, theirs->id);
    if (own != NULL && !wg_area_is_known(own->area)) {
        WgPortal *edited = wg_edit_portal(ours, theirs->id);
        edited->area = theirs->area;
        wg_portal_settle(edited, theirs->at, theirs->area);
    }
    WgPortal *learned = wg_record_copy(old);
    learned->area = theirs->area;
    wg_list_put(&base->portals, learned);
    return TRUE;
}

static gboolean learn_origin(WgWorld *ours, WgSynced *base, const WgMap *theirs)
{
    const WgMap *old = wg_list_find(base->maps, theirs->id);
    if (!theirs->origin.known || old == NULL)
        return FALSE;
    const WgMap *own = wg_world_map(ours, theirs->id);
    if (own != NULL && !own->origin.known)
        wg_edit_map(ours, theirs->id)->origin = theirs->origin;
    WgMap *learned = wg_record_copy(old);
    learned->origin = theirs->origin;
    wg_list_put(&base->maps, learned);
    return TRUE;
}

guint wg_learn_shapes(WgWorld *ours, const WgSynced *file)
{
    if (ours->synced == NULL || has_any(ours->synced->portals, "area") ||
        has_any(ours->synced->maps, "origin"))
        return 0;
    g_autoptr(WgSynced) base = wg_record_copy(ours->synced);
    guint count = 0;
    for (guint i = 0; i < file->portals->length; i++)
        count += (guint)learn_area(ours, base, file->portals->records[i]);
    for (guint i = 0; i < file->maps->length; i++)
        count += (guint)learn_origin(ours, base, file->maps->records[i]);
    wg_edit_set_synced(ours, base);
    return count;
}
