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

/* A bit for each lane in which `keys` is not `onward` and one more portal of this weight. */
static inline guint find_wrong_lanes(const WgKey *keys, const WgKey *onward, WgWeight weight,
                                     guint first, guint end)
{
    guint wrong = 0;
    for (guint lane = first; lane < end; lane++)
        if (G_UNLIKELY(!wg_key_equal(keys[lane], wg_key_add(onward[lane], weight, 1))))
            wrong |= 1U << lane;
    return wrong;
}

/* Taking the pack's next hop, and then going on as `keys` say, must give each place of a map its
 * own key. Where that holds at every place, each hop leaves one portal fewer to take, so every
 * chain ends in the destination with the stated weight, and none need be followed twice. This
 * checks the lanes from `first` to `end`, which share a pattern, and returns a bit for each that
 * fails. */
static inline guint check_run(const Replay *self, guint32 from, const WgKey *keys,
                              const guint32 *destinations, guint first, guint end)
{
    const WgPackedMap *map = &self->pack->maps[from];
    const WgUnpackedMap *block = &self->blocks[from];
    const guint16 *choices =
        block->choices + (gsize)block->patterns[destinations[first]] * map->n_places;
    guint wrong = 0;
    for (gsize place = 0; place < map->n_places; place++) {
        const WgKey *own = keys + (map->first_place + place) * WG_N_LANES;
        guint32 exit = choices[place] - 1U;
        if (exit < map->n_portals) {
            wrong |= find_wrong_lanes(
                own, keys + (gsize)self->landings[map->first_portal + exit] * WG_N_LANES,
                block->weights[place * map->n_portals + exit], first, end);
            continue;
        }
        for (guint lane = first; lane < end; lane++) {
            gboolean has_arrived = choices[place] == 0 && destinations[lane] == from;
            wrong |= (guint)!wg_key_equal(own[lane], has_arrived ? WG_KEY_ZERO : WG_KEY_NONE)
                     << lane;
        }
    }
    return wrong;
}

/* Neighbouring destinations mostly share a pattern. */
static inline guint find_run_end(const guint16 *patterns, const guint32 *destinations, guint first,
                                 guint n_lanes)
{
    guint16 pattern = patterns[destinations[first]];
    guint end = first + 1;
    while (end < n_lanes && destinations[end] != WG_NO_INDEX &&
           patterns[destinations[end]] == pattern)
        end++;
    return end;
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
        /* Each map's block is far from the last in memory, which is much of the time taken. */
        const WgUnpackedMap *coming = &self->blocks[MIN(from + LOOK_AHEAD, pack.n_maps - 1)];
        __builtin_prefetch(coming->patterns + MIN(first, pack.n_maps));
        __builtin_prefetch(coming->choices);
        __builtin_prefetch(coming->weights);
        guint wrong = 0;
        for (guint lane = 0, next = 1; lane < end - first; lane = next++) {
            if (destinations[lane] == WG_NO_INDEX)
                continue;
            next = find_run_end(self->blocks[from].patterns, destinations, lane, end - first);
            wrong |= check_run(self, from, keys, destinations, lane, next);
        }
        if (wrong != 0)
            wrong_pair = (int)(from * pack.n_maps + destinations[g_bit_nth_lsf(wrong, -1)]);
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
