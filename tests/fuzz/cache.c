#include "cache.h"

#include "base/limits.h"
#include "routes/distances.h"

#include <glib/gstdio.h>

#define NAME "walks"
#define N_CELLS 8

/* A mutation would only ever fail the digest, so half of the inputs are given a true one. */
static void write_cache(const char *path, const guint8 *data, gsize size)
{
    g_autoptr(GByteArray) content = g_byte_array_append(g_byte_array_new(), data, (guint)size);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    guint8 digest[16];
    gsize length = sizeof digest;
    g_checksum_update(sum, (const guchar *)NAME, -1);
    g_checksum_update(sum, data, (gssize)size);
    g_checksum_get_digest(sum, digest, &length);
    if (size > 0 && data[size - 1] % 2 == 0)
        g_byte_array_append(content, digest, sizeof digest);
    g_assert_true(g_file_set_contents_full(path, (const char *)content->data, content->len,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

/* Whatever was read is a length that a walk can have, and is the same after saving. */
static void check_pair(WgDistances *read, WgDistances *saved, WgArea a, WgArea b)
{
    WgWeight distance = 0;
    WgWeight again = 0;
    gboolean is_known = wg_distances_get(read, a, b, &distance);
    g_assert_true(wg_distances_get(saved, b, a, &again) == is_known);
    if (!is_known)
        return;
    g_assert_cmpint(again, ==, distance);
    g_assert_true(distance == WG_BLOCKED ||
                  (distance >= 0 &&
                   distance / WG_DIAGONAL_STEP <= (WgWeight)WG_MAX_GRID_SIDE * WG_MAX_GRID_SIDE));
}

void read_cache(const guint8 *data, gsize size)
{
    g_autofree char *folder = g_dir_make_tmp("waygate-fuzz-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, NAME, NULL);
    write_cache(path, data, size);
    g_autoptr(WgDistances) read = wg_distances_new(path);
    wg_distances_save(read);
    g_autoptr(WgDistances) saved = wg_distances_new(path);
    for (int a = 0; a < N_CELLS; a++)
        for (int b = a; b < N_CELLS; b++)
            check_pair(read, saved, WG_AREA(a, 0, 1, 1), WG_AREA(b, 0, 1, 1));
    g_unlink(path);
    g_rmdir(folder);
}
