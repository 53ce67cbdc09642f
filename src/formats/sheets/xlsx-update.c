#include "formats/sheets/xlsx-update.h"

#include "base/path.h"
#include "formats/core/unpack.h"
#include "formats/sheets/xlsx-package.h"
#include "formats/sheets/xlsx-ranges.h"
#include "formats/sheets/xlsx-references.h"
#include "formats/sheets/xlsx-rows.h"
#include "formats/sheets/xlsx-values.h"

#include <string.h>

#define LONGEST_TEXT 32767
#define MOST_LISTED 50

typedef struct {
    const WgSheet *sheet;
    WgSheetPlan *plan;
    GHashTable *parts;
    GHashTable *changed; /* the same for those with new bytes, or NULL for one that goes */
    char *workbook;      /* the name of that part */
} Update;

/* Excel's mark, and LibreOffice's. Either would save its own copy over the change. */
static gboolean check_closed(WgFileSet *files, const char *path, GError **error)
{
    static const char *const marks[][2] = {{"~$", ""}, {".~lock.", "#"}};
    g_autofree char *target = wg_path_follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *base = g_path_get_basename(target);
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
        g_autofree char *name = g_strconcat(marks[i][0], base, marks[i][1], NULL);
        g_autofree char *lock = g_build_filename(folder, name, NULL);
        g_autofree char *shown = g_filename_display_name(name);
        if (wg_file_set_probe(files, lock) != WG_FILE_MISSING)
            return wg_fail(error, WG_ERROR_INVALID,
                           _("the workbook is open in Excel or another spreadsheet program. Close "
                             "it there and write again; if it is closed, delete “%s”"),
                           shown);
    }
    return TRUE;
}

static void list_obstacles(const WgSheetPlan *plan, const WgRowChange *row, gboolean is_blank,
                           GPtrArray *lines)
{
    const WgColumns *columns = plan->columns;
    for (guint i = 0; i < columns->n_columns; i++) {
        const char *text = row->texts != NULL ? row->texts[i] : NULL;
        WgCellFlags flags =
            is_blank ? 0 : wg_sheet_marks_get(columns->sheet->marks, row->number, i).flags;
        g_autofree char *place = wg_place_spell(row->number, i);
        g_autofree char *quote = wg_cell_quote(text != NULL ? text : "");
        gboolean is_left = row->number > plan->anchor && *quote == '\0';
        if (row->is_deleted && (flags & WG_CELL_SPILLED))
            wg_warn(lines, _("%s (%s) is filled by an array formula, and its row is to be deleted"),
                    place, columns->keys[i]);
        else if (text != NULL && g_utf8_strlen(text, -1) > LONGEST_TEXT)
            wg_warn(lines, "%s (%s): %s", place, columns->keys[i],
                    _("a text is longer than the 32,767 characters that a cell holds"));
        else if (text != NULL && (flags & WG_CELL_FORMULA) && !is_left &&
                 !wg_sheet_plan_is_derived(plan, i))
            wg_warn(lines, _("%s (%s) has a formula, and is to be “%s”"), place, columns->keys[i],
                    quote);
    }
}

static gboolean check_cells(const WgSheetPlan *plan, GError **error)
{
    g_autoptr(GPtrArray) lines = wg_strings_new();
    for (guint i = 0; i < plan->changes->len; i++)
        list_obstacles(plan, &g_array_index(plan->changes, WgRowChange, i), FALSE, lines);
    for (guint i = 0; i < plan->additions->len; i++)
        list_obstacles(plan, &g_array_index(plan->additions, WgRowChange, i), plan->inserts, lines);
    if (plan->anchor + plan->additions->len > WG_LAST_ROW)
        wg_warn(lines, _("the new rows would pass the last row that a sheet has"));
    g_autofree char *list = wg_strings_join(lines, "\n  ", MOST_LISTED);
    return lines->len == 0 ||
           wg_fail(error, WG_ERROR_INVALID,
                   _("these cells of sheet “%s” cannot be changed, so nothing was written. Change "
                     "them in the workbook, or undo the edits:\n  %s"),
                   plan->columns->sheet->name, list);
}

