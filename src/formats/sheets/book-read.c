/* The rows of a book as maps and portals. */
#include "formats/sheets/book.h"

#include "base/limits.h"
#include "formats/core/encoding.h"
#include "formats/sheets/doubts.h"
#include "formats/sheets/packed.h"
#include "formats/sheets/remarks.h"
#include "formats/sheets/row.h"
#include "formats/sheets/teleporters.h"
#include "world/edit.h"

typedef struct {
    WgReading *reading;
    WgBook *book;
    GArray *ids;             /* the file's own for each portal, or 0 */
    GHashTable *teleporters; /* id to a portal with its map and cell */
} Reader;

static const char *cell_for(const WgColumns *columns, const WgSheetRow *row, const char *role)
{
    return wg_row_cell(row, wg_columns_index(columns, role));
}

static gint64 read_id(const char *cell)
{
    gint64 id = 0;
    return wg_decimal_parse(cell, 0, &id) && id > 0 && id < WG_MAX_NUMERIC_ID - WG_MAX_PORTALS ? id
                                                                                               : 0;
}

static gboolean skip(const Reader *self, const WgColumns *columns, const WgSheetRow *row,
                     const char *cause)
{
    wg_sheet_warn(columns->sheet, row->number, self->reading->warnings, _("skipped this row: %s"),
                  cause);
    g_hash_table_add(self->book->skipped, (gpointer)row);
    if (columns->type == &wg_portal_type)
        wg_reading_reserve_id(self->reading, read_id(cell_for(columns, row, "id")), NULL);
    return TRUE;
}

static gboolean skip_empty(const Reader *self, const WgColumns *columns, const WgSheetRow *row,
                           const char *role)
{
    g_autofree char *cause =
        g_strdup_printf(_("“%s” is empty"), columns->keys[wg_columns_index(columns, role)]);
    return skip(self, columns, row, cause);
}

/* Takes `portal`. */
static gboolean add_portal(Reader *self, guint index, WgPortal *portal, gint64 id, GError **error)
{
    g_array_append_val(self->book->portal_rows, index);
    g_array_append_val(self->ids, id);
    return self->book->maps == NULL ? wg_reading_add_with_maps(self->reading, portal, error)
                                    : wg_edit_add_portal(self->reading->world, portal, error) != 0;
}

