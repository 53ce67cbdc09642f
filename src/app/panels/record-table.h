/* All the maps or all the portals as a table: sortable, filterable and editable in place. */
#pragma once

#include "app/widgets.h"
#include "session/document.h"

#define WG_TYPE_RECORD_TABLE (wg_record_table_get_type())
G_DECLARE_FINAL_TYPE(WgRecordTable, wg_record_table, WG, RECORD_TABLE, GtkBox)

/* It does no work while it is not on screen. */
WgRecordTable *wg_record_table_new(WgDocument *document, const WgRecordType *type);

/* Keeps the rows in which each word of `query` is found; "field:word" looks in one column. */
void wg_record_table_set_query(WgRecordTable *self, const char *query);

/* The selected rows as a spreadsheet takes them, in the order shown; all rows if none is selected.
 */
char *wg_record_table_copy(WgRecordTable *self);

/* Rows change or add records. A single value goes to the current column of the selected rows, and a
 * single column down it. */
void wg_record_table_paste(WgRecordTable *self, const char *text);

/* Applies a cell that is being edited, as before saving. */
void wg_record_table_apply(WgRecordTable *self);
