/* The first rows of a book's sheets, with a choice of what it is above each column. */
#pragma once

#include "app/widgets.h"
#include "formats/sheets/book.h"

/* Takes `choices`, which are all of them, as in WgSource. */
typedef void (*WgColumnsFunc)(gpointer data, GStrv choices);

/* Replaces what the box `grids` holds. `book` may be NULL. */
void wg_sheet_grids_show(GtkWidget *grids, const WgBook *book, char *const *choices,
                         WgColumnsFunc callback, gpointer data);
