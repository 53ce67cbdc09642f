#include "routes/walker.h"

#include "base/file.h"
#include "base/path.h"
#include "routes/distances.h"

/* Every brush stroke makes a new grid, so old ones must go some time. They stay on disk. */
#define MOST_GRIDS_REMEMBERED 8192
#define UNMEASURED G_GINT64_CONSTANT(-2)

typedef struct {
    char *stamp;       /* changes when the file does */
    GPtrArray *others; /* the paths of what else was read for it, such as tilesets */
    char *others_stamp;
    WgGrid *grid;
    GError *error;
} GridFile;

struct WgWalker {
    WgGridLoader load;
    char *cache_folder;
    GMutex lock;
    GHashTable *files;     /* absolute path to GridFile */
    GHashTable *distances; /* grid checksum and moves to WgDistances */
    int n_floods;

    /* The last file that a grid was a part of, since one may hold a thousand. */
    char *shared_key; /* its stamp and path */
    GBytes *shared_bytes;
};

static void free_grid_file(gpointer data)
{
    GridFile *file = data;
    g_free(file->stamp);
    g_ptr_array_unref(file->others);
    g_free(file->others_stamp);
    g_clear_pointer(&file->grid, wg_grid_unref);
    g_clear_error(&file->error);
    g_free(file);
}

WgWalker *wg_walker_new(WgGridLoader load, const char *cache_folder)
{
    WgWalker *self = g_atomic_rc_box_new0(WgWalker);
    self->load = load;
    self->cache_folder = g_strdup(cache_folder);
    self->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_grid_file);
    self->distances =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)wg_distances_unref);
    g_mutex_init(&self->lock);
    return self;
}

WgWalker *wg_walker_ref(WgWalker *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear(gpointer data)
{
    WgWalker *self = data;
    g_free(self->cache_folder);
    g_free(self->shared_key);
    g_bytes_unref(self->shared_bytes);
    g_hash_table_unref(self->files);
    g_hash_table_unref(self->distances);
    g_mutex_clear(&self->lock);
}

void wg_walker_unref(WgWalker *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

char *wg_walker_default_cache_folder(void)
{
    return g_build_filename(g_get_user_cache_dir(), "waygate", "walks-1", NULL);
}

guint wg_walker_n_floods(const WgWalker *self)
{
    return (guint)g_atomic_int_get(&self->n_floods);
}

static char *stamp_all(const GPtrArray *paths)
{
    GString *all = g_string_new(NULL);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *stamp = wg_file_stamp(paths->pdata[i]);
        g_string_append_printf(all, "%s\n", stamp);
    }
    return g_string_free(all, FALSE);
}

static void share_file(WgWalker *self, WgFileSet *files, const char *path, const char *stamp)
{
    g_autofree char *key = g_strconcat(stamp, " ", path, NULL);
    g_mutex_lock(&self->lock);
    g_autoptr(GBytes) bytes =
        g_strcmp0(key, self->shared_key) == 0 ? g_bytes_ref(self->shared_bytes) : NULL;
    g_mutex_unlock(&self->lock);
    if (bytes == NULL && wg_file_kind(path) == WG_FILE_PLAIN)
        bytes = wg_file_read(path, NULL);
    if (bytes == NULL)
        return;
    wg_file_set_put(files, path, bytes);
    g_mutex_lock(&self->lock);
    wg_text_set(&self->shared_key, key);
    g_bytes_unref(self->shared_bytes);
    self->shared_bytes = g_steal_pointer(&bytes);
    g_mutex_unlock(&self->lock);
}

static GridFile *load_grid_file(WgWalker *self, const char *path)
{
    g_autofree char *whole = wg_path_dup_whole(path);
    g_autoptr(WgFileSet) files = wg_file_set_new();
    GridFile *file = g_new0(GridFile, 1);
    file->stamp = wg_file_stamp(whole);
    if (wg_path_find_part(path) != NULL)
        share_file(self, files, whole, file->stamp);
    file->grid = self->load(files, path, &file->error);
    file->others = wg_file_set_list_paths(files);
    guint own = 0;
    if (g_ptr_array_find_with_equal_func(file->others, whole, g_str_equal, &own))
        g_ptr_array_remove_index(file->others, own);
    file->others_stamp = stamp_all(file->others);
    /* These could only be stamped after they were read, and may have changed in between. */
    g_autoptr(GPtrArray) changed = file->others->len > 0 ? wg_file_set_find_changed(files) : NULL;
    if (changed != NULL && changed->len > 0)
        g_clear_pointer(&file->others_stamp, g_free);
    return file;
}

static gboolean is_current(const GridFile *file, const char *stamp)
{
    if (file == NULL || !g_str_equal(file->stamp, stamp))
        return FALSE;
    g_autofree char *others_stamp = stamp_all(file->others);
    return g_strcmp0(file->others_stamp, others_stamp) == 0;
}

WgGrid *wg_walker_dup_known_grid(WgWalker *self, const WgWorld *world, const WgMap *map)
{
    if (map->painted != NULL || map->grid == NULL)
        return map->painted != NULL ? wg_grid_ref(map->painted) : NULL;
    g_autofree char *path = wg_world_resolve_path(world, map->grid);
    g_mutex_lock(&self->lock);
    const GridFile *file = g_hash_table_lookup(self->files, path);
    WgGrid *grid = file != NULL && file->grid != NULL ? wg_grid_ref(file->grid) : NULL;
    g_mutex_unlock(&self->lock);
    return grid;
}

WgGrid *wg_walker_dup_grid(WgWalker *self, const WgWorld *world, const WgMap *map, GError **error)
{
    if (map->painted != NULL || map->grid == NULL)
        return map->painted != NULL ? wg_grid_ref(map->painted) : NULL;
    g_autofree char *path = wg_world_resolve_path(world, map->grid);
    g_autofree char *whole = wg_path_dup_whole(path);
    g_autofree char *stamp = wg_file_stamp(whole);

    g_mutex_lock(&self->lock);
    GridFile *file = g_hash_table_lookup(self->files, path);
    if (!is_current(file, stamp)) {
        g_mutex_unlock(&self->lock);
        file = load_grid_file(self, path);
        g_mutex_lock(&self->lock);
        g_hash_table_replace(self->files, g_steal_pointer(&path), file);
    }
    WgGrid *grid = file->grid != NULL ? wg_grid_ref(file->grid) : NULL;
    if (grid == NULL)
        g_propagate_error(error, g_error_copy(file->error));
    g_mutex_unlock(&self->lock);
    return grid;
}

GPtrArray *wg_walker_list_problems(WgWalker *self, const WgWorld *world)
{
    GPtrArray *problems = wg_strings_new();
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        if (map->grid == NULL || map->painted != NULL)
            continue;
        g_autofree char *path = wg_world_resolve_path(world, map->grid);
        g_mutex_lock(&self->lock);
        const GridFile *file = g_hash_table_lookup(self->files, path);
        if (file != NULL && file->error != NULL)
            wg_warn(problems, _("%s; map %s is taken as open ground"), file->error->message,
                    map->id);
        g_mutex_unlock(&self->lock);
    }
    return problems;
}

