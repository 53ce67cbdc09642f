/* Changing `warp` lines in place. Only the values that differ are touched. */
#include "formats/athena/athena.h"

#include <string.h>

#define LONGEST_MAP_NAME 11 /* which leaves a new name within Hercules's 23 bytes */

typedef struct {
    WgSlice old;
    char *text;
} Splice;

/* What has become of a warp, for its duplicates to follow. */
typedef struct {
    gboolean is_gone;
    WgAthenaTarget target; /* borrowed */
} Fate;

typedef struct {
    const WgAthenaServer *server;
    WgRevision *revision;
    GHashTable *splices; /* WgAthenaFile to an array of Splice */
    GHashTable *fates;   /* WgAthenaNpc to Fate */
    GHashTable *names;   /* that new lines have taken */
} Update;

static void clear_splice(gpointer data)
{
    g_free(((Splice *)data)->text);
}

/* Takes `text`. */
static void splice(const Update *self, const WgAthenaFile *file, WgSlice old, char *text)
{
    GArray *splices = g_hash_table_lookup(self->splices, file);
    if (splices == NULL) {
        splices = g_array_new(FALSE, FALSE, sizeof(Splice));
        g_array_set_clear_func(splices, clear_splice);
        g_hash_table_insert(self->splices, (gpointer)file, splices);
    }
    g_array_append_vals(splices, &(Splice){old, text}, 1);
}

static void change_pair(const Update *self, const WgAthenaNpc *npc, WgAthenaValue first,
                        WgPoint old, WgPoint pair)
{
    if (old.x != pair.x)
        splice(self, npc->file, npc->values[first], g_strdup_printf("%d", pair.x));
    if (old.y != pair.y)
        splice(self, npc->file, npc->values[first + 1], g_strdup_printf("%d", pair.y));
}

static WgPoint get_span(WgArea area)
{
    return WG_POINT(area.width / 2, area.height / 2);
}

static WgPoint spell_landing(WgPoint land)
{
    return land.known ? land : WG_POINT(0, 0);
}

static char *spell_values(const WgPortal *portal)
{
    WgPoint span = get_span(portal->area);
    WgPoint land = spell_landing(portal->land);
    return g_strdup_printf("%d,%d,%s,%d,%d", span.x, span.y, portal->to, land.x, land.y);
}

static gboolean leads_to(const WgPortal *portal, const WgAthenaTarget *target)
{
    return g_str_equal(portal->to, target->map) && wg_point_equal(portal->land, target->land);
}

static const WgAthenaTarget *get_target(const WgAthenaNpc *npc)
{
    return &g_array_index(npc->targets, WgAthenaTarget, 0);
}

static void change_warp(const Update *self, const WgAthenaNpc *npc, const WgPortal *portal)
{
    const WgAthenaTarget *old = get_target(npc);
    WgSlice to = npc->values[WG_ATHENA_TO];
    gboolean has_suffix = to.end - to.start > 4 && strncmp(to.end - 4, ".gat", 4) == 0;
    change_pair(self, npc, WG_ATHENA_SPAN_X, get_span(npc->area), get_span(portal->area));
    if (!g_str_equal(old->map, portal->to))
        splice(self, npc->file, to, g_strconcat(portal->to, has_suffix ? ".gat" : "", NULL));
    change_pair(self, npc, WG_ATHENA_TO_X, spell_landing(old->land), spell_landing(portal->land));
}

/* Makes a duplicate a warp of its own, of its original's type. */
static void detach(const Update *self, const WgAthenaNpc *npc, const WgPortal *portal)
{
    const WgAthenaNpc *first = npc;
    while (first->original != NULL)
        first = first->original;
    WgSlice type = first->fields[WG_ATHENA_TYPE];
    WgSlice spans = {npc->values[WG_ATHENA_SPAN_X].start, npc->values[WG_ATHENA_SPAN_Y].end};
    splice(self, npc->file, npc->fields[WG_ATHENA_TYPE],
           g_strndup(type.start, (gsize)(type.end - type.start)));
    splice(self, npc->file, spans.start != NULL ? spans : npc->fields[WG_ATHENA_REST],
           spell_values(portal));
}

