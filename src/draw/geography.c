#include "draw/geography.h"

#include "draw/districts.h"
#include "draw/sets.h"
#include "world/edit.h"
#include "world/regions.h"

#include <math.h>
#include <string.h>

/* What each adds to a map's importance. */
#define NEIGHBOUR_POINTS 4
#define DEAD_END_POINTS 2
#define CHOSEN_POINTS 1000000

#define POINTS_OF_A_TOWN 24
#define FEWEST_NAMESAKES_OF_A_MAZE 3
#define MOST_WORDS_OF_A_NAME 4
#define LONGEST_SHORT_TITLE 14
#define ID_LETTERS_IN_A_TITLE 3
#define NEIGHBOURHOOD 360.0 /* regions with maps in such squares that touch are neighbours */

char *wg_map_dup_short_title(const WgMap *map)
{
    const char *title = wg_map_title(map);
    if (strchr(title, ',') == NULL || g_utf8_strlen(title, -1) <= LONGEST_SHORT_TITLE)
        return g_strdup(title);
    g_auto(GStrv) parts = g_strsplit(title, ",", -1);
    for (char **part = parts; *part != NULL; part++)
        if (g_ascii_strncasecmp(g_strstrip(*part), map->id, ID_LETTERS_IN_A_TITLE) == 0)
            return g_strdup(*part);
    return g_strdup(parts[0] != NULL && parts[0][0] != '\0' ? parts[0] : title);
}

static guint count_points(const WgNeighbours *neighbours, guint map)
{
    guint points = 0;
    gboolean has_border = FALSE;
    for (guint i = neighbours->starts[map]; i < neighbours->starts[map + 1]; i++) {
        WgNeighbour neighbour = neighbours->all[i];
        points += NEIGHBOUR_POINTS;
        points += wg_neighbours_count(neighbours, neighbour.map) == 1 ? DEAD_END_POINTS : 0;
        has_border |= neighbour.by_border;
    }
    return has_border ? points : points / 5;
}

/* As "Inside of the Guild's Building" is. Towns have short names. */
static gboolean is_named_by_a_phrase(const WgMap *map)
{
    guint n_words = 1;
    for (const char *c = map->name; c != NULL && *c != '\0' && *c != ','; c++)
        n_words += *c == ' ';
    return n_words > MOST_WORDS_OF_A_NAME;
}

/* The rooms of a maze have many neighbours too, but they share a name. */
static void rank_maps(WgGeography *self, const WgWorld *world, const WgNeighbours *neighbours)
{
    g_autoptr(GHashTable) namesakes = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < self->n_maps; i++) {
        char *name = ((WgMap *)world->maps->records[i])->name;
        if (name != NULL)
            g_hash_table_insert(
                namesakes, name,
                GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(namesakes, name)) + 1));
    }
    for (guint i = 0; i < self->n_maps; i++) {
        const WgMap *map = world->maps->records[i];
        guint points = count_points(neighbours, i);
        if (map->name != NULL && GPOINTER_TO_UINT(g_hash_table_lookup(namesakes, map->name)) >=
                                     FEWEST_NAMESAKES_OF_A_MAZE)
            points /= 2;
        if (is_named_by_a_phrase(map))
            points /= 8;
        if (map->icon != WG_ICON_NONE || g_strcmp0(world->home, map->id) == 0)
            points += CHOSEN_POINTS;
        self->standings[i].importance = points;
        self->standings[i].is_town = points >= POINTS_OF_A_TOWN;
    }
}

/* Per map, itself and all that hang from it. A town or capital counts as more maps than there are.
 */
static guint64 *weigh_maps(const WgGeography *self)
{
    guint64 *weights = g_new0(guint64, self->n_maps + 1);
    g_autofree guint *n_awaited = g_new0(guint, self->n_maps + 1);
    for (guint i = 0; i < self->n_maps; i++) {
        weights[i] = self->standings[i].is_town ? WG_NEVER_FOLDS : 1;
        if (self->standings[i].host != WG_NO_HOST)
            n_awaited[self->standings[i].host]++;
    }
    for (guint i = 0; i < self->regions->len; i++)
        weights[g_array_index(self->regions, WgRegion, i).capital] = WG_NEVER_FOLDS;
    for (guint i = 0; i < self->n_maps; i++) {
        for (guint map = i; n_awaited[map] == 0 && self->standings[map].host != WG_NO_HOST;) {
            guint host = self->standings[map].host;
            n_awaited[map] = G_MAXUINT;
            n_awaited[host]--;
            weights[host] += weights[map];
            map = host;
        }
    }
    return weights;
}

