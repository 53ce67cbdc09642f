/* Keeping a project and its source in step, and writing a world as a new file.
 *
 * To update from the source: read, settle any conflicts, and take `merge->world`. To write to it:
 * go on to plan and write, and take `update->project`. These calls block. */
#pragma once

#include "formats/sync/source.h"

typedef struct {
    WgReading source;       /* `source.files` is what to watch, even after an error */
    WgWorld *project;       /* as it was merged */
    WgMerge *merge;         /* NULL until it is read */
    WgSourceUpdate *update; /* NULL until it is planned */
} WgSync;

WgSync *wg_sync_new(void);
void wg_sync_free(WgSync *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgSync, wg_sync_free)

/* Reads the project's source, or `path` unless that is NULL, and merges it; the project wins the
 * conflicts. Refuses a file that is neither the source nor a version of it. The project's settings
 * fill in what `options`, which may be NULL, leaves empty. Call it once. */
gboolean wg_sync_read(WgSync *self, const WgWorld *project, const char *path,
                      const WgReadOptions *options, GError **error);

/* Merges the same reading again, so that what comes in is what the user was shown. The source wins
 * the conflicts whose keys are in `yielded`, which may be NULL. */
gboolean wg_sync_merge(WgSync *self, const WgWorld *project, GHashTable *yielded, GError **error);

typedef enum {
    WG_PREFER_NEITHER, /* WG_ERROR_CONFLICT lists the conflicts, if there are any */
    WG_PREFER_PROJECT,
    WG_PREFER_SOURCE,
} WgPreference;

/* Settles all the conflicts of a new reading in one way. */
gboolean wg_sync_settle(WgSync *self, WgPreference preference, GError **error);

/* Works out the changed files and reads them back. Nothing is written yet. */
gboolean wg_sync_plan(WgSync *self, GError **error);

/* WG_ERROR_CONFLICT if any file has changed since it was read; see wg_file_set_commit(). */
gboolean wg_sync_write(WgSync *self, GError **error);

/* Whether `path` is the file that the project is linked to. */
gboolean wg_sync_is_source(const WgWorld *project, const char *path);

/* Writes a whole new file. Without a `format`, its name must tell. `maps` is NULL, or a file for
 * the maps where the format `splits_maps`. */
gboolean wg_sync_write_new(const WgWorld *world, const char *path, const WgFormat *format,
                           const char *maps, GPtrArray *warnings, GError **error);
