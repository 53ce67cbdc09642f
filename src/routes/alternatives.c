/* Lawler's method over sequences of maps: a family of paths shares its first maps and avoids some
 * choices of the next, and its best path splits it into smaller families.
 *
 * Under `walk` the first maps do not fix the first places, so a family's best walk may stand at a
 * place twice. It is then tried both ways: without the first visit, and without any later one. */
#include "routes/alternatives.h"

#include "routes/spread.h"

#define THE_END WG_NO_INDEX
#define MOST_ARCS_SEARCHED G_GUINT64_CONSTANT(2000000000)

typedef struct {
    GArray *maps;    /* the first ones */
    GArray *avoided; /* maps that may not come next, or THE_END */
    gboolean is_split;
} Family;

typedef struct {
    guint position;
    guint32 room;
    gboolean is_after; /* it holds at every later position instead */
} Ban;

typedef struct {
    Family *family;
    GArray *bans;
    WgPath *path; /* the best walk that keeps them */
} Candidate;

typedef struct {
    const WgPathQuestion *question;
    const WgGraph *graph;
    WgEntrances *entrances;
    WgKey *endings;   /* per place */
    guint32 *room_of; /* per place: the first that counts as the same */
    GPtrArray *families;
    GSequence *candidates;
    guint64 n_arcs_searched;
} Search;

static void free_path(gpointer data)
{
    g_array_unref(((WgPath *)data)->arcs);
    g_free(data);
}

static void free_family(gpointer data)
{
    g_array_unref(((Family *)data)->maps);
    g_array_unref(((Family *)data)->avoided);
    g_free(data);
}

static void free_candidate(gpointer data, gpointer unused)
{
    Candidate *candidate = data;
    g_array_unref(candidate->bans);
    g_clear_pointer(&candidate->path, free_path);
    g_free(candidate);
}

static guint32 item(const GArray *numbers, guint index)
{
    return g_array_index(numbers, guint32, index);
}

static gboolean avoids(const Family *family, guint32 map)
{
    for (guint i = 0; i < family->avoided->len; i++)
        if (item(family->avoided, i) == map)
            return TRUE;
    return FALSE;
}

static gboolean is_last_place(const Search *self, guint32 place)
{
    return !self->question->may_pass_goal && wg_key_exists(self->endings[place]);
}

static guint32 place_at(const Search *self, const WgPath *path, guint position)
{
    return position == 0 ? self->question->start
                         : self->graph->arcs[item(path->arcs, position - 1)].to;
}

/* One attempt at a family. Positions count the maps of its prefix. */
typedef struct {
    const Search *search;
    const Family *family;
    const GArray *bans;
    guint length;
    guint8 *is_closed; /* per room */
    GPtrArray *layers; /* per position: a GArray of the places that it may be at */
    GPtrArray *keys;   /* the same: a WgKey for each of those */
} Attempt;

static gboolean is_banned_at(const Attempt *self, guint position, guint32 room)
{
    for (guint i = 0; i < self->bans->len; i++) {
        const Ban *ban = &g_array_index(self->bans, Ban, i);
        if (!ban->is_after && ban->position == position && ban->room == room)
            return TRUE;
    }
    return self->is_closed[room];
}

/* A position with only one room closes it to the later ones at once, which saves most attempts. */
static void close_rooms(const Attempt *self, guint position)
{
    const guint32 *room_of = self->search->room_of;
    const GArray *layer = self->layers->pdata[position];
    gboolean is_forced = layer->len > 0;
    for (guint i = 1; i < layer->len; i++)
        is_forced &= room_of[item(layer, i)] == room_of[item(layer, 0)];
    if (is_forced)
        self->is_closed[room_of[item(layer, 0)]] = TRUE;
    for (guint i = 0; i < self->bans->len; i++) {
        const Ban *ban = &g_array_index(self->bans, Ban, i);
        self->is_closed[ban->room] |= ban->is_after && ban->position == position;
    }
}

