#include "draw/terrain.h"

#include "base/file.h"
#include "routes/workers.h"

#include <math.h>

#define THUMBNAIL_SIDE 128
#define GUESSED_SIDE 16
#define FULL_SHARE 0.64
#define LEAST_TRIMMED_SIDE 100
#define RIM_SHARE 0.02
#define MOST_THREADS 4

static void add_door(GArray *doors, WgPoint cell)
{
    if (cell.known && ABS((gint64)cell.x) < WG_FARTHEST_AREA &&
        ABS((gint64)cell.y) < WG_FARTHEST_AREA)
        g_array_append_val(doors, cell);
}

static WgArea guess_cells(const GArray *doors)
{
    WgArea cells = doors->len > 0 ? WG_AREA(0, 0, 1, 1) : WG_AREA(0, 0, GUESSED_SIDE, GUESSED_SIDE);
    for (guint i = 0; i < doors->len; i++)
        cells = wg_area_unite(cells, wg_area_of_cell(g_array_index(doors, WgPoint, i)));
    return cells;
}

/* No area if no door stands on its ground. */
static WgArea bound_walked_cells(const WgTerrain *self, const GArray *doors)
{
    g_autofree WgPoint *seeds = g_new(WgPoint, doors->len + 1);
    for (guint i = 0; i < doors->len; i++)
        seeds[i] = wg_walk_snap(self->grid, g_array_index(doors, WgPoint, i));
    g_autoptr(WgGround) ground = wg_ground_new(self->grid, 4, NULL);
    g_autofree guint8 *labels = wg_ground_label_areas(ground, seeds, doors->len);
    WgArea cells = self->cells;
    WgArea walked = WG_NO_AREA;
    for (int y = 0; y < cells.height; y++) {
        const guint8 *row = labels + (gsize)y * (gsize)cells.width;
        int left = 0;
        int right = cells.width;
        while (left < right && row[left] < 2)
            left++;
        while (left < right && row[right - 1] < 2)
            right--;
        if (left < right)
            walked = wg_area_unite(walked, WG_AREA(cells.x + left, cells.y + y, right - left, 1));
    }
    return walked;
}

static void measure(WgTerrain *self, const WgMap *map, const GArray *doors)
{
    if (self->grid != NULL) {
        WgPoint origin = wg_grid_origin(self->grid);
        WgPoint size = wg_grid_size(self->grid);
        self->cells = WG_AREA(origin.x, origin.y, size.x, size.y);
        self->walked = bound_walked_cells(self, doors);
    } else {
        self->is_guessed = !map->size.known;
        self->cells =
            self->is_guessed ? guess_cells(doors) : WG_AREA(0, 0, map->size.x, map->size.y);
    }
    if (!wg_area_is_known(self->walked))
        self->walked = self->cells;
    self->shown = self->cells;
    if (self->grid == NULL || self->thumbnail != NULL || map->origin.known)
        return;
    /* Cutting off a little would gain nothing, and would put doors that meet out of line. */
    WgArea walked = self->walked;
    WgArea cells = self->cells;
    if ((double)walked.width * walked.height > FULL_SHARE * cells.width * cells.height) {
        /* Some games leave the outermost cells open, which would show as a hairline. */
        if (MIN(cells.width, cells.height) >= LEAST_TRIMMED_SIDE)
            self->shown = wg_area_unite(
                walked, WG_AREA(cells.x + 1, cells.y + 1, cells.width - 2, cells.height - 2));
        return;
    }
    int rim = (int)ceil(RIM_SHARE * MAX(walked.width, walked.height));
    self->shown =
        wg_area_intersect(self->cells, WG_AREA(walked.x - rim, walked.y - rim,
                                               walked.width + 2 * rim, walked.height + 2 * rim));
}

static char *write_recipe(const WgTerrain *self, const WgMap *map, const GArray *doors)
{
    g_autofree char *stamp = self->image != NULL ? wg_file_stamp(self->image) : NULL;
    g_autoptr(GBytes) cells = g_bytes_new_static(doors->data, doors->len * sizeof(WgPoint));
    g_autofree char *sum = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, cells);
    return g_strdup_printf("%p %d %d %d %d %s %s %s %s", (void *)self->grid, map->size.x,
                           map->size.y, map->origin.known, self->y_up, sum, map->id,
                           stamp != NULL ? stamp : "", stamp != NULL ? self->image : "");
}