static WgDistances *dup_distances(WgWalker *self, const WgGrid *grid, int moves)
{
    g_autofree char *name = g_strdup_printf("%s-%d", wg_grid_checksum(grid), moves);
    g_mutex_lock(&self->lock);
    WgDistances *distances = g_hash_table_lookup(self->distances, name);
    if (distances == NULL) {
        g_autofree char *path =
            self->cache_folder != NULL ? g_build_filename(self->cache_folder, name, NULL) : NULL;
        if (g_hash_table_size(self->distances) >= MOST_GRIDS_REMEMBERED)
            g_hash_table_remove_all(self->distances);
        distances = wg_distances_new(path);
        g_hash_table_insert(self->distances, g_steal_pointer(&name), distances);
    }
    wg_distances_ref(distances);
    g_mutex_unlock(&self->lock);
    return distances;
}

/* One call to wg_walker_measure() on a grid. Lines 0 to n_origins - 1 are the rows of the result,
 * and the rest its columns. */
typedef struct {
    WgDistances *known;
    WgArea *cells; /* per line, from wg_walk_find_goal() */
    guint *n_missing;
    guint n_origins;
    guint n_lines;
    WgWeight *distances;
} Census;

static WgWeight *crossing(const Census *census, guint a, guint b)
{
    gsize n_targets = census->n_lines - census->n_origins;
    return &census->distances[MIN(a, b) * n_targets + MAX(a, b) - census->n_origins];
}

