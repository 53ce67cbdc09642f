#include "draw/atlas.h"

#include "draw/archipelago.h"
#include "draw/atlas-origins.h"

#include <math.h>
#include <string.h>

#define LEAST_SHAPE 0.6
#define MOST_SHAPE 1.5
#define SMALL_SHARE 0.4 /* of a usual tile, for the maps of a lesser island */
#define MOST_MAPS_OF_ONE_SIZE 40
#define LEAST_MAPS_OF_A_CONTINENT 7
#define TOWN_RATING 4
#define PLAIN_ID_RATING 3

/* The work of making an atlas. Arrays are per map. */
typedef struct {
    WgAtlas *atlas;
    guint n_maps;
    WgNeighbours *neighbours;
    WgCompass *compass;
    WgBox *boxes;
    gboolean *has_origin;
    guint *island_of;
    WgIsland *islands;
    gboolean *is_lesser; /* by island */
} Survey;

/* Tiles have the shape of the usual map. */
static WgVector choose_pitch(const GPtrArray *terrains)
{
    g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < terrains->len; i++) {
        const WgTerrain *terrain = terrains->pdata[i];
        double shape = (double)terrain->cells.height / terrain->cells.width;
        if (!terrain->is_guessed)
            g_array_append_val(shapes, shape);
    }
    double shape = CLAMP(wg_find_median(shapes, 0.75), LEAST_SHAPE, MOST_SHAPE);
    return (WgVector){WG_TILE_WIDTH, 20 * round(WG_TILE_WIDTH * shape / 20)};
}

/* A town is where ways lead from other than the next squares. Its id is often one plain word, as
 * "geffen" is beside "gef_fild01". */
static guint rate_as_town(const Survey *self, guint index)
{
    const WgNeighbours *neighbours = self->neighbours;
    if (wg_neighbours_is_shared_room(neighbours, index))
        return 0;
    const char *id = ((const WgMap *)self->atlas->world->maps->records[index])->id;
    guint rating = strpbrk(id, "0123456789_-") == NULL ? PLAIN_ID_RATING : 0;
    for (guint i = neighbours->starts[index]; i < neighbours->starts[index + 1]; i++) {
        guint other = neighbours->all[i].map;
        gboolean is_next =
            self->island_of[other] == self->island_of[index] && neighbours->all[i].by_border;
        rating += neighbours->all[i].leads_here && !is_next;
    }
    return rating;
}

static void find_landmarks(Survey *self)
{
    const WgWorld *world = self->atlas->world;
    for (guint i = 0; i < self->n_maps; i++) {
        const WgMap *map = world->maps->records[i];
        WgTile *tile = &self->atlas->tiles[i];
        gboolean is_chosen = map->icon != WG_ICON_NONE || g_strcmp0(world->home, map->id) == 0;
        gboolean is_lone = self->is_lesser[self->island_of[i]];
        tile->importance = rate_as_town(self, i);
        tile->is_landmark = is_chosen || tile->importance >= TOWN_RATING + (is_lone ? 2 : 0);
    }
    for (guint i = 0; i < self->n_maps; i++)
        if (self->atlas->tiles[i].is_landmark)
            self->is_lesser[self->island_of[i]] = FALSE;
}

