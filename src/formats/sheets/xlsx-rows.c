#include "formats/sheets/xlsx-rows.h"

#include "formats/sheets/xlsx-references.h"
#include "formats/sheets/xlsx-spelling.h"
#include "formats/syntax/xml-tree.h"

/* An element with its row's number, or its column. */
typedef struct {
    const WgJson *element;
    guint place;
} Placed;

/* A formula that is spelled in one cell and shared by others. */
typedef struct {
    const char *text;
    guint number;
    guint column;
    gboolean is_deleted;
} Shared;

typedef struct {
    WgPart *part;
    const WgSheetPlan *plan;
    WgCellSpeller speller;
    GHashTable *shared;      /* by "si" */
    const WgJson *model;     /* the last row of data, or NULL */
    GHashTable *model_cells; /* by column */
    gboolean moves_formulas;
} Writer;

static guint get_number(const WgJson *element, const char *attribute)
{
    const char *text = wg_element_get(element, attribute);
    return text != NULL ? (guint)MIN(g_ascii_strtoull(text, NULL, 10), G_MAXINT32) : 0;
}

/* A row or cell that does not give its place follows the one before it. */
static GArray *list_placed(const WgJson *parent, const char *name)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(Placed));
    gboolean of_rows = g_str_equal(name, "row");
    guint next = (guint)of_rows;
    for (guint i = 0; i < wg_json_length(parent); i++) {
        const WgJson *element = wg_json_at(parent, i);
        if (!wg_element_is(element, name))
            continue;
        WgCellRange cell = {0};
        wg_range_parse(wg_element_get(of_rows ? wg_element_child(element, "c") : element, "r"),
                       &cell);
        guint given = of_rows ? MAX(get_number(element, "r"), cell.top) : cell.left;
        Placed placed = {element, MAX(next, given)};
        g_array_append_val(list, placed);
        next = placed.place + 1;
    }
    return list;
}

static void survey_row(Writer *self, Placed row, gboolean is_deleted)
{
    g_autoptr(GArray) cells = list_placed(row.element, "c");
    if (row.place == self->plan->last)
        self->model = row.element;
    for (guint i = 0; i < cells->len; i++) {
        Placed cell = g_array_index(cells, Placed, i);
        const WgJson *formula = wg_element_child(cell.element, "f");
        Shared shared = {wg_element_get(formula, WG_XML_TEXT), row.place, cell.place, is_deleted};
        if (row.place == self->plan->last)
            g_hash_table_insert(self->model_cells, GUINT_TO_POINTER(cell.place),
                                (gpointer)cell.element);
        if (wg_element_get(formula, "si") != NULL && shared.text != NULL && *shared.text != '\0')
            g_hash_table_insert(self->shared, (gpointer)wg_element_get(formula, "si"),
                                g_memdup2(&shared, sizeof shared));
    }
}

static const Shared *find_shared(const Writer *self, const WgJson *formula)
{
    const char *index = wg_element_get(formula, "si");
    return index != NULL ? g_hash_table_lookup(self->shared, index) : NULL;
}

static char *spell_shared(const Shared *shared, guint number, guint column)
{
    return wg_formula_shift(shared->text, (int)number - (int)shared->number,
                            (int)column - (int)shared->column);
}

/* The formula of the last row of data, filled down, where it has no value of ours to displace. */
static char *fill_down(const Writer *self, const WgJson *model, const WgNewCell *cell)
{
    const WgJson *formula = wg_element_child(model, "f");
    const Shared *shared = find_shared(self, formula);
    Shared own = {wg_element_get(formula, WG_XML_TEXT), self->plan->last, cell->column};
    gboolean is_free =
        *cell->text == '\0' && wg_columns_only_describe(self->plan->columns, cell->column);
    if (!is_free && !wg_sheet_plan_is_derived(self->plan, cell->column))
        return NULL;
    if (shared != NULL)
        return spell_shared(shared, cell->number, cell->column);
    gboolean is_plain = own.text != NULL && wg_element_get(formula, "ref") == NULL;
    return is_plain ? spell_shared(&own, cell->number, cell->column) : NULL;
}

