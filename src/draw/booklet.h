/* The pages that follow a world's own: one for each region, and an index of maps. */
#pragma once

#include "draw/plate.h"

typedef struct WgBooklet WgBooklet;

/* A copy of the world in which every map has a region. */
WgWorld *wg_booklet_divide(const WgWorld *world);

/* Blocks. `cover` is the first page, of a world that was so divided. */
WgBooklet *wg_booklet_new(const WgPlate *cover, const WgRouteContext *context, WgPen *pen,
                          GError **error);
void wg_booklet_free(WgBooklet *self);

/* Pages are numbered from 1, which is the cover. */
guint wg_booklet_count_pages(const WgBooklet *self);

/* Without paper. The cover gets only its number. */
void wg_booklet_paint(const WgBooklet *self, WgPen *pen, guint page);

/* The title of the part that begins on this page; NULL if none does. */
const char *wg_booklet_get_heading(const WgBooklet *self, guint page);
