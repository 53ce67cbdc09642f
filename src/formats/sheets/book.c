#include "formats/sheets/book.h"

#include "base/path.h"
#include "formats/sheets/generated.h"
#include "formats/sheets/json-table.h"
#include "formats/sheets/packed.h"
#include "formats/sheets/row.h"

#include <string.h>

static WgMap *hold_map(const WgCapacity *capacity, const WgMap *map)
{
    const WgBook *self = (const WgBook *)capacity;
    if (self->maps != NULL)
        return wg_row_hold(self->maps, map);
    g_autofree char *name = map->name != NULL && wg_columns_index(self->portals, "from_name") >= 0
                                ? wg_cell_trim(g_strdup(map->name))
                                : NULL;
    return wg_map_new(map->id, name);
}

static WgPortal *hold_portal(const WgCapacity *capacity, const WgPortal *portal)
{
    const WgColumns *columns = ((const WgBook *)capacity)->portals;
    if (columns->shape == WG_SHAPE_PACKED)
        return wg_packed_hold(portal);
    WgPortal *held = wg_row_hold(columns, portal);
    if (columns->shape == WG_SHAPE_TELEPORTERS) {
        wg_text_set(&held->to, portal->to);
        if (wg_columns_index(columns, "x") >= 0 || wg_columns_index(columns, "at") >= 0)
            held->land = portal->land;
    }
    return held;
}

void wg_book_find_capacity(WgBook *self, const char *format)
{
    gboolean is_packed = self->portals->shape == WG_SHAPE_PACKED;
    self->capacity = (WgCapacity){format,
                                  hold_map,
                                  hold_portal,
                                  .needs_cell = is_packed,
                                  .nests_portals = is_packed,
                                  .implies_maps = self->maps == NULL &&
                                                  wg_columns_index(self->portals, "from_name") < 0};
}

WgBook *wg_book_new_empty(void)
{
    WgBook *self = g_new0(WgBook, 1);
    self->sheets = g_ptr_array_new_with_free_func((GDestroyNotify)wg_sheet_free);
    self->portal_rows = g_array_new(FALSE, FALSE, sizeof(guint));
    self->skipped = g_hash_table_new(NULL, NULL);
    return self;
}

void wg_book_free(WgBook *self)
{
    if (self->maps != self->portals)
        g_clear_pointer(&self->maps, wg_columns_free);
    g_clear_pointer(&self->portals, wg_columns_free);
    g_ptr_array_unref(self->sheets);
    wg_input_clear(&self->maps_input);
    g_array_unref(self->portal_rows);
    g_hash_table_unref(self->skipped);
    g_free(self);
}

/* A hidden sheet is an old copy or a helper, unless no visible one serves. */
static gboolean is_preferred(const WgColumns *columns, const WgColumns *best)
{
    if (best == NULL)
        return TRUE;
    if ((columns->score > 0) == (best->score > 0) &&
        columns->sheet->is_hidden != best->sheet->is_hidden)
        return best->sheet->is_hidden;
    if (columns->score == 0 && best->score == 0)
        return wg_sheet_is_sideways(columns->sheet);
    return columns->score > best->score;
}

static void doubt_hidden(WgColumns *columns)
{
    if (columns->sheet->is_hidden)
        wg_sheet_doubt(columns->sheet, 0, columns->doubts, NULL,
                       _("the rows are read although the sheet is hidden, as no visible one has "
                         "such columns"));
}

static void doubt_rivals(WgColumns *portals, const GPtrArray *names)
{
    const char *other = names->pdata[names->pdata[0] == portals->sheet->name];
    g_autofree char *label = g_strdup_printf(_("Use “%s”"), other);
    g_autofree char *list = wg_strings_join(names, ", ", 10);
    wg_sheet_doubt(portals->sheet, 0, portals->doubts, &(WgFix){label, WG_READ_SHEET, other},
                   _("only this sheet's portals are read, of several that have some: %s"), list);
}

