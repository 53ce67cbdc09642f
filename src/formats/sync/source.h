/* A project and the game's config file that it is linked to. Calls that touch files block. */
#pragma once

#include "formats/sync/merge.h"
#include "formats/table.h"

/* The absolute path of the source, or NULL if the project has none. */
char *wg_source_dup_path(const WgWorld *world);

/* How the world says to read its source, which it must have. The caller clears them. */
WgReadOptions wg_source_dup_options(const WgWorld *world);

/* What every file of the source's format needs; NULL if that depends on the file, or if the source
 * is not written to. */
const WgCapacity *wg_source_get_capacity(const WgWorld *world);

/* Why there is no route, followed by what the reader of the world's source does not see. */
char *wg_source_explain(const WgWorld *world, const char *why);

/* Where the project of a world with a source belongs: in a game's folder, or beside another source.
 */
char *wg_source_dup_project_folder(const WgWorld *world);

/* A project that is linked to this source, in it or beside it, or NULL. */
char *wg_source_find_project(const char *opened);

/* Refuses an id that the source cannot spell, and a text id where a MapConfig table has only
 * numbers, which its game is likely to rely on. */
gboolean wg_source_check_map_id(const WgWorld *world, const char *id, GError **error);

/* Reads the source, or a copy of it, with the project's settings for whatever `given` leaves empty.
 * `given` may be NULL. */
gboolean wg_source_read(WgReading *reading, const WgWorld *project, const char *path,
                        const WgReadOptions *given, GError **error);

/* Makes a file that has been merged into `draft` its source, with the settings that it was read by.
 */
void wg_source_link(WgWorld *draft, const WgReading *source);

/* Reads the source, which the project must have, and merges it. */
WgMerge *wg_source_merge(const WgWorld *project, GError **error);

/* An update in place that is worked out and verified, but not yet written. */
typedef struct {
    WgFileSet *files; /* all that was read, with the changes pending */
    gboolean changes_files;
    WgWorld *project;    /* merged, and synced with the files once they are written */
    GPtrArray *removals; /* a line on each map and portal that leaves the source */
    GPtrArray *warnings;
} WgSourceUpdate;

/* `merge` must be of this reading. */
WgSourceUpdate *wg_source_update_new(const WgReading *source, const WgMerge *merge, GError **error);

void wg_source_update_free(WgSourceUpdate *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgSourceUpdate, wg_source_update_free)
