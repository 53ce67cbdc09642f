#include "formats/sheets/xlsx-plan.h"

#include "formats/sheets/xlsx-references.h"

typedef struct {
    WgSheetPlan *plan;
    const WgSheetRevision *revision;
    const WgSheet *sheet;
    WgRowChange *rows; /* for each of the sheet's */
} Planner;

static void set_text(const Planner *self, guint index, guint column, const char *text)
{
    WgRowChange *row = &self->rows[index];
    if (row->texts == NULL && text == NULL)
        return;
    if (row->texts == NULL)
        row->texts = g_new0(char *, self->plan->columns->n_columns);
    g_free(row->texts[column]);
    row->texts[column] = g_strdup(text);
}

static void compare_row(const Planner *self, guint index)
{
    const WgSheetRow *row = wg_sheet_row(self->sheet, index);
    char *const *cells = self->revision->rows->pdata[index];
    self->rows[index] = (WgRowChange){.number = row->number, .is_deleted = cells == NULL};
    for (guint i = 0; cells != NULL && i < self->plan->columns->n_columns; i++)
        if (!g_str_equal(cells[i], wg_row_cell(row, (int)i)))
            set_text(self, index, i, cells[i]);
    if (cells != NULL &&
        (!wg_sheet_revision_has_row(self->revision, index) || wg_row_is_blank(row)))
        return;
    self->plan->first = self->plan->first != 0 ? self->plan->first : row->number;
    self->plan->last = row->number;
}

static const char *text_at(const Planner *self, guint index, guint column)
{
    return ((char **)self->revision->rows->pdata[index])[column];
}

/* Whether the rows that stay under a merged cell can still share it. */
static gboolean can_share(const Planner *self, WgCellRange range, const GArray *kept)
{
    for (guint i = 0; i < kept->len; i++) {
        guint index = g_array_index(kept, guint, i);
        char *const *texts = self->rows[index].texts;
        if (!g_str_equal(text_at(self, index, range.left),
                         text_at(self, g_array_index(kept, guint, 0), range.left)))
            return FALSE;
        for (guint column = range.left + 1;
             texts != NULL && column <= range.right && column < self->plan->columns->n_columns;
             column++)
            if (texts[column] != NULL)
                return FALSE;
    }
    return TRUE;
}

/* A merged cell shrinks to the rows that stay, and is split if they no longer agree. */
static void revise_merge(const Planner *self, guint merge, GPtrArray *warnings)
{
    WgCellRange range = g_array_index(self->sheet->marks->merges, WgCellRange, merge);
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(guint));
    gboolean loses_rows = FALSE;
    for (guint i = wg_sheet_find_row(self->sheet, range.top);
         i < self->sheet->rows->len && self->rows[i].number <= range.bottom; i++) {
        loses_rows |= self->rows[i].is_deleted;
        if (!self->rows[i].is_deleted)
            g_array_append_val(kept, i);
    }
    if (range.left >= self->plan->columns->n_columns)
        return;
    gboolean is_shared = can_share(self, range, kept);
    WgCellRange rest = range;
    for (guint i = 0; i < kept->len; i++) {
        guint index = g_array_index(kept, guint, i);
        rest.bottom = self->rows[index].number;
        rest.top = i == 0 ? rest.bottom : rest.top;
        if (rest.bottom != range.top)
            set_text(self, index, range.left,
                     i == 0 || !is_shared ? text_at(self, index, range.left) : NULL);
    }
    if (is_shared && !loses_rows)
        return;
    g_autofree char *name = wg_range_spell(range);
    if (!is_shared)
        wg_sheet_warn(self->sheet, 0, warnings,
                      _("the merged cell %s is split, because its parts now differ"), name);
    gboolean is_single = rest.top == rest.bottom && rest.left == rest.right;
    g_hash_table_insert(self->plan->merges, GUINT_TO_POINTER(merge),
                        is_shared && kept->len > 0 && !is_single ? wg_range_spell(rest) : NULL);
}

static void free_changes(GArray *changes, guint n_columns)
{
    for (guint i = 0; i < changes->len; i++) {
        char **texts = g_array_index(changes, WgRowChange, i).texts;
        for (guint column = 0; texts != NULL && column < n_columns; column++)
            g_free(texts[column]);
        g_free(texts);
    }
    g_array_unref(changes);
}