static void measure_branches(WgGeography *self, const WgNeighbours *neighbours)
{
    g_autofree guint *hosts = wg_neighbours_find_hosts(neighbours);
    for (guint i = 0; i < self->n_maps; i++)
        self->standings[i].host = hosts[i];
    g_autofree guint64 *weights = weigh_maps(self);
    g_autoptr(WgSets) branches = wg_sets_new(self->n_maps);
    for (guint map = 0; map < self->n_maps; map++)
        for (guint i = neighbours->starts[map]; i < neighbours->starts[map + 1]; i++)
            if (hosts[neighbours->all[i].map] == hosts[map])
                wg_sets_join(branches, map, neighbours->all[i].map);
    g_autofree guint64 *sizes = g_new0(guint64, self->n_maps + 1);
    for (guint i = 0; i < self->n_maps; i++)
        sizes[wg_sets_find(branches, i)] += weights[i];
    for (guint i = 0; i < self->n_maps; i++) {
        guint host = hosts[i];
        self->standings[i].branch = wg_sets_find(branches, i);
        /* The floors of a dungeon fold together or not at all. */
        gboolean folds = host != WG_NO_HOST &&
                         (hosts[host] == WG_NO_HOST || wg_neighbours_count(neighbours, host) > 2);
        self->standings[i].branch_size =
            folds ? (guint)MIN(sizes[self->standings[i].branch], WG_NEVER_FOLDS) : WG_NEVER_FOLDS;
    }
}

const WgRegion *wg_geography_region(const WgGeography *self, int number)
{
    return number != WG_NO_REGION ? &g_array_index(self->regions, WgRegion, number) : NULL;
}

WgColour wg_geography_colour_of(const WgGeography *self, const WgWorld *world, const WgMap *map)
{
    int index = wg_list_index_of(world->maps, map->id);
    const WgRegion *region = wg_geography_region(
        self, (guint)index < self->n_maps ? self->standings[index].region : WG_NO_REGION);
    return wg_region_colour(region != NULL ? region->colour : WG_NO_REGION);
}

static void name_regions(WgGeography *self, const WgWorld *world)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < self->regions->len; i++) {
        WgRegion *region = &g_array_index(self->regions, WgRegion, i);
        const WgMap *capital = world->maps->records[region->capital];
        region->name =
            self->is_derived ? wg_map_dup_short_title(capital) : g_strdup(capital->region);
        while (g_hash_table_contains(names, region->name)) {
            g_autofree char *taken = region->name;
            region->name = g_strdup_printf("%s (%s)", taken, capital->id);
        }
        g_hash_table_add(names, region->name);
    }
}

static void find_regions(WgGeography *self, const WgWorld *world, const WgNeighbours *neighbours)
{
    g_autoptr(GHashTable) numbers = wg_world_number_regions(world);
    self->is_derived = g_hash_table_size(numbers) == 0;
    if (self->is_derived)
        wg_districts_find(world, neighbours, self->standings);
    for (guint i = 0; i < self->n_maps; i++) {
        WgStanding *standing = &self->standings[i];
        const char *name = ((const WgMap *)world->maps->records[i])->region;
        if (!self->is_derived)
            standing->region = name != NULL
                                   ? GPOINTER_TO_INT(g_hash_table_lookup(numbers, name)) - 1
                                   : WG_NO_REGION;
        if (standing->region == (int)self->regions->len)
            g_array_append_vals(self->regions, &(WgRegion){.capital = i}, 1);
        WgRegion *region = (WgRegion *)wg_geography_region(self, standing->region);
        if (region == NULL)
            continue;
        region->n_maps++;
        if (standing->importance > self->standings[region->capital].importance)
            region->capital = i;
    }
    name_regions(self, world);
}

static gpointer key_of_square(WgPoint place, int dx, int dy)
{
    return GUINT_TO_POINTER((guint)((int)floor(place.x / NEIGHBOURHOOD) + dx) * 65599U +
                            (guint)((int)floor(place.y / NEIGHBOURHOOD) + dy));
}

