/* Changes to the cells and rows of a sheet. */
#pragma once

#include "formats/sheets/columns.h"

typedef struct {
    const WgColumns *columns;
    GHashTable *skipped;
    GPtrArray *rows; /* a GStrv for each of the sheet's and then each new one; NULL once removed */
} WgSheetRevision;

/* The WgSheetRows in `skipped` are left as they are. */
WgSheetRevision *wg_sheet_revision_new(const WgColumns *columns, GHashTable *skipped);
void wg_sheet_revision_free(WgSheetRevision *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgSheetRevision, wg_sheet_revision_free)

/* Whether the row is still there and holds data. */
gboolean wg_sheet_revision_has_row(const WgSheetRevision *self, guint row);

/* A role that no column has reads as empty, and ignores what is set. */
const char *wg_sheet_revision_get(const WgSheetRevision *self, guint row, const char *role);
void wg_sheet_revision_set(WgSheetRevision *self, guint row, const char *role, const char *text);

/* Changes the cells in which `record` differs from `old`. */
void wg_sheet_revision_respell(WgSheetRevision *self, guint row, gconstpointer old,
                               gconstpointer record);

/* Takes `cells`, and returns the row's index. */
guint wg_sheet_revision_append(WgSheetRevision *self, GStrv cells);
void wg_sheet_revision_remove(WgSheetRevision *self, guint row);

/* The text of a CSV file, in which only the changed cells have new bytes. */
char *wg_sheet_revision_to_text(const WgSheetRevision *self);
