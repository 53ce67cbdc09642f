#include "checks/play.h"

#include "routes/groups.h"

#include <string.h>

/* Comparisons of inventories, which outnumber the states where a place has many. */
#define MOST_STEPS (G_GUINT64_CONSTANT(100) * WG_PLAY_MOST_STATES)

static void free_outing(gpointer data)
{
    WgOuting *outing = data;
    g_array_unref(outing->states);
    g_free(outing->largest);
    g_free(outing);
}

static void add_words(GHashTable *set, char *const *words)
{
    for (; words != NULL && *words != NULL; words++)
        g_hash_table_add(set, *words);
}

static WgThings to_things(GHashTable *numbers, char *const *words)
{
    WgThings things = {0};
    for (; words != NULL && *words != NULL; words++) {
        guint number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, *words));
        if (number > 0 && number <= WG_MOST_THINGS)
            things = wg_things_with(things, number - 1);
    }
    return things;
}

static void number_things(WgPlay *self, const WgWorld *world, char *const *has)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < world->portals->length; i++)
        add_words(wanted, ((const WgPortal *)world->portals->records[i])->needs);
    for (; has != NULL && *has != NULL; has++)
        g_hash_table_remove(wanted, *has);
    for (guint i = 0; i < world->maps->length; i++) {
        char *const *gives = ((const WgMap *)world->maps->records[i])->gives;
        for (char *const *name = gives; name != NULL && *name != NULL; name++) {
            if (!g_hash_table_remove(wanted, *name))
                continue;
            g_ptr_array_add(self->names, *name);
            g_hash_table_insert(numbers, *name, GUINT_TO_POINTER(self->names->len));
        }
        self->gives[i] = to_things(numbers, gives);
    }
    for (guint i = 0; i < world->portals->length; i++)
        self->needs[i] = to_things(numbers, ((const WgPortal *)world->portals->records[i])->needs);
    self->is_spent = self->names->len > WG_MOST_THINGS;
}

static guint32 *find_zones(const WgPlay *self)
{
    WgGraph free_ways = *self->graph;
    gsize n_arcs = free_ways.first_arc[free_ways.n_places];
    g_autofree WgArc *arcs = g_memdup2(free_ways.arcs, (n_arcs + 1) * sizeof *arcs);
    for (gsize i = 0; i < n_arcs; i++)
        if (wg_things_count(&self->needs[arcs[i].portal]) > 0 ||
            free_ways.map_of[arcs[i].to] == self->goal)
            arcs[i].weight = WG_BLOCKED;
    free_ways.arcs = arcs;
    return wg_graph_find_groups(&free_ways);
}

WgPlay *wg_play_new(const WgGraph *graph, const WgWorld *world, guint32 start, char *const *has)
{
    WgPlay *self = g_new(WgPlay, 1);
    *self = (WgPlay){.graph = graph,
                     .start = start,
                     .goal = (guint32)wg_list_index_of(world->maps, world->goal),
                     .names = g_ptr_array_new(),
                     .gives = g_new0(WgThings, world->maps->length + 1),
                     .needs = g_new0(WgThings, world->portals->length + 1),
                     .enough = g_new0(GArray *, graph->n_places + 1),
                     .too_few = g_new0(GArray *, graph->n_places + 1),
                     .outings = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                      (GDestroyNotify)g_bytes_unref, free_outing)};
    number_things(self, world, has);
    self->zone_of = find_zones(self);
    return self;
}

void wg_play_free(WgPlay *self)
{
    for (guint32 zone = 0; zone < self->graph->n_places; zone++) {
        g_clear_pointer(&self->enough[zone], g_array_unref);
        g_clear_pointer(&self->too_few[zone], g_array_unref);
    }
    g_hash_table_unref(self->outings);
    g_ptr_array_unref(self->names);
    g_free(self->enough);
    g_free(self->too_few);
    g_free(self->zone_of);
    g_free(self->gives);
    g_free(self->needs);
    g_free(self);
}

void wg_play_renew(WgPlay *self)
{
    g_hash_table_remove_all(self->outings);
    self->n_states = 0;
    self->n_steps = 0;
    self->is_spent = FALSE;
}

static void remember(GArray **known, const WgThings *things)
{
    if (*known == NULL)
        *known = g_array_new(FALSE, FALSE, sizeof(WgThings));
    g_array_append_val(*known, *things);
}

static gboolean is_known_to_win(WgPlay *self, guint32 place, const WgThings *things)
{
    const GArray *enough = self->enough[self->zone_of[place]];
    for (guint i = 0; enough != NULL && i < enough->len; i++, self->n_steps++)
        if (wg_things_include(things, &g_array_index(enough, WgThings, i)))
            return TRUE;
    return self->graph->map_of[place] == self->goal;
}

static gboolean is_known_to_lose(WgPlay *self, guint32 place, const WgThings *things)
{
    const GArray *too_few = self->too_few[self->zone_of[place]];
    for (guint i = 0; too_few != NULL && i < too_few->len; i++, self->n_steps++)
        if (wg_things_include(&g_array_index(too_few, WgThings, i), things))
            return TRUE;
    return FALSE;
}

typedef struct {
    WgPlay *play;
    WgOuting *outing;
    WgThings shunned;
    gboolean seeks_goal;
    WgQueue queue;
} Search;

/* Takes the smaller inventories at its place off the list. FALSE if one there is as large. */
static gboolean outdo_rivals(const Search *self, const WgPlayState *state)
{
    guint32 *link = &self->outing->largest[state->place];
    for (; *link != WG_NO_INDEX; self->play->n_steps++) {
        WgPlayState *rival = &g_array_index(self->outing->states, WgPlayState, *link);
        if (wg_things_include(&rival->things, &state->things))
            return FALSE;
        rival->is_outdone = wg_things_include(&state->things, &rival->things);
        if (rival->is_outdone)
            *link = rival->rival;
        else
            link = &rival->rival;
    }
    return TRUE;
}

