/* Bringing a source's changes into its project: three ways, against the records as last synced. */
#pragma once

#include "formats/core/format.h"

/* Something that both sides changed. All four are texts. */
typedef struct {
    char *key; /* the same whenever these files are merged */
    char *subject;
    char *ours;
    char *theirs;
} WgConflict;

typedef struct {
    WgWorld *world;       /* the project with the changes, synced with the source as it is now */
    GPtrArray *changes;   /* a line on each, and on each line that is newly unreadable */
    GPtrArray *conflicts; /* of WgConflict */
} WgMerge;

/* The source wins the conflicts whose keys are in `yielded`, which may be NULL, and the project
 * wins the others. What has left the source is a conflict too if a line there has become
 * unreadable, since it may be on that line. Portals take the source's ids, if it has any. New maps
 * get no place on the canvas. Fails only past a limit. */
WgMerge *wg_merge_new(const WgWorld *project, const WgReading *source, GHashTable *yielded,
                      GError **error);
void wg_merge_free(WgMerge *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgMerge, wg_merge_free)

static inline gboolean wg_merge_is_empty(const WgMerge *self)
{
    return self->changes->len == 0 && self->conflicts->len == 0;
}

/* Sets WG_ERROR_CONFLICT, listing the conflicts, and returns FALSE. */
gboolean wg_merge_fail(const WgMerge *self, const char *source_name, GError **error);
