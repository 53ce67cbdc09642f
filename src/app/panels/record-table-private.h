#pragma once

#include "app/panels/item.h"
#include "app/panels/record-table.h"

typedef struct {
    WgRecordTable *table;
    guint index;
    const WgField *field;
    gboolean shows_name; /* of the map that the field refers to; it cannot be edited */
} WgColumn;

typedef struct WgCell WgCell;

struct _WgRecordTable {
    WgPanel parent_instance;
    WgDocument *document;
    const WgRecordType *type;
    GPtrArray *columns;
    char *query;
    GStrv words;
    WgWorld *world; /* the one that the rows show; NULL when they must be made again */
    GListStore *store;
    WgMirror mirror;
    GtkWidget *view;
    GtkWidget *scroller;
    GtkWidget *problem;

    GPtrArray *cells; /* all that exist */
    guint current_column;
    WgCell *edited;
};

char *wg_column_dup_text(const WgColumn *self, gconstpointer record);
char *wg_column_dup_title(const WgColumn *self);

GtkListItemFactory *wg_column_new_factory(WgColumn *self);
void wg_record_table_init_keys(WgRecordTable *self);

/* Sets the current column of `targets`, and shows the reason if it cannot. */
gboolean wg_record_table_set_cells(WgRecordTable *self, const WgSelection *targets,
                                   const char *text);
