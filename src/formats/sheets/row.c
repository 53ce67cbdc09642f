#include "formats/sheets/row.h"

#include "formats/core/lines.h"
#include "formats/sheets/packed.h"
#include "world/field-text.h"
#include "world/record-json.h"

#include <string.h>

#define DIGITS "0123456789"
#define LONGEST_QUOTE 40

gboolean wg_cell_is_empty(const char *cell)
{
    static const char *const blanks[] = {"",     "-",   "–",    "—",   "/",  "n/a", "na",
                                         "null", "nil", "none", "nan", "无", NULL};
    g_autofree char *lower = strnlen(cell, 5) <= 4 ? g_ascii_strdown(cell, -1) : NULL;
    return lower != NULL && g_strv_contains(blanks, lower);
}

gboolean wg_cell_could_be_thousands(const char *cell)
{
    gsize n_whole = strspn(cell, DIGITS);
    return n_whole >= 1 && n_whole <= 3 && *cell != '0' && strlen(cell) == n_whole + 4 &&
           strchr(".,", cell[n_whole]) != NULL && strspn(cell + n_whole + 1, DIGITS) == 3;
}

char *wg_cell_dup_id(const char *cell)
{
    g_autofree char *narrow =
        g_str_has_prefix(cell, "\xEF\xBC") ? g_utf8_normalize(cell, -1, G_NORMALIZE_NFKC) : NULL;
    const char *plain = narrow != NULL ? narrow : cell;
    gsize n_whole = strspn(plain, DIGITS);
    return n_whole > 0 && (plain[n_whole] == '\0' || g_str_equal(plain + n_whole, ".0"))
               ? g_strndup(plain, n_whole)
               : g_strdup(cell);
}

gboolean wg_cell_check_id(const char *id, GError **error)
{
    static GRegex *regex;
    if (strpbrk(id, "\r\n") != NULL)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("an id cannot hold a line break; is a quotation mark missing?"));
    g_autoptr(GMatchInfo) match =
        id[strspn(id, DIGITS)] == '\0'
            ? NULL
            : wg_line_match(&regex,
                            "^(#.*|[-–—/?`*=_.]+|(?i:n/a|(grand "
                            ")?totals?:?)|NaN|NULL|(合|总|小)计[:：]?|\\d([.,]\\d+)?E\\+\\d+)$",
                            id);
    return match == NULL ||
           wg_fail(error, WG_ERROR_INVALID,
                   _("this is a comment, a blank, a sum, an error or a rounded number, not an id"));
}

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

static const char *translate_word(const char *cell)
{
    static const char *const words[][2] = {{"传送", "teleport"},
                                           {"传送点", "teleport"},
                                           {"边界", "border"},
                                           {"y", "yes"},
                                           {"n", "no"}};
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        if (g_ascii_strcasecmp(cell, words[i][0]) == 0)
            return words[i][1];
    return cell;
}

static gboolean read_weight(const WgColumns *columns, const WgField *field, gpointer record,
                            const char *cell, GError **error)
{
    if (wg_cell_could_be_thousands(cell) &&
        strchr(cell, columns->has_decimal_comma ? '.' : ',') != NULL)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("it could be a number with decimals, or with thousands"));
    static GRegex *regex;
    g_autoptr(GString) plain = g_string_new(cell);
    g_autoptr(GMatchInfo) grouped =
        wg_line_match(&regex,
                      "^[1-9]\\d?\\d?(?|([.,])(?:\\d{3}\\1)*\\d{3}(?!\\1)[.,]\\d+|"
                      "(\\h)(?:\\d{3}\\1)*\\d{3}(?:[.,]\\d+)?)$",
                      cell);
    g_autofree char *group_mark = grouped != NULL ? g_match_info_fetch(grouped, 1) : NULL;
    if (group_mark != NULL)
        g_string_replace(plain, group_mark, "", 0);
    return wg_field_set_text(field, record, g_strdelimit(plain->str, ",", '.'), error);
}

