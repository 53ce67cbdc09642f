#pragma once

#include "app/panels/item-selection.h"
#include "app/panels/record-table.h"

typedef struct {
    WgRecordTable *table;
    guint index;
    const WgField *field;
    gboolean shows_name; /* of the map that the field refers to; it cannot be edited */
} WgColumn;

/* A cell's text while it is typed. It belongs to a record's id and a column, whatever becomes of
 * the row. */
typedef struct {
    WgSelection *target; /* NULL while nothing is being typed */
    WgItem *item;
    const WgColumn *column;
    gboolean is_changed;
    GdkRectangle place;
} WgTyping;

struct _WgRecordTable {
    WgPanel parent_instance;
    const WgRecordType *type;
    GPtrArray *columns;
    char *query;
    GStrv words;
    WgWorld *world; /* the one that the cells show; NULL before the table is first seen */
    GtkFilterListModel *filtered;
    WgItemSelection *rows;
    GPtrArray *cells; /* those that show a record */
    guint current_column;
    WgTyping typing;

    GtkWidget *overlay;
    GtkWidget *scroller;
    GtkWidget *view;
    GtkWidget *list;
    GtkWidget *entry;
    GtkIMContext *input_method; /* the entry's */
    GtkWidget *problem;
};

/* record-cell.c */

char *wg_column_dup_text(const WgColumn *self, gconstpointer record);
char *wg_column_dup_title(const WgColumn *self);
GtkListItemFactory *wg_column_new_factory(WgColumn *self);
gboolean wg_column_check_editable(const WgColumn *self, GError **error);

/* Sets this column of `targets`, and shows the reason if it cannot. */
gboolean wg_column_set(const WgColumn *self, const WgSelection *targets, const char *text);

void wg_record_table_show_cells(WgRecordTable *self);
void wg_record_table_init_typing(WgRecordTable *self);
void wg_record_table_drop_typing(WgRecordTable *self);

/* Soon finishes the typing if its row, its focus or the table has gone. */
void wg_record_table_check_typing(WgRecordTable *self);