WgSheetPlan *wg_sheet_plan_new(const WgSheetRevision *revision, gboolean looks_up_names,
                               GPtrArray *warnings)
{
    const WgSheet *sheet = revision->columns->sheet;
    WgSheetPlan *plan = g_new(WgSheetPlan, 1);
    *plan = (WgSheetPlan){.columns = revision->columns,
                          .looks_up_names = looks_up_names,
                          .changes = g_array_new(FALSE, FALSE, sizeof(WgRowChange)),
                          .additions = g_array_new(FALSE, FALSE, sizeof(WgRowChange)),
                          .merges = g_hash_table_new_full(NULL, NULL, NULL, g_free),
                          .removed = g_array_new(FALSE, FALSE, sizeof(guint))};
    g_autofree WgRowChange *rows = g_new0(WgRowChange, sheet->rows->len + 1);
    Planner self = {plan, revision, sheet, rows};
    gboolean differs = FALSE;
    for (guint i = 0; i < sheet->rows->len; i++) {
        compare_row(&self, i);
        differs |= rows[i].is_deleted || rows[i].texts != NULL;
    }
    for (guint i = 0; differs && i < sheet->marks->merges->len; i++)
        revise_merge(&self, i, warnings);
    for (guint i = 0; i < sheet->rows->len; i++)
        if (rows[i].is_deleted || rows[i].texts != NULL)
            g_array_append_val(plan->changes, rows[i]);
    for (guint i = sheet->rows->len; i < revision->rows->len; i++) {
        WgRowChange added = {.texts = g_strdupv(revision->rows->pdata[i])};
        if (added.texts != NULL)
            g_array_append_val(plan->additions, added);
    }
    return plan;
}

void wg_sheet_plan_free(WgSheetPlan *self)
{
    free_changes(self->changes, self->columns->n_columns);
    free_changes(self->additions, self->columns->n_columns);
    g_hash_table_unref(self->merges);
    g_array_unref(self->removed);
    g_free(self);
}

/* The first and the last row below `number` that have text or a merged cell. */
static WgCellRange find_content(const WgSheet *sheet, guint number)
{
    WgCellRange content = {.top = G_MAXUINT, .bottom = number};
    for (guint i = wg_sheet_find_row(sheet, number + 1); i < sheet->rows->len; i++) {
        if (wg_row_is_blank(wg_sheet_row(sheet, i)))
            continue;
        content.bottom = wg_sheet_row(sheet, i)->number;
        content.top = MIN(content.top, content.bottom);
    }
    for (guint i = 0; i < sheet->marks->merges->len; i++) {
        WgCellRange merge = g_array_index(sheet->marks->merges, WgCellRange, i);
        content.top = merge.bottom > number ? MIN(content.top, merge.top) : content.top;
        content.bottom = MAX(content.bottom, merge.bottom);
    }
    return content;
}

void wg_sheet_plan_place_rows(WgSheetPlan *self, guint pinned)
{
    const WgSheet *sheet = self->columns->sheet;
    WgCellRange below = find_content(sheet, self->last);
    /* An empty row must stay above any notes. */
    gboolean has_room = below.top > self->last + self->additions->len + 1;
    self->inserts = !has_room && self->last > 0 && pinned <= self->last;
    self->is_apart = !has_room && !self->inserts && self->last > 0;
    self->anchor = has_room || self->inserts ? self->last : below.bottom;
    for (guint i = 0; i < self->additions->len; i++)
        g_array_index(self->additions, WgRowChange, i).number = self->anchor + 1 + i;
    for (guint i = 0; i < self->changes->len; i++) {
        const WgRowChange *change = &g_array_index(self->changes, WgRowChange, i);
        if (change->is_deleted && change->number > pinned)
            g_array_append_val(self->removed, change->number);
    }
}

static guint count_removed(const WgSheetPlan *self, guint number)
{
    guint low = 0;
    for (guint high = self->removed->len; low < high;) {
        guint middle = (low + high) / 2;
        if (g_array_index(self->removed, guint, middle) <= number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

guint wg_sheet_plan_follow(const WgSheetPlan *self, guint number)
{
    guint pushed = self->inserts && number > self->anchor ? self->additions->len : 0;
    return number - count_removed(self, number) + pushed;
}

gboolean wg_sheet_plan_removes(const WgSheetPlan *self, guint number)
{
    return count_removed(self, number) > count_removed(self, number - 1);
}

gboolean wg_sheet_plan_is_derived(const WgSheetPlan *self, guint column)
{
    const WgRole *role = self->columns->roles[column];
    return self->looks_up_names && role != NULL && g_str_has_suffix(role->name, "_name");
}
