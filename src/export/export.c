#include "export/export.h"

#include "base/path.h"
#include "export/language.h"
#include "export/replay.h"
#include "export/tabulate.h"

/* A player who is sent to a blocked cell of an area might stop short of the door. */
static void aim_into_areas(const WgRouteContext *context, WgPack *pack)
{
    for (WgPackedPortal *packed = pack->portals; packed < pack->portals + pack->n_portals;
         packed++) {
        if (!wg_area_is_known(packed->portal->area))
            continue;
        g_autoptr(WgGrid) grid =
            wg_walker_dup_grid(context->walker, context->world, pack->maps[packed->from].map, NULL);
        WgPoint cell = wg_walk_snap_into(grid, packed->at, packed->portal->area);
        packed->at = cell.known ? cell : packed->at;
    }
}

WgPack *wg_export_pack(const WgRouteContext *context, const WgLanguage *language, GError **error)
{
    g_autoptr(WgGraph) graph = wg_model_build_graph(context, NULL, error);
    if (graph == NULL || !wg_tabulate_check_size(graph, error))
        return NULL;
    g_autoptr(WgTable) table = wg_table_new(graph, WG_ALGORITHM_AUTO, error);
    g_autoptr(WgPack) pack =
        table != NULL ? wg_tabulate(context->world, graph, table, error) : NULL;
    if (pack == NULL || !wg_language_check_size(language, pack, error) ||
        !wg_replay(pack, table, error))
        return NULL;
    aim_into_areas(context, pack);
    return g_steal_pointer(&pack);
}

GBytes *wg_export_generate(const WgRouteContext *context, const WgLanguage *language,
                           GError **error)
{
    g_autoptr(WgPack) pack = wg_export_pack(context, language, error);
    return pack != NULL ? wg_language_write(language, context, pack) : NULL;
}

gboolean wg_export_refers_to(const WgWorld *world, const char *reference, const char *path)
{
    g_autofree char *resolved = reference != NULL ? wg_world_resolve_path(world, reference) : NULL;
    return resolved != NULL && wg_path_is_same(resolved, path);
}

void wg_export_remember(WgWorld *draft, const char *path, int model, const char *profile)
{
    const WgExport *known = NULL;
    for (guint i = 0; i < draft->exports->length && known == NULL; i++)
        if (wg_export_refers_to(draft, ((const WgExport *)draft->exports->records[i])->path, path))
            known = draft->exports->records[i];
    WgExport *export = known != NULL ? wg_record_copy(known) : wg_record_new(&wg_export_type);
    if (known == NULL)
        export->path = wg_world_refer_to(draft, path);
    export->model = model;
    wg_text_set(&export->profile, profile);
    wg_list_put(&draft->exports, export);
}