/* `earlier` has terrains by their recipes, and may be NULL. */
static WgTerrain *make(const WgRouteContext *context, const WgMap *map, const GArray *doors,
                       GHashTable *earlier)
{
    g_autoptr(WgTerrain) self = g_atomic_rc_box_new0(WgTerrain);
    gboolean reads = context->walker != NULL && wg_progress_go_on(context->progress, NULL);
    self->y_up = context->world->y_up;
    if (reads)
        self->grid = wg_walker_dup_grid(context->walker, context->world, map, NULL);
    if (reads && map->image != NULL)
        self->image = wg_world_resolve_path(context->world, map->image);
    self->recipe = write_recipe(self, map, doors);
    const WgTerrain *twin = earlier != NULL ? g_hash_table_lookup(earlier, self->recipe) : NULL;
    if (twin != NULL)
        return wg_terrain_ref(twin);

    g_autoptr(GError) error = NULL;
    if (self->image != NULL)
        self->thumbnail = wg_raster_new_for_file(self->image, THUMBNAIL_SIDE, &error);
    if (error != NULL)
        self->problem =
            g_strdup_printf(_("%s; map %s is drawn without its image"), error->message, map->id);
    measure(self, map, doors);
    return g_steal_pointer(&self);
}

/* For each map, the cells that portals stand or land on. */
static GPtrArray *list_doors(const WgWorld *world)
{
    GPtrArray *doors = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < world->maps->length; i++)
        g_ptr_array_add(doors, g_array_new(FALSE, FALSE, sizeof(WgPoint)));
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        int from = wg_list_index_of(world->maps, portal->from);
        int to = wg_list_index_of(world->maps, portal->to);
        if (from >= 0)
            add_door(doors->pdata[from], portal->at);
        if (to >= 0)
            add_door(doors->pdata[to], portal->land);
    }
    return doors;
}

WgTerrain *wg_terrain_new(const WgRouteContext *context, const WgMap *map)
{
    g_autoptr(GPtrArray) doors = list_doors(context->world);
    return make(context, map, doors->pdata[wg_list_index_of(context->world->maps, map->id)], NULL);
}

typedef struct {
    const WgRouteContext *context;
    GPtrArray *doors;
    GHashTable *earlier;
    GPtrArray *terrains;
    int next;
} Survey;

static gpointer survey_maps(gpointer data)
{
    Survey *survey = data;
    const WgList *maps = survey->context->world->maps;
    for (guint i = 0; (i = (guint)g_atomic_int_add(&survey->next, 1)) < maps->length;) {
        survey->terrains->pdata[i] =
            make(survey->context, maps->records[i], survey->doors->pdata[i], survey->earlier);
        wg_progress_advance(survey->context->progress);
    }
    return NULL;
}

GPtrArray *wg_terrains_new(const WgRouteContext *context, const GPtrArray *earlier)
{
    g_autoptr(GPtrArray) doors = list_doors(context->world);
    g_autoptr(GHashTable) by_recipe = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; earlier != NULL && i < earlier->len; i++)
        g_hash_table_insert(by_recipe, ((WgTerrain *)earlier->pdata[i])->recipe, earlier->pdata[i]);
    Survey survey = {context, doors, by_recipe,
                     g_ptr_array_new_with_free_func((GDestroyNotify)wg_terrain_unref)};
    g_ptr_array_set_size(survey.terrains, (int)doors->len);
    wg_progress_begin(context->progress, doors->len);
    /* After an edit little is left to do, and the window has better uses for the other cores. */
    wg_workers_run(earlier != NULL ? 1 : MIN(MOST_THREADS, g_get_num_processors()), survey_maps,
                   &survey);
    return survey.terrains;
}

WgTerrain *wg_terrain_ref(const WgTerrain *self)
{
    return g_atomic_rc_box_acquire((WgTerrain *)self);
}

static void clear(gpointer data)
{
    WgTerrain *self = data;
    for (int level = 0; level < WG_TERRAIN_LEVELS; level++)
        wg_raster_cache_forget(&self->keys[level]);
    g_clear_pointer(&self->grid, wg_grid_unref);
    g_clear_pointer(&self->thumbnail, wg_raster_unref);
    g_free(self->problem);
    g_free(self->image);
    g_free(self->recipe);
}

void wg_terrain_unref(WgTerrain *self)
{
    g_atomic_rc_box_release_full(self, clear);
}
