/* A list or dictionary of JSON objects as a sheet, whose first row has the names of their members.
 */
#pragma once

#include "formats/sheets/revision.h"

/* It stops at the row that makes the sheet too large. */
WgSheet *wg_json_table_read(const WgInput *input, const WgJson *table);

/* The file's text, in which only the changed values have new bytes. */
char *wg_json_table_revise(const WgSheetRevision *revision);
