#include "export/quiz.h"

#include "export/export.h"
#include "routes/route.h"
#include "world/edit.h"
#include "world/record-json.h"

#include <string.h>

#define ORDER_ID_BASE 7000
#define UNKNOWN_MAP "toString"
#define UNKNOWN_PORTAL 987654321

typedef struct {
    Quiz *quiz;
    const WgWorld *exported;
    WgWorld *world; /* with what is closed disabled */
    WgRouteContext context;
    GPtrArray *ids; /* those of the world's maps, then others */
    GRand *rand;
    gint64 base;
} Author;

static void append_hex(GString *out, const char *text)
{
    for (const guchar *c = (const guchar *)text; *c != '\0'; c++)
        g_string_append_printf(out, "%02x", *c);
}

static void declare_map(Author *self, const char *id, gboolean as_number)
{
    GString *out = self->quiz->questions;
    g_ptr_array_add(self->ids, (gpointer)id);
    g_string_append_printf(out, "map %s%s", as_number ? "n" : "t", as_number ? id : "");
    append_hex(out, as_number ? "" : id);
    g_string_append_c(out, '\n');
}

static void declare_maps(Author *self)
{
    const WgList *maps = self->exported->maps;
    gboolean has_alias = FALSE;
    for (guint i = 0; i < maps->length; i++) {
        const char *id = ((const WgMap *)maps->records[i])->id;
        declare_map(self, id, wg_map_id_is_number(id, NULL));
    }
    declare_map(self, UNKNOWN_MAP, FALSE);
    for (guint i = 0; i < maps->length && !has_alias; i++) {
        has_alias = wg_map_id_is_number(self->ids->pdata[i], NULL);
        if (has_alias)
            declare_map(self, self->ids->pdata[i], FALSE);
    }
}

static guint pick(const Author *self, guint count)
{
    return (guint)g_rand_int_range(self->rand, 0, (gint32)count);
}

/* Takes `question`. */
static void pose(const Author *self, char *question)
{
    g_string_append_printf(self->quiz->questions, "%s\n", question);
    g_ptr_array_add(self->quiz->asked, question);
}

static gboolean is_exported(const Author *self, const WgPortal *portal)
{
    const WgMap *from = wg_world_map(self->exported, portal->from);
    const WgMap *to = wg_world_map(self->exported, portal->to);
    return portal->enabled && from != NULL && from->enabled && to != NULL && to->enabled &&
           wg_profile_passes(self->context.profile, portal);
}

/* NULL if there is none. */
static WgRoute *find_route(const Author *self, guint from, guint to, const WgPortal *via)
{
    WgRouteEnds ends = {self->ids->pdata[from], self->ids->pdata[to]};
    if (wg_world_map(self->world, ends.from) == NULL || wg_world_map(self->world, ends.to) == NULL)
        return NULL;
    if (via != NULL && is_exported(self, via) && g_str_equal(via->to, ends.from))
        ends.at = via->land;
    g_autoptr(WgRoute) route = wg_route_find(&self->context, &ends, NULL);
    return route->reachable ? g_steal_pointer(&route) : NULL;
}

static void spell_portal(const Author *self, const WgPortal *portal)
{
    GString *out = self->quiz->answers;
    WgPoint at = portal->at;
    g_string_append_printf(out, "%s,%s,%s,%d,%s", wg_integer_format(portal->id).text,
                           at.known ? wg_integer_format(at.x).text : "-",
                           at.known ? wg_integer_format(at.y).text : "-",
                           wg_list_index_of(self->world->maps, portal->to),
                           wg_integer_format(self->base + portal->id).text);
}

static void ask(const Author *self, guint from, guint to, const WgPortal *via)
{
    GString *out = self->quiz->answers;
    g_autoptr(WgRoute) route = find_route(self, from, to, via);
    pose(self,
         g_strdup_printf("ask %u %u %s", from, to, wg_integer_format(via ? via->id : 0).text));
    if (route == NULL) {
        g_string_append(out, "-||-\n");
        return;
    }
    if (route->n_steps > 0)
        spell_portal(self, route->steps[0].portal);
    g_string_append(out, route->n_steps > 0 ? "|" : "-|");
    for (guint i = 0; i < route->n_steps; i++)
        g_string_append_printf(out, "%s ", wg_integer_format(route->steps[i].portal->id).text);
    g_string_append_printf(out, "|%s.%03d\n", wg_integer_format(route->weight / WG_WEIGHT_ONE).text,
                           (int)(route->weight % WG_WEIGHT_ONE));
}

static void ask_nearest(const Author *self, guint from, const WgPortal *via)
{
    GString *question = g_string_new(NULL);
    WgKey best = WG_KEY_NONE;
    int nearest = -1;
    g_string_printf(question, "nearest %u %s", from, wg_integer_format(via ? via->id : 0).text);
    for (guint i = pick(self, 6); i > 0; i--) {
        guint candidate = pick(self, self->ids->len);
        g_autoptr(WgRoute) route = find_route(self, from, candidate, via);
        g_string_append_printf(question, " %u", candidate);
        if (route == NULL)
            continue;
        WgKey key = {route->weight, route->n_steps};
        int index = wg_list_index_of(self->world->maps, route->to->id);
        if (wg_key_less(key, best) || (wg_key_equal(key, best) && index < nearest)) {
            best = key;
            nearest = index;
        }
    }
    pose(self, g_string_free(question, FALSE));
    g_string_append_printf(self->quiz->answers, "%s\n",
                           nearest >= 0 ? wg_integer_format(nearest).text : "-");
}

