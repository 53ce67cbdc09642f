#include "formats/sheets/cell.h"

#include "formats/core/lines.h"
#include "formats/sheets/packed.h"
#include "formats/sheets/sheet.h"
#include "world/field-text.h"

#include <string.h>

#define DIGITS "0123456789"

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
                            "^((#|//).*|[-–—/?？`*=_.]+|(?i:n/a|tbd|todo|ditto|(grand "
                            ")?totals?:?)|NaN|NULL|暂?无|待定|同上|〃|(合|总|小)计[:：]?|"
                            "\\d([.,]\\d+)?E\\+\\d+)$",
                            id);
    return match == NULL || wg_fail(error, WG_ERROR_INVALID,
                                    _("this is a comment, a placeholder, a sum, an error or a "
                                      "rounded number, not an id"));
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

/* FALSE unless it is a number that needs rounding, and does not become 0 by it. */
static gboolean round_weight(const char *plain, WgWeight *weight)
{
    char *end = NULL;
    double number = g_ascii_strtod(plain, &end);
    if (*end != '\0' || strpbrk(plain, "xX") != NULL || wg_decimal_parse(plain, 3, weight))
        return FALSE;
    /* By way of decimal digits, so that 1.0005 goes up. */
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    gint64 millionths = 0;
    if (!wg_decimal_parse(g_ascii_formatd(digits, sizeof digits, "%.6f", number), 6, &millionths))
        return FALSE;
    *weight = millionths / 1000 + (millionths % 1000 >= 500);
    return *weight > 0;
}

/* With a decimal point, and nothing between the thousands. */
static char *spell_plainly(const char *cell)
{
    static GRegex *regex;
    GString *plain = g_string_new(cell);
    g_autoptr(GMatchInfo) grouped =
        wg_line_match(&regex,
                      "^[1-9]\\d?\\d?(?|([.,])(?:\\d{3}\\1)*\\d{3}(?!\\1)[.,]\\d+|"
                      "(\\h)(?:\\d{3}\\1)*\\d{3}(?:[.,]\\d+)?)$",
                      cell);
    g_autofree char *group_mark = grouped != NULL ? g_match_info_fetch(grouped, 1) : NULL;
    if (group_mark != NULL)
        g_string_replace(plain, group_mark, "", 0);
    return g_strdelimit(g_string_free(plain, FALSE), ",", '.');
}

gboolean wg_cell_is_rounded(const char *cell)
{
    g_autofree char *plain = strlen(cell) > strlen("0.001") ? spell_plainly(cell) : NULL;
    WgWeight weight = 0;
    return plain != NULL && round_weight(plain, &weight);
}

static gboolean read_weight(const WgField *field, gpointer record, const char *cell,
                            gboolean has_decimal_comma, GError **error)
{
    if (wg_cell_could_be_thousands(cell) && strchr(cell, has_decimal_comma ? '.' : ',') != NULL)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("it could be a number with decimals, or with thousands"));
    g_autofree char *plain = spell_plainly(cell);
    WgWeight weight = 0;
    if (round_weight(plain, &weight))
        return wg_field_set_text(field, record, wg_weight_format(weight).text, error);
    return wg_field_set_text(field, record, plain, error);
}

/* "na" is as likely a word of its own. */
static gboolean has_no_words(const char *cell)
{
    return wg_cell_is_empty(cell) && g_ascii_strcasecmp(cell, "na") != 0;
}

gboolean wg_cell_changes_words(const char *cell)
{
    return *cell != '\0' && (has_no_words(cell) || wg_cell_is_error(cell) ||
                             strpbrk(cell, ";\r\n") != NULL || strstr(cell, "；") != NULL);
}

static gboolean read_words(const WgField *field, gpointer record, const char *cell, GError **error)
{
    if (has_no_words(cell))
        return TRUE;
    g_autoptr(GString) list = g_string_new(cell);
    if (*cell != '[') {
        g_string_replace(list, "；", ",", 0);
        g_strdelimit(list->str, ";\r\n", ',');
    }
    return wg_field_set_text(field, record, list->str, error);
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

gboolean wg_cell_read(const char *cell, const WgRole *role, gboolean has_decimal_comma,
                      gpointer record, GError **error)
{
    const WgField *field = wg_record_type_find(((const WgRecord *)record)->type, role->field);
    if (field->type == WG_FIELD_MAP_ID) {
        g_autofree char *id = wg_cell_dup_id(cell);
        if (!wg_cell_check_id(id, error))
            return FALSE;
        wg_text_set(&WG_FIELD_VALUE(char *, record, field), id);
        return TRUE;
    }
    if (field->type == WG_FIELD_WORDS)
        return read_words(field, record, cell, error);
    if (field->type != WG_FIELD_TEXT && wg_cell_is_empty(cell))
        return TRUE;
    if (role->axis != WG_WHOLE) {
        WgPoint *point = &WG_FIELD_VALUE(WgPoint, record, field);
        point->known = TRUE;
        return read_coordinate(field, cell, role->axis == 0 ? &point->x : &point->y, error);
    }
    if (field->type == WG_FIELD_WEIGHT)
        return read_weight(field, record, cell, has_decimal_comma, error);
    gboolean is_word = field->type == WG_FIELD_CHOICE || field->type == WG_FIELD_BOOLEAN;
    if (!wg_field_set_text(field, record, is_word ? translate_word(cell) : cell, error))
        return FALSE;
    if (wg_role_is_inverse(role))
        WG_FIELD_VALUE(gboolean, record, field) = !WG_FIELD_VALUE(gboolean, record, field);
    return TRUE;
}

gboolean wg_cell_suits(const char *cell, const WgRole *role, gboolean has_decimal_comma,
                       const WgRecordType *type)
{
    gint64 id = 0;
    if (g_str_equal(role->name, "jumpmap"))
        return wg_packed_is_plausible(cell);
    if (role->field == NULL)
        return !g_str_equal(role->name, "id") || (wg_decimal_parse(cell, 0, &id) && id > 0);
    g_autoptr(WgRecord) record = wg_record_new(type);
    return wg_cell_read(cell, role, has_decimal_comma, record, NULL);
}
