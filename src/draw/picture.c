#include "draw/picture.h"

#include "draw/paint.h"

#include <math.h>

#define MARGIN 48
#define FINEST_SCALE 2.0
#define COMFORTABLE_SIDE 6000.0
#define LONGEST_SIDE 16000.0
#define MOST_PIXELS 100e6

static WgCamera frame_whole(const WgPicture *self)
{
    g_autoptr(WgTrail) trail = wg_trail_new(self->scene, self->route, 1);
    WgBox box = wg_box_grow(wg_box_union(self->scene->bounds, trail->bounds), MARGIN);
    double zoom = fmin(1, fmin(LONGEST_SIDE / fmax(box.width, box.height),
                               sqrt(MOST_PIXELS / (box.width * box.height))));
    return (WgCamera){wg_box_centre(box), zoom, ceil(box.width * zoom), ceil(box.height * zoom)};
}

static cairo_status_t append_bytes(void *png, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(png, data, length);
    return CAIRO_STATUS_SUCCESS;
}

GBytes *wg_picture_to_png(const WgPicture *self, GError **error)
{
    WgCamera camera = self->camera != NULL ? *self->camera : frame_whole(self);
    double scale = CLAMP(COMFORTABLE_SIDE / fmax(camera.width, camera.height), 1, FINEST_SCALE);
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (int)(camera.width * scale), (int)(camera.height * scale));
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, scale, scale);

    g_autoptr(WgPen) pen = wg_pen_new();
    g_autoptr(WgTrail) trail = wg_trail_new(self->scene, self->route, camera.zoom);
    WgPainting painting = {pen, wg_palette(self->dark), &camera, self->scene};
    wg_pen_begin(pen, cr, &camera);
    wg_paint_world(&painting, trail->legs->len > 0);
    wg_paint_highlights(&painting, trail, NULL);
    wg_pen_end(pen);
    cairo_destroy(cr);

    g_autoptr(GByteArray) png = g_byte_array_new();
    cairo_status_t status = cairo_surface_write_to_png_stream(image, append_bytes, png);
    cairo_surface_destroy(image);
    if (status == CAIRO_STATUS_SUCCESS)
        return g_byte_array_free_to_bytes(g_steal_pointer(&png));
    wg_fail(error, WG_ERROR_FAILED, _("The picture cannot be made: %s"),
            cairo_status_to_string(status));
    return NULL;
}
