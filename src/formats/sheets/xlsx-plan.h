/* What a revision does to the cells and rows of a workbook's sheet. Rows go by the numbers that
 * they have now, and new ones by those that follow `anchor`. */
#pragma once

#include "formats/sheets/revision.h"

typedef struct {
    guint number;
    gboolean is_deleted;
    char **texts; /* for each column, its new text or NULL; not in a deleted row */
} WgRowChange;

typedef struct {
    const WgColumns *columns;
    gboolean looks_up_names; /* the names beside map ids only repeat those of a sheet of maps */
    GArray *changes;         /* of WgRowChange, in order */
    GArray *additions;       /* the same for new rows, which have a text in each column */
    GHashTable *merges;      /* the index of each that changes, to its new "ref" or NULL */
    guint first;             /* the first row of data and the last, which new ones imitate; or 0 */
    guint last;

    /* Set by wg_sheet_plan_place_rows(). */
    guint anchor;
    gboolean inserts;  /* new rows push down what follows, rather than fill empty ones */
    gboolean is_apart; /* they come after other things, so that no table can grow to them */
    GArray *removed;   /* the numbers of the deleted rows that are not just emptied, in order */
} WgSheetPlan;

WgSheetPlan *wg_sheet_plan_new(const WgSheetRevision *revision, gboolean looks_up_names,
                               GPtrArray *warnings);
void wg_sheet_plan_free(WgSheetPlan *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgSheetPlan, wg_sheet_plan_free)

/* No row up to `pinned` may move. */
void wg_sheet_plan_place_rows(WgSheetPlan *self, guint pinned);

/* The number that a row will have; for a removed one, that of the row above. */
guint wg_sheet_plan_follow(const WgSheetPlan *self, guint number);
gboolean wg_sheet_plan_removes(const WgSheetPlan *self, guint number);

/* Whether a formula in this column can be left to work out its own text. */
gboolean wg_sheet_plan_is_derived(const WgSheetPlan *self, guint column);
