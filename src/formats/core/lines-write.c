/* Spelling records as lines, in a new file or in place. */
#include "formats/core/lines.h"

#include "formats/core/renaming.h"
#include "world/doors.h"

#include <string.h>

gboolean wg_lines_can_spell(const WgLineSyntax *syntax, gconstpointer record)
{
    g_autofree char *line = syntax->spell(record, NULL);
    g_autoptr(WgRecord) again = strpbrk(line, "\r\n") == NULL ? wg_line_read(syntax, line) : NULL;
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

static gboolean begins_with_brace(const char *text)
{
    text += strspn(text, " \t\r\n");
    return memchr(text, '{', strcspn(text, "\r\n")) != NULL;
}

/* A brace in the first line would have the file taken for JSON or DOT. */
static void hide_first_brace(const WgLineSyntax *syntax, GString *out, const char *newline)
{
    if (begins_with_brace(out->str))
        g_string_prepend(g_string_prepend(out, newline), syntax->comment);
}

char *wg_lines_spell(const WgLineSyntax *syntax, const WgWorld *world, const char *newline)
{
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < world->maps->length; i++)
        append_record(syntax, out, world->maps->records[i], newline);
    g_string_append(out, out->len > 0 ? newline : "");
    for (guint i = 0; i < world->portals->length; i++)
        append_record(syntax, out, world->portals->records[i], newline);
    hide_first_brace(syntax, out, newline);
    return g_string_free(out, FALSE);
}

typedef struct {
    const WgLineSyntax *syntax;
    const WgRevision *revision;
    GHashTable *written;   /* the records of `after` that have a line */
    GHashTable *newcomers; /* a portal's plain line, to a GQueue of the new portals that have it */
    GHashTable *followers; /* a portal that has a line, to the new ones of its door */
    guint n_portals;       /* passed so far */
} Update;

/* These three give what a line becomes, or NULL to remove it. */