static void gather_islands(Survey *self)
{
    guint mainland = WG_NO_HOST; /* of the maps with origins */
    for (guint i = 0; i < self->n_maps; i++) {
        self->islands[i].maps = g_array_new(FALSE, FALSE, sizeof(guint));
        /* With outlines that are only guessed, any dungeon can look like a continent. */
        self->is_lesser[i] = self->n_maps > MOST_MAPS_OF_ONE_SIZE &&
                             (self->atlas->lack != NULL ||
                              self->compass->group_sizes[i] < LEAST_MAPS_OF_A_CONTINENT);
        if (self->has_origin[i] && mainland == WG_NO_HOST)
            mainland = i;
    }
    for (guint i = 0; i < self->n_maps; i++) {
        guint island = self->has_origin[i] ? mainland : self->compass->spots[i].group;
        self->island_of[i] = island;
        if (wg_list_counts(self->atlas->world->maps, i))
            g_array_append_val(self->islands[island].maps, i);
        if (self->has_origin[i])
            self->is_lesser[island] = FALSE;
    }
    find_landmarks(self);
    for (guint i = 0; i < self->n_maps; i++) {
        WgIsland *island = &self->islands[i];
        island->rank = (int)island->maps->len + (self->is_lesser[i] ? 0 : (int)self->n_maps);
        island->rank += i == mainland ? (int)self->n_maps : 0;
        double sea = island->maps->len >= LEAST_MAPS_OF_A_CONTINENT ? 0.7 : 0.2;
        island->sea =
            fmin(self->atlas->pitch.x, self->atlas->pitch.y) * (self->is_lesser[i] ? 0.09 : sea);
    }
}

static void place_by_compass(Survey *self)
{
    WgVector pitch = self->atlas->pitch;
    for (guint i = 0; i < self->n_maps; i++) {
        WgSpot spot = self->compass->spots[i];
        if (self->has_origin[i])
            continue;
        double share = self->is_lesser[spot.group] ? SMALL_SHARE : 1;
        self->boxes[i] = (WgBox){spot.column * pitch.x * share, spot.row * pitch.y * share,
                                 pitch.x * share - WG_SEAM, pitch.y * share - WG_SEAM};
    }
}

/* A lesser island folds if it lies wholly in a branch, into the nearest map that does not. */
static void choose_hosts(Survey *self)
{
    WgTile *tiles = self->atlas->tiles;
    g_autofree guint *hosts = wg_neighbours_find_hosts(self->neighbours);
    g_autofree gboolean *folds = g_memdup2(self->is_lesser, (self->n_maps + 1) * sizeof(gboolean));
    for (guint i = 0; i < self->n_maps; i++)
        if (hosts[i] == WG_NO_HOST)
            folds[self->island_of[i]] = FALSE;
    for (guint i = 0; i < self->n_maps; i++) {
        guint host = i;
        while (folds[self->island_of[host]])
            host = hosts[host];
        tiles[i].host = host != i ? host : WG_NO_HOST;
        hosts[i] = host != i ? host : hosts[i];
        self->atlas->has_hosts |= host != i;
        self->islands[self->island_of[i]].is_late = host != i;
    }
}

/* Pins move nothing but the maps that they would cover. */
static void make_way_for_pins(WgAtlas *self)
{
    const WgList *maps = self->world->maps;
    g_autoptr(WgRoom) room = wg_room_new(0, WG_TILE_WIDTH / 4.0);
    g_autoptr(GPtrArray) covered = g_ptr_array_new();
    for (guint i = 0; i < maps->length; i++)
        if (wg_world_is_pinned_in_atlas(self->world, ((const WgMap *)maps->records[i])->id))
            wg_room_take(room, wg_atlas_locate(self, self->world, ((WgMap *)maps->records[i])->id));
    for (guint i = 0; i < maps->length; i++) {
        if (wg_world_is_pinned_in_atlas(self->world, ((const WgMap *)maps->records[i])->id) ||
            !wg_list_counts(maps, i))
            continue;
        if (wg_room_is_free(room, self->tiles[i].box))
            wg_room_take(room, self->tiles[i].box);
        else
            g_ptr_array_add(covered, &self->tiles[i].box);
    }
    for (guint i = 0; i < covered->len; i++)
        *(WgBox *)covered->pdata[i] = wg_room_take_near(room, *(WgBox *)covered->pdata[i]);
}