static const WgPortal *change_duplicate(const Update *self, const WgAthenaNpc *npc,
                                        const WgPortal *portal)
{
    const Fate *original = g_hash_table_lookup(self->fates, npc->original);
    gint64 id = portal->id;
    if (!original->is_gone && leads_to(portal, get_target(npc)) &&
        !leads_to(portal, &original->target)) {
        wg_revision_warn(self->revision, portal,
                         _("it is retargeted too, since it is a duplicate of another."));
        wg_revision_redirect(self->revision, id, portal->at, original->target.map,
                             original->target.land);
        portal = wg_world_portal(self->revision->after, id);
    }
    gboolean lacks_spans =
        npc->values[WG_ATHENA_SPAN_X].start == NULL && wg_area_is_known(portal->area);
    if (original->is_gone || lacks_spans || !leads_to(portal, &original->target))
        detach(self, npc, portal);
    else
        change_pair(self, npc, WG_ATHENA_SPAN_X, get_span(npc->area), get_span(portal->area));
    return portal;
}

static void comment_out(const Update *self, const WgAthenaNpc *npc)
{
    const char *start = npc->fields[WG_ATHENA_PLACE].start;
    splice(self, npc->file, (WgSlice){start, start}, g_strdup("//"));
    if (g_hash_table_contains(self->server->switched, npc->name))
        wg_revision_warn(self->revision,
                         self->revision->before->portals->records[npc->first_portal],
                         _("a script still names it in enablenpc or disablenpc."));
}

static Fate update_npc(const Update *self, const WgAthenaNpc *npc)
{
    if (npc->map == NULL || !npc->at.known)
        return npc->original != NULL ? *(Fate *)g_hash_table_lookup(self->fates, npc->original)
                                     : (Fate){.target = *get_target(npc)};
    const WgPortal *portal = wg_engine_find_kept(self->revision, npc->first_portal);
    if (portal == NULL) {
        comment_out(self, npc);
        return (Fate){.is_gone = TRUE};
    }
    change_pair(self, npc, WG_ATHENA_X, npc->at, portal->at);
    if (npc->original != NULL)
        portal = change_duplicate(self, npc, portal);
    else
        change_warp(self, npc, portal);
    return (Fate){.target = {portal->to, portal->land}};
}

static gboolean take_name(const Update *self, const char *name)
{
    return !g_hash_table_contains(self->server->names, name) &&
           g_hash_table_add(self->names, g_strdup(name));
}

/* A portal that is enabled again gets its old line back. */
static gboolean wake(const Update *self, const WgPortal *portal)
{
    for (guint i = 0; i < self->server->dormant->len; i++) {
        const WgAthenaNpc *npc = self->server->dormant->pdata[i];
        if (!g_str_equal(npc->map, portal->from) || !wg_point_equal(npc->at, portal->at))
            continue;
        if (!wg_area_equal(npc->area, portal->area) || !leads_to(portal, get_target(npc)) ||
            !take_name(self, npc->name))
            continue;
        const char *start = npc->fields[WG_ATHENA_PLACE].start;
        splice(self, npc->file, (WgSlice){start - strlen("//"), start}, g_strdup(""));
        return TRUE;
    }
    return FALSE;
}

/* In the script that has the most of them; NULL if it has none. Without a map, the last of all,
 * since a server's own scripts are listed last. */
static const WgAthenaNpc *find_last_warp(const WgAthenaServer *server, const char *map)
{
    const WgAthenaNpc *best = NULL;
    const WgAthenaFile *file = NULL;
    guint most = 0;
    guint n_in_file = 0;
    for (guint i = 0; i < server->npcs->len; i++) {
        const WgAthenaNpc *npc = server->npcs->pdata[i];
        if (!npc->is_warp || (map != NULL && g_strcmp0(npc->map, map) != 0))
            continue;
        n_in_file = npc->file == file ? n_in_file + 1 : 1;
        file = npc->file;
        if (map == NULL || n_in_file >= most) {
            best = npc;
            most = n_in_file;
        }
    }
    return best;
}

