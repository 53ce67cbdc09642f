#include "draw/districts.h"

#include "draw/sets.h"
#include "world/regions.h"

#include <math.h>

#define FEWEST_MAPS_TO_DIVIDE 16
#define FEWEST_MAPS_OF_A_REGION 3
#define FEWEST_MAPS_TO_STAND_ALONE 5
#define LEAST_PREFIXED_SHARE 0.7
#define LEAST_INNER_SHARE 0.5 /* of the borders, that join maps with one prefix */
#define MOST_SHARE_OF_A_PREFIX 0.3
#define TELEPORT_WEIGHT 0.01

typedef struct {
    const WgNeighbours *neighbours;
    WgSets *sets;
    gboolean *has_town; /* these two are by set */
    double *ties;       /* all 0 between uses */
} Division;

static gboolean share_a_prefix(const GPtrArray *prefixes, guint a, guint b)
{
    return prefixes->pdata[a] != NULL && g_strcmp0(prefixes->pdata[a], prefixes->pdata[b]) == 0;
}

/* Into stretches of neighbours with one prefix. NULL if prefixes do not divide this world well. */
static WgSets *divide_by_prefixes(const WgWorld *world, const WgNeighbours *neighbours)
{
    guint n_maps = neighbours->n_maps;
    g_autoptr(GPtrArray) prefixes = wg_world_list_prefixes(world);
    g_autoptr(WgSets) sets = wg_sets_new(n_maps);
    guint n_prefixed = 0;
    guint n_borders = 0;
    guint n_inner = 0;
    for (guint map = 0; map < n_maps; map++) {
        n_prefixed += prefixes->pdata[map] != NULL;
        for (guint i = neighbours->starts[map]; i < neighbours->starts[map + 1]; i++) {
            WgNeighbour other = neighbours->all[i];
            gboolean is_inner = other.by_border && share_a_prefix(prefixes, map, other.map);
            n_borders += (guint)other.by_border;
            n_inner += (guint)is_inner;
            if (is_inner)
                wg_sets_join(sets, map, other.map);
        }
    }
    for (guint map = 0; map < n_maps; map++)
        if (sets->sizes[map] > MOST_SHARE_OF_A_PREFIX * n_maps)
            return NULL;
    if (n_prefixed < LEAST_PREFIXED_SHARE * n_maps || n_inner < LEAST_INNER_SHARE * n_borders)
        return NULL;
    return g_steal_pointer(&sets);
}

/* The set that `set` has the most ties with for its size, or `set` itself. Two towns stay apart
 * unless one has too little land, and so does what only teleports lead to. */
static guint choose_partner(const Division *self, guint set)
{
    const WgNeighbours *neighbours = self->neighbours;
    gboolean is_viable = self->sets->sizes[set] >= FEWEST_MAPS_TO_STAND_ALONE;
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(guint));
    guint map = set;
    do {
        for (guint i = neighbours->starts[map]; i < neighbours->starts[map + 1]; i++) {
            guint other = wg_sets_find(self->sets, neighbours->all[i].map);
            gboolean by_border = neighbours->all[i].by_border;
            gboolean are_rivals = self->has_town[set] && self->has_town[other];
            if (other == set || (is_viable && (are_rivals || !by_border)))
                continue;
            self->ties[other] += by_border ? 1 : TELEPORT_WEIGHT;
            g_array_append_val(others, other);
        }
        map = self->sets->nexts[map];
    } while (map != set);
    guint best = set;
    double most = 0;
    for (guint i = 0; i < others->len; i++) {
        guint other = g_array_index(others, guint, i);
        double score = self->ties[other] / sqrt(self->sets->sizes[other]);
        self->ties[other] = 0;
        if (score > most) {
            most = score;
            best = other;
        }
    }
    return best;
}

/* The smallest go first, so that sets grow evenly. Towns wait for their surroundings to join. */
static void merge_small_sets(const Division *self, guint least_size)
{
    for (guint limit = 1; limit <= least_size; limit++) {
        for (guint set = 0; set < self->neighbours->n_maps; set++) {
            if (self->sets->parents[set] != set ||
                self->sets->sizes[set] > MIN(limit, least_size - 1) ||
                (self->has_town[set] && limit < least_size))
                continue;
            guint partner = choose_partner(self, set);
            wg_sets_join(self->sets, set, partner);
            self->has_town[partner] |= self->has_town[set];
        }
    }
}

static void number_sets(WgSets *sets, guint n_maps, WgStanding *standings)
{
    g_autofree int *numbers = g_new0(int, n_maps + 1); /* from 1 */
    int n_regions = 0;
    for (guint i = 0; i < n_maps; i++) {
        guint set = wg_sets_find(sets, i);
        if (numbers[set] == 0 && sets->sizes[set] >= FEWEST_MAPS_OF_A_REGION)
            numbers[set] = ++n_regions;
    }
    for (guint i = 0; i < n_maps && n_regions > 1; i++)
        standings[i].region = numbers[wg_sets_find(sets, i)] - 1;
}

void wg_districts_find(const WgWorld *world, const WgNeighbours *neighbours, WgStanding *standings)
{
    guint n_maps = neighbours->n_maps;
    for (guint i = 0; i < n_maps; i++)
        standings[i].region = WG_NO_REGION;
    if (n_maps < FEWEST_MAPS_TO_DIVIDE)
        return;
    g_autoptr(WgSets) sets = divide_by_prefixes(world, neighbours);
    guint least_size = (guint)ceil(sqrt(n_maps) * (sets != NULL ? 0.45 : 0.6));
    if (sets == NULL)
        sets = wg_sets_new(n_maps);
    g_autofree gboolean *has_town = g_new0(gboolean, n_maps + 1);
    g_autofree double *ties = g_new0(double, n_maps + 1);
    for (guint i = 0; i < n_maps; i++)
        has_town[wg_sets_find(sets, i)] |= standings[i].is_town;
    merge_small_sets(&(Division){neighbours, sets, has_town, ties},
                     MAX(least_size, FEWEST_MAPS_OF_A_REGION));
    number_sets(sets, n_maps, standings);
}
