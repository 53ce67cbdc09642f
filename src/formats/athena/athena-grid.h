/* The map caches: rAthena's map_cache.dat, which has many maps, and Hercules's NAME.mcache. */
#pragma once

#include "base/file-set.h"
#include "world/grid.h"

typedef struct {
    char name[13]; /* empty in an .mcache */
    WgPoint size;
    gsize offset; /* these two are its packed cells */
    gsize length;
} WgAthenaCachedMap;

/* The WgAthenaCachedMaps of a file, as far as it is whole. `is_whole` may be NULL. */
GArray *wg_athena_list_cache(const char *path, GBytes *bytes, gboolean *is_whole);

/* `detail` is the map's name, or empty for an .mcache. */
WgGrid *wg_athena_read_grid(WgFileSet *files, const char *path, const char *detail, GError **error);
