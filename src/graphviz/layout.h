/* Places plain boxes with Graphviz. Each layout gets a process of its own, because Graphviz is not
 * thread-safe, cannot be cancelled, and can crash on a valid graph. */
#pragma once

#include "base/error.h"
#include "graphviz/box.h"

#define WG_LAYOUT_PATIENCE 90
#define WG_MOST_BOXES_FOR_NEATO 80 /* as the automatic engine */

typedef enum {
    WG_ENGINE_AUTO, /* a good one for the size */
    WG_ENGINE_DOT,
    WG_ENGINE_NEATO,
    WG_ENGINE_SFDP,
} WgEngine;

typedef struct {
    guint32 from;
    guint32 to;
} WgEdge;

typedef struct {
    WgEngine engine;
    WgBox *boxes;
    const gboolean *pinned;
    guint n_boxes;
    const GArray *edges; /* of WgEdge */
    guint patience;      /* seconds, after which Graphviz is taken to hang */

    /* With a length for each edge the layout is a sketch: boxes may overlap, and neato starts from
     * where they are. May be NULL. */
    const double *lengths;
} WgLayout;

/* Moves the boxes that are not pinned; they may end up overlapping those that are. Blocks.
 * On an error no box has moved. */
gboolean wg_layout_run(const WgLayout *self, GCancellable *cancellable, GError **error);
