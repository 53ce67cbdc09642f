/* Changing a sheet of a workbook in place. */
#pragma once

#include "formats/sheets/book.h"
#include "formats/sheets/revision.h"

/* Puts the workbook among the revision's files, unless nothing differs. */
gboolean wg_xlsx_update(const WgBook *book, const WgSheetRevision *sheet, WgRevision *revision,
                        GError **error);