static GArray *list_layer(const Attempt *self, guint position)
{
    const WgGraph *graph = self->search->graph;
    const GArray *before = self->layers->pdata[position - 1];
    guint32 map = item(self->family->maps, position);
    guint32 first = graph->first_place[map];
    g_autofree guint8 *is_listed = g_new0(guint8, graph->first_place[map + 1] - first + 1);
    GArray *layer = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint i = 0; i < before->len; i++) {
        guint32 place = item(before, i);
        for (const WgArc *arc = graph->arcs + graph->first_arc[place];
             arc < graph->arcs + graph->first_arc[place + 1]; arc++) {
            if (arc->weight == WG_BLOCKED || graph->map_of[arc->to] != map ||
                is_listed[arc->to - first] ||
                is_banned_at(self, position, self->search->room_of[arc->to]))
                continue;
            is_listed[arc->to - first] = TRUE;
            g_array_append_val(layer, arc->to);
        }
    }
    return layer;
}

/* The best ways on from each place, once the prefix is behind. */
static WgKey *spread_freely(const Attempt *self)
{
    const Search *search = self->search;
    WgKey *keys = wg_keys_new(search->graph);
    g_autofree guint8 *is_left_out = g_new0(guint8, search->graph->n_places + 1);
    for (guint32 place = 0; place < search->graph->n_places; place++) {
        is_left_out[place] = self->is_closed[search->room_of[place]];
        keys[place] = is_left_out[place] ? WG_KEY_NONE : search->endings[place];
    }
    wg_spread_back(search->graph, search->entrances, is_left_out, keys);
    return keys;
}

/* The best first step from a place of the prefix, by `next`, which has the keys of the position
 * after it. NULL to end there, or if `*key` says that there is no way. */
static const WgArc *choose_step(const Attempt *self, guint position, guint32 place,
                                const WgKey *next, WgKey *key)
{
    const Search *search = self->search;
    const WgGraph *graph = search->graph;
    gboolean is_fork = position + 1 == self->length;
    const WgArc *best = NULL;
    *key = is_fork && !avoids(self->family, THE_END) ? search->endings[place] : WG_KEY_NONE;
    for (const WgArc *arc = graph->arcs + graph->first_arc[place];
         arc < graph->arcs + graph->first_arc[place + 1] && !is_last_place(search, place); arc++) {
        WgKey whole = wg_key_add(next[arc->to], arc->weight, 1);
        if (wg_key_less(whole, *key) &&
            !(is_fork && avoids(self->family, graph->map_of[arc->to]))) {
            *key = whole;
            best = arc;
        }
    }
    return best;
}

/* Writes a position's keys into `keys`, which has one per place, or wipes them again. */
static void lay_out(const Attempt *self, guint position, WgKey *keys, gboolean wipes)
{
    const GArray *layer = self->layers->pdata[position];
    for (guint i = 0; i < layer->len; i++)
        keys[item(layer, i)] = wipes ? WG_KEY_NONE : ((WgKey *)self->keys->pdata[position])[i];
}

static void weigh_prefix(const Attempt *self, const WgKey *free_keys, WgKey *scratch)
{
    for (guint position = self->length; position-- > 0;) {
        const GArray *layer = self->layers->pdata[position];
        gboolean is_fork = position + 1 == self->length;
        WgKey *keys = self->keys->pdata[position] = g_new0(WgKey, layer->len + 1);
        if (!is_fork)
            lay_out(self, position + 1, scratch, FALSE);
        for (guint i = 0; i < layer->len; i++)
            choose_step(self, position, item(layer, i), is_fork ? free_keys : scratch, &keys[i]);
        if (!is_fork)
            lay_out(self, position + 1, scratch, TRUE);
    }
}

