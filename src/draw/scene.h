/* A world as cards and links with their geometry, ready to be painted or pointed at. It never
 * changes, and any thread may read it. */
#pragma once

#include "draw/atlas.h"
#include "draw/curve.h"
#include "draw/filter.h"
#include "draw/folding.h"
#include "draw/trail.h"
#include "world/selection.h"

/* Below these zooms a card loses its id and marks, and then its name. */
#define WG_ZOOM_FOR_DETAIL 0.6
#define WG_ZOOM_FOR_NAMES 0.45

#define WG_FAR_TITLE_SIZE 20 /* on a card that has only its name */
#define WG_LINK_LABEL_SIZE 11.5
#define WG_WIDEST_LINK_LABEL 136

typedef struct {
    WgBox box;
    double scale; /* of `box` against a plain card: a folded region is as large as its maps were */
    const WgMap *map;           /* NULL for a folded region */
    const char *region;         /* it may be a derived one */
    int region_number;          /* in the scene's geography */
    WgColour tint;              /* the map's own colour, or else its region's */
    const WgStanding *standing; /* NULL for a folded region */
    guint n_maps;
    guint n_loops;
    guint n_links;
    gboolean is_home;
    guint n_folded; /* the maps of its branches that it stands for */

    /* In an atlas. */
    const WgTile *tile; /* NULL for a folded region */
    gboolean is_on_route;
} WgCard;

/* All the portals between two cards. Index 0 is the way from `cards[0]` to `cards[1]`. */
typedef struct {
    const WgCard *cards[2];
    const WgPortal **portals;
    guint n_portals;
    guint n_each_way[2]; /* doors */
    gboolean is_open[2];
    gboolean is_teleport;
    const WgPortal *gate; /* one that is gated, or NULL */
    double bend;
    WgCurve curve;
    WgBox bounds;
    WgBox label;        /* clear of cards and other labels; it has no width if there is none */
    gboolean is_latent; /* it is not drawn, and cannot be pointed at */
} WgLink;

typedef struct WgScene WgScene;

struct WgScene {
    WgWorld *world;
    WgGeography *geography;
    WgCard *cards;
    guint n_cards;
    WgLink *links;
    guint n_links;
    guint n_hidden; /* maps that have no card at all */
    WgBox bounds;
    gboolean is_gathered; /* the cards are drawn nearer each other than their places are */
    gboolean hides_teleports;
    WgAtlas *atlas; /* NULL for a graph; see atlas-scene.h */
    WgTrail *trail; /* in an atlas that has a route */

    /* Private. */
    const WgCard **card_of;
    const WgPortal **portals;
    GArray *outlines;
    WgScene *original; /* of a copy, which borrows its geography and portals */
};

/* `filter`, `route` and `home` may be NULL. */
WgScene *wg_scene_new(const WgWorld *world, const WgFilter *filter, const WgRoute *route,
                      const char *home);

/* The same for a camera that is far enough away for `folding`. */
WgScene *wg_scene_new_folded(const WgWorld *world, const WgFilter *filter, const WgRoute *route,
                             const char *home, const WgFolding *folding);

/* Its cards and links, for the caller to give them their geometry. */
WgScene *wg_scene_new_unplaced(const WgWorld *world, const WgFilter *filter,
                               const WgMapVisibility *visibility, const char *home);

/* With cards and links of its own, for the caller to change, and no trail. */
WgScene *wg_scene_copy(const WgScene *self);
WgScene *wg_scene_ref(const WgScene *self);
void wg_scene_unref(WgScene *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgScene, wg_scene_unref)

/* Of WgOutlineRing. The first call takes time. */
const GArray *wg_scene_get_outlines(const WgScene *self);

/* The designer's choice, or else the geography's. */
WgColour wg_scene_region_colour(const WgScene *self, int region_number);

/* These give NULL if there is none. A folded map has the card of its region or host. */
const WgCard *wg_scene_card(const WgScene *self, const char *map_id);
const WgLink *wg_scene_link(const WgScene *self, const WgCard *a, const WgCard *b);
const WgCard *wg_scene_card_at(const WgScene *self, WgVector point, double reach);
const WgLink *wg_scene_link_at(const WgScene *self, WgVector point, double reach);

/* Selects or deselects the map of a card, or all the maps folded into it. */
void wg_scene_select_card(const WgScene *self, const WgCard *card, WgSelection *selection,
                          gboolean selected);

/* How many doors it has, and what its gate needs. NULL if there is nothing to say. */
char *wg_link_dup_label(const WgLink *self);

/* Whether any of its portals is selected. */
gboolean wg_link_is_selected(const WgLink *self, const WgSelection *selection);

/* The cards of the selected maps and of the ends of the selected portals; empty if none shows. */
WgBox wg_scene_bound_selection(const WgScene *self, const WgSelection *selection);
