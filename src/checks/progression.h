/* The order in which a world opens up, and whether it can be finished. It never changes.
 * The player begins at home with what the profile has; without one, level gates are open. */
#pragma once

#include "checks/soft-locks.h"

/* These borrow from the world. */
typedef struct {
    GPtrArray *maps;  /* in file order */
    GPtrArray *gains; /* names */
} WgStage;

typedef enum {
    WG_ENDING_UNKNOWN, /* there is no goal, or the search passed its limit */
    WG_ENDING_REACHED,
    WG_ENDING_UNREACHED,
} WgEnding;

typedef struct {
    WgWorld *world;
    GPtrArray *stages;
    guint *stage_of;     /* per map, from 1; 0 if it is in none */
    GPtrArray *left_out; /* the maps that are in none */
    GPtrArray *shut;     /* the gated portals that would lead from a stage to one of those */
    WgEnding ending;
    GPtrArray *soft_locks;
    gboolean is_complete;
} WgProgression;

/* Blocks. `finds_walks` adds the walk into each soft-lock, which takes longer. */
WgProgression *wg_progression_new(const WgRouteContext *context, gboolean finds_walks,
                                  GError **error);
void wg_progression_free(WgProgression *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgProgression, wg_progression_free)

gboolean wg_world_gives_things(const WgWorld *world);

/* A sentence on whether the game can be finished. */
char *wg_progression_describe_ending(const WgProgression *self);

/* A sentence on the limit that was passed; NULL if it is complete. */
char *wg_progression_describe_limit(const WgProgression *self);

char *wg_progression_describe_shut(const WgProgression *self, const WgPortal *portal);

char *wg_soft_lock_describe(const WgSoftLock *self, const WgWorld *world);

/* "Harbour → Market → Pit" */
char *wg_soft_lock_describe_walk(const WgSoftLock *self, const WgWorld *world);
