/* The three-way merge, whether their side is a source or another branch of the project. */
#pragma once

#include "formats/sync/merge.h"

typedef struct {
    WgMerge *result;
    GHashTable *yielded;
    GHashTable *disputed; /* the keys of the conflicts so far; NULL to let our side win unasked */
    GPtrArray *notes;     /* for a line on each change, or NULL */

    /* These three agree on the ids of maps and portals. */
    const WgWorld *ours;
    const WgSynced *base;
    const WgSynced *theirs;
    GHashTable *shown_ids; /* a numbering, back to the ids that the user knows; may be NULL */

    /* For a source. */
    gboolean is_source;
    const WgCapacity *capacity;
    const char *new_typos; /* the places of the lines that are newly unreadable, or NULL */
} WgMerging;

/* With a draft of `ours`, and nothing merged yet. */
WgMerge *wg_merge_begin(const WgWorld *ours);

gboolean wg_merge_is_within_limits(const WgMerge *self);

/* Notes a conflict, once for each key. TRUE if their side wins it. */
gboolean wg_merging_dispute(WgMerging *self, const char *key, const char *subject, const char *ours,
                            const char *theirs);

/* One side deleted a record that the other still has a use for. TRUE if their side wins. */
gboolean wg_merging_dispute_deletion(WgMerging *self, gconstpointer record, const char *ours,
                                     const char *theirs);

/* "Map Harbour (1001)", "Portal 9, Harbour (1001) → Salt Road (1004) at 39, 15" */
char *wg_merging_describe(const WgMerging *self, gconstpointer record);

/* What tells a record from the others in its list. */
char *wg_merging_dup_key(gconstpointer record);

/* `ours` with whatever `theirs` changed, as a new reference. Its lists are left as they are. `base`
 * is NULL if both sides added it. */
gpointer wg_merging_merge_fields(WgMerging *self, gconstpointer base, gconstpointer ours,
                                 gconstpointer theirs);

/* Merges the maps and portals into the result's world. */
void wg_merging_merge_records(WgMerging *self);

/* A list of records that stand alone, such as rules, as a new reference. */
WgList *wg_merging_merge_list(WgMerging *self, const WgList *base, const WgList *ours,
                              const WgList *theirs);
