/* All the maps or all the portals as a table: sortable, filterable and editable in place. It does
 * no work while it is not on screen.
 *
 * Properties: "list", which is "maps" or "portals"; and "query", which keeps the rows in which each
 * of its words is found, where "field:word" looks in one column. */
#pragma once

#include "app/panel.h"

#define WG_TYPE_RECORD_TABLE (wg_record_table_get_type())
G_DECLARE_FINAL_TYPE(WgRecordTable, wg_record_table, WG, RECORD_TABLE, WgPanel)

/* The selected rows as a spreadsheet takes them, in the order shown; all rows if none is selected.
 */
char *wg_record_table_copy(WgRecordTable *self);

/* Rows change or add records. A single value goes to the current column of the selected rows, and a
 * single column down it. */
void wg_record_table_paste(WgRecordTable *self, const char *text);
