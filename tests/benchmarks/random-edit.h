/* Edits such as a designer makes, to measure the answer to. */
#pragma once

#include "routes/walker.h"

typedef enum {
    EDIT_COST,
    EDIT_MOVE_PORTAL,
    EDIT_ADD_PORTAL,
    EDIT_DELETE_PORTAL,
    EDIT_DISABLE_MAP,
    EDIT_DELETE_MAP,
    EDIT_PAINT_WALL, /* the last, since it needs a world with grids */
    N_EDIT_KINDS,
} EditKind;

/* Works on a random portal or the map that it stands in, so busy maps are edited most. */
void edit_at_random(WgWorld *draft, EditKind kind, WgWalker *walker, GRand *rand);
