#include "formats/core/faults.h"

gconstpointer wg_synced_find(const WgSynced *present, const WgRecord *record)
{
    if (present == NULL)
        return NULL;
    if (record->type == &wg_map_type)
        return wg_list_find(present->maps, ((const WgMap *)record)->id);
    return wg_list_find(present->portals, &((const WgPortal *)record)->id);
}

static const char *get_encoding(const WgWorld *project)
{
    return project->source != NULL ? project->source->encoding : NULL;
}

gboolean wg_synced_has(const WgSynced *present, gconstpointer held)
{
    gconstpointer old = wg_synced_find(present, held);
    return old != NULL && wg_record_equal(held, old);
}

const char *wg_faults_find(const WgCapacity *capacity, const WgWorld *world,
                           const WgSynced *present, gconstpointer held)
{
    if (capacity->engine != NULL && ((const WgRecord *)held)->type == &wg_map_type)
        return wg_synced_find(present, held) == NULL ? wg_engine_rules_find_map_fault(TRUE) : NULL;
    if (capacity->engine != NULL && !wg_synced_has(present, held))
        return wg_engine_rules_find_fault(capacity->engine, world, held,
                                          wg_synced_find(present, held));
    if (capacity->has_file_per_map && ((const WgRecord *)held)->type == &wg_map_type &&
        present != NULL && wg_synced_find(present, held) == NULL)
        return wg_engine_rules_find_map_fault(TRUE);
    if (capacity->find_fault == NULL || wg_synced_has(present, held))
        return NULL;
    return capacity->find_fault(held, wg_synced_find(present, held),
                                present != NULL ? get_encoding(world) : NULL);
}

char *wg_faults_describe(const WgWorld *world, gconstpointer record, const char *fault)
{
    if (((const WgRecord *)record)->type == &wg_map_type) {
        g_autofree char *name = wg_world_describe_map(world, ((const WgMap *)record)->id);
        return g_strdup_printf(_("map %s: %s"), name, fault);
    }
    const WgPortal *portal = record;
    return g_strdup_printf(_("portal %s (%s → %s): %s"), wg_integer_format(portal->id).text,
                           portal->from, portal->to, fault);
}

gboolean wg_faults_is_fixed(const WgCapacity *capacity, const WgPortal *present)
{
    return capacity->engine != NULL && present != NULL &&
           capacity->engine->find_fixture(present) != NULL;
}

/* Why an engine's project cannot lose a record of its own that `world` has left out, or NULL. */
static const char *find_removal_fault(const WgCapacity *capacity, const WgWorld *world,
                                      const WgRecord *present)
{
    if (present->type == &wg_map_type)
        return wg_world_map(world, ((const WgMap *)present)->id) == NULL
                   ? wg_engine_rules_find_map_fault(FALSE)
                   : NULL;
    const WgPortal *old = (const WgPortal *)present;
    const WgPortal *portal = wg_world_portal(world, old->id);
    if (portal != NULL &&
        (wg_faults_is_fixed(capacity, old) || (portal->enabled && !portal->scripted)))
        return NULL;
    return wg_engine_rules_find_fault(capacity->engine, world, NULL, old);
}

void wg_faults_list_removals(const WgCapacity *capacity, const WgWorld *earlier,
                             const WgWorld *world, const WgSynced *present, GPtrArray *faults)
{
    if (capacity->engine == NULL || present == NULL)
        return;
    const WgList *lists[] = {present->maps, present->portals};
    for (gsize list = 0; list < G_N_ELEMENTS(lists); list++) {
        for (guint i = 0; i < lists[list]->length; i++) {
            const WgRecord *record = lists[list]->records[i];
            const char *fault = find_removal_fault(capacity, world, record);
            if (fault != NULL &&
                (earlier == NULL || find_removal_fault(capacity, earlier, record) == NULL))
                g_ptr_array_add(faults, wg_faults_describe(world, record, fault));
        }
    }
}

