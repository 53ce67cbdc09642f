/* The top level of a script file: a statement to a line, with tabs between its fields. */
#include "formats/athena/athena-lists.h"
#include "formats/athena/athena.h"

#include <string.h>

#define MOST_DIGITS 9

static void clear_target(gpointer data)
{
    g_free(((WgAthenaTarget *)data)->map);
}

typedef struct {
    WgReading *reading;
    WgAthenaServer *server;
    const WgAthenaFile *file;
    const char *counted; /* these two say how far lines have been counted */
    guint line;
    gboolean has_stray_line;
} Scanner;

static guint find_line(Scanner *self, const char *at)
{
    for (; self->counted < at; self->counted++)
        self->line += *self->counted == '\n';
    return self->line;
}

static void warn(Scanner *self, const char *at, const char *cause)
{
    g_autofree char *name = g_filename_display_name(self->file->path);
    wg_warn(self->reading->warnings, "%s:%u: %s", name, find_line(self, at), cause);
}

/* Returns how many there are. */
static guint split_fields(const char *at, WgSlice *fields)
{
    for (guint i = 0;; i++) {
        fields[i] = (WgSlice){at, at + strcspn(at, i < WG_ATHENA_REST ? "\t\r\n" : "\r\n")};
        if (i == WG_ATHENA_REST || *fields[i].end != '\t')
            return i + 1;
        at = fields[i].end + 1;
    }
}

static const char *find_in(WgSlice slice, char wanted)
{
    return memchr(slice.start, wanted, (gsize)(slice.end - slice.start));
}

/* `at` may be NULL, and so may the result. */
static const char *skip_comma(const char *at)
{
    at = at != NULL ? at + strspn(at, " \t") : NULL;
    return at != NULL && *at == ',' ? at + 1 : NULL;
}

/* Reads this value and the next, with a comma between. Returns what follows, or NULL. */
static const char *read_pair(WgAthenaNpc *npc, const char *at, WgAthenaValue first, WgPoint *pair)
{
    WgSlice slices[2];
    for (guint i = 0; i < 2; i++) {
        at = i > 0 ? skip_comma(at) : at;
        if (at == NULL)
            return NULL;
        slices[i].start = at + strspn(at, " \t");
        const char *digits = slices[i].start + (*slices[i].start == '-');
        at = slices[i].end = digits + strspn(digits, G_CSET_DIGITS);
        if (at == digits || at - digits > MOST_DIGITS)
            return NULL;
    }
    memcpy(npc->values + first, slices, sizeof slices);
    *pair = WG_POINT(g_ascii_strtoll(slices[0].start, NULL, 10),
                     g_ascii_strtoll(slices[1].start, NULL, 10));
    return at;
}

static const char *read_span(WgAthenaNpc *npc, const char *at)
{
    WgPoint span = WG_NOWHERE;
    const char *end = read_pair(npc, at, WG_ATHENA_SPAN_X, &span);
    int x = CLAMP(span.x, 0, WG_MAX_AREA_SIDE / 2 - 1);
    int y = CLAMP(span.y, 0, WG_MAX_AREA_SIDE / 2 - 1);
    if (x > 0 || y > 0)
        npc->area = WG_AREA(npc->at.x - x, npc->at.y - y, 2 * x + 1, 2 * y + 1);
    if (!wg_area_is_valid(npc->area))
        npc->area = WG_NO_AREA;
    return end;
}

static void read_span_after_sprite(WgAthenaNpc *npc)
{
    read_span(npc, skip_comma(find_in(npc->fields[WG_ATHENA_REST], ',')));
}

