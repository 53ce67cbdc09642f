#include "formats/core/unread.h"

#include "formats/core/lines.h"

#define SEPARATORS "/\\" G_DIR_SEPARATOR_S

enum {
    PLACE = 1,
    CAUSE
};

static GMatchInfo *match_message(const char *message)
{
    static GRegex *regex;
    return wg_line_match(&regex, "(?s)(?:^|[" SEPARATORS "])([^" SEPARATORS "]*?:\\d+): (.*)",
                         message);
}

static char *dup_part(const char *message, int part)
{
    g_autoptr(GMatchInfo) match = match_message(message);
    return match != NULL ? g_match_info_fetch(match, part) : g_strdup(message);
}

char *wg_unread_dup_place(const char *message)
{
    return dup_part(message, PLACE);
}

GStrv wg_unread_list(const WgReading *reading)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    for (guint i = 0; i < reading->warnings->len; i++) {
        g_autofree char *warning = g_utf8_make_valid(reading->warnings->pdata[i], -1);
        g_autoptr(GMatchInfo) match = match_message(warning);
        int start = 0;
        if (match != NULL && g_match_info_fetch_pos(match, PLACE, &start, NULL))
            g_ptr_array_add(lines, g_strdup(warning + start));
    }
    return lines->len > 0 ? (GStrv)g_ptr_array_free(g_steal_pointer(&lines), FALSE) : NULL;
}

GPtrArray *wg_unread_find_new(char *const *past, char *const *present)
{
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GPtrArray *found = g_ptr_array_new();
    guint n_past = 0;
    guint n_present = 0;
    for (; past != NULL && past[n_past] != NULL; n_past++) {
        char *cause = dup_part(past[n_past], CAUSE);
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, cause));
        g_hash_table_insert(counts, cause, GUINT_TO_POINTER(count + 1));
    }
    for (; present != NULL && present[n_present] != NULL; n_present++) {
        g_autofree char *cause = dup_part(present[n_present], CAUSE);
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, cause));
        if (count > 0)
            g_hash_table_insert(counts, g_steal_pointer(&cause), GUINT_TO_POINTER(count - 1));
        else
            g_ptr_array_add(found, present[n_present]);
    }
    /* If none is known and there are no more than before, the past ones are in another language. */
    if (found->len == n_present && n_present <= n_past)
        g_ptr_array_set_size(found, 0);
    return found;
}
