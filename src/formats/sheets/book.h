/* A world as the sheets of one or two files. */
#pragma once

#include "formats/sheets/header.h"

typedef struct {
    WgCapacity capacity; /* what these columns have a place for */
    WgInput maps_input;  /* the file that the options name for the maps, if any */
    GPtrArray *sheets;
    WgColumns *portals;
    WgColumns *maps;     /* NULL if there is no such sheet; in the packed shape, the same */
    GArray *portal_rows; /* for each portal in file order, the index of its row */
    GHashTable *skipped; /* the WgSheetRows that could not be read */
} WgBook;

/* Loads the sheets and chooses those to read. If `portals->score` is 0, none has a world in it. */
WgBook *wg_book_new(WgFileSet *files, const WgInput *input, const WgReadOptions *options,
                    GError **error);
void wg_book_free(WgBook *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgBook, wg_book_free)

/* The same for a table of JSON objects. */
WgBook *wg_book_new_for_table(const WgInput *input, const WgJson *table,
                              const WgReadOptions *options, GError **error);

/* Whether a sheet or file that is called so probably lists maps. `name` may be NULL. */
gboolean wg_name_suggests_maps(const char *name);

/* How many of the maps that the portals are in another file lists; 0 unless that is most. */
guint wg_book_count_maps_in(const WgBook *self, const WgInput *input, char *const *choices);

/* A book with no sheets. Once it has columns, the second works out what they hold. */
WgBook *wg_book_new_empty(void);
void wg_book_find_capacity(WgBook *self, const char *format);

/* A new book whose columns hold all of `world`, with a sheet of maps if `has_maps`. */
WgBook *wg_book_new_for(const WgWorld *world, const char *format, gboolean has_maps);

/* A GStrv for the header and for each record. `held` is what the book's capacity holds. */
GPtrArray *wg_book_spell_rows(const WgBook *self, const WgColumns *columns, const WgWorld *held);

/* A whole new row for a map or a portal, under the `portals` or the `maps` columns. */
GStrv wg_book_spell_row(const WgColumns *columns, const WgWorld *world, gconstpointer record);

/* Reads the rows of `book`, which becomes the reading's. */
gboolean wg_book_read_rows(WgReading *reading, WgBook *book, GError **error);

/* The functions of both spreadsheet formats. */
gboolean wg_book_read(WgReading *reading, const WgReadOptions *options, GError **error);
gboolean wg_book_update(const WgReading *reading, WgRevision *revision, GError **error);
