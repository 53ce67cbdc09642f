/* What each of a sheet's columns is for. */
#pragma once

#include "formats/sheets/headings.h"

typedef enum {
    WG_SHAPE_PORTALS,     /* a row per portal */
    WG_SHAPE_TELEPORTERS, /* a row per spot, which may link to another */
    WG_SHAPE_PACKED,      /* a row per map, with its portals in one cell */
    WG_SHAPE_MAPS,
} WgShape;

typedef struct {
    const WgSheet *sheet;
    WgShape shape;
    const WgRecordType *type; /* of a row's record */
    int header;               /* an index into the rows, or -1 */
    guint first_row;
    guint n_columns;
    const WgRole **roles; /* NULL for a column that goes to `extra` */
    GStrv keys;           /* the heading, or the letter of a column without one of its own */
    gboolean has_decimal_comma;
    int score;         /* 0 if a column that the shape needs is missing */
    GPtrArray *doubts; /* WgDoubts on guesses that could be wrong */
} WgColumns;

/* The reading of `sheet` in one shape. `choices` are as in WgSource. */
WgColumns *wg_columns_new(const WgSheet *sheet, WgShape shape, WgHeader header,
                          char *const *choices);
void wg_columns_free(WgColumns *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgColumns, wg_columns_free)

/* An empty row if there is no header. */
const WgSheetRow *wg_columns_header_row(const WgColumns *self);

/* -1 if no column has the role. */
int wg_columns_index(const WgColumns *self, const char *role);

/* Whether most of a column's cells are numbers, from the row of index `first_row` on. */
gboolean wg_columns_has_numbers(const WgColumns *self, int column, guint first_row);

/* Whether most of a column's cells suit a role. */
gboolean wg_columns_suit(const WgColumns *self, const WgRole *role, int column);

/* What `choices` say of a role of these columns, or NULL. */
const char *wg_columns_find_choice(const WgColumns *self, const WgRole *role, char *const *choices);

/* The choice that gives a column a role: "cost=Time". */
char *wg_columns_spell_choice(const WgColumns *self, const WgRole *role, int column);

/* Whether a column holds names, notes or other data, on which no route depends. */
gboolean wg_columns_only_describe(const WgColumns *self, guint column);

/* Whether the zeros that a workbook shows before a number belong to it, as they do to an id. */
gboolean wg_columns_keep_zeros(const WgColumns *self, guint column);

WgCellFlags wg_columns_flags(const WgColumns *self, const WgSheetRow *row, guint column);

/* Whether a row repeats the header or begins with "##", which holds whatever the columns are. */
gboolean wg_columns_is_aside(const WgColumns *self, const WgSheetRow *row);

/* Whether a row below the header is one of data: not such a one, and no other remark. */
gboolean wg_columns_is_data(const WgColumns *self, const WgSheetRow *row);
