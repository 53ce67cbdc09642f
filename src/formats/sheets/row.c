#include "formats/sheets/row.h"

#include "world/field-text.h"
#include "world/record-json.h"

#include <string.h>

gboolean wg_extra_fits_cell(const WgJson *member)
{
    g_autofree char *cell = member->text != NULL ? wg_cell_trim(g_strdup(member->text)) : NULL;
    g_autoptr(WgJson) again = cell != NULL && *cell != '\0' ? wg_map_id_to_json(cell) : NULL;
    return wg_json_equal(again, member);
}

static const WgField *field_of(const WgColumns *columns, const WgRole *role)
{
    return role != NULL && role->field != NULL ? wg_record_type_find(columns->type, role->field)
                                               : NULL;
}

static gboolean check_other_half(const WgColumns *columns, const WgSheetRow *row, guint column,
                                 GError **error)
{
    const WgRole *role = columns->roles[column];
    if (role->axis == WG_WHOLE || wg_cell_is_empty(wg_row_cell(row, (int)column)))
        return TRUE;
    int other = wg_columns_index(columns, role[role->axis == 0 ? 1 : -1].name);
    return !wg_cell_is_empty(wg_row_cell(row, other)) ||
           wg_fail(error, WG_ERROR_INVALID, _("“%s” is empty"), columns->keys[other]);
}

static WgJson **extra_of(gconstpointer record)
{
    return &WG_FIELD_VALUE(WgJson *, record,
                           wg_record_type_find(((const WgRecord *)record)->type, "extra"));
}

/* A Chinese input method types them wide, and then two cells are one. */
static gboolean hides_separator(const WgColumns *columns, const WgSheetRow *row, const char *cell)
{
    return row->starts != NULL && row->n_cells < columns->n_columns &&
           strstr(cell, columns->sheet->separator == ';' ? "；" : "，") != NULL;
}

/* What any text could be read from, but should not. */
static gboolean check_cell(const WgColumns *columns, const WgSheetRow *row, guint column,
                           GError **error)
{
    const char *cell = wg_row_cell(row, (int)column);
    const WgField *field = field_of(columns, columns->roles[column]);
    if (wg_columns_only_describe(columns, column))
        return TRUE;
    if (wg_columns_flags(columns, row, column) & WG_CELL_UNSAVED)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("open the workbook in a spreadsheet program and save it, so that its "
                         "formulas are worked out"));
    if (wg_cell_is_error(cell))
        return wg_fail(error, WG_ERROR_INVALID, _("this is the error of a formula"));
    if (wg_columns_flags(columns, row, column) & WG_CELL_DATE)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("the cell holds a date or a time; format it as text and type it again"));
    if (field != NULL && field->type == WG_FIELD_MAP_ID && hides_separator(columns, row, cell))
        return wg_fail(error, WG_ERROR_INVALID,
                       _("a full-width comma or semicolon does not separate cells"));
    return TRUE;
}

static gboolean read_cell(const WgColumns *columns, const WgSheetRow *row, guint column,
                          gpointer record, GError **error)
{
    const WgRole *role = columns->roles[column];
    if (!check_cell(columns, row, column, error))
        return FALSE;
    if (field_of(columns, role) == NULL)
        return TRUE;
    return wg_cell_read(wg_row_cell(row, (int)column), role, columns->has_decimal_comma, record,
                        error) &&
           check_other_half(columns, row, column, error);
}

gboolean wg_row_read(const WgColumns *columns, const WgSheetRow *row, gpointer record,
                     GError **error)
{
    for (guint i = columns->n_columns; i < row->n_cells; i++)
        if (*row->cells[i] != '\0')
            return wg_fail(error, WG_ERROR_INVALID,
                           _("it has more cells than the header; text with a separator in it needs "
                             "quotation marks"));
    for (guint i = 0; i < columns->n_columns; i++) {
        if (!read_cell(columns, row, i, record, error)) {
            g_autofree char *start = wg_cell_quote(wg_row_cell(row, (int)i));
            g_prefix_error(error, _("“%s” is “%s”: "), columns->keys[i], start);
            return FALSE;
        }
    }
    if (columns->type == &wg_portal_type && !((WgPortal *)record)->at.known)
        wg_portal_set_at(record, WG_NOWHERE);
    WgJson **extra = extra_of(record);
    gboolean has_members = *extra != NULL;
    for (guint i = 0; i < columns->n_columns; i++)
        if (columns->roles[i] == NULL && *wg_row_cell(row, (int)i) != '\0' &&
            (!has_members || wg_json_get(*extra, columns->keys[i]) == NULL))
            wg_extra_add(extra, columns->keys[i], wg_map_id_to_json(row->cells[i]));
    return TRUE;
}

