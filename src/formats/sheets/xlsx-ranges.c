#include "formats/sheets/xlsx-ranges.h"

#include "formats/sheets/xlsx-package.h"
#include "formats/sheets/xlsx-references.h"
#include "formats/syntax/xml-tree.h"

#include <string.h>

typedef struct {
    const WgSheetPlan *plan;
    gboolean is_local; /* the part is the sheet, or belongs to it */
    guint pinned;
} Search;

/* The attribute or text with an element's ranges, if they are of a kind that follows the data. */
static const WgJson *find_elastic(const WgJson *element)
{
    static const char *const with_ref[] = {"table",         "autoFilter", "sortState",
                                           "sortCondition", "dimension",  NULL};
    if (g_strv_contains(with_ref, element->key))
        return wg_json_get(element, "ref");
    if (wg_element_is(element, "selection"))
        return NULL;
    const WgJson *ranges =
        wg_json_get(element, wg_element_is(element, "sqref") ? WG_XML_TEXT : "sqref");
    return ranges != NULL && ranges->text != NULL ? ranges : NULL;
}

static void pin(Search *self, guint number)
{
    self->pinned = MAX(self->pinned, number);
}

static void pin_ranges(Search *self, const char *list, gboolean is_elastic)
{
    g_auto(GStrv) texts = g_strsplit(list != NULL ? list : "", " ", -1);
    for (char **text = texts; *text != NULL; text++) {
        WgCellRange range = {0};
        if (!wg_range_parse(*text, &range))
            continue;
        if (!is_elastic || range.top > self->plan->first || range.bottom < self->plan->last)
            pin(self, range.bottom);
    }
}

static void pin_formula(Search *self, const WgJson *element, const char *formula)
{
    if (formula == NULL)
        return;
    guint last =
        wg_formula_find_last_row(formula, self->plan->columns->sheet->name, self->is_local);
    WgCellRange shared = {0};
    if (last > 0 && wg_range_parse(wg_element_get(element, "ref"), &shared))
        last += shared.bottom - MIN(shared.top, shared.bottom);
    pin(self, last);
    /* Such a formula gives another value, as an id perhaps, wherever it is moved to. */
    if (self->is_local && strstr(formula, "ROW(") != NULL)
        pin(self, self->plan->last);
}

static gboolean holds_formula(const WgJson *element)
{
    if (wg_element_is(element, "definedName"))
        return g_strcmp0(wg_element_get(element, "name"), "_xlnm._FilterDatabase") != 0;
    return wg_element_is(element, "f") || strstr(element->key, "ormula") != NULL;
}

static void search(Search *self, const WgJson *element)
{
    const char *text = wg_element_get(element, WG_XML_TEXT);
    const WgJson *elastic = find_elastic(element);
    gboolean is_pivoted =
        g_strcmp0(wg_element_get(element, "sheet"), self->plan->columns->sheet->name) == 0;
    if (self->is_local && elastic != NULL && !wg_element_is(element, "dimension"))
        pin_ranges(self, elastic->text, TRUE);
    if ((self->is_local && elastic == NULL) || is_pivoted)
        pin_ranges(self, wg_element_get(element, "ref"), FALSE);
    /* A drawing's anchor, which counts from 0. */
    if (self->is_local && text != NULL && wg_element_is(element, "row") && g_ascii_isdigit(*text))
        pin(self, (guint)MIN(g_ascii_strtoull(text, NULL, 10), WG_LAST_ROW) + 1);
    pin_formula(self, element, holds_formula(element) ? text : wg_element_get(element, "location"));
    for (guint i = 0; i < wg_json_length(element); i++)
        if (wg_json_at(element, i)->type == WG_JSON_OBJECT)
            search(self, wg_json_at(element, i));
}

static gboolean is_among(const GPtrArray *names, const char *name)
{
    for (guint i = 0; i < names->len; i++)
        if (g_ascii_strcasecmp(names->pdata[i], name) == 0)
            return TRUE;
    return FALSE;
}

