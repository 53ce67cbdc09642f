#include "export/tabulate.h"

#include "export/export.h"
#include "routes/workers.h"

#include <string.h>

/* Destinations whose choices are in memory together, and maps that a thread takes at a time. */
#define CHUNK (32 * WG_N_LANES)
#define BATCH 64
#define MOST_JOINED_BITS 48

G_STATIC_ASSERT(WG_EXPORT_MOST_MAPS <= G_MAXUINT16 && WG_EXPORT_MOST_PORTALS <= G_MAXUINT16);

/* Which portal to take from each place of one map. */
typedef struct {
    guint16 number;
    guint16 length;
    guint16 choices[];
} Pattern;

/* What is gathered for one map. */
typedef struct {
    GPtrArray *patterns; /* in order of first use */
    GHashTable *known;   /* the same ones */
    guint16 *numbers;    /* per destination */
    GPtrArray *lines;
} Row;

static gsize pattern_size(guint length)
{
    return sizeof(Pattern) + length * sizeof(guint16);
}

static guint hash_pattern(gconstpointer data)
{
    const Pattern *pattern = data;
    guint hash = 0;
    for (guint i = 0; i < pattern->length; i++)
        hash = hash * 31 + pattern->choices[i];
    return hash;
}

static gboolean patterns_equal(gconstpointer first, gconstpointer second)
{
    const Pattern *a = first;
    const Pattern *b = second;
    return memcmp(a->choices, b->choices, a->length * sizeof(guint16)) == 0;
}

static void clear_row(gpointer data)
{
    Row *row = data;
    g_hash_table_unref(row->known);
    g_ptr_array_unref(row->patterns);
    g_free(row->numbers);
    g_clear_pointer(&row->lines, g_ptr_array_unref);
}

static GArray *rows_new(guint32 n_maps)
{
    GArray *rows = g_array_sized_new(FALSE, FALSE, sizeof(Row), n_maps);
    g_array_set_clear_func(rows, clear_row);
    for (guint32 i = 0; i < n_maps; i++) {
        Row row = {g_ptr_array_new_with_free_func(g_free),
                   g_hash_table_new(hash_pattern, patterns_equal), g_new(guint16, n_maps),
                   wg_strings_new()};
        g_array_append_val(rows, row);
    }
    return rows;
}

static guint16 number_pattern(Row *row, const Pattern *pattern)
{
    Pattern *kept = g_hash_table_lookup(row->known, pattern);
    if (kept == NULL) {
        kept = g_memdup2(pattern, pattern_size(pattern->length));
        kept->number = (guint16)row->patterns->len;
        g_ptr_array_add(row->patterns, kept);
        g_hash_table_add(row->known, kept);
    }
    return kept->number;
}

static guint32 count_exits(const WgGraph *graph, guint32 place)
{
    return graph->first_arc[place + 1] - graph->first_arc[place];
}

gboolean wg_tabulate_check_size(const WgGraph *graph, GError **error)
{
    guint n_maps = 0;
    guint n_portals = 0;
    guint n_arcs = graph->first_arc[graph->n_places];
    for (guint32 map = 0; map < graph->n_maps; map++) {
        guint32 entry = wg_graph_entry(graph, map);
        if (entry != WG_NO_INDEX) {
            n_maps++;
            n_portals += count_exits(graph, entry);
        }
    }
    if (n_maps > WG_EXPORT_MOST_MAPS)
        return wg_fail(error, WG_ERROR_LIMIT,
                       _("a route table has a limit of %d maps, and this world has %u"),
                       WG_EXPORT_MOST_MAPS, n_maps);
    if (n_portals > WG_EXPORT_MOST_PORTALS)
        return wg_fail(error, WG_ERROR_LIMIT,
                       _("a route table has a limit of %d portals, and this world has %u"),
                       WG_EXPORT_MOST_PORTALS, n_portals);
    return n_arcs <= WG_EXPORT_MOST_ARCS ||
           wg_fail(error, WG_ERROR_LIMIT,
                   _("a route table has a limit of %d arcs (landings times portals, map by map), "
                     "and under the walk model this world has %u"),
                   WG_EXPORT_MOST_ARCS, n_arcs);
}

