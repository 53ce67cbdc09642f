/* A view as a page, or as a booklet of them. These calls block, and need no display. A
 * picture must stay on the thread that made it. */
#pragma once

#include "draw/figure.h"

typedef enum {
    WG_PICTURE_PNG,
    WG_PICTURE_SVG,
    WG_PICTURE_PDF,
    WG_PICTURE_HTML, /* made by web/, and not from a WgPicture */
} WgPictureKind;

typedef struct WgPicture WgPicture;

/* With its dot. */
const char *wg_picture_extension(WgPictureKind kind);

/* By the file's extension. */
gboolean wg_picture_kind_for(const char *path, WgPictureKind *kind, GError **error);

/* See wg_figure_new(). */
WgPicture *wg_picture_new(const WgRouteContext *context, const WgView *view, const WgMarks *marks,
                          GError **error);
void wg_picture_free(WgPicture *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgPicture, wg_picture_free)

/* NULL if the view has none. */
const WgRoute *wg_picture_get_route(const WgPicture *self);

/* The route's first step that cannot be walked, or -1. */
int wg_picture_get_wall(const WgPicture *self);

/* Adds what its atlas lacks, and the images that it cannot use. */
void wg_picture_list_problems(const WgPicture *self, GPtrArray *warnings);

/* At scale 1. */
WgVector wg_picture_get_size(const WgPicture *self);

/* The view's scale, or else a good one; on a page it counts only for PNG. Fails, naming a scale
 * that fits, if it is too large, and if such a file cannot hold the picture. */
gboolean wg_picture_choose_scale(const WgPicture *self, WgPictureKind kind, double *scale,
                                 GError **error);

guint wg_picture_count_pages(const WgPicture *self);

/* A GArray of WgMapPlace for the first page, in the units of such a file. It borrows the maps. */
GArray *wg_picture_list_places(const WgPicture *self, WgPictureKind kind, double scale);

/* An ARGB image of a page, from 1, for the caller to destroy. */
cairo_surface_t *wg_picture_to_image(const WgPicture *self, guint page, double scale,
                                     GError **error);

/* The same world and view give the same bytes. */
GBytes *wg_picture_encode(const WgPicture *self, WgPictureKind kind, GError **error);