/* Larger inventories go first, so that they outdo the smaller before those spread. */
static void arrive(Search *self, WgPlayState state, WgKey key)
{
    const WgThings *gifts = &self->play->gives[self->play->graph->map_of[state.place]];
    if (wg_things_meet(gifts, &self->shunned))
        return;
    if (!wg_things_include(&state.things, gifts)) {
        state.things = wg_things_unite(state.things, gifts);
        key.weight = WG_MOST_THINGS - wg_things_count(&state.things);
    }
    if (!outdo_rivals(self, &state))
        return;
    state.rival = self->outing->largest[state.place];
    self->outing->largest[state.place] = self->outing->states->len;
    wg_queue_push(&self->queue, key, self->outing->states->len);
    g_array_append_val(self->outing->states, state);
    self->play->n_states++;
}

static void leave(Search *self, guint32 index, WgKey key)
{
    const WgGraph *graph = self->play->graph;
    WgPlayState state = *wg_outing_state(self->outing, index);
    for (const WgArc *arc = graph->arcs + graph->first_arc[state.place];
         arc < graph->arcs + graph->first_arc[state.place + 1]; arc++)
        if (arc->weight != WG_BLOCKED &&
            wg_things_include(&state.things, &self->play->needs[arc->portal]))
            arrive(self,
                   (WgPlayState){.things = state.things,
                                 .place = arc->to,
                                 .portal = arc->portal,
                                 .previous = index},
                   wg_key_add(key, 0, 1));
}

static WgOuting *outing_new(const WgGraph *graph)
{
    gsize size = (graph->n_places + 1) * sizeof(guint32);
    WgOuting *outing = g_new(WgOuting, 1);
    *outing = (WgOuting){.states = g_array_new(FALSE, FALSE, sizeof(WgPlayState)),
                         .largest = memset(g_malloc(size), 0xFF, size)};
    return outing;
}

/* The state that is known to win, if one was sought and found; otherwise WG_NO_INDEX. */
static guint32 search(Search *self, guint32 place, WgThings things)
{
    WgPlay *play = self->play;
    WgKey key = {WG_MOST_THINGS - wg_things_count(&things), 0};
    play->n_steps += play->graph->n_places;
    play->is_spent |= !wg_progress_go_on(play->graph->progress, NULL);
    arrive(self,
           (WgPlayState){
               .things = things, .place = place, .portal = WG_NO_INDEX, .previous = WG_NO_INDEX},
           key);
    for (guint32 index = 0; !play->is_spent && wg_queue_pop(&self->queue, &key, &index);) {
        const WgPlayState *state = wg_outing_state(self->outing, index);
        if (state->is_outdone)
            continue;
        if (self->seeks_goal && is_known_to_win(play, state->place, &state->things))
            return index;
        if (play->graph->map_of[state->place] != play->goal &&
            !(self->seeks_goal && is_known_to_lose(play, state->place, &state->things)))
            leave(self, index, key);
        play->is_spent = play->n_states > WG_PLAY_MOST_STATES || play->n_steps > MOST_STEPS;
    }
    return WG_NO_INDEX;
}

/* Each state on a winning walk wins with just what the rest of it needs and does not find. */
static void learn_from_win(WgPlay *self, const WgOuting *outing, const WgPlayState *state)
{
    WgThings needed = {0};
    if (self->graph->map_of[state->place] != self->goal)
        needed = state->things;
    for (; state != NULL; state = wg_outing_state(outing, state->previous)) {
        const WgThings *gifts = &self->gives[self->graph->map_of[state->place]];
        for (int i = 0; i < WG_THING_WORDS; i++)
            needed.words[i] &= ~gifts->words[i];
        if (!is_known_to_win(self, state->place, &needed))
            remember(&self->enough[self->zone_of[state->place]], &needed);
        if (state->portal != WG_NO_INDEX)
            needed = wg_things_unite(needed, &self->needs[state->portal]);
    }
}

gboolean wg_play_can_win(WgPlay *self, guint32 place, WgThings things)
{
    if (is_known_to_win(self, place, &things))
        return TRUE;
    if (self->is_spent || is_known_to_lose(self, place, &things))
        return FALSE;
    Search attempt = {.play = self, .outing = outing_new(self->graph), .seeks_goal = TRUE};
    guint32 winner = search(&attempt, place, things);
    if (winner != WG_NO_INDEX)
        learn_from_win(self, attempt.outing, wg_outing_state(attempt.outing, winner));
    else if (!self->is_spent)
        remember(&self->too_few[self->zone_of[place]], &things);
    wg_queue_clear(&attempt.queue);
    free_outing(attempt.outing);
    return winner != WG_NO_INDEX;
}

const WgOuting *wg_play_explore(WgPlay *self, WgThings shunned)
{
    g_autoptr(GBytes) key = g_bytes_new(&shunned, sizeof shunned);
    const WgOuting *known = g_hash_table_lookup(self->outings, key);
    if (known != NULL)
        return known;
    Search attempt = {.play = self, .outing = outing_new(self->graph), .shunned = shunned};
    self->n_states += self->graph->n_places / 8; /* for the memory that it keeps */
    search(&attempt, self->start, (WgThings){0});
    wg_queue_clear(&attempt.queue);
    g_hash_table_insert(self->outings, g_steal_pointer(&key), attempt.outing);
    return attempt.outing;
}
