/* A spreadsheet's first rows, with choices of sheet, header row, encoding and columns. */
#pragma once

#include "app/widgets.h"
#include "session/opening.h"

/* Takes `chosen`. */
typedef void (*WgSheetChosenFunc)(gpointer parent, WgOpening *chosen);

/* It begins with the choices in `opening`. `callback` is called only if the user goes on to open.
 */
void wg_sheet_dialog_show(GtkWindow *parent, const WgOpening *opening, WgSheetChosenFunc callback);
