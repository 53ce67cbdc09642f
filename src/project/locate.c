#include "project/locate.h"

#include "base/path.h"
#include "project/sync.h"

/* A merge gives the source's portals the project's ids, and keeps their order. */
static gconstpointer find_in_source(const WgSync *sync, const WgRecord *record)
{
    const WgWorld *source = sync->source.world;
    if (record->type == &wg_map_type)
        return wg_world_map(source, ((const WgMap *)record)->id);
    const WgPortal *portal = (const WgPortal *)record;
    int index = wg_list_index_of(sync->merge->world->synced->portals, &portal->id);
    return index >= 0 ? source->portals->records[index]
                      : (gconstpointer)wg_world_map(source, portal->from);
}

char *wg_project_locate(const WgWorld *project, gconstpointer record, GError **error)
{
    g_autoptr(WgSync) sync = wg_sync_new();
    if (!wg_sync_read(sync, project, NULL, NULL, error))
        return NULL;
    gconstpointer found = find_in_source(sync, record);
    if (found != NULL)
        return wg_path_absolute(wg_reading_find_origin(&sync->source, found).path);
    wg_fail(error, WG_ERROR_INVALID, _("%s: this map is not in the source"),
            sync->source.input.name);
    return NULL;
}
