/* What was nearly understood in Tiled maps, gathered so that each cause is said once. */
#pragma once

#include "formats/tiled/tiled-map.h"

typedef enum {
    WG_TILED_DOUBT_CLASS,        /* it has a target; the word is its class */
    WG_TILED_DOUBT_NO_CLASS,     /* it has a target */
    WG_TILED_DOUBT_TARGET_NAME,  /* the word is the property that seems meant */
    WG_TILED_DOUBT_X_NAME,       /* likewise */
    WG_TILED_DOUBT_Y_NAME,       /* likewise */
    WG_TILED_DOUBT_HALF_LANDING, /* the word is the property that is missing */
    WG_TILED_DOUBT_TWO_MAPS,     /* the word is the stem that they share */
    WG_TILED_DOUBT_LOST_FILE,    /* the word is the template or tileset */
    WG_TILED_DOUBT_ORIENTATION,
    WG_TILED_DOUBT_WALLS,      /* the word is the layer's name */
    WG_TILED_DOUBT_NO_PORTALS, /* the word is a class that was seen; said only as a last resort */
    WG_TILED_N_DOUBTS,
} WgTiledDoubt;

/* What portals are called, and their properties. */
typedef struct {
    const char *classes; /* with commas between; "*" is any object that has a target */
    const char *to;
    const char *to_x;
    const char *to_y;
} WgTiledRoles;

typedef struct WgTiledDoubts WgTiledDoubts;

WgTiledDoubts *wg_tiled_doubts_new(void);
void wg_tiled_doubts_free(WgTiledDoubts *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgTiledDoubts, wg_tiled_doubts_free)

/* `word` may be NULL. `place` must last until the doubts are said. */
void wg_tiled_doubts_note(WgTiledDoubts *self, WgTiledDoubt kind, WgTiledNode place,
                          const char *word);

void wg_tiled_doubts_say(const WgTiledDoubts *self, const WgTiledRoles *roles, gboolean has_portals,
                         GPtrArray *doubts);
