#pragma once

#include "app/panels/item-selection.h"
#include "app/panels/record-table.h"

typedef struct {
    WgRecordTable *table;
    guint index;
    const WgField *field;
    gboolean shows_name; /* of the map that the field refers to; it cannot be edited */
} WgColumn;

typedef struct {
    const WgColumn *column;
    WgItem *item; /* NULL while its row is spare */
    GtkWidget *text;
} WgCell;

/* A cell's text while it is typed. It belongs to a record and a column, whatever becomes of
 * the row. */
typedef struct {
    WgItem *item; /* NULL while nothing is being typed */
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
    guint next_own_column; /* the team's own fields follow the name, so both are in sight */
    WgTyping typing;

    GtkWidget *overlay;
    GtkWidget *scroller;
    GtkWidget *view;
    GtkWidget *list;
    GtkWidget *entry;
    GtkEventControllerKey *keys; /* of the rows */
    GtkIMContext *input_method;  /* the entry's */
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
GtkWidget *wg_cell_get_row(const WgCell *self);
guint wg_record_table_find_row(WgRecordTable *table, const WgItem *item);

/* These give the item's cell in the current column, or NULL if it has no row just now. */
const WgCell *wg_record_table_find_cell(WgRecordTable *table, const WgItem *item);
const WgCell *wg_record_table_scroll_to(WgRecordTable *table, const WgItem *item);

/* Makes a column the current one, and scrolls to `item` unless that is NULL. */
void wg_record_table_go_to(WgRecordTable *table, int index, const WgItem *item);

/* record-typing.c */

void wg_record_table_class_init_typing(GtkWidgetClass *klass);
void wg_record_table_bind_typing(WgRecordTable *self);

/* A flag or a choice takes its next value, and other fields are offered as text. */
void wg_cell_edit(const WgCell *self);

/* Soon finishes the typing if its row, its focus or the table has gone. */
void wg_record_table_check_typing(WgRecordTable *self);