static void ask_from(const Author *self, guint from, const WgPortal *via)
{
    for (guint to = 0; to < self->ids->len; to++)
        ask(self, from, to, via);
    for (int i = 0; i < 4; i++)
        ask_nearest(self, from, via);
}

static void ask_everything(const Author *self)
{
    const WgList *portals = self->exported->portals;
    for (guint from = 0; from < self->ids->len; from++)
        ask_from(self, from, NULL);
    for (guint i = 0; i < portals->length; i++) {
        const WgPortal *via = portals->records[i];
        int from = wg_list_index_of(self->exported->maps, via->to);
        if (from >= 0 && self->context.model == WG_MODEL_WALK)
            ask_from(self, (guint)from, via);
        ask(self, pick(self, self->ids->len), pick(self, self->ids->len), via);
    }
}

/* Few destinations, because each costs a search while something is closed. */
static void ask_sample(const Author *self, guint n_pairs)
{
    const WgList *portals = self->exported->portals;
    guint to = 0;
    for (guint i = 0; i < n_pairs; i++) {
        const WgPortal *via = portals->records[pick(self, portals->length)];
        to = i % 10 == 0 ? pick(self, self->ids->len) : to;
        ask(self, (guint)wg_list_index_of(self->exported->maps, via->to), to, i % 2 ? via : NULL);
    }
}

static void close_portal(const Author *self, const WgPortal *portal, gboolean closed)
{
    g_string_append_printf(self->quiz->questions, "close-portal %s %d\n",
                           wg_integer_format(portal->id).text, closed);
    wg_edit_portal(self->world, portal->id)->enabled = portal->enabled && !closed;
}

static void close_map(const Author *self, guint index, gboolean closed)
{
    const WgMap *map = wg_world_map(self->exported, self->ids->pdata[index]);
    g_string_append_printf(self->quiz->questions, "close-map %u %d\n", index, closed);
    if (map != NULL)
        wg_edit_map(self->world, map->id)->enabled = map->enabled && !closed;
}

/* Everything is set, so some things are closed twice and many are opened that were never closed. */
static void close_some(const Author *self, guint portal_percent, guint map_percent)
{
    const WgList *portals = self->exported->portals;
    for (guint i = 0; i < portals->length; i++)
        close_portal(self, portals->records[i], pick(self, 100) < portal_percent);
    for (guint i = 0; i < self->ids->len; i++)
        close_map(self, i, pick(self, 100) < map_percent);
    g_string_append_printf(self->quiz->questions, "close-portal %d 1\n", UNKNOWN_PORTAL);
}

static void ask_settings(const Author *self)
{
    const WgProfile *profile = self->context.profile;
    GString *out = self->quiz->answers;
    pose(self, g_strdup("settings"));
    g_string_append_printf(out, "%s %s", wg_model_name(self->context.model), profile ? "" : "-");
    append_hex(out, profile != NULL ? profile->name : "");
    g_string_append_c(out, '\n');
}

static GHashTable *export_all(const WgRouteContext *context)
{
    GHashTable *tables =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_bytes_unref);
    for (guint i = 0; wg_language_at(i) != NULL; i++) {
        g_autoptr(GError) error = NULL;
        GBytes *table = wg_export_generate(context, wg_language_at(i), &error);
        g_assert_no_error(error);
        g_hash_table_insert(tables, (gpointer)wg_language_at(i)->extension, table);
    }
    return tables;
}

Quiz *quiz_new(const char *title, const WgRouteContext *context, guint n_pairs)
{
    static const guint closed_percents[][2] = {{0, 0}, {15, 0}, {10, 12}, {0, 0}};
    Quiz *quiz = g_new(Quiz, 1);
    *quiz = (Quiz){g_strdup(title), g_string_new(NULL), g_string_new(NULL), wg_strings_new(),
                   export_all(context)};
    g_autoptr(WgWorld) world = wg_record_copy(context->world);
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    g_autoptr(GRand) rand = g_rand_new_with_seed(g_str_hash(title));
    Author author = {quiz, context->world, world, *context, ids, rand, 0};
    author.context.world = world;

    declare_maps(&author);
    ask_settings(&author);
    for (gsize round = 0; round < G_N_ELEMENTS(closed_percents); round++) {
        if (round > 0) {
            close_some(&author, closed_percents[round][0], closed_percents[round][1]);
            author.base += ORDER_ID_BASE;
            g_string_append_printf(quiz->questions, "base %d\n", (int)author.base);
        }
        if (n_pairs > 0)
            ask_sample(&author, n_pairs);
        else
            ask_everything(&author);
    }
    return quiz;
}

void quiz_free(gpointer quiz)
{
    Quiz *self = quiz;
    g_free(self->title);
    g_string_free(self->questions, TRUE);
    g_string_free(self->answers, TRUE);
    g_ptr_array_unref(self->asked);
    g_hash_table_unref(self->tables);
    g_free(self);
}

const char *quiz_mark(const Quiz *self, const char *output)
{
    const char *expected = self->answers->str;
    for (guint i = 0; i < self->asked->len; i++) {
        gsize length = strcspn(expected, "\n");
        if (strncmp(output, expected, length + 1) != 0)
            g_error("%s, question %u, \"%s\": expected \"%.*s\" but got \"%.*s\"", self->title, i,
                    (const char *)self->asked->pdata[i], (int)length, expected,
                    (int)strcspn(output, "\n"), output);
        output += length + 1;
        expected += length + 1;
    }
    return output;
}
