#include "formats/core/lines.h"

#include "base/limits.h"

#include <string.h>

/* Room for a comment and an empty line beside every record. */
#define MOST_LINES (3 * (WG_MAX_MAPS + WG_MAX_PORTALS))
#define LONGEST_QUOTE 60

GMatchInfo *wg_line_match(GRegex **regex, const char *pattern, const char *line)
{
    if (g_once_init_enter(regex))
        g_once_init_leave(regex, g_regex_new(pattern, G_REGEX_OPTIMIZE, 0, NULL));
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(*regex, line, 0, &match) ? g_steal_pointer(&match) : NULL;
}

char *wg_line_replace(const GMatchInfo *match, const char *const *texts, int n_groups)
{
    GString *line = g_string_new(g_match_info_get_string(match));
    for (int group = n_groups; group > 0; group--) {
        int start = -1;
        int end = -1;
        if (texts[group - 1] != NULL && g_match_info_fetch_pos(match, group, &start, &end) &&
            start >= 0)
            g_string_insert(g_string_erase(line, start, end - start), start, texts[group - 1]);
    }
    return g_string_free(line, FALSE);
}

static gboolean read_coordinate(const GMatchInfo *match, int group, gint32 *value)
{
    g_autofree char *word = g_match_info_fetch(match, group);
    gint64 number = 0;
    gboolean fits = g_ascii_string_to_signed(word, 10, G_MININT32, G_MAXINT32, &number, NULL);
    *value = (gint32)number;
    return fits;
}

WgPortal *wg_link_read(const GMatchInfo *match)
{
    g_autofree char *from = g_match_info_fetch(match, 1);
    g_autofree char *to = g_match_info_fetch(match, 4);
    g_autoptr(WgPortal) portal = wg_portal_new(from, to);
    portal->at = portal->land = WG_POINT(0, 0);
    if (!read_coordinate(match, 2, &portal->at.x) || !read_coordinate(match, 3, &portal->at.y) ||
        !read_coordinate(match, 5, &portal->land.x) || !read_coordinate(match, 6, &portal->land.y))
        return NULL;
    return g_steal_pointer(&portal);
}

WgPortal *wg_link_hold(const WgPortal *portal)
{
    WgPortal *held = wg_portal_new(portal->from, portal->to);
    held->id = portal->id;
    held->at = portal->at;
    held->land = portal->land;
    return held;
}

char *wg_link_spell(const GMatchInfo *match, const WgPortal *portal, const char *tail,
                    int (*compare_ids)(const char *, const char *))
{
    g_autoptr(WgPortal) old = wg_link_read(match);
    WgDigits numbers[] = {wg_integer_format(portal->at.x), wg_integer_format(portal->at.y),
                          wg_integer_format(portal->land.x), wg_integer_format(portal->land.y)};
    const char *texts[] = {compare_ids(old->from, portal->from) != 0 ? portal->from : NULL,
                           old->at.x != portal->at.x ? numbers[0].text : NULL,
                           old->at.y != portal->at.y ? numbers[1].text : NULL,
                           compare_ids(old->to, portal->to) != 0 ? portal->to : NULL,
                           old->land.x != portal->land.x ? numbers[2].text : NULL,
                           old->land.y != portal->land.y ? numbers[3].text : NULL,
                           tail};
    return wg_line_replace(match, texts, G_N_ELEMENTS(texts));
}

/* What follows the comment's mark; NULL if the line is not a comment. */
static const char *uncomment(const WgLineSyntax *syntax, const char *line)
{
    line += strspn(line, " \t");
    return g_str_has_prefix(line, syntax->comment) ? line + strlen(syntax->comment) : NULL;
}

static gpointer read_line(const WgLineSyntax *syntax, const char *line)
{
    return uncomment(syntax, line) == NULL ? syntax->read_line(line) : NULL;
}