static gboolean resize_tables(const Update *self, GError **error)
{
    g_autoptr(GPtrArray) tables =
        wg_package_list_related(self->parts, self->sheet->part, "Type", "/table");
    for (guint i = 0; i < tables->len; i++) {
        g_autoptr(WgPart) table = wg_part_open(self->parts, tables->pdata[i], error);
        if (table == NULL)
            return FALSE;
        wg_xlsx_resize_ranges(table, self->plan);
        if (!wg_part_finish(table, self->changed, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean remove_mention(const Update *self, const char *name, const char *attribute,
                               const char *ending, GError **error)
{
    g_autoptr(WgPart) part = wg_part_open(self->parts, name, error);
    if (part == NULL)
        return FALSE;
    for (guint i = 0; i < wg_json_length(part->root); i++) {
        const char *value = wg_element_get(wg_json_at(part->root, i), attribute);
        if (value != NULL && g_str_has_suffix(value, ending))
            wg_part_replace(part, wg_json_at(part->root, i), "");
    }
    return wg_part_finish(part, self->changed, error);
}

/* Excel calls a workbook damaged if this cache lists a cell with no formula, but makes a missing
 * one anew. */
static gboolean drop_calculation_chain(const Update *self, GError **error)
{
    g_autofree char *chain =
        wg_package_dup_related(self->parts, self->workbook, "Type", "/calcChain");
    g_autofree char *relations = wg_package_name_relations(self->workbook);
    if (chain == NULL)
        return TRUE;
    g_hash_table_insert(self->changed, g_ascii_strdown(chain, -1), NULL);
    return remove_mention(self, relations, "Type", "/calcChain", error) &&
           remove_mention(self, "[Content_Types].xml", "ContentType", "calcChain+xml", error);
}

static void ask_for_recalculation(WgPart *sheet, const WgJson *data)
{
    const WgJson *settings = wg_element_child(sheet->root, "sheetCalcPr");
    g_autofree char *prefix = wg_part_dup_prefix(sheet, data);
    g_autofree char *xml = g_strdup_printf("<%ssheetCalcPr fullCalcOnLoad=\"1\"/>", prefix);
    if (settings != NULL)
        wg_part_set(sheet, settings, "fullCalcOnLoad", "1");
    else
        wg_part_insert(sheet, data->end, xml);
}

static gboolean moves_rows(const WgSheetPlan *plan)
{
    for (guint i = 0; i < plan->changes->len; i++)
        if (g_array_index(plan->changes, WgRowChange, i).is_deleted)
            return TRUE;
    return plan->additions->len > 0;
}

static gboolean revise_parts(const Update *self, gboolean has_formulas, GError **error)
{
    g_autoptr(WgPart) sheet = wg_part_open(self->parts, self->sheet->part, error);
    if (sheet == NULL)
        return FALSE;
    const WgJson *data = wg_element_child(sheet->root, "sheetData");
    if (data == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("its part “%s” is missing"), "sheetData");
    wg_sheet_plan_place_rows(
        self->plan,
        moves_rows(self->plan) ? wg_xlsx_find_pinned_row(self->parts, sheet, self->plan) : 0);
    if (!check_cells(self->plan, error))
        return FALSE;
    g_autofree char *name = wg_package_dup_related(self->parts, self->workbook, "Type", "/styles");
    g_autoptr(xmlDoc) formats = name != NULL ? wg_package_parse(self->parts, name) : NULL;
    g_autoptr(GArray) styles = wg_xlsx_read_styles(xmlDocGetRootElement(formats));
    if (wg_xlsx_revise_rows(sheet, self->plan, styles) && !drop_calculation_chain(self, error))
        return FALSE;
    if (has_formulas)
        ask_for_recalculation(sheet, data);
    wg_xlsx_revise_merges(sheet, self->plan);
    wg_xlsx_resize_ranges(sheet, self->plan);
    return wg_part_finish(sheet, self->changed, error) && resize_tables(self, error);
}

static gboolean has_formulas(const WgBook *book, const WgInput *input)
{
    for (guint i = 0; i < book->sheets->len; i++) {
        const WgSheet *sheet = book->sheets->pdata[i];
        if (sheet->input == input && sheet->marks->has_formulas)
            return TRUE;
    }
    return FALSE;
}

static void warn_of_formulas(const WgInput *input, GPtrArray *warnings)
{
    g_autofree char *name = g_path_get_basename(input->name);
    g_autofree char *line = g_strdup_printf(
        _("The formulas in %s keep their old values until it is recalculated and saved."), name);
    if (!g_ptr_array_find_with_equal_func(warnings, line, g_str_equal, NULL))
        g_ptr_array_add(warnings, g_steal_pointer(&line));
}

static gboolean rewrite(const WgBook *book, WgSheetPlan *plan, WgRevision *revision, GError **error)
{
    const WgSheet *sheet = plan->columns->sheet;
    const WgInput *input = sheet->input;
    if (!check_closed(revision->files, input->path, error))
        return FALSE;
    /* Another of its sheets may have been changed already. */
    g_autoptr(GBytes) zip = wg_file_set_read(revision->files, input->path, error);
    g_autoptr(GHashTable) parts = zip != NULL ? wg_package_open(zip, error) : NULL;
    if (parts == NULL)
        return FALSE;
    g_autoptr(GHashTable) changed =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    g_autofree char *workbook = wg_package_dup_related(parts, "", "Type", "/officeDocument");
    Update self = {sheet, plan, parts, changed, workbook};
    if (!revise_parts(&self, has_formulas(book, input), error))
        return FALSE;
    g_autoptr(GBytes) packed = wg_repack_zip(zip, changed, error);
    if (packed == NULL)
        return FALSE;
    wg_file_set_put(revision->files, input->path, packed);
    if (has_formulas(book, input))
        warn_of_formulas(input, revision->warnings);
    return TRUE;
}

gboolean wg_xlsx_update(const WgBook *book, const WgSheetRevision *sheet, WgRevision *revision,
                        GError **error)
{
    g_autoptr(WgSheetPlan) plan = wg_sheet_plan_new(sheet, book->maps != NULL, revision->warnings);
    if (plan->changes->len == 0 && plan->additions->len == 0)
        return TRUE;
    return rewrite(book, plan, revision, error) ||
           wg_path_locate_error(sheet->columns->sheet->input->path, error);
}