static void read_warp(WgAthenaNpc *npc)
{
    npc->is_warp = TRUE;
    WgSlice to = {skip_comma(read_span(npc, npc->fields[WG_ATHENA_REST].start)),
                  npc->fields[WG_ATHENA_REST].end};
    to.end = to.start != NULL ? find_in(to, ',') : NULL;
    WgPoint land = WG_NOWHERE;
    g_autofree char *map = to.end != NULL ? wg_athena_dup_map_name(to) : NULL;
    if (map == NULL || *map == '\0' || read_pair(npc, to.end + 1, WG_ATHENA_TO_X, &land) == NULL) {
        npc->unresolved = _("it needs the five values of “spanx,spany,map,x,y”");
        return;
    }
    npc->values[WG_ATHENA_TO] = to;
    wg_athena_add_target(npc, g_steal_pointer(&map), land);
}

/* Such as "warp", or "warp(DISABLED)". */
static gboolean is_type(WgSlice field, const char *type)
{
    gsize length = strlen(type);
    return g_ascii_strncasecmp(field.start, type, length) == 0 &&
           (field.start + length == field.end || field.start[length] == '(');
}

static gboolean is_warp(const WgSlice *fields)
{
    return is_type(fields[WG_ATHENA_TYPE], "warp") || is_type(fields[WG_ATHENA_TYPE], "warp2");
}

static char *dup_name(WgSlice field)
{
    const char *mark = g_strstr_len(field.start, field.end - field.start, "::");
    const char *start = mark != NULL ? mark + 2 : field.start;
    return g_strndup(start, (gsize)(field.end - start));
}

static char *dup_map_id(WgSlice place)
{
    const char *comma = find_in(place, ',');
    return wg_athena_dup_map_name((WgSlice){place.start, comma != NULL ? comma : place.end});
}

static void note_unlisted(const Scanner *self, WgSlice place)
{
    GPtrArray *unlisted = self->server->unlisted;
    g_autofree char *id = dup_map_id(place);
    if (!g_ptr_array_find_with_equal_func(unlisted, id, g_str_equal, NULL))
        g_ptr_array_add(unlisted, g_steal_pointer(&id));
}

/* On a listed map, `at` is unknown if the place cannot be read. */
static WgAthenaNpc *new_npc(Scanner *self, const WgSlice *fields)
{
    WgAthenaNpc *npc = g_new(WgAthenaNpc, 1);
    *npc = (WgAthenaNpc){.file = self->file,
                         .line = find_line(self, fields[WG_ATHENA_PLACE].start),
                         .name = dup_name(fields[WG_ATHENA_NAME]),
                         .targets = g_array_new(FALSE, FALSE, sizeof(WgAthenaTarget))};
    memcpy(npc->fields, fields, sizeof npc->fields);
    g_array_set_clear_func(npc->targets, clear_target);
    const char *comma = find_in(fields[WG_ATHENA_PLACE], ',');
    g_autofree char *id = dup_map_id(fields[WG_ATHENA_PLACE]);
    const WgMap *map = wg_world_map(self->reading->world, id);
    npc->map = map != NULL ? map->id : NULL;
    read_pair(npc, skip_comma(comma), WG_ATHENA_X, &npc->at);
    return npc;
}

/* FALSE if there is no original. */
static gboolean read_duplicate(const Scanner *self, WgAthenaNpc *npc)
{
    WgSlice type = npc->fields[WG_ATHENA_TYPE];
    const char *open = find_in(type, '(');
    if (open == NULL || type.end[-1] != ')')
        return FALSE;
    char *name = g_strndup(open + 1, (gsize)(type.end - open - 2));
    npc->original = g_hash_table_lookup(self->server->originals, name);
    g_hash_table_add(self->server->names, name);
    if (npc->original == NULL)
        return FALSE;
    npc->is_warp = npc->original->is_warp;
    npc->unresolved = npc->original->unresolved;
    g_array_unref(npc->targets);
    npc->targets = g_array_ref(npc->original->targets);
    if (npc->is_warp)
        read_span(npc, npc->fields[WG_ATHENA_REST].start);
    else
        read_span_after_sprite(npc);
    return TRUE;
}

