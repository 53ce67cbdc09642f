#include "formats/sheets/xlsx-cells.h"

#include "formats/core/cells.h"
#include "formats/sheets/xlsx-references.h"
#include "formats/sheets/xlsx-values.h"

#include <math.h>
#include <string.h>

/* Cells that are absent from the file still take room, so they count towards the limit on size. */
#define BYTES_PER_CELL 16

static gboolean spend(WgXlsxCells *self, gsize bytes)
{
    gboolean fits = bytes < self->room;
    self->room = fits ? self->room - bytes : 0;
    return fits;
}

static void append_text(GString *text, const xmlNode *node)
{
    g_autofree char *spelled = wg_xml_dup_text(node);
    wg_xlsx_append_unescaped(text, spelled);
}

/* Plain or in styled runs, but without the runs that give a pronunciation. */
static char *read_string(const xmlNode *item)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_text(text, wg_xml_child(item, "t"));
    for (const xmlNode *run = wg_xml_child(item, "r"); run != NULL; run = wg_xml_next(run))
        append_text(text, wg_xml_child(run, "t"));
    return g_strdup(text->str);
}

void wg_xlsx_read_shared_string(WgXlsxCells *self, const xmlNode *item)
{
    if (spend(self, (gsize)2 * BYTES_PER_CELL))
        g_ptr_array_add(self->strings, read_string(item));
}

static char *read_number(const WgXlsxCells *self, const xmlNode *cell, const char *value,
                         WgCellMarks *marks)
{
    double style = wg_xml_get_number(cell, "s", 0);
    double number = g_ascii_strtod(value, NULL);
    if (style >= 0 && style < self->styles->len) {
        marks->flags |= g_array_index(self->styles, WgCellMarks, (guint)style).flags;
        marks->n_digits = g_array_index(self->styles, WgCellMarks, (guint)style).n_digits;
    }
    if ((marks->flags & WG_CELL_FORMULA) && self->recalculates && number == 0)
        marks->flags |= WG_CELL_STALE;
    char *date =
        marks->flags & WG_CELL_DATE ? wg_xlsx_spell_date(number, self->counts_from_1904) : NULL;
    if (date != NULL)
        return date;
    if (strpbrk(value, ".eE") == NULL)
        return g_strdup(value);
    /* A spreadsheet shows fifteen digits, and so 0.30000000000000004 as 0.3. */
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(digits, sizeof digits, "%.15g", number));
}

static char *read_cell(const WgXlsxCells *self, const xmlNode *cell, WgCellMarks *marks)
{
    const char *type = wg_xml_get(cell, "t") != NULL ? wg_xml_get(cell, "t") : "n";
    const xmlNode *saved = wg_xml_child(cell, "v");
    gboolean has_formula = wg_xml_child(cell, "f") != NULL;
    marks->flags = has_formula ? WG_CELL_FORMULA : 0;
    if (g_str_equal(type, "inlineStr"))
        return read_string(wg_xml_child(cell, "is"));

    g_autoptr(GString) value = g_string_new(NULL);
    append_text(value, saved);
    /* Only a formula that gives text can have worked out to nothing. */
    if (has_formula && value->len == 0 && (saved == NULL || !g_str_equal(type, "str"))) {
        marks->flags |= WG_CELL_UNSAVED;
        return g_strdup(wg_cell_unsaved_text());
    }
    if (value->len == 0)
        return g_strdup("");
    if (g_str_equal(type, "s")) {
        guint64 index = G_MAXUINT;
        g_ascii_string_to_unsigned(value->str, 10, 0, G_MAXUINT, &index, NULL);
        return g_strdup(index < self->strings->len ? self->strings->pdata[index] : "#REF!");
    }
    if (g_str_equal(type, "b"))
        return g_strdup(*value->str == '1' || *value->str == 't' ? "TRUE" : "FALSE");
    if (g_str_equal(type, "n"))
        return read_number(self, cell, value->str, marks);
    marks->flags |= g_str_equal(type, "d") ? WG_CELL_DATE : 0;
    return g_strdup(value->str);
}

/* Adds the range that an element's "ref" names, as "A2:C4" does. */
static void add_range(WgXlsxCells *self, GArray *ranges, const xmlNode *node)
{
    WgCellRange range = {0};
    if (!wg_range_parse(wg_xml_get(node, "ref"), &range))
        return;
    if (spend(self, sizeof range))
        g_array_append_val(ranges, range);
}