static gboolean read_packed(Reader *self, guint index, const char *from, GError **error)
{
    const WgColumns *columns = self->book->maps;
    const WgSheetRow *row = wg_sheet_row(columns->sheet, index);
    g_autoptr(GArray) entries = wg_packed_read(cell_for(columns, row, "jumpmap"), from);
    for (guint i = 0; i < entries->len; i++) {
        const WgPackedEntry *entry = &g_array_index(entries, WgPackedEntry, i);
        if (entry->portal == NULL)
            wg_sheet_warn(columns->sheet, row->number, self->reading->warnings,
                          _("skipped %s: expected %s"), entry->text,
                          _("[x, y, target map] with whole x and y"));
        else if (!add_portal(self, index, wg_record_copy(entry->portal), 0, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_map(Reader *self, guint index, GError **error)
{
    const WgColumns *columns = self->book->maps;
    const WgSheetRow *row = wg_sheet_row(columns->sheet, index);
    g_autoptr(WgMap) map = wg_record_new(&wg_map_type);
    g_autoptr(GError) problem = NULL;
    if (!wg_row_read(columns, row, map, &problem))
        return skip(self, columns, row, problem->message);
    if (map->id == NULL)
        return skip_empty(self, columns, row, "id");
    if (wg_world_map(self->reading->world, map->id) != NULL)
        wg_sheet_warn(columns->sheet, row->number, self->reading->warnings,
                      _("map %s is declared again; the first counts"), map->id);
    else if (!wg_edit_add_map(self->reading->world, wg_record_ref(map), error))
        return FALSE;
    return columns->shape != WG_SHAPE_PACKED || read_packed(self, index, map->id, error);
}

/* Without a sheet of maps, a row's map exists, and has the first name that a row gives it. */
static gboolean imply_map(Reader *self, const char *id, const char *name, GError **error)
{
    WgWorld *draft = self->reading->world;
    const WgMap *map = wg_world_map(draft, id);
    if (self->book->maps == NULL && map != NULL && map->name == NULL && *name != '\0')
        wg_text_set(&wg_edit_map(draft, id)->name, name);
    return self->book->maps != NULL || map != NULL ||
           wg_edit_add_map(draft, wg_map_new(id, name), error);
}

static gboolean declares_map(const WgColumns *columns, const WgSheetRow *row)
{
    int name = wg_columns_index(columns, "from_name");
    int id = wg_columns_index(columns, "from");
    for (int i = 0; i < (int)row->n_cells; i++)
        if (*row->cells[i] != '\0' && i != name && i != id)
            return FALSE;
    return name >= 0;
}

static gboolean read_portal(Reader *self, guint index, GError **error)
{
    const WgColumns *columns = self->book->portals;
    const WgSheetRow *row = wg_sheet_row(columns->sheet, index);
    g_autoptr(WgPortal) portal = wg_record_new(&wg_portal_type);
    g_autoptr(GError) problem = NULL;
    if (!wg_row_read(columns, row, portal, &problem))
        return skip(self, columns, row, problem->message);
    if (portal->from == NULL || (portal->to == NULL && !declares_map(columns, row)))
        return skip_empty(self, columns, row, portal->from == NULL ? "from" : "to");
    const char *id = cell_for(columns, row, "id");
    gint64 number = 0;
    if (!wg_cell_is_empty(id) && !wg_decimal_parse(id, 0, &number))
        return skip(self, columns, row, _("its id is not a whole number"));
    return imply_map(self, portal->from, cell_for(columns, row, "from_name"), error) &&
           (portal->to == NULL ||
            (imply_map(self, portal->to, cell_for(columns, row, "to_name"), error) &&
             add_portal(self, index, wg_record_copy(portal), read_id(id), error)));
}

static gboolean read_teleporter(Reader *self, guint index, GError **error)
{
    const WgColumns *columns = self->book->portals;
    const WgSheetRow *row = wg_sheet_row(columns->sheet, index);
    g_autoptr(WgPortal) spot = wg_record_new(&wg_portal_type);
    g_autoptr(GError) problem = NULL;
    g_autofree char *id = wg_cell_dup_id(cell_for(columns, row, "id"));
    if (!wg_row_read(columns, row, spot, &problem))
        return skip(self, columns, row, problem->message);
    if (spot->from == NULL || *id == '\0')
        return skip_empty(self, columns, row, spot->from == NULL ? "from" : "id");
    if (!wg_cell_check_id(id, &problem)) {
        g_prefix_error(&problem, _("“%s” is “%s”: "),
                       columns->keys[wg_columns_index(columns, "id")], id);
        return skip(self, columns, row, problem->message);
    }
    if (g_hash_table_contains(self->teleporters, id))
        return skip(self, columns, row, _("an earlier teleporter has its id"));
    spot->id = index;
    g_hash_table_insert(self->teleporters, g_steal_pointer(&id), wg_record_ref(spot));
    return imply_map(self, spot->from, "", error);
}

static gboolean link_teleporter(Reader *self, guint index, GError **error)
{
    const WgColumns *columns = self->book->portals;
    const WgSheetRow *row = wg_sheet_row(columns->sheet, index);
    g_autofree char *id = wg_cell_dup_id(cell_for(columns, row, "id"));
    g_autofree char *link = wg_cell_dup_id(cell_for(columns, row, "link"));
    const WgPortal *spot = g_hash_table_lookup(self->teleporters, id);
    const WgPortal *target = g_hash_table_lookup(self->teleporters, link);
    if (spot == NULL || spot->id != index)
        return TRUE;
    if (target == NULL && wg_teleporters_is_no_link(link)) {
        wg_reading_reserve_id(self->reading, read_id(id), spot);
        return TRUE;
    }
    if (target == NULL) {
        wg_reading_reserve_id(self->reading, read_id(id), NULL);
        wg_sheet_warn(columns->sheet, row->number, self->reading->warnings,
                      _("skipped this link: no teleporter has the id “%s”"), link);
        return TRUE;
    }
    WgPortal *portal = wg_record_copy(spot);
    wg_text_set(&portal->to, target->from);
    portal->land = target->at;
    return add_portal(self, index, portal, read_id(id), error);
}

static gboolean read_rows(Reader *self, const WgColumns *columns,
                          gboolean (*read_row)(Reader *, guint, GError **), GError **error)
{
    for (guint i = columns->first_row; i < columns->sheet->rows->len; i++) {
        const WgSheetRow *row = wg_sheet_row(columns->sheet, i);
        if (wg_columns_is_data(columns, row) && !g_hash_table_contains(self->book->skipped, row) &&
            !read_row(self, i, error)) {
            g_prefix_error(error, "%s:%u: ", columns->sheet->input->name, row->number);
            return FALSE;
        }
        wg_reading_note_origin(self->reading, columns->sheet->input->path, row->number);
    }
    return TRUE;
}

static void report_guesses(WgReading *reading, const WgColumns *columns)
{
    reading->is_uncertain |= columns->doubts->len > 0 && columns->sheet->table == NULL;
    while (columns->doubts->len > 0)
        g_ptr_array_add(reading->doubts, g_ptr_array_steal_index(columns->doubts, 0));
    wg_doubt_headings(reading, columns);
}

static void pass_over_notes(WgReading *reading, WgBook *book)
{
    const WgSheetRow *first = wg_columns_find_notes(book->portals, book->skipped);
    if (first == NULL)
        return;
    guint count = g_hash_table_size(book->skipped);
    g_autofree char *start = wg_cell_quote(first->cells[0]);
    wg_sheet_doubt(book->portals->sheet, first->number, reading->doubts, NULL,
                   ngettext("“%s” is taken for a note and passed over (%u row in all)",
                            "“%s” is taken for a note and passed over (%u rows in all)", count),
                   start, count);
}

static gboolean refuse_columns(const WgColumns *columns, const WgReadOptions *options,
                               GError **error)
{
    const WgSheetRow *header = columns->sheet->rows->len > 0
                                   ? wg_sheet_row(columns->sheet, (guint)MAX(columns->header, 0))
                                   : NULL;
    g_autoptr(GPtrArray) headings = g_ptr_array_new();
    for (guint i = 0; header != NULL && i < header->n_cells; i++)
        if (*header->cells[i] != '\0')
            g_ptr_array_add(headings, header->cells[i]);
    g_autofree char *found = g_strdelimit(wg_strings_join(headings, ", ", 12), "\r\n", ' ');
    if (wg_sheet_is_sideways(columns->sheet))
        return wg_fail(error, WG_ERROR_INVALID, "%s:%u: %s", columns->sheet->input->name,
                       wg_sheet_row(columns->sheet, 0)->number, wg_sheet_sideways_text());
    if (header != NULL && wg_row_hides_headings(header))
        return wg_fail(error, WG_ERROR_UNCLEAR,
                       _("%s:%u: the headings “%s” have full-width commas or semicolons between "
                         "them, which do not separate cells. Replace them with “,” throughout"),
                       columns->sheet->input->name, header->number, found);
    g_autofree char *chosen =
        options->columns != NULL ? g_strjoinv(", ", (char **)options->columns) : NULL;
    g_autofree char *advice =
        chosen != NULL ? g_strdup_printf(_("These were chosen: %s"), chosen)
        : wg_columns_could_be_maps(columns)
            ? g_strdup(_("If these are the maps, give this file with --maps beside the one with "
                         "the portals. Other headings can be named, as with --column from=Src "
                         "--column to=Dst"))
            : g_strdup(_("Other headings can be named, as with --column from=Src --column to=Dst"));
    if (columns->sheet->table != NULL)
        return wg_fail(error, WG_ERROR_UNCLEAR,
                       _("%s:%u: no table here says which map a portal is in and which it leads "
                         "to, and portals that take several tables to put together cannot be "
                         "read. The rows of “%s” have: %s. %s"),
                       columns->sheet->input->name, header != NULL ? header->number : 1,
                       columns->sheet->name, found, advice);
    return wg_fail(error, WG_ERROR_UNCLEAR,
                   _("%s:%u: there is no world here. Looked for the columns “from” and “to” (or "
                     "from_map, source, 地图ID and to_map, target, 目标地图); for “mapid” and "
                     "“jumpmap”; and for “id”, “mapid” and “LinkTo”. This row has: %s. %s"),
                   columns->sheet->input->name, header != NULL ? header->number : 1, found, advice);
}

static gboolean check_book(WgReading *reading, const WgBook *book, const WgReadOptions *options,
                           GError **error)
{
    if (book->portals->score == 0) {
        wg_doubt_headings(reading, book->portals);
        return refuse_columns(book->portals, options, error);
    }
    if (options->maps != NULL && book->maps == book->portals)
        return wg_fail(
            error, WG_ERROR_INVALID,
            _("%s: the portals are packed into rows of maps, so no other sheet of maps is needed"),
            reading->input.name);
    return options->maps == NULL || book->maps != NULL ||
           wg_fail(error, WG_ERROR_INVALID,
                   _("%s:1: there are no maps here. Looked for a column “id”, “mapid” or “地图ID”; "
                     "another can be named, as with --column map_id=Code"),
                   book->maps_input.name);
}

static gboolean refuse_empty(const WgColumns *columns, WgErrorCode code, GError **error)
{
    const WgSheet *sheet = columns->sheet;
    guint number = columns->header >= 0 ? wg_sheet_row(sheet, (guint)columns->header)->number : 1;
    g_autoptr(GPtrArray) said = wg_strings_new();
    wg_sheet_warn(sheet, number, said, _("there are no rows below the header"));
    return wg_fail(error, code, "%s", (const char *)said->pdata[0]);
}

gboolean wg_book_read_rows(WgReading *reading, WgBook *book, GError **error)
{
    reading->parsed = book;
    reading->free_parsed = (GDestroyNotify)wg_book_free;
    if (!check_book(reading, book, &reading->options, error))
        return FALSE;
    reading->capacity = &book->capacity;
    report_guesses(reading, book->portals);
    if (book->maps != NULL && book->maps != book->portals)
        report_guesses(reading, book->maps);
    pass_over_notes(reading, book);

    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(gint64));
    g_autoptr(GHashTable) teleporters =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, wg_record_unref);
    Reader self = {reading, book, ids, teleporters};
    WgShape shape = book->portals->shape;
    guint n_warnings = reading->warnings->len;
    if (book->maps != NULL && !read_rows(&self, book->maps, read_map, error))
        return FALSE;
    gboolean has_bad_maps = reading->warnings->len > n_warnings;
    if ((shape == WG_SHAPE_PORTALS && !read_rows(&self, book->portals, read_portal, error)) ||
        (shape == WG_SHAPE_TELEPORTERS &&
         (!read_rows(&self, book->portals, read_teleporter, error) ||
          !read_rows(&self, book->portals, link_teleporter, error))))
        return FALSE;
    wg_reading_number_portals(reading, ids, 0);
    if (reading->world->maps->length > 0) {
        wg_doubt_cells(reading, book);
        wg_doubt_ids(reading, book);
        wg_doubt_no_portals(reading, book);
        return TRUE;
    }
    WgErrorCode code = book->portals->sheet->table == NULL ? WG_ERROR_UNCLEAR : WG_ERROR_INVALID;
    if (book->maps != NULL && !has_bad_maps && reading->world->portals->length > 0)
        return refuse_empty(book->maps, code, error);
    if (reading->warnings->len > n_warnings)
        return wg_fail(error, code, _("%s. No row could be read"),
                       (const char *)reading->warnings->pdata[n_warnings]);
    return refuse_empty(book->portals, code, error);
}

gboolean wg_book_read(WgReading *reading, const WgReadOptions *options, GError **error)
{
    WgBook *book = wg_book_new(reading->files, &reading->input, options, error);
    if (book == NULL || !wg_book_read_rows(reading, book, error))
        return FALSE;
    if (book->maps == NULL)
        wg_offer_sibling_maps(reading, book);
    wg_encoding_say_assumption(book->maps_input.text, reading->world, reading->doubts);
    return TRUE;
}