static void lay_out(WgAtlas *self, const WgProgress *progress)
{
    guint n_maps = self->world->maps->length;
    g_autoptr(WgNeighbours) neighbours = wg_neighbours_new(self->world);
    g_autofree WgBox *boxes = g_new0(WgBox, n_maps + 1);
    g_autofree gboolean *has_origin = g_new0(gboolean, n_maps + 1);
    g_autofree guint *island_of = g_new0(guint, n_maps + 1);
    g_autofree WgIsland *islands = g_new0(WgIsland, n_maps + 1);
    g_autofree gboolean *is_lesser = g_new0(gboolean, n_maps + 1);
    Survey survey = {.atlas = self,
                     .n_maps = n_maps,
                     .neighbours = neighbours,
                     .boxes = boxes,
                     .has_origin = has_origin,
                     .island_of = island_of,
                     .islands = islands,
                     .is_lesser = is_lesser};
    wg_atlas_place_origins(self, boxes, has_origin);
    g_autoptr(WgCompass) compass =
        wg_compass_new_for_terrains(self->world, self->terrains, has_origin);
    survey.compass = compass;
    gather_islands(&survey);
    place_by_compass(&survey);
    choose_hosts(&survey);
    WgVector stride = wg_atlas_get_stride(self);
    wg_archipelago_settle(
        &(WgArchipelago){islands, island_of, neighbours, compass->borders, stride}, boxes,
        progress);
    for (guint i = 0; i < n_maps; i++) {
        self->tiles[i].box = boxes[i];
        g_array_unref(islands[i].maps);
    }
    if (wg_progress_go_on(progress, NULL))
        make_way_for_pins(self);
}

static char *describe_lack(const WgAtlas *self)
{
    for (guint i = 0; i < self->terrains->len; i++)
        if (!self->tiles[i].terrain->is_guessed)
            return NULL;
    if (self->terrains->len == 0)
        return NULL;
    for (guint i = 0; i < self->doors->length; i++)
        if (wg_area_is_known(self->doors->doors[i].bounds))
            return g_strdup(_("No map has a size or a grid, so the atlas guesses their outlines "
                              "from their doors"));
    return g_strdup(_("No map has a size or a grid and no portal has a cell, so the atlas cannot "
                      "tell where maps lie"));
}

WgAtlas *wg_atlas_new(const WgRouteContext *context, const WgAtlas *earlier, GError **error)
{
    g_autoptr(WgAtlas) self = g_atomic_rc_box_new0(WgAtlas);
    self->world = wg_record_ref(context->world);
    self->terrains = wg_terrains_new(context, earlier != NULL ? earlier->terrains : NULL);
    self->doors = earlier != NULL && wg_doors_are_current(earlier->doors, self->world)
                      ? wg_doors_ref(earlier->doors)
                      : wg_doors_new(self->world, NULL);
    self->tiles = g_new0(WgTile, self->terrains->len + 1);
    self->problems = wg_strings_new();
    for (guint i = 0; i < self->terrains->len; i++) {
        self->tiles[i].terrain = self->terrains->pdata[i];
        if (self->tiles[i].terrain->problem != NULL)
            g_ptr_array_add(self->problems, g_strdup(self->tiles[i].terrain->problem));
    }
    self->pitch = choose_pitch(self->terrains);
    self->lack = describe_lack(self);
    lay_out(self, context->progress);
    return wg_progress_go_on(context->progress, error) ? g_steal_pointer(&self) : NULL;
}

WgAtlas *wg_atlas_ref(const WgAtlas *self)
{
    return g_atomic_rc_box_acquire((WgAtlas *)self);
}

static void clear(gpointer data)
{
    WgAtlas *self = data;
    wg_record_unref(self->world);
    g_ptr_array_unref(self->terrains);
    g_ptr_array_unref(self->problems);
    wg_doors_unref(self->doors);
    g_free(self->tiles);
    g_free(self->lack);
}

void wg_atlas_unref(WgAtlas *self)
{
    g_atomic_rc_box_release_full(self, clear);
}
