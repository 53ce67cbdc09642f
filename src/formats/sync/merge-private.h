#pragma once

#include "formats/sync/merge.h"

typedef struct {
    WgMerge *result;
    GHashTable *yielded;
    const WgCapacity *capacity;
    const WgWorld *ours;

    /* These two have the project's map ids and portal ids. */
    WgSynced *base;
    WgSynced *theirs;

    GHashTable *disputed;  /* the keys of the conflicts so far */
    const char *new_typos; /* the places of the lines that are newly unreadable, or NULL */
} WgMerging;

/* Notes a conflict, once for each key. TRUE if the source wins it. */
gboolean wg_merging_dispute(WgMerging *self, const char *key, const char *subject, const char *ours,
                            const char *theirs);

/* "Map Harbour (1001)", "Portal 9, Harbour (1001) → Salt Road (1004) at 39, 15" */
char *wg_merging_describe(const WgMerging *self, gconstpointer record);

/* Gives the result's record whatever `theirs` changed. `base` is NULL if both sides added it. */
void wg_merging_merge_fields(WgMerging *self, gconstpointer base, gconstpointer ours,
                             gconstpointer theirs);
