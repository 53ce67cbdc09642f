#include "export/replay.h"

#include "routes/workers.h"

#define LOOK_AHEAD 8

typedef struct {
    const WgPack *pack;
    WgUnpackedMap *blocks;
    guint32 *packed_index; /* per map of the world; WG_NO_INDEX for a disabled one */
    guint32 *landings;     /* per portal of the pack: a place */
    int next_block;
    int wrong_pair; /* one that was found, as from * n_maps + to; or -1 */
} Replay;

static gpointer unpack_blocks(gpointer data)
{
    Replay *self = data;
    for (;;) {
        guint32 map = (guint32)g_atomic_int_add(&self->next_block, 1);
        if (map >= self->pack->n_maps)
            return NULL;
        self->blocks[map] = wg_pack_unpack(self->pack, &self->pack->maps[map]);
    }
}

/* Whether taking the pack's next hop, and then going on as `keys` say, gives each place of a map
 * its own key. Where that holds at every place, each hop leaves one portal fewer to take, so every
 * chain ends in the destination with the stated weight, and none need be followed twice. */
static inline gboolean keeps_keys(const WgPackedMap *map, WgUnpackedMap block,
                                  const guint32 *landings, const WgKey *keys, guint32 to,
                                  WgKey without_hop)
{
    const guint16 *choices = block.choices + (gsize)block.patterns[to] * map->n_places;
    gboolean are_kept = TRUE;
    for (gsize place = 0; place < map->n_places; place++) {
        guint32 exit = choices[place] - 1U;
        WgKey key = choices[place] == 0 ? without_hop : WG_KEY_NONE;
        if (exit < map->n_portals)
            key = wg_key_add(keys[(gsize)landings[exit] * WG_N_LANES],
                             block.weights[place * map->n_portals + exit], 1);
        are_kept &= wg_key_equal(key, keys[(map->first_place + place) * WG_N_LANES]);
    }
    return are_kept;
}

static void replay_columns(WgTable *table, const WgGraph *graph, guint32 first, guint32 end,
                           gpointer data)
{
    Replay *self = data;
    const WgPack pack = *self->pack;
    const guint32 *destinations = self->packed_index + first;
    g_autofree WgKey *keys = g_new(WgKey, ((gsize)graph->n_places + 1) * WG_N_LANES);
    int wrong_pair = -1;
    wg_table_read_all_keys(table, first, keys);
    for (guint32 from = 0; from < pack.n_maps; from++) {
        const WgPackedMap map = pack.maps[from];
        const WgUnpackedMap block = self->blocks[from];
        /* Each map's block is far from the last in memory, which is most of the time taken. */
        const WgUnpackedMap *coming = &self->blocks[MIN(from + LOOK_AHEAD, pack.n_maps - 1)];
        __builtin_prefetch(coming->patterns + MIN(first, pack.n_maps));
        __builtin_prefetch(coming->choices);
        __builtin_prefetch(coming->weights);
        for (guint32 lane = 0; lane < end - first; lane++) {
            guint32 to = destinations[lane];
            if (to != WG_NO_INDEX &&
                !keeps_keys(&map, block, self->landings + map.first_portal, keys + lane, to,
                            from == to ? WG_KEY_ZERO : WG_KEY_NONE))
                wrong_pair = (int)(from * pack.n_maps + to);
        }
    }
    g_atomic_int_compare_and_exchange(&self->wrong_pair, -1, wrong_pair);
}

gboolean wg_replay(const WgPack *pack, const WgTable *table, GError **error)
{
    guint32 n_maps = wg_table_get_graph(table)->n_maps;
    g_autofree WgUnpackedMap *blocks = g_new0(WgUnpackedMap, pack->n_maps + 1);
    g_autofree guint32 *packed_index = g_new0(guint32, n_maps + 1);
    g_autofree guint32 *landings = g_new0(guint32, pack->n_portals + 1);
    for (guint32 map = 0; map < n_maps; map++)
        packed_index[map] = WG_NO_INDEX;
    for (guint32 map = 0; map < pack->n_maps; map++)
        packed_index[pack->maps[map].world_index] = map;
    for (guint32 i = 0; i < pack->n_portals; i++)
        landings[i] = pack->maps[pack->portals[i].to].first_place + pack->portals[i].landing;
    Replay self = {.pack = pack,
                   .blocks = blocks,
                   .packed_index = packed_index,
                   .landings = landings,
                   .wrong_pair = -1};
    wg_workers_run(g_get_num_processors(), unpack_blocks, &self);
    gboolean is_done = wg_table_sweep(table, 0, n_maps, 0, replay_columns, &self, error);
    for (guint32 map = 0; map < pack->n_maps; map++)
        wg_unpacked_map_clear(&blocks[map]);
    if (!is_done || self.wrong_pair < 0)
        return is_done;
    div_t pair = div(self.wrong_pair, (int)pack->n_maps);
    return wg_fail(error, WG_ERROR_FAILED,
                   _("the packed route from “%s” to “%s” is not the shortest one. "
                     "This is a fault in Waygate; please report it"),
                   pack->maps[pair.quot].map->id, pack->maps[pair.rem].map->id);
}
