/* Trying every inventory would take for ever. Instead, take the largest that can come to a portal.
 * If it still wins beyond, find a few things that are enough to win there: a player who gets stuck
 * must lack one of them. So try again without each in turn, by shunning the maps that give it. */
#include "checks/soft-locks.h"

typedef struct {
    WgPlay *play;
    guint32 map;
    guint32 exit;     /* its place among the arcs of each place of the map */
    const WgArc *arc; /* one of those */
    WgThings certain; /* had by all who come to it and can still win */
    GHashTable *tried;
} Door;

typedef struct {
    const WgOuting *outing;
    const WgPlayState *state; /* at the door, and able to win; NULL if nobody comes */
    gboolean is_stuck;        /* beyond it */
} Visit;

static const WgArc *arc_from(const Door *self, guint32 place)
{
    return &self->play->graph->arcs[self->play->graph->first_arc[place] + self->exit];
}

static gboolean is_way_out(const Door *self, guint32 place)
{
    return arc_from(self, place)->weight != WG_BLOCKED &&
           self->play->zone_of[place] != self->play->zone_of[self->arc->to];
}

static Visit visit(const Door *self, WgThings shunned)
{
    WgPlay *play = self->play;
    Visit found = {.outing = wg_play_explore(play, shunned)};
    for (guint32 place = play->graph->first_place[self->map];
         place < play->graph->first_place[self->map + 1]; place++) {
        if (!is_way_out(self, place))
            continue;
        for (const WgPlayState *state = wg_outing_state(found.outing, found.outing->largest[place]);
             state != NULL; state = wg_outing_state(found.outing, state->rival)) {
            if (!wg_things_include(&state->things, &play->needs[self->arc->portal]) ||
                !wg_play_can_win(play, place, state->things))
                continue;
            found.state = state;
            found.is_stuck = !wg_play_can_win(play, self->arc->to, state->things);
            if (found.is_stuck)
                return found;
        }
    }
    return found;
}

/* As few of `things` as still win beyond the door, with all of `kept`. */
static WgThings pare_down(const Door *self, WgThings things, const WgThings *kept)
{
    for (guint thing = 0; thing < self->play->names->len; thing++)
        if (wg_things_have(&things, thing) && !wg_things_have(kept, thing) &&
            wg_play_can_win(self->play, self->arc->to, wg_things_without(things, thing)))
            things = wg_things_without(things, thing);
    return things;
}

static void find_certain_things(Door *self, const WgThings *largest)
{
    for (guint thing = 0; thing < self->play->names->len; thing++)
        if (wg_things_have(largest, thing) &&
            visit(self, wg_things_with((WgThings){0}, thing)).state == NULL)
            self->certain = wg_things_with(self->certain, thing);
}

