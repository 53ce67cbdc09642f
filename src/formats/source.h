/* A project and the game's config file that it is linked to. Calls that touch files block. */
#pragma once

#include "formats/format.h"

/* The absolute path of the source, or NULL if the project has none. */
char *wg_source_dup_path(const WgWorld *world);

/* The source's format if that can be updated in place; otherwise NULL. */
const WgFormat *wg_source_writable_format(const WgWorld *world);

/* Where the project of a source is proposed: beside it, under the same stem. */
char *wg_source_propose_project(const char *source_path);

/* A project in the source's folder that is linked to it, or NULL. */
char *wg_source_find_project(const char *source_path);

/* Refuses a text id where the source has only numbers, which its game is likely to rely on. */
gboolean wg_source_check_map_id(const WgWorld *world, const char *id, GError **error);

/* Whether the source now holds other records than when it was last read or written. */
gboolean wg_source_has_changed(const WgWorld *world);

/* An update that is worked out and verified, but not yet written. */
typedef struct {
    char *path;
    GBytes *before;
    GBytes *after;
    WgSynced *synced;    /* for the project to keep once this is written */
    GPtrArray *removals; /* a line on each map and portal that leaves the file */
    GPtrArray *warnings;
} WgSourceUpdate;

/* `path` is the source or a copy of it. WG_ERROR_CONFLICT if it holds changes that the project
 * has not seen. */
WgSourceUpdate *wg_source_plan_update(const WgWorld *world, const char *path, GError **error);
void wg_source_update_free(WgSourceUpdate *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgSourceUpdate, wg_source_update_free)

/* WG_ERROR_CONFLICT if the file has changed since it was planned. */
gboolean wg_source_update_write(const WgSourceUpdate *self, GError **error);
