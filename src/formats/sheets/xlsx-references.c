#include "formats/sheets/xlsx-references.h"

#include "formats/sheets/sheet.h"

#include <string.h>

/* Texts, and the columns of tables. */
#define NO_REFERENCE "(?:\"[^\"]*\"|\\[[^]]*])(*SKIP)(*F)|"
#define SHEET "(?:'((?:[^']|'')*)'!|([\\w.:]+)!)?"
#define CELLS "(?:\\$?[A-Z]{1,3}\\$?(\\d+)(?::\\$?[A-Z]{1,3}\\$?(\\d+))?|\\$?(\\d+):\\$?(\\d+))"

gboolean wg_place_parse(const char *place, guint *number, guint *column)
{
    int index = wg_column_from_letters(place);
    if (index < 0)
        return FALSE;
    *column = (guint)index;
    const char *digits = place + strlen(wg_column_letters(*column).text);
    *number = (guint)MIN(g_ascii_strtoull(digits, NULL, 10), G_MAXINT32);
    return TRUE;
}

char *wg_place_spell(guint number, guint column)
{
    return g_strdup_printf("%s%u", wg_column_letters(column).text, number);
}

gboolean wg_range_parse(const char *text, WgCellRange *range)
{
    if (text == NULL || !wg_place_parse(text, &range->top, &range->left))
        return FALSE;
    const char *colon = strchr(text, ':');
    return wg_place_parse(colon != NULL ? colon + 1 : text, &range->bottom, &range->right);
}

char *wg_range_spell(WgCellRange range)
{
    g_autofree char *first = wg_place_spell(range.top, range.left);
    g_autofree char *last = wg_place_spell(range.bottom, range.right);
    return g_str_equal(first, last) ? g_strdup(first) : g_strjoin(":", first, last, NULL);
}

typedef struct {
    int down;
    int right;
} Shift;

/* Letters or digits alone are a reference only in a range of whole columns or rows. */
static gboolean shift_reference(const GMatchInfo *match, GString *out, gpointer data)
{
    const Shift *shift = data;
    const char *formula = g_match_info_get_string(match);
    g_autofree char *letters = g_match_info_fetch(match, 1);
    g_autofree char *digits = g_match_info_fetch(match, 2);
    int start = 0;
    int end = 0;
    g_match_info_fetch_pos(match, 0, &start, &end);
    gboolean is_in_range = formula[end] == ':' || (start > 0 && formula[start - 1] == ':');
    gboolean is_reference = is_in_range || (*letters != '\0' && *digits != '\0');
    if (is_reference && g_ascii_isupper(*letters))
        g_string_append(
            out,
            wg_column_letters((guint)MAX(wg_column_from_letters(letters) + shift->right, 0)).text);
    else
        g_string_append(out, letters);
    if (is_reference && g_ascii_isdigit(*digits))
        g_string_append(
            out, wg_integer_format(MAX(g_ascii_strtoll(digits, NULL, 10) + shift->down, 1)).text);
    else
        g_string_append(out, digits);
    return FALSE;
}

char *wg_formula_shift(const char *formula, int down, int right)
{
    g_autoptr(GRegex) regex =
        g_regex_new(NO_REFERENCE "'[^']*'(*SKIP)(*F)|"
                                 "(?<![\\w.$])(\\$?[A-Z]{1,3}|)(\\$?[0-9]{1,7}|)(?![\\w.$(!\\[])",
                    0, G_REGEX_MATCH_NOTEMPTY, NULL);
    char *shifted = g_regex_replace_eval(regex, formula, -1, 0, 0, shift_reference,
                                         &(Shift){down, right}, NULL);
    return shifted != NULL ? shifted : g_strdup(formula);
}

/* A span of sheets, as in "First:Last!A1", may hold any. */
static gboolean names_sheet(const GMatchInfo *match, const char *sheet, gboolean is_local)
{
    g_autofree char *quoted = g_match_info_fetch(match, 1);
    g_autofree char *bare = g_match_info_fetch(match, 2);
    g_autoptr(GString) name = g_string_new(*quoted != '\0' ? quoted : bare);
    if (name->len == 0)
        return is_local;
    g_string_replace(name, "''", "'", 0);
    return strchr(name->str, ':') != NULL || g_ascii_strcasecmp(name->str, sheet) == 0;
}

guint wg_formula_find_last_row(const char *formula, const char *sheet, gboolean is_local)
{
    static GRegex *regex;
    if (g_once_init_enter(&regex))
        g_once_init_leave(
            &regex, g_regex_new(NO_REFERENCE "(?<![\\w.$])" SHEET CELLS "(?![\\w(])", 0, 0, NULL));
    g_autoptr(GMatchInfo) match = NULL;
    guint64 last = 0;
    for (g_regex_match(regex, formula, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        if (!names_sheet(match, sheet, is_local))
            continue;
        for (int group = 3; group < g_match_info_get_match_count(match); group++) {
            g_autofree char *digits = g_match_info_fetch(match, group);
            last = MAX(last, g_ascii_strtoull(digits, NULL, 10));
        }
    }
    return (guint)MIN(last, WG_LAST_ROW);
}