void wg_xlsx_read_row(WgXlsxCells *self, const xmlNode *row)
{
    /* A row or cell that does not give its place follows the one before it. */
    guint given = 0;
    guint first_column = 0;
    const char *first = wg_xml_get(wg_xml_child(row, "c"), "r");
    if (first != NULL)
        wg_place_parse(first, &given, &first_column);
    self->number =
        (guint)fmin(fmax(wg_xml_get_number(row, "r", given), self->number + 1), G_MAXINT32);

    GPtrArray *cells = g_ptr_array_new();
    int column = -1;
    for (const xmlNode *cell = wg_xml_child(row, "c"); cell != NULL; cell = wg_xml_next(cell)) {
        const char *place = wg_xml_get(cell, "r");
        const xmlNode *formula = wg_xml_child(cell, "f");
        WgCellMarks marks = {0};
        g_autofree char *text = read_cell(self, cell, &marks);
        column = MAX(column + 1, place != NULL ? wg_column_from_letters(place) : 0);
        if (column >= WG_MAX_COLUMNS)
            break;
        self->sheet->marks->has_formulas |= formula != NULL;
        if (g_strcmp0(wg_xml_get(formula, "t"), "shared") != 0)
            add_range(self, self->arrays, formula);
        spend(self, wg_sheet_marks_add(self->sheet->marks, self->number, (guint)column, marks));
        if (*text == '\0' ||
            !spend(self, strlen(text) + BYTES_PER_CELL * ((gsize)column + 1 - cells->len)))
            continue;
        while (cells->len < (guint)column)
            g_ptr_array_add(cells, g_strdup(""));
        g_ptr_array_add(cells, g_steal_pointer(&text));
    }
    g_ptr_array_add(cells, NULL);
    wg_sheet_add_row(self->sheet, self->number, (GStrv)g_ptr_array_free(cells, FALSE), NULL);
}

void wg_xlsx_read_merge(WgXlsxCells *self, const xmlNode *merge)
{
    add_range(self, self->sheet->marks->merges, merge);
}

static void flag_range(WgXlsxCells *self, WgCellRange range, WgCellFlags flag)
{
    const WgSheet *sheet = self->sheet;
    for (guint i = wg_sheet_find_row(sheet, range.top); i < sheet->rows->len; i++) {
        guint number = wg_sheet_row(sheet, i)->number;
        if (number > range.bottom || range.left > range.right || !spend(self, 1))
            return;
        for (guint column = range.left; column <= range.right && column < sheet->width; column++)
            spend(self, 1 + wg_sheet_marks_add(sheet->marks, number, column, (WgCellMarks){flag}));
    }
}

/* A cell that is merged down, as a map's id over its portals, counts in every row. A row with no
 * text of its own is only the lower part of a tall one. */
static void repeat_down(WgXlsxCells *self, WgCellRange range)
{
    WgSheet *sheet = self->sheet;
    guint top = wg_sheet_find_row(sheet, range.top);
    if (top == sheet->rows->len || wg_sheet_row(sheet, top)->number != range.top)
        return;
    const char *text = wg_row_cell(wg_sheet_row(sheet, top), (int)range.left);
    WgCellMarks marks = wg_sheet_marks_get(sheet->marks, range.top, range.left);
    marks.flags &= (guint8)~WG_CELL_FORMULA;
    for (guint i = top + 1; i < sheet->rows->len; i++) {
        const WgSheetRow *row = wg_sheet_row(sheet, i);
        gsize n_added = range.left + 1 - MIN(row->n_cells, range.left);
        if (row->number > range.bottom || !spend(self, strlen(text) + BYTES_PER_CELL * n_added))
            return;
        wg_sheet_set_cell(sheet, i, range.left, text);
        spend(self, wg_sheet_marks_add(sheet->marks, row->number, range.left, marks));
    }
}

void wg_xlsx_end_sheet(WgXlsxCells *self)
{
    const GArray *merges = self->sheet->marks->merges;
    for (guint i = 0; i < merges->len; i++) {
        WgCellRange all = g_array_index(merges, WgCellRange, i);
        repeat_down(self, all);
        flag_range(self, (WgCellRange){all.top + 1, all.bottom, all.left, all.left}, WG_CELL_BELOW);
        flag_range(self, (WgCellRange){all.top, all.bottom, all.left + 1, all.right},
                   WG_CELL_BESIDE);
    }
    for (guint i = 0; i < self->arrays->len; i++) {
        WgCellRange all = g_array_index(self->arrays, WgCellRange, i);
        flag_range(self, all, WG_CELL_FORMULA | (all.top < all.bottom ? WG_CELL_SPILLED : 0));
    }
    g_array_set_size(self->arrays, 0);
    self->number = 0;
}