/* Everything but the lines and their bit widths. */
static WgPack *outline(const WgWorld *world, const WgGraph *graph)
{
    WgPack *pack = g_new0(WgPack, 1);
    pack->maps = g_new0(WgPackedMap, graph->n_maps + 1);
    pack->portals = g_new0(WgPackedPortal, world->portals->length + 1);
    pack->n_places = graph->n_places;
    pack->lines = wg_strings_new();

    g_autofree guint32 *packed_index = g_new0(guint32, graph->n_maps + 1);
    for (guint32 i = 0; i < graph->n_maps; i++) {
        guint32 entry = wg_graph_entry(graph, i);
        if (entry == WG_NO_INDEX)
            continue;
        packed_index[i] = pack->n_maps;
        pack->maps[pack->n_maps++] = (WgPackedMap){.map = world->maps->records[i],
                                                   .world_index = i,
                                                   .first_place = entry,
                                                   .n_places = graph->first_place[i + 1] - entry,
                                                   .n_portals = count_exits(graph, entry)};
    }
    for (guint32 from = 0; from < pack->n_maps; from++) {
        WgPackedMap *map = &pack->maps[from];
        map->first_portal = pack->n_portals;
        for (guint32 exit = 0; exit < map->n_portals; exit++) {
            const WgArc *arc = &graph->arcs[graph->first_arc[map->first_place] + exit];
            guint32 to = graph->map_of[arc->to];
            const WgPortal *portal = world->portals->records[arc->portal];
            pack->portals[pack->n_portals++] = (WgPackedPortal){
                portal, from, packed_index[to], arc->to - graph->first_place[to], portal->at};
        }
    }
    return pack;
}

static gboolean refuse_weight(const WgPackedMap *from, const WgPackedMap *to, WgWeight weight,
                              GError **error)
{
    return wg_fail(error, WG_ERROR_LIMIT,
                   _("the route from “%s” to “%s” weighs %s; a route table has a limit of less "
                     "than 10^12, which Lua and JavaScript can sum exactly"),
                   from->map->id, to->map->id, wg_weight_format(weight).text);
}

/* Few worlds have arcs heavy enough for their routes to need looking at. */
static gboolean check_weights(const WgPack *pack, const WgGraph *graph, WgTable *table,
                              GError **error)
{
    WgWeight heaviest = 0;
    for (guint32 i = 0; i < graph->first_arc[graph->n_places]; i++)
        heaviest = MAX(heaviest, graph->arcs[i].weight);
    if (heaviest < WG_EXPORT_WEIGHT_BOUND / (graph->n_places + 1))
        return TRUE;
    for (const WgPackedMap *to = pack->maps; to < pack->maps + pack->n_maps; to++) {
        const WgKey *column = wg_table_column(table, to->world_index);
        for (const WgPackedMap *from = pack->maps; from < pack->maps + pack->n_maps; from++)
            for (guint32 i = from->first_place; i < from->first_place + from->n_places; i++)
                if (column[i].weight >= WG_EXPORT_WEIGHT_BOUND)
                    return refuse_weight(from, to, column[i].weight, error);
    }
    return TRUE;
}

typedef struct Work Work;

struct Work {
    WgPack *pack;
    const WgGraph *graph;
    GArray *rows;
    guint32 first_map; /* of the chunk, in the world */
    guint32 first_to;  /* these two are the same destinations in the pack */
    guint32 end_to;
    guint16 *choices; /* per place, CHUNK of them; then a spare row, since each is compared with the
                         next */
    void (*visit)(const Work *self, WgPackedMap *map, Row *row);
    int next_row;
};

static void gather_choices(WgTable *table, const WgGraph *graph, guint32 first, guint32 end,
                           gpointer data)
{
    const Work *self = data;
    g_autofree guint32 *hops = g_new(guint32, ((gsize)graph->n_places + 1) * WG_N_LANES);
    wg_table_read_all_hops(table, first, hops);
    for (gsize place = 0; place < graph->n_places; place++) {
        guint16 *choices = self->choices + place * (gsize)CHUNK + (first - self->first_map);
        const guint32 *arcs = hops + place * WG_N_LANES;
        guint32 first_arc = graph->first_arc[place];
        for (guint32 lane = 0; lane < end - first; lane++)
            choices[lane] = arcs[lane] != WG_NO_INDEX ? (guint16)(arcs[lane] - first_arc + 1) : 0;
    }
}

/* Neighbouring destinations mostly share a pattern, which is then looked up once. */
static void number_patterns(const Work *self, WgPackedMap *map, Row *row)
{
    const guint16 *choices = self->choices + map->first_place * (gsize)CHUNK;
    guint16 changes[CHUNK] = {0}; /* from each destination to the next */
    for (gsize place = 0; place < map->n_places; place++)
        for (gsize i = 0; i < (gsize)CHUNK; i++)
            changes[i] |= choices[place * (gsize)CHUNK + i] ^ choices[place * (gsize)CHUNK + i + 1];

    g_autofree Pattern *pattern = g_malloc0(pattern_size(map->n_places));
    pattern->length = (guint16)map->n_places;
    const WgPackedMap *maps = self->pack->maps;
    guint32 alike = WG_NO_INDEX; /* the next column, if it has the last one's pattern */
    guint16 number = 0;
    for (guint32 to = self->first_to; to < self->end_to; to++) {
        guint32 column = maps[to].world_index - self->first_map;
        if (column != alike) {
            for (gsize place = 0; place < map->n_places; place++)
                pattern->choices[place] = choices[place * (gsize)CHUNK + column];
            number = number_pattern(row, pattern);
        }
        row->numbers[to] = number;
        alike = changes[column] == 0 ? column + 1 : WG_NO_INDEX;
    }
}