/* The style that a cell shows while it is absent from the file. */
static const char *find_inherited_style(const Writer *self, const WgJson *row, guint column)
{
    const WgJson *columns = wg_element_child(self->part->root, "cols");
    if (get_number(row, "s") != 0)
        return wg_element_get(row, "s");
    for (guint i = 0; i < wg_json_length(columns); i++) {
        const WgJson *span = wg_json_at(columns, i);
        if (get_number(span, "min") <= column + 1 && column < get_number(span, "max"))
            return get_number(span, "style") != 0 ? wg_element_get(span, "style") : NULL;
    }
    return NULL;
}

typedef struct {
    const WgJson *element;     /* NULL if the file has no such row */
    guint number;              /* its new one */
    const WgRowChange *change; /* may be NULL */
    gboolean is_new;
} Row;

static const char *find_text(const Writer *self, const Row *row, guint column)
{
    if (row->change == NULL)
        return NULL;
    if (row->change->is_deleted)
        return "";
    return column < self->plan->columns->n_columns ? row->change->texts[column] : NULL;
}

/* Nothing unless the cell is to change. `old` may be NULL. */
static void append_cell(const Writer *self, GString *xml, const Row *row, guint column,
                        const WgJson *old)
{
    const char *text = find_text(self, row, column);
    if (text == NULL)
        return;
    const WgSheet *sheet = self->plan->columns->sheet;
    const WgJson *above = g_hash_table_lookup(self->model_cells, GUINT_TO_POINTER(column));
    gboolean is_own_model = old != NULL && !row->is_new;
    const WgJson *styled = row->is_new && above != NULL ? above : old;
    guint index = wg_sheet_find_row(sheet, is_own_model ? row->change->number : self->plan->last);
    WgNewCell cell = {.number = row->number,
                      .column = column,
                      .style = wg_element_get(styled, "s"),
                      .text = text,
                      .model_type = wg_element_get(is_own_model ? old : above, "t"),
                      .model_text = wg_row_cell(wg_sheet_row(sheet, index), (int)column)};
    if (styled == NULL && *cell.text != '\0')
        cell.style = find_inherited_style(self, row->element, column);
    g_autofree char *formula = row->is_new ? fill_down(self, above, &cell) : NULL;
    cell.formula = formula;
    wg_xlsx_append_cell(xml, &self->speller, &cell);
}

static void append_absent_cells(const Writer *self, GString *xml, const Row *row, guint from,
                                guint to)
{
    for (guint column = from; column < MIN(to, self->plan->columns->n_columns); column++)
        append_cell(self, xml, row, column, NULL);
}

static void keep_cell(Writer *self, const Row *row, Placed cell, guint old_number)
{
    const WgJson *formula = wg_element_child(cell.element, "f");
    const Shared *shared = find_shared(self, formula);
    if (row->number != old_number || row->change != NULL) {
        g_autofree char *place = wg_place_spell(row->number, cell.place);
        wg_part_set(self->part, cell.element, "r", place);
    }
    self->moves_formulas |= formula != NULL && row->number != old_number;
    if (shared == NULL || !shared->is_deleted)
        return;
    g_autofree char *text = spell_shared(shared, old_number, cell.place);
    g_autoptr(GString) xml = g_string_new(NULL);
    wg_xlsx_append_element(xml, self->speller.prefix, "f", text);
    wg_part_replace(self->part, formula, xml->str);
}

static void revise_row(Writer *self, const Row *row, guint old_number)
{
    g_autoptr(GArray) cells = list_placed(row->element, "c");
    g_autoptr(GString) xml = g_string_new(NULL);
    gboolean is_deleted = row->change != NULL && row->change->is_deleted;
    guint next = 0;
    wg_part_set(self->part, row->element, "r", wg_integer_format(row->number).text);
    for (guint i = 0; i < cells->len; i++) {
        Placed cell = g_array_index(cells, Placed, i);
        gboolean has_formula = wg_element_child(cell.element, "f") != NULL;
        append_absent_cells(self, g_string_truncate(xml, 0), row, next, cell.place);
        if (xml->len > 0)
            wg_part_insert(self->part, cell.element->start, xml->str);
        next = cell.place + 1;
        if (find_text(self, row, cell.place) == NULL || (has_formula && !is_deleted)) {
            keep_cell(self, row, cell, old_number);
            continue;
        }
        self->moves_formulas |= has_formula;
        append_cell(self, g_string_truncate(xml, 0), row, cell.place, cell.element);
        wg_part_replace(self->part, cell.element, xml->str);
    }
    append_absent_cells(self, g_string_truncate(xml, 0), row, next, G_MAXUINT);
    wg_part_append(self->part, row->element, xml->str);
    if (xml->len > 0)
        wg_part_set(self->part, row->element, "spans", NULL);
}