/* A map's first warp goes with those of its target, and so beside the way in. */
static const WgAthenaNpc *find_neighbour(const WgAthenaServer *server, const WgPortal *portal)
{
    const WgAthenaNpc *neighbour = find_last_warp(server, portal->from);
    if (neighbour == NULL)
        neighbour = find_last_warp(server, portal->to);
    return neighbour != NULL ? neighbour : find_last_warp(server, NULL);
}

static char *take_new_name(const Update *self, const char *map)
{
    for (guint n = 1;; n++) {
        g_autofree char *name =
            g_strdup_printf("%.*s_wg%u", g_str_is_ascii(map) ? LONGEST_MAP_NAME : 0, map, n);
        if (take_name(self, name))
            return g_steal_pointer(&name);
    }
}

static void add_warp(const Update *self, const WgPortal *portal)
{
    const GPtrArray *files = self->server->files;
    if (files->len == 0) {
        wg_revision_refuse(self->revision, portal, _("the server lists no script to add it to"));
        return;
    }
    const WgAthenaNpc *neighbour = find_neighbour(self->server, portal);
    const WgAthenaFile *file = neighbour != NULL ? neighbour->file : files->pdata[files->len - 1];
    const char *at =
        neighbour != NULL ? neighbour->fields[WG_ATHENA_REST].end : file->text + strlen(file->text);
    const char *newline = strstr(file->text, "\r\n") != NULL ? "\r\n" : "\n";
    gboolean begins_line = at == file->text || at[-1] == '\n';
    g_autofree char *name = take_new_name(self, portal->from);
    g_autofree char *values = spell_values(portal);
    splice(self, file, (WgSlice){at, at},
           g_strdup_printf("%s%s,%d,%d,0\twarp\t%s\t%s%s", begins_line ? "" : newline, portal->from,
                           portal->at.x, portal->at.y, name, values, begins_line ? newline : ""));
}

static int compare_splices(gconstpointer a, gconstpointer b)
{
    const char *first = ((const Splice *)a)->old.start;
    const char *second = ((const Splice *)b)->old.start;
    return (first > second) - (first < second);
}

static void write_file(const Update *self, const WgAthenaFile *file)
{
    GArray *splices = g_hash_table_lookup(self->splices, file);
    if (splices == NULL)
        return;
    g_array_sort(splices, compare_splices);
    g_autoptr(GString) text = g_string_new(NULL);
    const char *copied = file->text;
    for (guint i = 0; i < splices->len; i++) {
        const Splice *next = &g_array_index(splices, Splice, i);
        g_string_append_len(text, copied, next->old.start - copied);
        g_string_append(text, next->text);
        copied = next->old.end;
    }
    g_string_append(text, copied);
    wg_file_set_put_text(self->revision->files, file->path, text->str);
}

gboolean wg_athena_update(const WgReading *reading, WgRevision *revision, GError **error)
{
    const WgAthenaServer *server = reading->parsed;
    g_autoptr(GHashTable) splices =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) fates = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Update self = {server, revision, splices, fates, names};
    for (guint i = 0; i < server->npcs->len; i++) {
        WgAthenaNpc *npc = server->npcs->pdata[i];
        if (!npc->is_warp || npc->targets->len == 0)
            continue;
        Fate fate = update_npc(&self, npc);
        g_hash_table_insert(fates, npc, g_memdup2(&fate, sizeof fate));
    }
    for (guint i = 0; i < revision->after->portals->length; i++) {
        const WgPortal *portal = revision->after->portals->records[i];
        const WgPortal *old = wg_world_portal(revision->before, portal->id);
        if (wg_engine_is_added(revision, portal) && !wake(&self, portal))
            add_warp(&self, portal);
        if (!portal->land.known && (old == NULL || old->land.known))
            wg_revision_warn(revision, portal,
                             _("it has no landing, so the server picks a random cell."));
    }
    for (guint i = 0; i < server->files->len; i++)
        write_file(&self, server->files->pdata[i]);
    return TRUE;
}
