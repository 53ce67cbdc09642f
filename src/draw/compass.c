#include "draw/compass.h"

#include <math.h>

#define NEAR_A_SIDE 0.2

/* From the side of the map that faces this way, as a share of the map. */
static double measure_slack(const WgTerrain *terrain, WgPoint cell, int dx, int dy)
{
    WgArea box = terrain->walked;
    double share = dx != 0 ? ((double)cell.x - box.x) / MAX(box.width - 1, 1)
                           : ((double)cell.y - box.y) / MAX(box.height - 1, 1);
    int way = dx + (terrain->y_up ? -dy : dy);
    return fmax(0, way > 0 ? 1 - share : share);
}

/* Its slack is infinite if the portal says nothing. */
static WgBorder read_portal(const WgPortal *portal, guint from, guint to, const GPtrArray *terrains)
{
    static const int ways[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    WgBorder border = {from, to, 0, 0, INFINITY};
    for (gsize i = 0; i < G_N_ELEMENTS(ways) && portal->at.known && portal->land.known; i++) {
        int dx = ways[i][0];
        int dy = ways[i][1];
        double door = measure_slack(terrains->pdata[from], portal->at, dx, dy);
        double landing = measure_slack(terrains->pdata[to], portal->land, -dx, -dy);
        if (fmax(door, landing) <= NEAR_A_SIDE && door + landing < border.slack)
            border = (WgBorder){from, to, dx, dy, door + landing};
    }
    return border;
}

static int compare_pairs(const WgBorder *a, const WgBorder *b)
{
    if (MIN(a->from, a->to) != MIN(b->from, b->to))
        return (int)MIN(a->from, a->to) - (int)MIN(b->from, b->to);
    return (int)MAX(a->from, a->to) - (int)MAX(b->from, b->to);
}

static int compare_slacks(gconstpointer first, gconstpointer second)
{
    const WgBorder *a = first;
    const WgBorder *b = second;
    return (a->slack > b->slack) - (a->slack < b->slack);
}

static int compare_pairs_then_slacks(gconstpointer a, gconstpointer b)
{
    int order = compare_pairs(a, b);
    return order != 0 ? order : compare_slacks(a, b);
}

static GArray *find_borders(const WgWorld *world, const GPtrArray *terrains, const gboolean *apart)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(WgBorder));
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        int from = wg_list_index_of(world->maps, portal->from);
        int to = wg_list_index_of(world->maps, portal->to);
        if (from < 0 || to < 0 || from == to || portal->kind != WG_PORTAL_BORDER)
            continue;
        WgBorder border = read_portal(portal, (guint)from, (guint)to, terrains);
        if (apart == NULL || !(apart[from] || apart[to]))
            g_array_append_val(all, border);
    }
    g_array_sort(all, compare_pairs_then_slacks);
    GArray *borders = g_array_new(FALSE, FALSE, sizeof(WgBorder));
    for (guint i = 0; i < all->len;) {
        const WgBorder *best = &g_array_index(all, WgBorder, i);
        gboolean leads_back = FALSE;
        for (; i < all->len && compare_pairs(best, &g_array_index(all, WgBorder, i)) == 0; i++)
            leads_back |= g_array_index(all, WgBorder, i).from != best->from;
        if (leads_back && isfinite(best->slack))
            g_array_append_vals(borders, best, 1);
    }
    g_array_sort(borders, compare_slacks);
    return borders;
}

typedef struct {
    WgCompass *compass;
    guint *next;         /* per map, the next in the ring of its group */
    GHashTable *squares; /* the set of the compass's spots, by their values */
} Joining;

static guint hash_spot(gconstpointer data)
{
    const WgSpot *spot = data;
    return spot->group * 1000003U + (guint)spot->column * 1021U + (guint)spot->row;
}

static gboolean spots_equal(gconstpointer first, gconstpointer second)
{
    const WgSpot *a = first;
    const WgSpot *b = second;
    return a->group == b->group && a->column == b->column && a->row == b->row;
}

/* `shift` has the new group, and what is added to columns and rows. */
static WgSpot shift_spot(WgSpot spot, WgSpot shift)
{
    return (WgSpot){shift.group, spot.column + shift.column, spot.row + shift.row};
}

static gboolean collides(const Joining *self, guint first, WgSpot shift)
{
    guint map = first;
    do {
        WgSpot spot = shift_spot(self->compass->spots[map], shift);
        if (g_hash_table_contains(self->squares, &spot))
            return TRUE;
        map = self->next[map];
    } while (map != first);
    return FALSE;
}

/* Moves the smaller group into the larger, unless two maps would share a square. */
static void join(Joining *self, WgBorder border)
{
    WgSpot *spots = self->compass->spots;
    guint *sizes = self->compass->group_sizes;
    if (sizes[spots[border.from].group] < sizes[spots[border.to].group])
        border = (WgBorder){border.to, border.from, -border.dx, -border.dy};
    WgSpot stays = spots[border.from];
    WgSpot moves = spots[border.to];
    WgSpot shift = {stays.group, stays.column + border.dx - moves.column,
                    stays.row + border.dy - moves.row};
    if (stays.group == moves.group || collides(self, border.to, shift))
        return;
    guint map = border.to;
    do {
        g_hash_table_remove(self->squares, &spots[map]);
        spots[map] = shift_spot(spots[map], shift);
        g_hash_table_add(self->squares, &spots[map]);
        map = self->next[map];
    } while (map != border.to);
    sizes[stays.group] += sizes[moves.group];
    sizes[moves.group] = 0;
    guint after = self->next[border.from];
    self->next[border.from] = self->next[border.to];
    self->next[border.to] = after;
}

WgCompass *wg_compass_new_for_terrains(const WgWorld *world, const GPtrArray *terrains,
                                       const gboolean *apart)
{
    guint n_maps = world->maps->length;
    WgCompass *self = g_new(WgCompass, 1);
    *self = (WgCompass){find_borders(world, terrains, apart), g_new0(WgSpot, n_maps + 1),
                        g_new0(guint, n_maps + 1)};
    g_autofree guint *next = g_new0(guint, n_maps + 1);
    g_autoptr(GHashTable) squares = g_hash_table_new(hash_spot, spots_equal);
    for (guint i = 0; i < n_maps; i++) {
        self->spots[i].group = next[i] = i;
        self->group_sizes[i] = 1;
        g_hash_table_add(squares, &self->spots[i]);
    }
    Joining joining = {self, next, squares};
    for (guint i = 0; i < self->borders->len; i++)
        join(&joining, g_array_index(self->borders, WgBorder, i));
    return self;
}

WgCompass *wg_compass_new(const WgWorld *world, WgWalker *walker, WgProgress *progress)
{
    WgRouteContext context = {.world = world, .walker = walker, .progress = progress};
    g_autoptr(GPtrArray) terrains = wg_terrains_new(&context, NULL);
    return wg_compass_new_for_terrains(world, terrains, NULL);
}

void wg_compass_free(WgCompass *self)
{
    g_array_unref(self->borders);
    g_free(self->spots);
    g_free(self->group_sizes);
    g_free(self);
}