gboolean wg_lines_hold_record(const WgLineSyntax *syntax, const WgText *text)
{
    for (guint i = 0; i < MIN(text->n_lines, MOST_LINES); i++) {
        gsize offset = 0;
        g_autofree char *line = wg_text_dup_line(text, i, &offset);
        g_autoptr(WgRecord) record = read_line(syntax, line);
        if (record != NULL && record->type == &wg_portal_type)
            return TRUE;
    }
    return FALSE;
}

/* Old DOS editors end a file with Ctrl+Z. */
static gboolean is_blank(const char *line)
{
    while (*line == '\x1A' || g_unichar_isspace(g_utf8_get_char(line)))
        line = g_utf8_next_char(line);
    return *line == '\0';
}

static void free_record(gpointer record)
{
    if (record != NULL)
        wg_record_unref(record);
}

static void warn_of_line(const WgLineSyntax *syntax, WgReading *reading, gsize offset,
                         const char *line, const char *expected)
{
    const WgText *text = reading->input.text;
    const char *fault = syntax->find_fault != NULL ? syntax->find_fault(line) : NULL;
    g_autofree char *quote = g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), LONGEST_QUOTE));
    for (char *c = quote; *c != '\0'; c++)
        if (g_ascii_iscntrl(*c))
            *c = ' ';
    if (fault != NULL)
        wg_text_warn(text, offset, reading->warnings, _("skipped this line, “%s”: %s"),
                     g_strstrip(quote), fault);
    else
        wg_text_warn(text, offset, reading->warnings, _("skipped this line, “%s”: expected %s"),
                     g_strstrip(quote), expected);
}

GPtrArray *wg_lines_read(const WgLineSyntax *syntax, WgReading *reading, const char *expected,
                         GError **error)
{
    const WgText *text = reading->input.text;
    if (text->n_lines > MOST_LINES) {
        wg_fail(error, WG_ERROR_LIMIT,
                _("%s:%d: there are more lines than fit the limit of %d maps and %d portals"),
                text->name, MOST_LINES, WG_MAX_MAPS, WG_MAX_PORTALS);
        return NULL;
    }
    GPtrArray *records = g_ptr_array_new_with_free_func(free_record);
    for (guint i = 0; i < text->n_lines; i++) {
        gsize offset = 0;
        g_autofree char *line = wg_text_dup_line(text, i, &offset);
        g_ptr_array_add(records, read_line(syntax, line));
        if (records->pdata[i] == NULL && uncomment(syntax, line) == NULL && !is_blank(line))
            warn_of_line(syntax, reading, offset, line, expected);
    }
    reading->parsed = records;
    reading->free_parsed = (GDestroyNotify)g_ptr_array_unref;
    return records;
}

gboolean wg_lines_can_spell(const WgLineSyntax *syntax, gconstpointer record)
{
    g_autofree char *line = syntax->spell(record, NULL);
    g_autoptr(WgRecord) again = strpbrk(line, "\r\n") == NULL ? read_line(syntax, line) : NULL;
    if (again == NULL || again->type != ((const WgRecord *)record)->type)
        return FALSE;
    if (again->type == &wg_portal_type)
        ((WgPortal *)again)->id = ((const WgPortal *)record)->id;
    return wg_record_equal(again, record);
}

static void append_record(const WgLineSyntax *syntax, GString *out, gconstpointer record,
                          const char *newline)
{
    g_autofree char *line = syntax->spell(record, NULL);
    if (line != NULL)
        g_string_append_printf(out, "%s%s", line, newline);
}

char *wg_lines_spell(const WgLineSyntax *syntax, const WgWorld *world, const char *newline)
{
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < world->maps->length; i++)
        append_record(syntax, out, world->maps->records[i], newline);
    g_string_append(out, out->len > 0 ? newline : "");
    for (guint i = 0; i < world->portals->length; i++)
        append_record(syntax, out, world->portals->records[i], newline);
    return g_string_free(out, FALSE);
}

typedef struct {
    const WgLineSyntax *syntax;
    const WgRevision *revision;
    GHashTable *written;   /* the records of `after` that have a line */
    GHashTable *newcomers; /* a portal's plain line, to a GQueue of the new portals that have it */
    guint n_portals;       /* passed so far */
} Update;