static void choose_portals(WgBook *self, const WgReadOptions *options)
{
    g_autoptr(GPtrArray) rivals = g_ptr_array_new();
    for (guint i = 0; i < self->sheets->len; i++) {
        const WgSheet *sheet = self->sheets->pdata[i];
        if (options->sheet != NULL && g_strcmp0(sheet->name, options->sheet) != 0 &&
            sheet->name != NULL)
            continue;
        g_autoptr(WgColumns) columns =
            wg_columns_find(sheet, FALSE, options->header, options->columns);
        if (columns->score > 0 && sheet->name != NULL && !sheet->is_hidden)
            g_ptr_array_add(rivals, sheet->name);
        if (is_preferred(columns, self->portals)) {
            g_clear_pointer(&self->portals, wg_columns_free);
            self->portals = g_steal_pointer(&columns);
        }
    }
    if (self->portals == NULL || self->portals->score == 0)
        return;
    if (rivals->len > 1)
        doubt_rivals(self->portals, rivals);
    if (options->sheet == NULL)
        doubt_hidden(self->portals);
}

/* What only its column tells of a workbook's cell: that the zeros of a number shown as "0101"
 * belong to an id, and that a note can do without a formula's value. */
static void settle_cell(WgSheet *sheet, guint index, guint column, const WgColumns *columns)
{
    const WgSheetRow *row = wg_sheet_row(sheet, index);
    WgCellMarks marks = wg_sheet_marks_get(sheet->marks, row->number, column);
    const char *cell = row->cells[column];
    if ((marks.flags & WG_CELL_UNSAVED) && wg_columns_only_describe(columns, column)) {
        wg_sheet_set_cell(sheet, index, column, "");
        return;
    }
    gsize length = strspn(cell, "0123456789");
    if (length == 0 || length >= marks.n_digits || cell[length] != '\0' ||
        !wg_columns_keep_zeros(columns, column))
        return;
    g_autofree char *zeros = g_strnfill(marks.n_digits - length, '0');
    g_autofree char *shown = g_strconcat(zeros, cell, NULL);
    wg_sheet_set_cell(sheet, index, column, shown);
}

static void settle_cells(const WgColumns *columns)
{
    WgSheet *sheet = (WgSheet *)columns->sheet;
    for (guint i = columns->first_row; sheet->marks != NULL && i < sheet->rows->len; i++)
        for (guint column = 0; column < wg_sheet_row(sheet, i)->n_cells; column++)
            settle_cell(sheet, i, column, columns);
}

static GHashTable *collect_ids(const WgColumns *columns, const char *role)
{
    GHashTable *ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int column = wg_columns_index(columns, role);
    for (guint i = columns->first_row; i < columns->sheet->rows->len; i++)
        g_hash_table_add(ids, wg_cell_dup_id(wg_row_cell(wg_sheet_row(columns->sheet, i), column)));
    g_hash_table_remove(ids, "");
    return ids;
}

static guint count_shared_ids(const WgColumns *maps, GHashTable *named)
{
    g_autoptr(GHashTable) listed = collect_ids(maps, "id");
    g_autoptr(GList) ids = g_hash_table_get_keys(listed);
    guint count = 0;
    for (const GList *link = ids; link != NULL; link = link->next)
        count += (guint)g_hash_table_contains(named, link->data);
    return count;
}

gboolean wg_name_suggests_maps(const char *name)
{
    return name != NULL && g_regex_match_simple("map|scene|地图|场景", name, G_REGEX_CASELESS, 0);
}

/* A sheet of items has ids and names too, so one that nothing vouches for must share the ids. */
static void choose_maps(WgBook *self, const WgReadOptions *options)
{
    g_autoptr(GHashTable) named = collect_ids(self->portals, "from");
    guint best = 0;
    for (guint i = 0; i < self->sheets->len; i++) {
        const WgSheet *sheet = self->sheets->pdata[i];
        gboolean is_given = sheet->input != self->portals->sheet->input;
        if (sheet == self->portals->sheet || is_given != (options->maps != NULL))
            continue;
        g_autoptr(WgColumns) columns = wg_columns_find(sheet, TRUE, 0, options->columns);
        gboolean says_so = wg_name_suggests_maps(sheet->name);
        settle_cells(columns);
        guint n_shared = columns->score > 0 ? count_shared_ids(columns, named) : 0;
        guint merit =
            1 + n_shared + (says_so ? G_MAXUINT / 4 : 0) + (sheet->is_hidden ? 0 : G_MAXUINT / 2);
        if (says_so && wg_sheet_is_sideways(sheet))
            wg_sheet_doubt(sheet, 1, self->portals->doubts, NULL, "%s", wg_sheet_sideways_text());
        if (columns->score == 0 || merit <= best ||
            !(is_given || says_so || 2 * n_shared > g_hash_table_size(named)))
            continue;
        if (!is_given && !says_so)
            wg_sheet_doubt(sheet, 0, columns->doubts, NULL,
                           _("the rows are taken for the maps, because they have the ids "
                             "that the portals name"));
        doubt_hidden(columns);
        best = merit;
        g_clear_pointer(&self->maps, wg_columns_free);
        self->maps = g_steal_pointer(&columns);
    }
}