/* Adds to `shunned` what a player must stay away from to get stuck, if there is such a way. */
static gboolean can_get_stuck(const Door *self, WgThings *shunned)
{
    if (self->play->is_spent ||
        !g_hash_table_add(self->tried, g_bytes_new(shunned, sizeof *shunned)))
        return FALSE;
    Visit found = visit(self, *shunned);
    if (found.state == NULL || found.is_stuck)
        return found.is_stuck;
    WgThings enough = pare_down(self, found.state->things, &self->certain);
    for (guint thing = 0; thing < self->play->names->len; thing++) {
        WgThings more = wg_things_with(*shunned, thing);
        if (wg_things_have(&enough, thing) && !wg_things_have(&self->certain, thing) &&
            can_get_stuck(self, &more)) {
            *shunned = more;
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean is_soft_lock(Door *self, WgThings *shunned)
{
    WgPlay *play = self->play;
    gboolean leaves_zone = FALSE;
    for (guint32 place = play->graph->first_place[self->map];
         place < play->graph->first_place[self->map + 1]; place++)
        leaves_zone |= is_way_out(self, place);
    if (!leaves_zone || wg_play_can_win(play, self->arc->to, play->needs[self->arc->portal]))
        return FALSE;
    Visit first = visit(self, *shunned);
    if (first.state == NULL || first.is_stuck)
        return first.is_stuck;
    find_certain_things(self, &first.state->things);
    if (wg_play_can_win(play, self->arc->to, self->certain))
        return FALSE;
    g_autoptr(GHashTable) tried =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    self->tried = tried;
    gboolean is_lock = can_get_stuck(self, shunned);
    self->tried = NULL;
    return is_lock;
}

static GPtrArray *list_lacks(const Door *self, const WgThings *had)
{
    const GPtrArray *names = self->play->names;
    GPtrArray *lacks = g_ptr_array_new();
    WgThings all = {0};
    for (guint thing = 0; thing < names->len; thing++)
        all = wg_things_with(all, thing);
    if (!wg_play_can_win(self->play, self->arc->to, all))
        return lacks;
    WgThings enough = pare_down(self, all, had);
    for (guint thing = 0; thing < names->len; thing++)
        if (wg_things_have(&enough, thing) && !wg_things_have(had, thing))
            g_ptr_array_add(lacks, names->pdata[thing]);
    return lacks;
}

/* The player fetches only what it takes to get there. */
static GPtrArray *find_walk(const Door *self, const WgWorld *world, WgThings shunned)
{
    WgPlay *play = self->play;
    wg_play_renew(play);
    Visit best = visit(self, shunned);
    for (guint thing = 0; thing < play->names->len && best.is_stuck; thing++) {
        if (!wg_things_have(&best.state->things, thing))
            continue;
        Visit leaner = visit(self, wg_things_with(shunned, thing));
        if (leaner.is_stuck && !play->is_spent) {
            best = leaner;
            shunned = wg_things_with(shunned, thing);
        }
    }
    GPtrArray *walk = g_ptr_array_new();
    g_ptr_array_add(walk, world->portals->records[self->arc->portal]);
    for (const WgPlayState *state = best.state; state != NULL && state->portal != WG_NO_INDEX;
         state = wg_outing_state(best.outing, state->previous))
        g_ptr_array_insert(walk, 0, world->portals->records[state->portal]);
    return walk;
}

void wg_soft_lock_free(gpointer self)
{
    WgSoftLock *lock = self;
    g_ptr_array_unref(lock->portals);
    g_ptr_array_unref(lock->lacks);
    g_clear_pointer(&lock->walk, g_ptr_array_unref);
    g_free(lock);
}

typedef struct {
    Door door;
    WgThings shunned;
    WgSoftLock *lock;
} Found;

static WgSoftLock *find_twin(const GArray *found, const Door *door)
{
    const guint32 *map_of = door->play->graph->map_of;
    for (guint i = found->len; i-- > 0 && g_array_index(found, Found, i).door.map == door->map;)
        if (map_of[g_array_index(found, Found, i).door.arc->to] == map_of[door->arc->to])
            return g_array_index(found, Found, i).lock;
    return NULL;
}

static void try_door(Door door, const WgWorld *world, GArray *found)
{
    WgThings shunned = {0};
    if (!is_soft_lock(&door, &shunned) || door.play->is_spent)
        return;
    WgSoftLock *lock = find_twin(found, &door);
    if (lock == NULL) {
        g_autoptr(GPtrArray) lacks = list_lacks(&door, &visit(&door, shunned).state->things);
        if (door.play->is_spent)
            return;
        lock = g_new(WgSoftLock, 1);
        *lock = (WgSoftLock){.portals = g_ptr_array_new(), .lacks = g_steal_pointer(&lacks)};
        g_array_append_val(found, ((Found){.door = door, .shunned = shunned, .lock = lock}));
    }
    g_ptr_array_add(lock->portals, world->portals->records[door.arc->portal]);
}

gboolean wg_find_soft_locks(WgPlay *play, const WgWorld *world, gboolean finds_walks,
                            GPtrArray *locks)
{
    const WgGraph *graph = play->graph;
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Found));
    for (guint32 map = 0; map < graph->n_maps && !play->is_spent; map++) {
        guint32 entry = wg_graph_entry(graph, map);
        if (entry == WG_NO_INDEX || map == play->goal)
            continue;
        const WgArc *arcs = &graph->arcs[graph->first_arc[entry]];
        for (guint32 exit = 0; exit < graph->first_arc[entry + 1] - graph->first_arc[entry]; exit++)
            try_door((Door){.play = play, .map = map, .exit = exit, .arc = &arcs[exit]}, world,
                     found);
    }
    gboolean is_complete = !play->is_spent;
    for (guint i = 0; i < found->len; i++) {
        const Found *one = &g_array_index(found, Found, i);
        if (finds_walks && wg_progress_go_on(graph->progress, NULL))
            one->lock->walk = find_walk(&one->door, world, one->shunned);
        g_ptr_array_add(locks, one->lock);
    }
    return is_complete;
}
