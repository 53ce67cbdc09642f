#include "routes/distances.h"

#include "base/file.h"
#include "base/limits.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGEST_BYTES 16
#define KEPT_DAYS 90
#define LONGEST_WALK (WG_DIAGONAL_STEP * WG_MAX_GRID_SIDE * WG_MAX_GRID_SIDE)

/* The file is these, in the machine's byte order, and then their MD5 digest. Of a cell and a larger
 * area, the cell comes first and then the area's corner. */
typedef struct {
    guint32 low_cell;
    guint32 high_cell;
    guint64 measure; /* the distance, plus the area's extent shifted past it */
} Pair;

#define DISTANCE_BITS 38
G_STATIC_ASSERT(LONGEST_WALK < G_GINT64_CONSTANT(1) << (DISTANCE_BITS - 1));
G_STATIC_ASSERT(WG_MAX_GRID_SIDE <= 1 << (64 - DISTANCE_BITS) / 2);

struct WgDistances {
    char *path;
    GMutex lock;
    Pair *slots; /* open addressing; cells count from 1, so a free slot is all zeros */
    gsize n_slots;
    gsize n_pairs;
};

/* Cells left of or above 0,0 wrap round, which in one grid never makes two alike. */
static guint32 number_of(WgArea area)
{
    return (guint32)area.y % WG_MAX_GRID_SIDE * WG_MAX_GRID_SIDE +
           (guint32)area.x % WG_MAX_GRID_SIDE + 1;
}

static Pair pair_of(WgArea a, WgArea b, WgWeight distance)
{
    gboolean swaps = wg_area_count_cells(a) != wg_area_count_cells(b) ? wg_area_count_cells(a) > 1
                                                                      : number_of(a) > number_of(b);
    WgArea high = swaps ? a : b;
    guint64 extent = (guint64)(high.height - 1) * WG_MAX_GRID_SIDE + (guint64)(high.width - 1);
    return (Pair){number_of(swaps ? b : a), number_of(high),
                  (extent << DISTANCE_BITS) + (guint64)distance};
}

/* 0 for one cell. WG_BLOCKED has borrowed 1 from it. */
static guint64 extent_of(Pair pair)
{
    return (pair.measure + 1) >> DISTANCE_BITS;
}

static WgWeight distance_of(Pair pair)
{
    return (WgWeight)(pair.measure - (extent_of(pair) << DISTANCE_BITS));
}

static gboolean join_the_same(Pair a, Pair b)
{
    return a.low_cell == b.low_cell && a.high_cell == b.high_cell && extent_of(a) == extent_of(b);
}

static Pair *find_slot(const WgDistances *self, Pair pair)
{
    guint64 hash = ((guint64)pair.low_cell << 32 | pair.high_cell) * 0x9E3779B97F4A7C15U;
    for (gsize i = (gsize)(hash >> 32);; i++) {
        Pair *slot = &self->slots[i & (self->n_slots - 1)];
        if (slot->low_cell == 0 || join_the_same(*slot, pair))
            return slot;
    }
}

static void insert(WgDistances *self, Pair pair)
{
    if (self->n_pairs * 2 >= self->n_slots) {
        g_autofree Pair *old = self->slots;
        gsize n_old = self->n_slots;
        self->n_slots *= 2;
        self->slots = g_new0(Pair, self->n_slots);
        for (gsize i = 0; i < n_old; i++)
            if (old[i].low_cell != 0)
                *find_slot(self, old[i]) = old[i];
    }
    Pair *slot = find_slot(self, pair);
    self->n_pairs += slot->low_cell == 0;
    *slot = pair;
}

/* The file's name is part of it, so that one grid's file cannot pass for another's. */
static void compute_digest(const WgDistances *self, const guint8 *data, gsize size, guint8 *digest)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    g_autofree char *name = g_path_get_basename(self->path);
    gsize length = DIGEST_BYTES;
    g_checksum_update(sum, (const guchar *)name, -1);
    g_checksum_update(sum, data, (gssize)size);
    g_checksum_get_digest(sum, digest, &length);
}

static gboolean is_possible(Pair pair)
{
    return pair.low_cell != 0 && distance_of(pair) <= LONGEST_WALK;
}

static void load(WgDistances *self)
{
    g_autoptr(GBytes) bytes = wg_file_read(self->path, NULL);
    gsize size = 0;
    const guint8 *data = bytes != NULL ? g_bytes_get_data(bytes, &size) : NULL;
    if (size <= DIGEST_BYTES || (size - DIGEST_BYTES) % sizeof(Pair) != 0)
        return;
    size -= DIGEST_BYTES;
    guint8 digest[DIGEST_BYTES];
    compute_digest(self, data, size, digest);
    if (memcmp(digest, data + size, DIGEST_BYTES) != 0)
        return;
    for (gsize at = 0; at < size; at += sizeof(Pair)) {
        Pair pair;
        memcpy(&pair, data + at, sizeof pair);
        if (is_possible(pair))
            insert(self, pair);
    }
}

WgDistances *wg_distances_new(const char *path)
{
    WgDistances *self = g_atomic_rc_box_new0(WgDistances);
    self->path = g_strdup(path);
    self->n_slots = 16;
    self->slots = g_new0(Pair, self->n_slots);
    g_mutex_init(&self->lock);
    if (path != NULL)
        load(self);
    return self;
}

WgDistances *wg_distances_ref(WgDistances *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear(gpointer data)
{
    WgDistances *self = data;
    g_free(self->path);
    g_free(self->slots);
    g_mutex_clear(&self->lock);
}

void wg_distances_unref(WgDistances *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

gboolean wg_distances_get(WgDistances *self, WgArea a, WgArea b, WgWeight *distance)
{
    g_mutex_lock(&self->lock);
    Pair found = *find_slot(self, pair_of(a, b, 0));
    g_mutex_unlock(&self->lock);
    *distance = distance_of(found);
    return found.low_cell != 0;
}

void wg_distances_add(WgDistances *self, WgArea from, const WgArea *targets, guint n_targets,
                      const WgWeight *distances)
{
    g_mutex_lock(&self->lock);
    for (guint i = 0; i < n_targets; i++)
        insert(self, pair_of(from, targets[i], distances[i]));
    g_mutex_unlock(&self->lock);
}

void wg_distances_save(WgDistances *self)
{
    if (self->path == NULL)
        return;
    g_autoptr(GByteArray) content = g_byte_array_new();
    g_mutex_lock(&self->lock);
    for (gsize i = 0; i < self->n_slots; i++)
        if (self->slots[i].low_cell != 0)
            g_byte_array_append(content, (const guint8 *)&self->slots[i], sizeof(Pair));
    g_mutex_unlock(&self->lock);

    guint8 digest[DIGEST_BYTES];
    compute_digest(self, content->data, content->len, digest);
    g_byte_array_append(content, digest, DIGEST_BYTES);

    /* By renaming, because GLib may not truncate a file that it writes in place. With the old one
     * gone, it does not wait for the disk, which an edit cannot afford; the digest shows damage. */
    g_autofree char *folder = g_path_get_dirname(self->path);
    g_mkdir_with_parents(folder, 0700);
    g_unlink(self->path);
    g_file_set_contents_full(self->path, (const char *)content->data, content->len,
                             G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                             0600, NULL);
}

void wg_distances_prune(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    gint64 oldest = (g_get_real_time() - KEPT_DAYS * G_TIME_SPAN_DAY) / G_USEC_PER_SEC;
    for (const char *name = NULL; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        GStatBuf status;
        if (g_stat(path, &status) == 0 && status.st_mtime < oldest)
            g_unlink(path);
    }
}
