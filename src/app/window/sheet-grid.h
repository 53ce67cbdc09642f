/* The first rows of a sheet, with a choice of what it is above each column.
 *
 * Signal: "role-chosen", with the column's key and its old and new roles, as in WgSource. Either
 * role may be NULL. */
#pragma once

#include "app/widgets.h"
#include "formats/sheets/columns.h"

#define WG_TYPE_SHEET_GRID (wg_sheet_grid_get_type())
G_DECLARE_FINAL_TYPE(WgSheetGrid, wg_sheet_grid, WG, SHEET_GRID, GtkBox)

/* NULL hides it. */
void wg_sheet_grid_show(WgSheetGrid *self, const WgColumns *columns, guint most_rows);