guint wg_xlsx_find_pinned_row(GHashTable *parts, const WgPart *sheet, const WgSheetPlan *plan)
{
    g_autoptr(GPtrArray) own =
        wg_package_list_related(parts, plan->columns->sheet->part, "Type", NULL);
    Search self = {.plan = plan, .is_local = TRUE};
    search(&self, sheet->root);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, parts);
    for (gpointer name = NULL, bytes = NULL; g_hash_table_iter_next(&iter, &name, &bytes);) {
        gsize size = 0;
        const char *data = g_bytes_get_data(bytes, &size);
        self.is_local = is_among(own, name);
        gboolean may_refer = self.is_local || strstr(name, "pivotcachedefinition") != NULL ||
                             (size > 0 && memchr(data, '!', size) != NULL);
        if (!may_refer || g_str_equal(name, sheet->name))
            continue;
        g_autoptr(WgPart) part = wg_part_open(parts, name, NULL);
        if (part == NULL)
            return WG_LAST_ROW;
        search(&self, part->root);
    }
    return self.pinned;
}

static WgCellRange resize(WgCellRange range, const WgJson *element, const WgSheetPlan *plan)
{
    gboolean is_extent = wg_element_is(element, "dimension");
    gboolean grows = range.top <= plan->anchor && range.bottom >= plan->anchor && !plan->is_apart;
    gboolean has_header = wg_element_is(element, "table") || wg_element_is(element, "autoFilter");
    guint least = MIN(range.top + (guint)has_header, range.bottom);
    range.bottom = MAX(wg_sheet_plan_follow(plan, range.bottom), least);
    if (plan->additions->len > 0 && (grows || is_extent))
        range.bottom =
            MAX(range.bottom, wg_sheet_plan_follow(plan, plan->anchor) + plan->additions->len);
    range.bottom = MIN(range.bottom, WG_LAST_ROW);
    return range;
}

static char *resize_list(const char *list, const WgJson *element, const WgSheetPlan *plan)
{
    g_auto(GStrv) texts = g_strsplit(list, " ", -1);
    for (char **text = texts; *text != NULL; text++) {
        WgCellRange range = {0};
        if (!wg_range_parse(*text, &range) || range.bottom == 0 || range.bottom >= WG_LAST_ROW)
            continue;
        WgCellRange resized = resize(range, element, plan);
        if (resized.bottom == range.bottom)
            continue;
        g_free(*text);
        *text = wg_range_spell(resized);
    }
    return g_strjoinv(" ", texts);
}

static void resize_within(WgPart *part, const WgJson *element, const WgSheetPlan *plan)
{
    const WgJson *ranges = find_elastic(element);
    g_autofree char *resized = ranges != NULL ? resize_list(ranges->text, element, plan) : NULL;
    if (ranges != NULL && !g_str_equal(resized, ranges->text)) {
        g_autofree char *escaped = g_markup_escape_text(resized, -1);
        if (g_str_equal(ranges->key, WG_XML_TEXT))
            wg_part_replace(part, ranges, escaped);
        else
            wg_part_set(part, element, ranges->key, escaped);
    }
    for (guint i = 0; i < wg_json_length(element); i++) {
        const WgJson *child = wg_json_at(element, i);
        if (child->type == WG_JSON_OBJECT && !wg_element_is(child, "sheetData"))
            resize_within(part, child, plan);
    }
}

void wg_xlsx_resize_ranges(WgPart *part, const WgSheetPlan *plan)
{
    resize_within(part, part->root, plan);
}

void wg_xlsx_revise_merges(WgPart *sheet, const WgSheetPlan *plan)
{
    const WgJson *merges = wg_element_child(sheet->root, "mergeCells");
    g_autoptr(GPtrArray) split = g_ptr_array_new();
    guint index = 0;
    guint n_merges = 0;
    for (guint i = 0; i < wg_json_length(merges); i++) {
        const WgJson *merge = wg_json_at(merges, i);
        const char *old = wg_element_get(merge, "ref");
        WgCellRange range = {0};
        gpointer ref = NULL;
        n_merges += (guint)wg_element_is(merge, "mergeCell");
        if (!wg_range_parse(old, &range) ||
            !g_hash_table_lookup_extended(plan->merges, GUINT_TO_POINTER(index++), NULL, &ref))
            continue;
        if (ref != NULL)
            wg_part_set(sheet, merge, "ref", ref);
        else
            g_ptr_array_add(split, (gpointer)merge);
    }
    if (split->len == 0)
        return;
    if (split->len == n_merges) {
        wg_part_replace(sheet, merges, "");
        return;
    }
    wg_part_set(sheet, merges, "count", wg_integer_format(n_merges - split->len).text);
    for (guint i = 0; i < split->len; i++)
        wg_part_replace(sheet, split->pdata[i], "");
}
