/* An atlas as a scene, whose cards are its tiles. It is painted and pointed at like any other. */
#pragma once

#include "draw/scene.h"

/* Zoomed out this far, branches are folded: their tiles have no room for names. */
#define WG_ZOOM_FOR_BRANCHES 0.3

typedef struct {
    const WgAtlas *atlas; /* these two may be of an earlier world */
    const WgTrail *trail; /* NULL without a route */
    gboolean folds;
    const WgSelection *unfolded; /* a branch stays open if it or its host has one of these maps */
} WgAtlasStaging;

/* `filter` and `home` may be NULL. */
WgScene *wg_scene_new_for_atlas(const WgWorld *world, const WgFilter *filter,
                                const WgAtlasStaging *staging, const char *home);

/* The same tiles with another route, whose maps may be folded. It takes almost no time. */
WgScene *wg_scene_new_retraced(const WgScene *self, const WgTrail *trail);

/* Where a cell of a card is drawn, and which cell is at a point. */
WgVector wg_card_locate_cell(const WgCard *self, WgPoint cell);
WgPoint wg_card_find_cell(const WgCard *self, WgVector point);

/* The card that shows this very map; NULL if it is hidden or folded. */
const WgCard *wg_scene_tile(const WgScene *self, const char *map_id);

/* The cells of a door as they are drawn; empty if it has none or its map is not shown. */
WgBox wg_scene_locate_door(const WgScene *self, const WgDoor *door);
const WgDoor *wg_scene_door_at(const WgScene *self, WgVector point, double reach);

/* From where a portal stands to where it lands: an arc, unless it steps across a border between
 * tiles that touch. FALSE if either end is hidden. */
gboolean wg_scene_trace_portal(const WgScene *self, const WgPortal *portal, WgCurve *curve);