static char *revise_map(Update *self, const WgMap *declared, const char *line)
{
    const WgMap *old = wg_world_map(self->revision->before, declared->id);
    const WgMap *map = wg_world_map(self->revision->after,
                                    wg_follow_map_id(self->revision->renamed, declared->id));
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
        g_hash_table_size(self->newcomers) > 0 ? wg_line_uncomment(self->syntax, line) : NULL;
    g_autoptr(WgRecord) record = content != NULL ? wg_line_read(self->syntax, content) : NULL;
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

/* The new portals that have a line in a comment, which they get back. */
static GHashTable *find_revived(const WgLineSyntax *syntax, const WgRevision *revision,
                                const GPtrArray *files)
{
    g_autoptr(GHashTable) newcomers = index_newcomers(syntax, revision);
    Update trial = {
        .syntax = syntax, .written = g_hash_table_new(NULL, NULL), .newcomers = newcomers};
    for (guint i = 0; i < files->len; i++) {
        const WgLineFile *file = files->pdata[i];
        for (guint j = 0; j < file->records->len; j++) {
            gsize start = 0;
            g_autofree char *line = wg_text_dup_line(file->input->text, j, &start);
            if (file->records->pdata[j] == NULL)
                g_free(revise_other(&trial, line));
        }
    }
    return trial.written;
}

/* A new portal follows the one before it along its door, or else the first that has a line. */
static void index_followers(Update *self, const GPtrArray *files)
{
    const WgWorld *before = self->revision->before;
    g_autoptr(GHashTable) revived = find_revived(self->syntax, self->revision, files);
    g_autoptr(WgDoors) doors = wg_doors_new(self->revision->after, NULL);
    for (const WgDoor *door = doors->doors; door < doors->doors + doors->length; door++) {
        const WgPortal *leader = NULL;
        for (guint i = 0; i < door->n_portals && leader == NULL; i++)
            if (wg_world_portal(before, door->portals[i]->id) != NULL)
                leader = door->portals[i];
        for (guint i = 0; i < door->n_portals && leader != NULL; i++) {
            gpointer portal = (gpointer)door->portals[i];
            if (wg_world_portal(before, door->portals[i]->id) != NULL) {
                leader = portal;
            } else if (!g_hash_table_contains(revived, portal)) {
                if (!g_hash_table_contains(self->followers, leader))
                    g_hash_table_insert(self->followers, (gpointer)leader, g_ptr_array_new());
                g_ptr_array_add(g_hash_table_lookup(self->followers, leader), portal);
            }
        }
    }
}

static char *dup_without_comment(const WgLineSyntax *syntax, const char *line)
{
    const char *comment = strstr(line, syntax->comment);
    if (comment == NULL)
        return g_strdup(line);
    g_autofree char *bare = g_strchomp(g_strndup(line, (gsize)(comment - line)));
    g_autoptr(WgRecord) record = wg_line_read(syntax, bare);
    return record != NULL ? g_steal_pointer(&bare) : g_strdup(line);
}

/* After the `line` of the portal that was passed last: the new ones of its door, laid out alike. */
static void append_followers(Update *self, const WgText *text, const char *line, GString *out)
{
    const WgPortal *old = self->revision->before->portals->records[self->n_portals - 1];
    const GPtrArray *followers =
        g_hash_table_lookup(self->followers, wg_world_portal(self->revision->after, old->id));
    if (followers == NULL)
        return;
    g_autofree char *model = dup_without_comment(self->syntax, line);
    const char *newline = wg_text_newline(text);
    gboolean is_ended = strchr("\r\n", out->str[out->len - 1]) != NULL;
    for (guint i = 0; i < followers->len; i++) {
        g_autofree char *follower = self->syntax->spell(followers->pdata[i], model);
        g_string_append_printf(out, "%s%s%s", is_ended ? "" : newline, follower,
                               is_ended ? newline : "");
        g_hash_table_add(self->written, followers->pdata[i]);
    }
}

static GString *revise_file(Update *self, const WgLineFile *file)
{
    const WgText *text = file->input->text;
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < file->records->len; i++) {
        const WgRecord *record = file->records->pdata[i];
        gsize start = 0;
        g_autofree char *line = wg_text_dup_line(text, i, &start);
        gsize end = i + 1 < file->records->len ? text->line_starts[i + 1] : text->length;
        g_autofree char *revised = NULL;
        if (record == NULL)
            revised = revise_other(self, line);
        else if (record->type == &wg_map_type)
            revised = revise_map(self, (const WgMap *)record, line);
        else
            revised = revise_portal(self, line);
        start += strlen(line);
        if (revised != NULL)
            g_string_append_len(g_string_append(out, revised), text->data + start,
                                (gssize)(end - start));
        if (revised != NULL && record != NULL && record->type == &wg_portal_type)
            append_followers(self, text, line, out);
    }
    return out;
}

static void append_newcomers(const Update *self, const WgText *text, GString *out)
{
    g_autoptr(GString) added = g_string_new(NULL);
    const WgList *lists[] = {self->revision->after->maps, self->revision->after->portals};
    for (gsize list = 0; list < G_N_ELEMENTS(lists); list++)
        for (guint i = 0; i < lists[list]->length; i++)
            if (!g_hash_table_contains(self->written, lists[list]->records[i]))
                append_record(self->syntax, added, lists[list]->records[i], wg_text_newline(text));
    wg_text_append_lines(text, out, added->str);
}

gboolean wg_lines_update(const WgLineSyntax *syntax, const WgReading *reading, WgRevision *revision,
                         GError **error)
{
    const GPtrArray *files = reading->parsed;
    const WgText *text = reading->input.text;
    g_autoptr(GHashTable) written = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) newcomers = index_newcomers(syntax, revision);
    g_autoptr(GHashTable) followers =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    Update self = {.syntax = syntax,
                   .revision = revision,
                   .written = written,
                   .newcomers = newcomers,
                   .followers = followers};
    if (g_hash_table_size(newcomers) > 0)
        index_followers(&self, files);
    g_autoptr(GString) first = revise_file(&self, files->pdata[0]);
    for (guint i = 1; i < files->len; i++) {
        const WgLineFile *file = files->pdata[i];
        if (!wg_revision_take_text(revision, file->input,
                                   g_string_free(revise_file(&self, file), FALSE), error))
            return FALSE;
    }
    append_newcomers(&self, text, first);
    if (!begins_with_brace(text->data))
        hide_first_brace(syntax, first, wg_text_newline(text));
    return wg_revision_take_text(revision, &reading->input, g_strdup(first->str), error);
}