static gboolean has_own_column(const WgColumns *columns, const WgJson *member)
{
    for (guint i = 0; i < columns->n_columns; i++)
        if (columns->roles[i] == NULL && g_str_equal(columns->keys[i], member->key))
            return wg_extra_fits_cell(member);
    return FALSE;
}

static char *spell_other_extras(const WgColumns *columns, const WgJson *extra)
{
    g_autoptr(WgJson) others = NULL;
    for (guint i = 0; i < wg_json_length(extra); i++)
        if (!has_own_column(columns, wg_json_at(extra, i)))
            wg_extra_add(&others, NULL, wg_json_ref(wg_json_at(extra, i)));
    return others != NULL ? wg_json_to_text(others) : g_strdup("");
}

/* In the words that the column already uses. */
static const char *spell_boolean(const WgColumns *columns, guint column, gboolean value)
{
    static const char *const styles[][2] = {
        {"0", "1"}, {"否", "是"}, {"no", "yes"}, {"FALSE", "TRUE"}};
    const WgSheet *sheet = columns->sheet;
    const char *sample = sheet != NULL && columns->first_row < sheet->rows->len
                             ? wg_row_cell(wg_sheet_row(sheet, columns->first_row), (int)column)
                             : "";
    for (gsize i = 0; i < G_N_ELEMENTS(styles); i++)
        if (g_str_equal(sample, styles[i][0]) || g_str_equal(sample, styles[i][1]))
            return styles[i][value != FALSE];
    return value ? "true" : "false";
}

char *wg_row_spell_cell(const WgColumns *columns, guint column, gconstpointer record)
{
    const WgRole *role = columns->roles[column];
    const WgField *field = field_of(columns, role);
    if (role == NULL) {
        const WgJson *member = wg_json_get(*extra_of(record), columns->keys[column]);
        gboolean is_spelled =
            member != NULL && member->type != WG_JSON_NULL &&
            (wg_extra_fits_cell(member) || wg_columns_index(columns, "extra") < 0);
        return !is_spelled            ? g_strdup("")
               : member->text != NULL ? g_strdup(member->text)
                                      : wg_json_to_text(member);
    }
    if (field == NULL)
        return NULL;
    if (field->type == WG_FIELD_OBJECT)
        return spell_other_extras(columns, *extra_of(record));
    if (field->type == WG_FIELD_BOOLEAN)
        return g_strdup(spell_boolean(columns, column,
                                      (WG_FIELD_VALUE(const gboolean, record, field) != FALSE) !=
                                          wg_role_is_inverse(role)));
    if (role->axis != WG_WHOLE) {
        WgPoint point = WG_FIELD_VALUE(const WgPoint, record, field);
        return g_strdup(point.known ? wg_integer_format(role->axis == 0 ? point.x : point.y).text
                                    : "");
    }
    char *text = wg_field_to_text(field, record);
    if (field->type == WG_FIELD_WORDS && wg_cell_changes_words(text)) {
        g_autoptr(WgJson) words = wg_field_to_json(field, record);
        g_free(text);
        return wg_json_to_text(words);
    }
    if (field->type != WG_FIELD_WEIGHT || !columns->has_decimal_comma)
        return text;
    return g_strdelimit(text, ".", ',');
}

gpointer wg_row_hold(const WgColumns *columns, gconstpointer record)
{
    g_auto(GStrv) cells = g_new0(char *, columns->n_columns + 1);
    for (guint i = 0; i < columns->n_columns; i++) {
        char *cell = wg_row_spell_cell(columns, i, record);
        cells[i] = cell != NULL ? wg_cell_trim(cell) : g_strdup("");
    }
    WgRecord *held = wg_record_new(columns->type);
    wg_row_read(columns, &(WgSheetRow){0, cells, columns->n_columns}, held, NULL);

    /* An id that could not be read back must differ from the record's, for it to be refused. */
    for (const WgField *field = held->type->fields;
         field < held->type->fields + held->type->n_fields; field++)
        if (field->type == WG_FIELD_MAP_ID && WG_FIELD_VALUE(char *, held, field) == NULL)
            WG_FIELD_VALUE(char *, held, field) = g_strdup("");
    if (held->type == &wg_portal_type)
        ((WgPortal *)held)->id = ((const WgPortal *)record)->id;
    return held;
}
