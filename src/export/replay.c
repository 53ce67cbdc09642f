#include "export/replay.h"

/* The key of taking the pack's next hop and then going on as `column` says. Where that is the
 * place's own key at every place, each hop leaves one portal fewer to take, so every chain ends in
 * the destination with the stated weight, and none need be followed twice. */
static WgKey replay_step(const WgPack *pack, const WgKey *column, guint32 from, guint32 place,
                         guint32 to)
{
    const WgPackedMap *map = &pack->maps[from];
    guint32 choice = wg_pack_choice(pack, map, place, to);
    if (choice == 0)
        return from == to ? WG_KEY_ZERO : WG_KEY_NONE;
    if (choice > map->n_portals)
        return WG_KEY_NONE;
    const WgPackedPortal *portal = &pack->portals[map->first_portal + choice - 1];
    return wg_key_add(column[pack->maps[portal->to].first_place + portal->landing],
                      wg_pack_weight(pack, map, place, choice - 1), 1);
}

static gboolean replay_destination(const WgPack *pack, const WgKey *column, guint32 to,
                                   GError **error)
{
    for (guint32 from = 0; from < pack->n_maps; from++) {
        const WgPackedMap *map = &pack->maps[from];
        for (guint32 place = 0; place < map->n_places; place++)
            if (!wg_key_equal(replay_step(pack, column, from, place, to),
                              column[map->first_place + place]))
                return wg_fail(error, WG_ERROR_FAILED,
                               _("the packed route from “%s” to “%s” is not the shortest one. "
                                 "This is a fault in Waygate; please report it"),
                               map->map->id, pack->maps[to].map->id);
    }
    return TRUE;
}

gboolean wg_replay(const WgPack *pack, WgTable *table, const WgProgress *progress, GError **error)
{
    for (guint32 to = 0; to < pack->n_maps; to++)
        if (!wg_progress_go_on(progress, error) ||
            !replay_destination(pack, wg_table_column(table, pack->maps[to].world_index), to,
                                error))
            return FALSE;
    return TRUE;
}
