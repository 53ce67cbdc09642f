/* Portals that, taken too early, turn a game that can be finished into one that cannot. */
#pragma once

#include "checks/play.h"

/* These borrow from the world. */
typedef struct {
    GPtrArray *portals; /* they join the same two maps */
    GPtrArray *lacks; /* names of things that would have saved the player; none if nothing would */
    GPtrArray *walk; /* portals from home, ending with one of those; NULL unless it was asked for */
} WgSoftLock;

/* Appends to `locks`, whose elements are freed with wg_soft_lock_free(). FALSE if the search passed
 * its limit, so that there may be more. */
gboolean wg_find_soft_locks(WgPlay *play, const WgWorld *world, gboolean finds_walks,
                            GPtrArray *locks);
void wg_soft_lock_free(gpointer self);