static const char *find_format(const WgInput *input, const WgReadOptions *options)
{
    if (input->text == NULL)
        return "xlsx";
    gboolean is_table = wg_path_has_any_extension(input->path, ".lua .json") &&
                        g_strcmp0(options->format, "csv") != 0;
    return is_table ? "table" : "csv";
}

static gboolean load_sheets(GPtrArray *sheets, const WgInput *input, const WgReadOptions *options,
                            GError **error)
{
    if (input->bytes == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("%s: this is a folder, not a spreadsheet"),
                       input->name);
    if (input->text == NULL)
        return wg_xlsx_read(sheets, input, error);
    if (g_str_equal(find_format(input, options), "table"))
        return wg_generated_read(sheets, input, options->columns, error);
    g_ptr_array_add(sheets, wg_csv_read(input, options->columns));
    return wg_sheet_check_size(sheets->pdata[sheets->len - 1], error);
}

guint wg_book_count_maps_in(const WgBook *self, const WgInput *input, char *const *choices)
{
    g_autoptr(WgBook) other = wg_book_new_empty();
    g_autoptr(GHashTable) named = collect_ids(self->portals, "from");
    guint most = 0;
    if (!load_sheets(other->sheets, input, &(WgReadOptions){.columns = (GStrv)choices}, NULL))
        return 0;
    for (guint i = 0; i < other->sheets->len; i++) {
        g_autoptr(WgColumns) portals = wg_columns_find(other->sheets->pdata[i], FALSE, 0, choices);
        g_autoptr(WgColumns) maps = wg_columns_find(other->sheets->pdata[i], TRUE, 0, choices);
        if (maps->score == 0 || portals->score > 0)
            continue;
        settle_cells(maps);
        most = MAX(most, count_shared_ids(maps, named));
    }
    return 2 * most > g_hash_table_size(named) ? most : 0;
}

WgBook *wg_book_new(WgFileSet *files, const WgInput *input, const WgReadOptions *options,
                    GError **error)
{
    g_autoptr(WgBook) self = wg_book_new_empty();
    if (options->maps != NULL &&
        !wg_input_load(&self->maps_input, files, options->maps, options, error))
        return NULL;
    if (!wg_choices_check(options->columns, error))
        return NULL;
    if (!load_sheets(self->sheets, input, options, error))
        return NULL;
    if (options->maps != NULL && !load_sheets(self->sheets, &self->maps_input, options, error))
        return NULL;
    choose_portals(self, options);
    if (self->portals == NULL) {
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        for (guint i = 0; i < self->sheets->len; i++)
            g_ptr_array_add(names, ((WgSheet *)self->sheets->pdata[i])->name);
        g_autofree char *list = wg_strings_join(names, ", ", 20);
        wg_fail(error, WG_ERROR_INVALID, _("%s: no sheet is named “%s”; there are %s"), input->name,
                options->sheet, list);
        return NULL;
    }
    if (self->portals->score > 0)
        settle_cells(self->portals);
    if (self->portals->shape == WG_SHAPE_PACKED)
        self->maps = self->portals;
    else if (self->portals->sheet->owner != NULL && options->maps == NULL)
        self->maps = wg_columns_find(self->portals->sheet->owner, TRUE, 0, options->columns);
    else if (self->portals->score > 0)
        choose_maps(self, options);
    wg_book_find_capacity(self, find_format(input, options));
    return g_steal_pointer(&self);
}

WgBook *wg_book_new_for_table(const WgInput *input, const WgJson *table,
                              const WgReadOptions *options, GError **error)
{
    g_autoptr(WgBook) self = wg_book_new_empty();
    WgSheet *sheet = wg_json_table_read(input, table);
    g_ptr_array_add(self->sheets, sheet);
    if (!wg_sheet_check_size(sheet, error))
        return NULL;
    self->portals = wg_columns_find(sheet, FALSE, 1, options->columns);
    wg_book_find_capacity(self, "mapconfig");
    return g_steal_pointer(&self);
}