static WgPath *read_path(const Attempt *self, const WgKey *free_keys, WgKey *scratch)
{
    const Search *search = self->search;
    WgPath *path = g_new(WgPath, 1);
    *path = (WgPath){.key = *(WgKey *)self->keys->pdata[0],
                     .arcs = g_array_new(FALSE, FALSE, sizeof(guint32))};
    guint32 place = search->question->start;
    for (guint position = 0;; position++) {
        const WgArc *arc = NULL;
        WgKey key = WG_KEY_NONE;
        if (position + 1 < self->length) {
            lay_out(self, position + 1, scratch, FALSE);
            arc = choose_step(self, position, place, scratch, &key);
            lay_out(self, position + 1, scratch, TRUE);
        } else if (position + 1 == self->length) {
            arc = choose_step(self, position, place, free_keys, &key);
        } else {
            arc = wg_spread_next_hop(search->graph, free_keys, place);
        }
        if (arc == NULL)
            return path;
        guint32 number = (guint32)(arc - search->graph->arcs);
        g_array_append_val(path->arcs, number);
        place = arc->to;
    }
}

/* NULL if there is none. */
static WgPath *find_best_walk(Search *search, const Family *family, const GArray *bans)
{
    const WgGraph *graph = search->graph;
    g_autofree guint8 *is_closed = g_new0(guint8, graph->n_places + 1);
    g_autoptr(GPtrArray) layers = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    Attempt self = {.search = search,
                    .family = family,
                    .bans = bans,
                    .length = family->maps->len,
                    .is_closed = is_closed,
                    .layers = layers,
                    .keys = keys};
    g_ptr_array_set_size(keys, (int)self.length);
    for (guint position = 0; position < self.length; position++) {
        GArray *layer = position > 0
                            ? list_layer(&self, position)
                            : g_array_append_val(g_array_new(FALSE, FALSE, sizeof(guint32)),
                                                 search->question->start);
        g_ptr_array_add(layers, layer);
        if (layer->len == 0)
            return NULL;
        close_rooms(&self, position);
    }
    search->n_arcs_searched += graph->n_places + graph->first_arc[graph->n_places];
    g_autofree WgKey *free_keys = spread_freely(&self);
    g_autofree WgKey *scratch = wg_keys_new(graph);
    weigh_prefix(&self, free_keys, scratch);
    return wg_key_exists(*(WgKey *)keys->pdata[0]) ? read_path(&self, free_keys, scratch) : NULL;
}

/* The arcs of a place are in order of portal id. */
static int compare_candidates(gconstpointer first, gconstpointer second, gpointer data)
{
    const WgPath *a = ((const Candidate *)first)->path;
    const WgPath *b = ((const Candidate *)second)->path;
    if (!wg_key_equal(a->key, b->key))
        return wg_key_less(a->key, b->key) ? -1 : 1;
    for (guint i = 0; i < a->arcs->len; i++)
        if (item(a->arcs, i) != item(b->arcs, i))
            return item(a->arcs, i) < item(b->arcs, i) ? -1 : 1;
    return 0;
}

/* Takes `bans`. */
static void attempt(Search *self, Family *family, GArray *bans)
{
    Candidate *candidate = g_new(Candidate, 1);
    *candidate =
        (Candidate){.family = family, .bans = bans, .path = find_best_walk(self, family, bans)};
    if (candidate->path != NULL)
        g_sequence_insert_sorted(self->candidates, candidate, compare_candidates, NULL);
    else
        free_candidate(candidate, NULL);
}

/* Takes both arrays. */
static void add_family(Search *self, GArray *maps, GArray *avoided)
{
    Family *family = g_new(Family, 1);
    *family = (Family){.maps = maps, .avoided = avoided};
    g_ptr_array_add(self->families, family);
    attempt(self, family, g_array_new(FALSE, FALSE, sizeof(Ban)));
}

static void split(Search *self, Family *family, const WgPath *path)
{
    g_autoptr(GArray) maps = g_array_copy(family->maps);
    family->is_split = TRUE;
    for (guint next = maps->len; next <= path->arcs->len + 1; next++) {
        guint32 map =
            next <= path->arcs->len ? self->graph->map_of[place_at(self, path, next)] : THE_END;
        GArray *avoided = next == family->maps->len ? g_array_copy(family->avoided)
                                                    : g_array_new(FALSE, FALSE, sizeof(guint32));
        add_family(self, g_array_copy(maps), g_array_append_val(avoided, map));
        g_array_append_val(maps, map);
    }
}

