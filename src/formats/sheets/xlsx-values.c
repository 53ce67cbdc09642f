#include "formats/sheets/xlsx-values.h"

#include <math.h>
#include <string.h>

#define ESCAPE_LENGTH 7
#define MOST_DIGITS 30
#define SECONDS_PER_DAY 86400
#define LAST_DAY 2958465 /* the end of the year 9999 */
#define FALSE_LEAP_DAY 60

static gboolean begins_escape(const char *at)
{
    if (at[0] != '_' || at[1] != 'x')
        return FALSE;
    for (int i = 2; i < ESCAPE_LENGTH - 1; i++)
        if (!g_ascii_isxdigit(at[i]))
            return FALSE;
    return TRUE;
}

/* 0 if there is no escape here. */
static gunichar read_unit(const char *at)
{
    if (!begins_escape(at) || at[ESCAPE_LENGTH - 1] != '_')
        return 0;
    return (gunichar)g_ascii_strtoull(at + 2, NULL, 16);
}

void wg_xlsx_append_unescaped(GString *text, const char *spelled)
{
    for (const char *at = spelled; *at != '\0';) {
        gunichar unit = read_unit(at);
        gunichar low = (unit & 0xFC00) == 0xD800 ? read_unit(at + ESCAPE_LENGTH) : 0;
        if ((low & 0xFC00) == 0xDC00) {
            unit = 0x10000 + ((unit & 0x3FF) << 10) + (low & 0x3FF);
            at += ESCAPE_LENGTH;
        }
        if (unit != 0 && g_unichar_validate(unit)) {
            g_string_append_unichar(text, unit);
            at += ESCAPE_LENGTH;
        } else {
            g_string_append_c(text, *at++);
        }
    }
}

char *wg_xlsx_escape(const char *text)
{
    GString *spelled = g_string_new(NULL);
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        gboolean is_control = character < ' ' && character != '\t' && character != '\n';
        if (is_control || character == 0xFFFE || character == 0xFFFF || begins_escape(at))
            g_string_append_printf(spelled, "_x%04X_", character);
        else
            g_string_append_unichar(spelled, character);
    }
    return g_string_free(spelled, FALSE);
}

/* Those from 27 to 36 and from 50 on are the East Asian and the Thai ones. */
static gboolean is_built_in_date(double id)
{
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
           (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
}

static char *remove_matches(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    char *rest = g_regex_replace_literal(regex, text, -1, 0, "", 0, NULL);
    return rest != NULL ? rest : g_strdup("");
}

/* Only the first section counts, which is for numbers above 0. Text in quotes or after a backslash
 * is shown as it is, "_" and "*" make room, and brackets hold a colour, a locale or elapsed time.
 */
static WgCellMarks read_format(const char *code)
{
    g_autofree char *shown =
        remove_matches("(?:\"[^\"]*\"|\\\\.)(*SKIP)(*F)|[_*].|\\[(?![hms]+])[^]]*]|;.*", code);
    g_autofree char *bare = remove_matches("\"[^\"]*\"|\\\\.|General|E[-+]0+", shown);
    if (strpbrk(bare, "dmyhsDMYHS") != NULL)
        return (WgCellMarks){.flags = WG_CELL_DATE};
    if (g_regex_match_simple("\"[^\" ]|\\\\[^ ]|[0#]-[0#]", shown, 0, 0))
        return (WgCellMarks){.flags = WG_CELL_DECORATED};
    const char *zeros = g_strstrip(bare) + strspn(bare, "#");
    gsize n_zeros = strspn(zeros, "0");
    gboolean is_filled = n_zeros > 1 && zeros[n_zeros] == '\0';
    return (WgCellMarks){.n_digits = is_filled ? (guint8)MIN(n_zeros, MOST_DIGITS) : 0};
}

GArray *wg_xlsx_read_styles(const xmlNode *styles)
{
    g_autoptr(GHashTable) formats = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (const xmlNode *node = wg_xml_child(wg_xml_child(styles, "numFmts"), "numFmt");
         node != NULL; node = wg_xml_next(node)) {
        const char *id = wg_xml_get(node, "numFmtId");
        const char *code = wg_xml_get(node, "formatCode");
        if (id == NULL || code == NULL)
            continue;
        WgCellMarks marks = read_format(code);
        g_hash_table_insert(formats, (char *)id, g_memdup2(&marks, sizeof marks));
    }
    GArray *all = g_array_new(FALSE, FALSE, sizeof(WgCellMarks));
    for (const xmlNode *node = wg_xml_child(wg_xml_child(styles, "cellXfs"), "xf"); node != NULL;
         node = wg_xml_next(node)) {
        const char *id = wg_xml_get(node, "numFmtId");
        const WgCellMarks *own = id != NULL ? g_hash_table_lookup(formats, id) : NULL;
        WgCellMarks built_in = {
            .flags = is_built_in_date(wg_xml_get_number(node, "numFmtId", 0)) ? WG_CELL_DATE : 0};
        g_array_append_vals(all, own != NULL ? own : &built_in, 1);
    }
    return all;
}

char *wg_xlsx_spell_date(double days, gboolean counts_from_1904)
{
    if (!isfinite(days) || days < 0 || days > LAST_DAY)
        return NULL;
    /* The usual count takes 1900 for a leap year. */
    g_autoptr(GDateTime) epoch =
        counts_from_1904 ? g_date_time_new_utc(1904, 1, 1, 0, 0, 0)
                         : g_date_time_new_utc(1899, 12, 30 + (days < FALSE_LEAP_DAY), 0, 0, 0);
    gint64 seconds = llround(days * SECONDS_PER_DAY);
    g_autoptr(GDateTime) moment = g_date_time_add(epoch, seconds * G_TIME_SPAN_SECOND);
    if (moment == NULL)
        return NULL;
    if (seconds < SECONDS_PER_DAY)
        return g_date_time_format(moment, "%T");
    return g_date_time_format(moment, seconds % SECONDS_PER_DAY == 0 ? "%F" : "%F %T");
}
