/* A world as one HTML file that needs nothing else. page/data.js describes the data in it. */
#pragma once

#include "routes/model.h"

typedef struct {
    guint n_maps;
    guint n_portals;
    guint n_notes;  /* of maps and portals, and those on the canvas */
    guint n_fields; /* members of `extra`, over all maps and portals */
} WgWebContents;

/* What the page of this view holds. */
WgWebContents wg_web_page_count(const WgWorld *world, const WgView *view);

/* The same as a sentence to a line, which also say what is left out. */
char *wg_web_page_describe(const WgWorld *world, const WgView *view);

/* A copy of the world to paint, without sticky notes if the view hides them. */
WgWorld *wg_web_page_censor(const WgWorld *world, const WgView *view);

/* Resets the choices in `view` that a page has no use for. */
void wg_web_page_trim_view(WgView *view);

/* Refuses, without slow work, a view of a part of the world and a world with too many maps or
 * portals for a route table. */
gboolean wg_web_page_check(const WgRouteContext *context, const WgView *view, GError **error);

/* Blocks. The view must have passed that check, and the maps must have places. `places` gets a
 * WgMapPlace for each map, in the style that the page opens in. */
GBytes *wg_web_page_generate(const WgRouteContext *context, const WgView *view, GArray *places,
                             GPtrArray *warnings, GError **error);