/* If the walk comes back to a room of its prefix, this tries the two ways to mend that. What
 * follows the prefix is a shortest path, and so has no needless loop. */
static gboolean mend(Search *self, const Candidate *candidate)
{
    const WgPath *path = candidate->path;
    for (guint first = 0; first < candidate->family->maps->len; first++) {
        guint32 room = self->room_of[place_at(self, path, first)];
        for (guint later = first + 1; later <= path->arcs->len; later++) {
            if (self->room_of[place_at(self, path, later)] != room)
                continue;
            for (int is_after = FALSE; is_after <= TRUE; is_after++) {
                Ban ban = {.position = first, .room = room, .is_after = is_after};
                attempt(self, candidate->family,
                        g_array_append_val(g_array_copy(candidate->bans), ban));
            }
            return TRUE;
        }
    }
    return FALSE;
}

/* The places of one map have the same exits in the same order. */
static gboolean reach_the_same_doors(const WgGraph *graph, guint32 a, guint32 b)
{
    const WgArc *ours = graph->arcs + graph->first_arc[a];
    const WgArc *theirs = graph->arcs + graph->first_arc[b];
    for (guint32 i = 0; i < graph->first_arc[a + 1] - graph->first_arc[a]; i++)
        if (ours[i].to != theirs[i].to ||
            (ours[i].weight == WG_BLOCKED) != (theirs[i].weight == WG_BLOCKED))
            return FALSE;
    return TRUE;
}

static guint32 find_room(const Search *self, guint32 place)
{
    const WgGraph *graph = self->graph;
    for (guint32 other = graph->first_place[graph->map_of[place]];
         other < place && self->question->skips_detours; other++)
        if (self->room_of[other] == other && reach_the_same_doors(graph, other, place) &&
            wg_key_exists(self->endings[other]) == wg_key_exists(self->endings[place]))
            return other;
    return place;
}

static gboolean collect(Search *self, GPtrArray *paths, guint count)
{
    while (paths->len < count && !g_sequence_is_empty(self->candidates)) {
        if (self->n_arcs_searched > MOST_ARCS_SEARCHED ||
            !wg_progress_go_on(self->graph->progress, NULL))
            return FALSE;
        GSequenceIter *first = g_sequence_get_begin_iter(self->candidates);
        Candidate *best = g_sequence_get(first);
        g_sequence_remove(first);
        if (!best->family->is_split && !mend(self, best)) {
            if (paths->len + 1 < count)
                split(self, best->family, best->path);
            g_ptr_array_add(paths, g_steal_pointer(&best->path));
        }
        free_candidate(best, NULL);
    }
    return TRUE;
}

GPtrArray *wg_find_alternatives(const WgPathQuestion *question, guint most, gboolean *is_complete,
                                GError **error)
{
    const WgGraph *graph = question->graph;
    g_autoptr(WgEntrances) entrances = wg_entrances_new(graph);
    g_autofree WgKey *endings = wg_goal_list_keys(question->goal, graph);
    g_autofree guint32 *room_of = g_new0(guint32, graph->n_places + 1);
    g_autoptr(GPtrArray) families = g_ptr_array_new_with_free_func(free_family);
    g_autoptr(GSequence) candidates = g_sequence_new(NULL);
    Search self = {.question = question,
                   .graph = graph,
                   .entrances = entrances,
                   .endings = endings,
                   .room_of = room_of,
                   .families = families,
                   .candidates = candidates};
    for (guint32 place = 0; place < graph->n_places; place++)
        room_of[place] = find_room(&self, place);
    add_family(&self,
               g_array_append_val(g_array_new(FALSE, FALSE, sizeof(guint32)),
                                  graph->map_of[question->start]),
               g_array_new(FALSE, FALSE, sizeof(guint32)));
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(free_path);
    *is_complete = collect(&self, paths, most + 1);
    g_sequence_foreach(candidates, free_candidate, NULL);
    if (paths->len > 0)
        g_ptr_array_remove_index(paths, 0);
    return wg_progress_go_on(graph->progress, error) ? g_steal_pointer(&paths) : NULL;
}