static gboolean read_coordinate(const WgField *field, const char *cell, gint32 *value,
                                GError **error)
{
    g_autofree char *narrow = g_utf8_normalize(cell, -1, G_NORMALIZE_NFKC);
    gint64 number = 0;
    if (wg_cell_could_be_thousands(narrow) ||
        !wg_decimal_parse(g_strdelimit(narrow, ",", '.'), 0, &number) || number < field->min ||
        number > field->max)
        return wg_fail(error, WG_ERROR_INVALID,
                       field->min > 0 ? _("This must be a whole number above 0")
                                      : _("This must be a whole number"));
    *value = (gint32)number;
    return TRUE;
}

static gboolean read_cell(const WgColumns *columns, const WgRole *role, gpointer record,
                          const char *cell, GError **error)
{
    const WgField *field = field_of(columns, role);
    if (field->type == WG_FIELD_MAP_ID) {
        g_autofree char *id = wg_cell_dup_id(cell);
        if (!wg_cell_check_id(id, error))
            return FALSE;
        wg_text_set(&WG_FIELD_VALUE(char *, record, field), id);
        return TRUE;
    }
    if (field->type != WG_FIELD_TEXT && field->type != WG_FIELD_WORDS && wg_cell_is_empty(cell))
        return TRUE;
    if (role->axis != WG_WHOLE) {
        WgPoint *point = &WG_FIELD_VALUE(WgPoint, record, field);
        point->known = TRUE;
        return read_coordinate(field, cell, role->axis == 0 ? &point->x : &point->y, error);
    }
    if (field->type == WG_FIELD_WEIGHT)
        return read_weight(columns, field, record, cell, error);
    gboolean is_word = field->type == WG_FIELD_CHOICE || field->type == WG_FIELD_BOOLEAN;
    return wg_field_set_text(field, record, is_word ? translate_word(cell) : cell, error);
}

gboolean wg_cell_suits(const WgColumns *columns, const WgRole *role, const char *cell)
{
    gint64 id = 0;
    if (g_str_equal(role->name, "jumpmap"))
        return wg_packed_is_plausible(cell);
    if (role->field == NULL)
        return !g_str_equal(role->name, "id") || (wg_decimal_parse(cell, 0, &id) && id > 0);
    g_autoptr(WgRecord) record = wg_record_new(columns->type);
    return read_cell(columns, role, record, cell, NULL);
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

gboolean wg_row_read(const WgColumns *columns, const WgSheetRow *row, gpointer record,
                     GError **error)
{
    for (guint i = columns->n_columns; i < row->n_cells; i++)
        if (*row->cells[i] != '\0')
            return wg_fail(error, WG_ERROR_INVALID,
                           _("it has more cells than the header; text with a separator in it needs "
                             "quotation marks"));
    for (guint i = 0; i < columns->n_columns; i++) {
        const char *cell = wg_row_cell(row, (int)i);
        if (field_of(columns, columns->roles[i]) != NULL &&
            (!read_cell(columns, columns->roles[i], record, cell, error) ||
             !check_other_half(columns, row, i, error))) {
            g_autofree char *start =
                g_utf8_substring(cell, 0, MIN(g_utf8_strlen(cell, -1), LONGEST_QUOTE));
            g_prefix_error(error, _("“%s” is “%s”: "), columns->keys[i],
                           g_strdelimit(start, "\r\n", ' '));
            return FALSE;
        }
    }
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
        return g_strdup(
            spell_boolean(columns, column, WG_FIELD_VALUE(const gboolean, record, field)));
    if (role->axis != WG_WHOLE) {
        WgPoint point = WG_FIELD_VALUE(const WgPoint, record, field);
        return g_strdup(point.known ? wg_integer_format(role->axis == 0 ? point.x : point.y).text
                                    : "");
    }
    char *text = wg_field_to_text(field, record);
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