const char *wg_capacity_find_id_fault(const WgCapacity *capacity, const WgWorld *project,
                                      const char *id)
{
    if (capacity->find_fault == NULL)
        return NULL;
    g_autoptr(WgMap) map = wg_map_new(id, NULL);
    g_autoptr(WgPortal) portal = wg_portal_new(id, id);
    portal->at = portal->land = WG_POINT(0, 0);
    const char *fault = capacity->find_fault(map, NULL, get_encoding(project));
    return fault != NULL ? fault : capacity->find_fault(portal, NULL, get_encoding(project));
}

/* A portal that is not written has none, and missing cells are left to the checks. */
static const char *find_edited_fault(const WgCapacity *capacity, const WgWorld *world,
                                     gconstpointer record)
{
    if (((const WgRecord *)record)->type == &wg_map_type) {
        g_autoptr(WgMap) held = capacity->hold_map(capacity, record);
        return wg_faults_find(capacity, world, world->synced, held);
    }
    const WgPortal *portal = record;
    const WgPortal *present = wg_synced_find(world->synced, record);
    if (!wg_faults_is_fixed(capacity, present) && (!portal->enabled || portal->scripted))
        return NULL;
    if (capacity->engine == NULL && (!portal->at.known || !portal->land.known))
        return NULL;
    g_autoptr(WgPortal) held = wg_capacity_hold_portal(capacity, portal, present);
    return wg_faults_find(capacity, world, world->synced, held);
}

static const WgJson *extra_of(const WgRecord *record)
{
    return record->type == &wg_map_type ? ((const WgMap *)record)->extra
                                        : ((const WgPortal *)record)->extra;
}

gboolean wg_capacity_holds_member(const WgCapacity *capacity, gconstpointer record, const char *key)
{
    g_autoptr(WgRecord) held = ((const WgRecord *)record)->type == &wg_map_type
                                   ? &capacity->hold_map(capacity, record)->record
                                   : &capacity->hold_portal(capacity, record)->record;
    return wg_json_get(extra_of(held), key) != NULL;
}

static char *describe_unheld_member(const WgCapacity *capacity, const WgWorld *after,
                                    gconstpointer old, gconstpointer record)
{
    const WgJson *extra = extra_of(record);
    for (guint i = 0; i < wg_json_length(extra); i++) {
        const WgJson *member = wg_json_at(extra, i);
        if (old != NULL && wg_json_equal(wg_json_get(extra_of(old), member->key), member))
            continue;
        if (wg_capacity_holds_member(capacity, record, member->key))
            continue;
        g_autofree char *fault =
            g_strdup_printf(_("“%s” has no place there, and stays in the project"), member->key);
        return wg_faults_describe(after, record, fault);
    }
    return NULL;
}

static char *describe_new_fault(const WgCapacity *capacity, const WgWorld *before,
                                const WgWorld *after, gconstpointer old, gconstpointer record)
{
    if (old == record)
        return NULL;
    const char *fault = find_edited_fault(capacity, after, record);
    if (fault == NULL || (old != NULL && find_edited_fault(capacity, before, old) == fault))
        return describe_unheld_member(capacity, after, old, record);
    return wg_faults_describe(after, record, fault);
}

char *wg_capacity_describe_misfit(const WgCapacity *capacity, const WgWorld *before,
                                  const WgWorld *after)
{
    g_autoptr(GPtrArray) removals = wg_strings_new();
    if (before->maps != after->maps || before->portals != after->portals)
        wg_faults_list_removals(capacity, before, after, after->synced, removals);
    char *misfit = removals->len > 0 ? g_strdup(removals->pdata[0]) : NULL;
    for (guint i = 0; misfit == NULL && i < after->maps->length; i++) {
        const WgMap *map = after->maps->records[i];
        misfit = describe_new_fault(capacity, before, after, wg_world_map(before, map->id), map);
    }
    if (before->portals == after->portals)
        return misfit;
    for (guint i = 0; misfit == NULL && i < after->portals->length; i++) {
        const WgPortal *portal = after->portals->records[i];
        misfit = describe_new_fault(capacity, before, after, wg_world_portal(before, portal->id),
                                    portal);
    }
    return misfit;
}
