/* How a spreadsheet reads under the user's choices so far. */
#pragma once

#include "formats/sheets/book.h"
#include "session/opening.h"

typedef struct {
    WgOpening *opening; /* the file and the choices */

    /* The outcome. */
    WgInput input;
    WgBook *book;   /* NULL if the file cannot be loaded */
    WgWorld *world; /* NULL if there is none in it */
    char *problem;
} WgSheetPreview;

WgSheetPreview *wg_sheet_preview_new(const WgOpening *opening);
void wg_sheet_preview_free(gpointer data);

/* Blocks, and never fails; it fits a WgJobKind. */
gboolean wg_sheet_preview_run(gpointer data, WgProgress *progress, GError **error);