/* These three give what a line becomes, or NULL to remove it. */

static char *revise_map(Update *self, const WgMap *declared, const char *line)
{
    const WgMap *old = wg_world_map(self->revision->before, declared->id);
    const WgMap *map = wg_world_map(self->revision->after, declared->id);
    if (map == NULL)
        return NULL;
    gboolean is_first = g_hash_table_add(self->written, (gpointer)map);
    return is_first && !wg_record_equal(old, map) ? self->syntax->spell(map, line) : g_strdup(line);
}

static char *revise_portal(Update *self, const char *line)
{
    const WgPortal *old = self->revision->before->portals->records[self->n_portals++];
    const WgPortal *portal = wg_world_portal(self->revision->after, old->id);
    const WgPortal *unwritten = wg_world_portal(self->revision->project, old->id);
    if (portal == NULL)
        return unwritten != NULL ? g_strconcat(self->syntax->comment, line, NULL) : NULL;
    g_hash_table_add(self->written, (gpointer)portal);
    return wg_record_equal(old, portal) ? g_strdup(line) : self->syntax->spell(portal, line);
}

static char *revise_other(Update *self, const char *line)
{
    const char *content =
        g_hash_table_size(self->newcomers) > 0 ? uncomment(self->syntax, line) : NULL;
    g_autoptr(WgRecord) record = content != NULL ? read_line(self->syntax, content) : NULL;
    g_autofree char *plain = record != NULL ? self->syntax->spell(record, NULL) : NULL;
    GQueue *portals = plain != NULL ? g_hash_table_lookup(self->newcomers, plain) : NULL;
    if (portals == NULL || g_queue_is_empty(portals))
        return g_strdup(line);
    g_hash_table_add(self->written, g_queue_pop_head(portals));
    return g_strdup(content);
}

static GHashTable *index_newcomers(const WgLineSyntax *syntax, const WgRevision *revision)
{
    GHashTable *newcomers =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
    for (guint i = 0; i < revision->after->portals->length; i++) {
        WgPortal *portal = revision->after->portals->records[i];
        if (wg_world_portal(revision->before, portal->id) != NULL)
            continue;
        g_autofree char *plain = syntax->spell(portal, NULL);
        if (!g_hash_table_contains(newcomers, plain))
            g_hash_table_insert(newcomers, g_strdup(plain), g_queue_new());
        g_queue_push_tail(g_hash_table_lookup(newcomers, plain), portal);
    }
    return newcomers;
}

char *wg_lines_update(const WgLineSyntax *syntax, const WgReading *reading,
                      const WgRevision *revision)
{
    const WgText *text = reading->input.text;
    const GPtrArray *records = reading->parsed;
    g_autoptr(GHashTable) written = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) newcomers = index_newcomers(syntax, revision);
    Update self = {syntax, revision, written, newcomers, 0};
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < records->len; i++) {
        const WgRecord *record = records->pdata[i];
        gsize start = 0;
        g_autofree char *line = wg_text_dup_line(text, i, &start);
        gsize end = i + 1 < records->len ? text->line_starts[i + 1] : text->length;
        g_autofree char *revised = record == NULL ? revise_other(&self, line)
                                   : record->type == &wg_map_type
                                       ? revise_map(&self, (const WgMap *)record, line)
                                       : revise_portal(&self, line);
        start += strlen(line);
        if (revised != NULL)
            g_string_append_len(g_string_append(out, revised), text->data + start,
                                (gssize)(end - start));
    }
    g_autoptr(GString) added = g_string_new(NULL);
    const WgList *lists[] = {revision->after->maps, revision->after->portals};
    for (gsize list = 0; list < G_N_ELEMENTS(lists); list++)
        for (guint i = 0; i < lists[list]->length; i++)
            if (!g_hash_table_contains(written, lists[list]->records[i]))
                append_record(syntax, added, lists[list]->records[i], wg_text_newline(text));
    wg_text_append_lines(text, out, added->str);
    return g_string_free(out, FALSE);
}
