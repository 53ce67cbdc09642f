/* The sticky notes of a scene, placed and with their lines broken. They never change. */
#pragma once

#include "draw/paint.h"

typedef struct {
    const WgSticky *sticky;
    WgBox box;
    const WgCard *card; /* that it is tied to, or NULL */
    GPtrArray *lines;
    gboolean is_cut; /* it has more text than it shows */
} WgSlip;

struct WgStickies {
    WgScene *scene;
    WgSlip *slips;
    guint n_slips;
    double scale; /* of a note against its size in the graph */
    WgBox bounds;
};

/* A note shows if its map does, and a free one if the map nearest to it does. */
WgStickies *wg_stickies_new(const WgScene *scene, WgPen *pen);

/* The same, with letters of at least this size, and clear of the cards if that enlarges them. It
 * has none if they would dwarf the maps. */
WgStickies *wg_stickies_new_legible(const WgScene *scene, WgPen *pen, double letter_size);
WgStickies *wg_stickies_ref(const WgStickies *self);
void wg_stickies_unref(WgStickies *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgStickies, wg_stickies_unref)

/* The centre for a new note that is tied to `card`: clear of the other notes, and of the cards
 * too, unless that would take it far across an atlas's land. */
WgVector wg_stickies_find_place(const WgStickies *self, const WgCard *card);

/* The topmost; NULL if there is none. */
const WgSlip *wg_stickies_at(const WgStickies *self, WgVector point);

/* Empty if none is selected. */
WgBox wg_stickies_bound_selection(const WgStickies *self, const WgSelection *selection);

/* The place in the whole graph that lies by the same map as this point of the scene. */
WgVector wg_scene_to_graph(const WgScene *scene, WgVector point);

/* Changes a note so that this scene will show it at `centre`. */
void wg_sticky_put(WgSticky *self, const WgScene *scene, WgVector centre);

/* Moves the selected notes from where they are here, but not those that their map will carry. */
void wg_stickies_move(const WgStickies *self, WgWorld *draft, const WgSelection *selection,
                      WgVector shift);

/* Puts pasted maps at the free place nearest to `target`, and pasted notes as they lay by them. */
void wg_arrange_pasted(WgWorld *draft, const WgSelection *pasted, WgVector target);

/* `selection` may be NULL. */
void wg_paint_stickies(const WgPainting *painting, const WgSelection *selection);
