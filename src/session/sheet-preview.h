/* How a spreadsheet reads under the user's choices so far. */
#pragma once

#include "base/progress.h"
#include "formats/sheets/book.h"

typedef struct {
    char *path;
    WgReadOptions options; /* it fills in the format */

    /* The outcome. */
    WgInput input;
    WgBook *book; /* NULL if the file cannot be loaded */
    gboolean has_world;
    char *outcome; /* what was read, or why nothing was */
} WgSheetPreview;

WgSheetPreview *wg_sheet_preview_new(const char *path, const WgReadOptions *options);
void wg_sheet_preview_free(gpointer data);

/* Blocks, and never fails; it fits a WgJobKind. */
gboolean wg_sheet_preview_run(gpointer data, WgProgress *progress, GError **error);
