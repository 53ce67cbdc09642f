/* Gives maps their places on the canvas. These change a draft, and block while Graphviz runs. A
 * walker reads the grids that tell which way doors lead; it may be NULL. */
#pragma once

#include "graphviz/layout.h"
#include "routes/walker.h"
#include "world/selection.h"

#define WG_CARD_HEIGHT 46
#define WG_WIDEST_CARD 220
#define WG_CARD_ICON_WIDTH 20

/* A map's card, at the origin if it has no place yet. Its width is estimated from the text and not
 * measured, so that a saved layout is free of overlaps whatever fonts a machine has. */
WgBox wg_card_box(const WgWorld *world, const WgMap *map);
double wg_card_width(const char *title, const char *subtitle);

/* About how wide bold text is, against its size. */
double wg_estimate_ems(const char *text);

/* Lays out the selected maps, or all if `selection` is NULL. Pinned maps and the unselected stay,
 * and the others are pushed clear of them. On an error the draft is unchanged. */
gboolean wg_arrange(WgWorld *draft, WgEngine engine, const WgSelection *selection, WgWalker *walker,
                    GCancellable *cancellable, GError **error);

/* Places the maps that have no place, and moves no other. If Graphviz fails, it warns and puts
 * them beside their neighbours. */
void wg_arrange_unplaced(WgWorld *draft, WgWalker *walker, GCancellable *cancellable,
                         GPtrArray *warnings);

/* The same without Graphviz; it does not block. */
void wg_arrange_beside_neighbours(WgWorld *draft);

/* Puts the selected maps, as one block, at the free place nearest to `target`. They are
 * new or copied, so the atlas will find its own places for them. */
void wg_arrange_block(WgWorld *draft, const WgSelection *selection, WgVector target);

/* Moves each selected map that covers another just clear of it. Pins stay as they are. */
void wg_arrange_nudge(WgWorld *draft, const WgSelection *selection);

/* Moves the selected maps by `stride`, as often as it takes to be clear of others, and pins them.
 */
void wg_arrange_stride(WgWorld *draft, const WgSelection *selection, WgPoint stride);