/* The colours of the regions that border on a map or lie near it, as bits. */
static guint find_colours_near(const WgGeography *self, const WgNeighbours *neighbours, guint map,
                               WgPoint place, GHashTable *squares)
{
    guint colours = 0;
    for (guint i = neighbours->starts[map]; i < neighbours->starts[map + 1]; i++) {
        int other = self->standings[neighbours->all[i].map].region;
        if (neighbours->all[i].by_border && other != WG_NO_REGION &&
            other < self->standings[map].region)
            colours |= 1U << wg_geography_region(self, other)->colour;
    }
    for (int i = 0; i < 9 && place.known; i++)
        colours |= GPOINTER_TO_UINT(
            g_hash_table_lookup(squares, key_of_square(place, i % 3 - 1, i / 3 - 1)));
    return colours;
}

/* Each takes the colour of its number, or else the next that no earlier neighbour has. */
static void colour_regions(WgGeography *self, const WgWorld *world, const WgNeighbours *neighbours)
{
    g_autoptr(GHashTable) squares = g_hash_table_new(NULL, NULL);
    g_autofree guint *firsts = g_new0(guint, self->regions->len + 1); /* counted from 1 */
    g_autofree guint *nexts = g_new0(guint, self->n_maps + 1);
    g_autofree WgPoint *places = g_new0(WgPoint, self->n_maps + 1);
    for (guint i = 0; i < self->n_maps && self->regions->len > WG_N_REGION_COLOURS; i++) {
        if (self->standings[i].region == WG_NO_REGION)
            continue;
        places[i] = wg_world_position(world, ((const WgMap *)world->maps->records[i])->id);
        nexts[i] = firsts[self->standings[i].region];
        firsts[self->standings[i].region] = i + 1;
    }
    for (guint number = 0; number < self->regions->len; number++) {
        guint taken = 0;
        for (guint map = firsts[number]; map > 0; map = nexts[map - 1])
            taken |= find_colours_near(self, neighbours, map - 1, places[map - 1], squares);
        guint colour = number % WG_N_REGION_COLOURS;
        for (int tries = 0; tries < WG_N_REGION_COLOURS && (taken >> colour & 1); tries++)
            colour = (colour + 1) % WG_N_REGION_COLOURS;
        g_array_index(self->regions, WgRegion, number).colour = (int)colour;
        for (guint map = firsts[number]; map > 0; map = nexts[map - 1]) {
            gpointer key = key_of_square(places[map - 1], 0, 0);
            guint there = GPOINTER_TO_UINT(g_hash_table_lookup(squares, key));
            g_hash_table_insert(squares, key, GUINT_TO_POINTER(there | 1U << colour));
        }
    }
}

WgGeography *wg_geography_new(const WgWorld *world)
{
    WgNeighbours *neighbours = wg_neighbours_new(world);
    WgGeography *self = g_new(WgGeography, 1);
    *self = (WgGeography){.n_maps = world->maps->length,
                          .neighbours = neighbours,
                          .standings = g_new0(WgStanding, world->maps->length + 1),
                          .regions = g_array_new(FALSE, FALSE, sizeof(WgRegion))};
    rank_maps(self, world, neighbours);
    find_regions(self, world, neighbours);
    measure_branches(self, neighbours);
    colour_regions(self, world, neighbours);
    return self;
}

void wg_geography_free(WgGeography *self)
{
    for (guint i = 0; i < self->regions->len; i++)
        g_free(g_array_index(self->regions, WgRegion, i).name);
    g_array_unref(self->regions);
    wg_neighbours_free(self->neighbours);
    g_free(self->standings);
    g_free(self);
}

guint wg_edit_keep_regions(WgWorld *draft)
{
    g_autoptr(WgGeography) geography = wg_geography_new(draft);
    if (!geography->is_derived)
        return 0;
    for (guint i = 0; i < geography->n_maps; i++) {
        const WgRegion *region = wg_geography_region(geography, geography->standings[i].region);
        const WgMap *map = draft->maps->records[i];
        if (region != NULL && wg_list_counts(draft->maps, i))
            wg_text_set(&wg_edit_map(draft, map->id)->region, region->name);
    }
    return geography->regions->len;
}

WgWorld *wg_world_dup_with_regions(const WgWorld *world)
{
    WgWorld *draft = wg_record_copy(world);
    wg_edit_keep_regions(draft);
    return draft;
}
