/* Searches over where a player stands and what they have. Nothing is used up, so having more never
 * hurts, and a search keeps only the largest inventories at each place. Play ends at the goal. */
#pragma once

#include "checks/things.h"
#include "routes/model.h"

/* Over all the searches of one WgPlay. */
#define WG_PLAY_MOST_STATES 4000000

typedef struct {
    WgThings things;
    guint32 place;
    guint32 portal;   /* these two are how it was reached; WG_NO_INDEX for the first */
    guint32 previous; /* a state */
    guint32 rival;    /* the next of the largest at its place, or WG_NO_INDEX */
    gboolean is_outdone;
} WgPlayState;

typedef struct {
    GArray *states;
    guint32 *largest; /* per place: a state, or WG_NO_INDEX */
} WgOuting;

typedef struct {
    const WgGraph *graph; /* weighed, and without the portals that nothing can open */
    guint32 start;
    guint32 goal;      /* a map */
    GPtrArray *names;  /* of the things: those that are given and needed, and not had at first */
    WgThings *gives;   /* per map */
    WgThings *needs;   /* per portal */
    guint32 *zone_of;  /* per place; within a zone, one can go anywhere with nothing */
    gboolean is_spent; /* past a limit, or cancelled. No answer counts from then on */

    /* Private. */
    guint64 n_states;
    guint64 n_steps;
    GArray **enough; /* per zone: inventories that are known to win, and to lose */
    GArray **too_few;
    GHashTable *outings;
} WgPlay;

/* `has` is what the player begins with. It borrows from the graph and the world. */
WgPlay *wg_play_new(const WgGraph *graph, const WgWorld *world, guint32 start, char *const *has);
void wg_play_free(WgPlay *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgPlay, wg_play_free)

/* Forgets its outings, and starts counting towards the limit afresh. */
void wg_play_renew(WgPlay *self);

/* Whether some walk from `place` enters the goal. */
gboolean wg_play_can_win(WgPlay *self, guint32 place, WgThings things);

/* All walks from the start that enter no map which gives any of `shunned`. It is kept for reuse. */
const WgOuting *wg_play_explore(WgPlay *self, WgThings shunned);

static inline const WgPlayState *wg_outing_state(const WgOuting *self, guint32 index)
{
    return index != WG_NO_INDEX ? &g_array_index(self->states, WgPlayState, index) : NULL;
}
