#include "formats/sheets/packed.h"

#include "base/json-reader.h"
#include "base/limits.h"
#include "formats/mapconfig/mapconfig-rows.h"
#include "formats/sheets/sheet.h"

#include <string.h>

#define MOST_PARTS (WG_MAX_PORTALS + 1) /* enough to tell that there are too many */
#define WIDE_MARK_START "\xEF\xBC"      /* of “，” and “；” in UTF-8 */

static gboolean is_bracketed(const char *cell)
{
    return *cell == '[' || *cell == '{';
}

/* The first of `marks` that is outside brackets and quotes, or else the end. */
static const char *find_outside(const char *at, const char *marks)
{
    int depth = 0;
    for (gboolean is_quoted = FALSE; *at != '\0'; at++) {
        if (is_quoted && *at == '\\' && at[1] != '\0')
            at++;
        else if (*at == '"')
            is_quoted = !is_quoted;
        else if (!is_quoted && depth == 0 && strchr(marks, *at) != NULL)
            break;
        else if (!is_quoted)
            depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    }
    return at;
}

static GPtrArray *split(const char *text, const char *marks, gboolean keeps_empty, guint most)
{
    GPtrArray *parts = wg_strings_new();
    for (const char *at = text; *at != '\0' && parts->len < most;) {
        const char *end = find_outside(at, marks);
        g_autofree char *part = wg_cell_trim(g_strndup(at, (gsize)(end - at)));
        if (*part != '\0' || keeps_empty)
            g_ptr_array_add(parts, g_steal_pointer(&part));
        at = end + (*end != '\0');
    }
    return parts;
}

/* Without the brackets round the whole of it, if there are any. */
static char *unwrap(const char *text)
{
    const char *end = is_bracketed(text) ? find_outside(text + 1, "]}") : "";
    return *end != '\0' && end[1] == '\0'
               ? wg_cell_trim(g_strndup(text + 1, (gsize)(end - text - 1)))
               : g_strdup(text);
}

static WgJson *read_element(const char *word)
{
    g_autoptr(WgText) text = wg_text_new("", word);
    WgJson *json = wg_json_read(text, WG_JSON_LENIENT, NULL);
    gsize length = strlen(word);
    if (json != NULL)
        return json;
    g_autofree char *bare = length > 2 && word[0] == '\'' && word[length - 1] == '\''
                                ? g_strndup(word + 1, length - 2)
                                : g_strdup(word);
    return strpbrk(bare, "[]{}\"") == NULL ? wg_json_new_string(bare) : wg_json_new_string(NULL);
}

static WgPortal *read_entry(const char *text, const char *from)
{
    g_autofree char *inside = unwrap(text);
    g_autoptr(GPtrArray) words = split(inside, ",", TRUE, MOST_PARTS);
    g_autoptr(WgJson) entry = wg_json_new(WG_JSON_ARRAY, NULL);
    for (guint i = 0; i < words->len; i++)
        wg_json_add(entry, NULL, read_element(words->pdata[i]));
    return wg_mapconfig_read_portal(from, entry);
}

static void clear_entry(gpointer data)
{
    WgPackedEntry *entry = data;
    g_free(entry->text);
    g_clear_pointer(&entry->portal, wg_record_unref);
}

/* A Chinese input method types commas and semicolons wide. Inside quotes they may be meant. */
static char *narrow_marks(const char *cell)
{
    char *plain = g_strdup(cell);
    char *kept = strchr(cell, '"') == NULL ? strstr(plain, WIDE_MARK_START) : NULL;
    if (kept == NULL)
        return plain;
    for (const char *at = kept; *at != '\0';) {
        const char *narrow = g_str_has_prefix(at, "，")   ? ","
                             : g_str_has_prefix(at, "；") ? ";"
                                                          : at;
        *kept++ = *narrow;
        at += narrow != at ? strlen("，") : 1;
    }
    *kept = '\0';
    return plain;
}

static GPtrArray *split_entries(const char *cell, guint most)
{
    g_autofree char *plain = narrow_marks(wg_cell_is_empty(cell) ? "" : cell);
    g_autofree char *inside = unwrap(plain);
    const char *list = is_bracketed(inside) || *inside == '\0' ? inside : plain;
    return split(list, is_bracketed(list) ? ",;|\n" : ";|\n", FALSE, most);
}

GArray *wg_packed_read(const char *cell, const char *from)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(WgPackedEntry));
    g_array_set_clear_func(entries, clear_entry);
    g_autoptr(GPtrArray) texts = split_entries(cell, MOST_PARTS);
    for (guint i = 0; i < texts->len; i++) {
        WgPackedEntry entry = {g_strdup(texts->pdata[i]), read_entry(texts->pdata[i], from)};
        g_array_append_val(entries, entry);
    }
    return entries;
}

gboolean wg_packed_is_plausible(const char *cell)
{
    g_autoptr(GPtrArray) texts = split_entries(cell, 1);
    g_autoptr(WgPortal) first = texts->len > 0 ? read_entry(texts->pdata[0], "map") : NULL;
    return texts->len == 0 || first != NULL;
}

static const char *brackets_of(const char *sample)
{
    return *sample == '{' ? "{}" : *sample == '[' || *sample == '\0' ? "[]" : "";
}

char *wg_packed_spell_entry(const WgPortal *portal, const char *sample)
{
    const char *brackets = brackets_of(sample);
    g_autoptr(WgJson) entry = wg_mapconfig_write_portal(portal, FALSE);
    GString *text = g_string_new_len(brackets, *brackets != '\0');
    for (guint i = 0; i < wg_json_length(entry); i++) {
        const WgJson *element = wg_json_at(entry, i);
        gboolean is_bare = *brackets == '\0' && element->type == WG_JSON_STRING &&
                           g_regex_match_simple("^(?!true$|false$|null$)[^\\W\\d][\\w.-]*\\z",
                                                element->text, 0, 0);
        g_string_append(text, i == 0 ? "" : strstr(sample, ", ") != NULL ? ", " : ",");
        if (is_bare)
            g_string_append(text, element->text);
        else
            wg_json_write(text, element);
    }
    return g_string_free(g_string_append(text, brackets + (*brackets != '\0')), FALSE);
}

char *wg_packed_join(const GPtrArray *entries, const char *sample)
{
    const char *brackets = brackets_of(sample);
    const char *gap = *brackets == '\0'              ? (strchr(sample, '|') != NULL ? "|" : ";")
                      : strstr(sample, ", ") != NULL ? ", "
                                                     : ",";
    g_autofree char *list = wg_strings_join(entries, gap, G_MAXUINT);
    if (*brackets == '\0' || entries->len == 0)
        return g_steal_pointer(&list);
    return g_strdup_printf("%c%s%c", brackets[0], list, brackets[1]);
}

WgPortal *wg_packed_hold(const WgPortal *portal)
{
    g_autofree char *entry = wg_packed_spell_entry(portal, "");
    WgPortal *held = read_entry(entry, portal->from);
    if (held == NULL) {
        held = wg_portal_new(portal->from, NULL);
        held->to = g_strdup("");
    }
    held->id = portal->id;
    return held;
}