static Row get_addition(const Writer *self, guint index)
{
    return (Row){.number = wg_sheet_plan_follow(self->plan, self->plan->anchor) + 1 + index,
                 .change = &g_array_index(self->plan->additions, WgRowChange, index),
                 .is_new = TRUE};
}

static void append_row(const Writer *self, GString *xml, guint index)
{
    static const char *const looks[] = {"s", "customFormat", "ht", "customHeight", "outlineLevel"};
    Row row = get_addition(self, index);
    row.element = self->model;
    g_string_append_printf(xml, "<%srow r=\"%u\"", self->speller.prefix, row.number);
    for (gsize i = 0; i < G_N_ELEMENTS(looks); i++) {
        const WgJson *look = wg_json_get(self->model, looks[i]);
        if (look != NULL)
            g_string_append_len(xml, self->part->text->data + look->lead - 1,
                                look->end - look->lead + 1);
    }
    append_absent_cells(self, g_string_append_c(xml, '>'), &row, 0, G_MAXUINT);
    g_string_append_printf(xml, "</%srow>", self->speller.prefix);
}

static int compare_changes(gconstpointer a, gconstpointer b)
{
    return (int)((const WgRowChange *)a)->number - (int)((const WgRowChange *)b)->number;
}

static const WgRowChange *find_change(const WgSheetPlan *plan, guint number)
{
    guint index = 0;
    WgRowChange wanted = {.number = number};
    return g_array_binary_search(plan->changes, &wanted, compare_changes, &index)
               ? &g_array_index(plan->changes, WgRowChange, index)
               : NULL;
}

static void revise_rows(Writer *self, const WgJson *data, const GArray *rows)
{
    const WgSheetPlan *plan = self->plan;
    g_autoptr(GString) xml = g_string_new(NULL);
    guint n_added = 0;
    for (guint i = 0; i < rows->len; i++) {
        Placed old = g_array_index(rows, Placed, i);
        Row row = {old.element, wg_sheet_plan_follow(plan, old.place),
                   find_change(plan, old.place)};
        g_string_truncate(xml, 0);
        while (n_added < plan->additions->len && old.place > plan->anchor &&
               get_addition(self, n_added).number < row.number)
            append_row(self, xml, n_added++);
        if (xml->len > 0)
            wg_part_insert(self->part, old.element->start, xml->str);
        if (n_added < plan->additions->len && old.place > plan->anchor) {
            row = get_addition(self, n_added++);
            row.element = old.element;
        }
        if (!wg_sheet_plan_removes(plan, old.place)) {
            revise_row(self, &row, old.place);
            continue;
        }
        for (guint j = 0; j < wg_json_length(old.element); j++)
            self->moves_formulas |= wg_element_child(wg_json_at(old.element, j), "f") != NULL;
        wg_part_replace(self->part, old.element, "");
    }
    for (g_string_truncate(xml, 0); n_added < plan->additions->len; n_added++)
        append_row(self, xml, n_added);
    wg_part_append(self->part, data, xml->str);
}

gboolean wg_xlsx_revise_rows(WgPart *sheet, const WgSheetPlan *plan, const GArray *styles)
{
    const WgJson *data = wg_element_child(sheet->root, "sheetData");
    g_autofree char *prefix = wg_part_dup_prefix(sheet, data);
    g_autoptr(GHashTable) shared = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GHashTable) model_cells = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) rows = list_placed(data, "row");
    Writer self = {.part = sheet,
                   .plan = plan,
                   .speller = {prefix, plan->columns, styles},
                   .shared = shared,
                   .model_cells = model_cells};
    for (guint i = 0; i < rows->len; i++) {
        const WgRowChange *change = find_change(plan, g_array_index(rows, Placed, i).place);
        survey_row(&self, g_array_index(rows, Placed, i), change != NULL && change->is_deleted);
    }
    revise_rows(&self, data, rows);
    return self.moves_formulas;
}
