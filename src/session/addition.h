/* A new map, new portals, or a new map and the portals to it, as one undo step. */
#pragma once

#include "graphviz/box.h"
#include "session/document.h"

typedef struct {
    gboolean adds_map;
    const char *name;
    WgVector position;

    const char *from; /* NULL for no portals */
    const char *to;   /* the id of the new map, if there is one */
    gboolean one_way;
    WgPoint at;
    WgPoint land;
} WgAddition;

/* Selects what it adds. */
gboolean wg_addition_commit(const WgAddition *self, WgDocument *document, GError **error);

/* Whether a new portal should be given cells; and whether the source could not hold it without. */
gboolean wg_world_uses_cells(const WgWorld *world);
gboolean wg_world_needs_cells(const WgWorld *world);
