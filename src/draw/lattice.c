#include "draw/lattice.h"

#include <math.h>

#define EMPTY G_MAXUINT
#define ROAD (G_MAXUINT - 1) /* a slot that the line between two rigid maps runs through */
#define FINE_RINGS 12        /* beyond these the search takes longer steps */
#define MOST_ROUNDS 24
#define MOST_VISITS 60000 /* to maps and edges, in all rounds together */

/* Against an edge as long as a square's side, which costs 1. */
#define WRONG_WAY_COST 3.0
#define THROUGH_A_PLACE_COST 1.2
#define SLANT_COST 1.1 /* in a small world, which has room to keep its lines straight */
#define MOST_MAPS_WITHOUT_SLANTS 40
#define STRANGER_COST 0.45
#define STRAYING_COST 0.09 /* of lying that far from the middle of its region */

/* In half squares; the two are both even or both odd. */
typedef struct {
    int x;
    int y;
} Slot;

static const Slot STEPS[] = {{1, 1},  {1, -1},  {-1, 1}, {-1, -1}, {2, 0},   {-2, 0}, {0, 2},
                             {0, -2}, {2, 2},   {2, -2}, {-2, 2},  {-2, -2}, {3, 1},  {3, -1},
                             {-3, 1}, {-3, -1}, {1, 3},  {1, -3},  {-1, 3},  {-1, -3}};
#define N_ADJACENT 8 /* the first of those */

typedef struct {
    guint map;
    Slot way; /* where a border says that it lies; 0, 0 if nothing does */
} Tie;

/* Arrays are per map. */
typedef struct {
    const WgLattice *plan;
    guint n_maps;
    Slot *slots;
    GPtrArray *ties;       /* of GArray of Tie */
    GHashTable *occupants; /* by slot; counted from 1 */
    WgVector *middles;     /* per region */
} Settling;

static Slot add(Slot a, Slot b)
{
    return (Slot){a.x + b.x, a.y + b.y};
}

/* Far-off slots may share a key, which only makes one of them seem taken. */
static gpointer key_of(Slot slot)
{
    return GUINT_TO_POINTER((guint)slot.x * 65599U + (guint)slot.y);
}

static guint find_occupant(const Settling *self, Slot slot)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(self->occupants, key_of(slot))) - 1;
}

static void occupy(Settling *self, guint map, Slot slot)
{
    g_hash_table_insert(self->occupants, key_of(slot), GUINT_TO_POINTER(map + 1));
    if (map < ROAD)
        self->slots[map] = slot;
}

static gboolean is_rigid(const Settling *self, guint map)
{
    return wg_skeleton_is_rigid(self->plan->compass, map);
}

static Slot find_offset(const Settling *self, guint map, guint from)
{
    const WgSpot *spots = self->plan->compass->spots;
    return (Slot){2 * (spots[map].column - spots[from].column),
                  2 * (spots[map].row - spots[from].row)};
}

static gboolean fits(const Settling *self, const guint *maps, guint n_maps, Slot slot)
{
    for (guint i = 0; i < n_maps; i++)
        if (find_occupant(self, add(slot, find_offset(self, maps[i], maps[0]))) != EMPTY)
            return FALSE;
    return TRUE;
}

/* Puts maps of one group, in its shape, as near as can be to `wish` for the first. The search runs
 * along the diagonals, where slots are whole numbers apart. */
static void claim(Settling *self, const guint *maps, guint n_maps, WgVector wish)
{
    Slot middle = {(int)round(wish.x + wish.y), (int)round(wish.x - wish.y)};
    Slot best = {0, 0};
    double least = INFINITY;
    for (int ring = 0, step = 1; ring - 0.5 < least * G_SQRT2; ring += step) {
        step = 1 + ring / FINE_RINGS;
        for (int along = -ring; along < MAX(ring, 1); along += step) {
            Slot sides[] = {{along, -ring}, {ring, along}, {-along, ring}, {-ring, -along}};
            for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
                Slot turned = add(middle, sides[i]);
                Slot slot = {turned.x + turned.y, turned.x - turned.y};
                double distance = hypot(slot.x / 2.0 - wish.x, slot.y / 2.0 - wish.y);
                gboolean is_on_a_corner = n_maps == 1 || slot.x % 2 == 0;
                if (distance < least && is_on_a_corner && fits(self, maps, n_maps, slot)) {
                    least = distance;
                    best = slot;
                }
            }
        }
    }
    for (guint i = 0; i < n_maps; i++)
        occupy(self, maps[i], add(best, find_offset(self, maps[i], maps[0])));
}