/* Returns where reading goes on. */
static const char *read_script(Scanner *self, WgAthenaNpc *npc)
{
    const char *open = find_in(npc->fields[WG_ATHENA_REST], '{');
    const char *end = open != NULL ? wg_athena_read_body(open, npc, self->server->switched) : NULL;
    read_span_after_sprite(npc);
    if (end != NULL)
        return end;
    warn(self, npc->fields[WG_ATHENA_PLACE].start,
         open != NULL ? _("this script is never closed, so the rest of the file is skipped")
                      : _("this script has no “{” on its first line"));
    g_array_set_size(npc->targets, 0);
    return open != NULL ? open + strlen(open) : npc->fields[WG_ATHENA_REST].end;
}

/* One stray brace can make a thousand such lines, so only the first is said, and any with a warp.
 */
static void warn_of_stray_line(Scanner *self, WgSlice line)
{
    if (!self->has_stray_line || g_strstr_len(line.start, line.end - line.start, "warp") != NULL)
        warn(
            self, line.start,
            _("this line is skipped: a statement has tabs between its fields, and the server reads "
              "no further in this file"));
    self->has_stray_line = TRUE;
}

static const char *read_statement(Scanner *self, const char *at)
{
    WgSlice fields[WG_ATHENA_N_FIELDS];
    guint n_fields = split_fields(at, fields);
    const char *end = fields[n_fields - 1].end;
    if (n_fields < WG_ATHENA_REST || (n_fields == WG_ATHENA_REST && is_warp(fields)))
        warn_of_stray_line(self, (WgSlice){at, end});
    if (n_fields < WG_ATHENA_N_FIELDS)
        return end;
    g_autoptr(WgAthenaNpc) npc = new_npc(self, fields);
    g_hash_table_add(self->server->names, g_strdup(npc->name));
    if (is_warp(fields))
        read_warp(npc);
    else if (is_type(fields[WG_ATHENA_TYPE], "script") || is_type(fields[WG_ATHENA_TYPE], "trader"))
        end = read_script(self, npc);
    else if (!is_type(fields[WG_ATHENA_TYPE], "duplicate") || !read_duplicate(self, npc))
        return end;
    if (npc->map == NULL && (*at != '-' || fields[WG_ATHENA_PLACE].end != at + 1)) {
        if (npc->is_warp)
            note_unlisted(self, fields[WG_ATHENA_PLACE]);
        return end;
    }
    if (!g_hash_table_contains(self->server->originals, npc->name))
        g_hash_table_insert(self->server->originals, npc->name, npc);
    g_ptr_array_add(self->server->npcs, g_steal_pointer(&npc));
    return end;
}

static void read_comment(Scanner *self, const char *text)
{
    WgSlice fields[WG_ATHENA_N_FIELDS];
    if (split_fields(text, fields) < WG_ATHENA_N_FIELDS || !is_warp(fields))
        return;
    g_autoptr(WgAthenaNpc) npc = new_npc(self, fields);
    read_warp(npc);
    if (npc->map != NULL && npc->at.known && npc->targets->len > 0)
        g_ptr_array_add(self->server->dormant, g_steal_pointer(&npc));
}

void wg_athena_read_statements(WgReading *reading, const WgAthenaFile *file)
{
    const char *at = wg_athena_skip_mark(file->text);
    Scanner self = {
        .reading = reading, .server = reading->parsed, .file = file, .counted = at, .line = 1};
    if (at != file->text)
        wg_doubts_add(reading->doubts, (WgOrigin){.path = file->path, .line = 1}, NULL,
                      _("the file begins with a byte order mark, so the server will not load it"));
    if (strchr(at, '\r') != NULL && strchr(at, '\n') == NULL)
        warn(&self, at, _("the lines end in CR alone, so the server takes them all for one"));
    while (*at != '\0') {
        if (g_ascii_isspace(*at) || *at == '\v') {
            at++;
        } else if (at[0] == '/' && at[1] == '/') {
            read_comment(&self, at + 2);
            at += strcspn(at, "\n");
        } else if (at[0] == '/' && at[1] == '*') {
            const char *close = strstr(at + 2, "*/");
            at = close != NULL ? close + 2 : at + strlen(at);
        } else {
            at = read_statement(&self, at);
        }
    }
}
