/* The rows that the user must change by hand in a workbook, each with a button to copy it. */
#pragma once

#include "app/widgets.h"

/* Each line says what to do and then, after a tab, has the cells. `notes` say what the rows
 * leave out. */
void wg_rows_dialog_show(GtkWindow *parent, const GPtrArray *instructions, const GPtrArray *notes);