static void keep_roads_clear(Settling *self, guint map)
{
    const GArray *ties = self->ties->pdata[map];
    for (guint i = 0; i < ties->len; i++) {
        Tie tie = g_array_index(ties, Tie, i);
        Slot way = find_offset(self, tie.map, map);
        if (!wg_skeleton_holds_both(self->plan->compass, map, tie.map) ||
            (way.x != 0 && way.y != 0))
            continue;
        for (int along = 2; along < way.x + way.y; along += 2) {
            Slot slot = add(self->slots[map], way.x > 0 ? (Slot){along, 0} : (Slot){0, along});
            if (find_occupant(self, slot) == EMPTY)
                occupy(self, ROAD, slot);
        }
    }
}

/* The largest rigid groups first, each together; then the maps that matter most. */
static int compare_claims(gconstpointer first, gconstpointer second, gpointer data)
{
    const Settling *self = data;
    const WgCompass *compass = self->plan->compass;
    guint a = *(const guint *)first;
    guint b = *(const guint *)second;
    if (!is_rigid(self, a) && !is_rigid(self, b))
        return (int)self->plan->geography->standings[b].importance -
               (int)self->plan->geography->standings[a].importance;
    a = compass->spots[a].group;
    b = compass->spots[b].group;
    int by_size = (int)compass->group_sizes[b] - (int)compass->group_sizes[a];
    return by_size != 0 ? by_size : (int)a - (int)b;
}

static void claim_all(Settling *self, const WgVector *places)
{
    const WgCompass *compass = self->plan->compass;
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint map = 0; map < self->n_maps; map++)
        g_array_append_val(order, map);
    g_array_sort_with_data(order, compare_claims, self);
    for (guint i = 0; i < self->n_maps;) {
        const guint *maps = &g_array_index(order, guint, i);
        guint count = is_rigid(self, *maps) ? compass->group_sizes[compass->spots[*maps].group] : 1;
        claim(self, maps, count, places[*maps]);
        for (guint j = 0; j < count && count > 1; j++)
            keep_roads_clear(self, maps[j]);
        i += count;
    }
}