static void look_up_all(Census *census, const WgPoint *origins, const WgPoint *targets)
{
    for (guint row = 0; row < census->n_origins; row++) {
        for (guint column = census->n_origins; column < census->n_lines; column++) {
            WgWeight *distance = crossing(census, row, column);
            if (!origins[row].known || !targets[column - census->n_origins].known) {
                *distance = 0;
            } else if (!wg_area_is_known(census->cells[row]) ||
                       !wg_area_is_known(census->cells[column])) {
                *distance = WG_BLOCKED;
            } else if (!wg_distances_get(census->known, census->cells[row], census->cells[column],
                                         distance)) {
                *distance = UNMEASURED;
                census->n_missing[row]++;
                census->n_missing[column]++;
            }
        }
    }
}

/* So a moved portal costs one flood, from where it now stands. */
static guint line_missing_most(const Census *census)
{
    guint best = 0;
    for (guint line = 1; line < census->n_lines; line++)
        if (census->n_missing[line] > census->n_missing[best])
            best = line;
    return best;
}

static gboolean flood_line(Census *census, guint line, WgGround *ground, const WgProgress *progress,
                           GError **error)
{
    guint n_targets = 0;
    g_autofree guint *others = g_new0(guint, census->n_lines);
    g_autofree WgArea *targets = g_new(WgArea, census->n_lines);
    g_autofree WgWeight *found = g_new(WgWeight, census->n_lines);
    for (guint other = 0; other < census->n_lines; other++) {
        if ((other < census->n_origins) != (line < census->n_origins) &&
            *crossing(census, line, other) == UNMEASURED) {
            others[n_targets] = other;
            targets[n_targets++] = census->cells[other];
        }
    }
    wg_ground_flood(ground, census->cells[line], targets, n_targets, found);
    if (!wg_progress_go_on(progress, error))
        return FALSE;
    wg_distances_add(census->known, census->cells[line], targets, n_targets, found);
    for (guint i = 0; i < n_targets; i++) {
        *crossing(census, line, others[i]) = found[i];
        census->n_missing[others[i]]--;
    }
    census->n_missing[line] = 0;
    return TRUE;
}

static gboolean flood_missing(WgWalker *self, Census *census, const WgGrid *grid, int moves,
                              const WgProgress *progress, GError **error)
{
    guint line = line_missing_most(census);
    if (census->n_missing[line] == 0)
        return TRUE;
    g_autoptr(WgGround) ground = wg_ground_new(grid, moves, progress);
    for (; census->n_missing[line] > 0; line = line_missing_most(census)) {
        if (g_atomic_int_add(&self->n_floods, 1) == 0 && self->cache_folder != NULL)
            wg_distances_prune(self->cache_folder);
        if (!flood_line(census, line, ground, progress, error))
            return FALSE;
    }
    wg_distances_save(census->known);
    return TRUE;
}

static gboolean any_known(WgPoints list)
{
    for (guint i = 0; i < list.length; i++)
        if (list.points[i].known)
            return TRUE;
    return FALSE;
}

static WgArea area_at(WgPoints list, guint index)
{
    return list.areas != NULL ? list.areas[index] : WG_NO_AREA;
}

static WgWeight measure_open(WgPoint from, WgPoint to, WgArea area, int moves)
{
    return wg_walk_open(from, wg_area_is_known(area) ? wg_area_nearest_cell(area, from) : to,
                        moves);
}

gboolean wg_walker_measure(WgWalker *self, const WgWorld *world, const WgMap *map, WgPoints origins,
                           WgPoints targets, WgWeight *distances, const WgProgress *progress,
                           GError **error)
{
    int moves = (int)world->moves;
    g_autoptr(WgGrid) grid = NULL;
    if (any_known(origins) && any_known(targets))
        grid = wg_walker_dup_grid(self, world, map, NULL);
    if (grid == NULL) {
        for (guint i = 0; i < origins.length; i++)
            for (guint j = 0; j < targets.length; j++)
                *distances++ =
                    measure_open(origins.points[i], targets.points[j], area_at(targets, j), moves);
        return TRUE;
    }

    guint n_lines = origins.length + targets.length;
    g_autoptr(WgDistances) known = dup_distances(self, grid, moves);
    g_autofree WgArea *cells = g_new0(WgArea, n_lines);
    g_autofree guint *n_missing = g_new0(guint, n_lines);
    for (guint i = 0; i < origins.length; i++)
        cells[i] = wg_walk_find_goal(grid, origins.points[i], WG_NO_AREA);
    for (guint i = 0; i < targets.length; i++)
        cells[origins.length + i] = wg_walk_find_goal(grid, targets.points[i], area_at(targets, i));
    Census census = {known, cells, n_missing, origins.length, n_lines, distances};
    look_up_all(&census, origins.points, targets.points);
    return flood_missing(self, &census, grid, moves, progress, error);
}