static gpointer visit_batches(gpointer data)
{
    Work *self = data;
    for (;;) {
        guint32 first = (guint32)g_atomic_int_add(&self->next_row, BATCH);
        if (first >= self->pack->n_maps)
            return NULL;
        for (guint32 i = first; i < MIN(first + BATCH, self->pack->n_maps); i++)
            self->visit(self, &self->pack->maps[i], &g_array_index(self->rows, Row, i));
    }
}

static void visit_rows(Work *self, void (*visit)(const Work *, WgPackedMap *, Row *))
{
    self->visit = visit;
    self->next_row = 0;
    wg_workers_run(MIN(g_get_num_processors(), self->pack->n_maps / BATCH + 1), visit_batches,
                   self);
}

static guint bits_for(guint64 highest)
{
    guint n_bits = 0;
    while (highest >> n_bits != 0)
        n_bits++;
    return n_bits;
}

static guint64 stored_weight(const WgArc *arc)
{
    return arc->weight != WG_BLOCKED ? (guint64)arc->weight + 1 : 0;
}

/* Several at a time, since most are a bit or two. */
static void write_numbers(WgBlockWriter *writer, const guint16 *numbers, guint32 count,
                          guint n_bits)
{
    for (guint32 i = 0; i < count && n_bits > 0;) {
        guint64 joined = 0;
        guint length = 0;
        for (; i < count && length + n_bits <= MOST_JOINED_BITS; length += n_bits)
            joined = joined << n_bits | numbers[i++];
        wg_block_writer_add(writer, joined, length);
    }
}

static void write_block(const Work *self, WgPackedMap *map, Row *row)
{
    const WgGraph *graph = self->graph;
    const WgArc *arcs = &graph->arcs[graph->first_arc[map->first_place]];
    guint32 n_arcs = map->n_places * map->n_portals;
    guint64 heaviest = 0;
    for (guint32 i = 0; i < n_arcs; i++)
        heaviest = MAX(heaviest, stored_weight(&arcs[i]));
    map->pattern_bits = bits_for(row->patterns->len - 1);
    map->weight_bits = bits_for(heaviest);
    map->choice_bits = bits_for(map->n_portals);

    WgBlockWriter writer = {.lines = row->lines};
    write_numbers(&writer, row->numbers, self->pack->n_maps, map->pattern_bits);
    for (guint32 i = 0; i < n_arcs; i++)
        wg_block_writer_add(&writer, stored_weight(&arcs[i]), map->weight_bits);
    for (guint i = 0; i < row->patterns->len; i++) {
        const Pattern *pattern = row->patterns->pdata[i];
        for (guint place = 0; place < pattern->length; place++)
            wg_block_writer_add(&writer, pattern->choices[place], map->choice_bits);
    }
    wg_block_writer_finish(&writer);
}

WgPack *wg_tabulate(const WgWorld *world, const WgGraph *graph, WgTable *table, GError **error)
{
    g_autoptr(WgPack) pack = outline(world, graph);
    g_autoptr(GArray) rows = rows_new(pack->n_maps);
    if (!check_weights(pack, graph, table, error))
        return NULL;
    g_autofree guint16 *choices = g_new0(guint16, (graph->n_places + 1) * (gsize)CHUNK);
    Work work = {.pack = pack, .graph = graph, .rows = rows, .choices = choices};
    for (; work.first_map < graph->n_maps; work.first_map += CHUNK) {
        guint32 end = MIN(work.first_map + CHUNK, graph->n_maps);
        if (!wg_table_sweep(table, work.first_map, end, 0, gather_choices, &work, error))
            return NULL;
        work.first_to = work.end_to;
        while (work.end_to < pack->n_maps && pack->maps[work.end_to].world_index < end)
            work.end_to++;
        visit_rows(&work, number_patterns);
    }
    visit_rows(&work, write_block);
    for (guint32 i = 0; i < pack->n_maps; i++) {
        pack->maps[i].first_line = pack->lines->len;
        g_ptr_array_extend_and_steal(pack->lines,
                                     g_steal_pointer(&g_array_index(rows, Row, i).lines));
    }
    return g_steal_pointer(&pack);
}