static gboolean passes_a_slot(Slot way)
{
    int a = ABS(way.x + way.y) / 2;
    int b = ABS(way.x - way.y) / 2;
    while (b > 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a > 1;
}

static gboolean leads_astray(const Settling *self, Slot way, Slot wanted)
{
    WgVector real = {way.x * self->plan->pitch.x, way.y * self->plan->pitch.y};
    return real.x * wanted.x + real.y * wanted.y < fabs(real.x * wanted.y - real.y * wanted.x);
}

static double find_cost(const Settling *self, guint map)
{
    if (map == EMPTY)
        return 0;
    const GArray *ties = self->ties->pdata[map];
    Slot here = self->slots[map];
    double cost = 0;
    for (guint i = 0; i < ties->len; i++) {
        Tie tie = g_array_index(ties, Tie, i);
        Slot way = {self->slots[tie.map].x - here.x, self->slots[tie.map].y - here.y};
        cost += ((double)way.x * way.x + (double)way.y * way.y) / 4;
        cost += THROUGH_A_PLACE_COST * passes_a_slot(way);
        if (self->n_maps <= MOST_MAPS_WITHOUT_SLANTS && way.x != 0 && way.y != 0)
            cost += SLANT_COST;
        cost += WRONG_WAY_COST * leads_astray(self, way, tie.way);
    }
    const WgStanding *standings = self->plan->geography->standings;
    if (standings[map].region != WG_NO_REGION) {
        WgVector middle = self->middles[standings[map].region];
        WgVector away = {here.x - middle.x, here.y - middle.y};
        cost += STRAYING_COST * (away.x * away.x + away.y * away.y) / 4;
    }
    for (int i = 0; i < N_ADJACENT; i++) {
        guint other = find_occupant(self, add(here, STEPS[i]));
        if (other < ROAD && standings[other].region != standings[map].region)
            cost += STRANGER_COST;
    }
    return cost;
}

/* Moves a map, or swaps it with another, if that makes things better. */
static gboolean try_slot(Settling *self, guint map, Slot there)
{
    Slot here = self->slots[map];
    guint other = find_occupant(self, there);
    if (other != EMPTY && (other == map || other == ROAD || is_rigid(self, other)))
        return FALSE;
    double before = find_cost(self, map) + find_cost(self, other);
    occupy(self, map, there);
    occupy(self, other, here);
    if (find_cost(self, map) + find_cost(self, other) < before - 1e-9)
        return TRUE;
    occupy(self, map, here);
    occupy(self, other, there);
    return FALSE;
}

static void find_middles(Settling *self)
{
    const WgGeography *geography = self->plan->geography;
    for (guint i = 0; i < geography->regions->len; i++)
        self->middles[i] = (WgVector){0, 0};
    for (guint i = 0; i < self->n_maps; i++) {
        int number = geography->standings[i].region;
        if (number == WG_NO_REGION)
            continue;
        double n_maps = wg_geography_region(geography, number)->n_maps;
        self->middles[number].x += self->slots[i].x / n_maps;
        self->middles[number].y += self->slots[i].y / n_maps;
    }
}

static void improve(Settling *self)
{
    guint n_rounds = MIN(MOST_ROUNDS, MOST_VISITS / (self->n_maps + self->plan->edges->len));
    gboolean has_moved = TRUE;
    for (guint round = 0; round < n_rounds && has_moved; round++) {
        has_moved = FALSE;
        find_middles(self);
        for (guint map = 0; map < self->n_maps; map++)
            for (gsize i = 0; i < G_N_ELEMENTS(STEPS) && !is_rigid(self, map); i++)
                has_moved |= try_slot(self, map, add(self->slots[map], STEPS[i]));
    }
}

static void add_tie(Settling *self, guint from, guint to, Slot way)
{
    GArray *ties = self->ties->pdata[from];
    for (guint i = 0; i < ties->len && (way.x != 0 || way.y != 0); i++) {
        if (g_array_index(ties, Tie, i).map == to) {
            g_array_index(ties, Tie, i).way = way;
            return;
        }
    }
    g_array_append_vals(ties, &(Tie){to, way}, 1);
}

static void list_ties(Settling *self)
{
    const GArray *borders = self->plan->compass->borders;
    for (guint i = 0; i < self->n_maps; i++)
        g_ptr_array_add(self->ties, g_array_new(FALSE, FALSE, sizeof(Tie)));
    for (guint i = 0; i < self->plan->edges->len; i++) {
        WgEdge edge = g_array_index(self->plan->edges, WgEdge, i);
        add_tie(self, edge.from, edge.to, (Slot){0, 0});
        add_tie(self, edge.to, edge.from, (Slot){0, 0});
    }
    for (guint i = 0; i < borders->len; i++) {
        WgBorder border = g_array_index(borders, WgBorder, i);
        add_tie(self, border.from, border.to, (Slot){border.dx, border.dy});
        add_tie(self, border.to, border.from, (Slot){-border.dx, -border.dy});
    }
}

void wg_lattice_settle(const WgLattice *self, WgVector *places)
{
    guint n_maps = self->geography->n_maps;
    g_autofree Slot *slots = g_new0(Slot, n_maps + 1);
    g_autoptr(GPtrArray) ties = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) occupants = g_hash_table_new(NULL, NULL);
    g_autofree WgVector *middles = g_new0(WgVector, self->geography->regions->len + 1);
    Settling settling = {self, n_maps, slots, ties, occupants, middles};
    list_ties(&settling);
    claim_all(&settling, places);
    improve(&settling);
    for (guint i = 0; i < n_maps; i++)
        places[i] = (WgVector){slots[i].x * self->pitch.x / 2, slots[i].y * self->pitch.y / 2};
}
