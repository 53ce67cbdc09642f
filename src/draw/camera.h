/* Which part of a plane fills a rectangle of pixels. */
#pragma once

#include "graphviz/box.h"

typedef struct {
    WgVector centre;
    double zoom; /* pixels per unit */
    double width;
    double height;
} WgCamera;

static inline WgVector wg_camera_to_pixels(const WgCamera *self, WgVector point)
{
    return (WgVector){(point.x - self->centre.x) * self->zoom + self->width / 2,
                      (point.y - self->centre.y) * self->zoom + self->height / 2};
}

static inline WgVector wg_camera_from_pixels(const WgCamera *self, WgVector pixel)
{
    return (WgVector){(pixel.x - self->width / 2) / self->zoom + self->centre.x,
                      (pixel.y - self->height / 2) / self->zoom + self->centre.y};
}

static inline WgBox wg_camera_box_to_pixels(const WgCamera *self, WgBox box)
{
    WgVector centre = wg_camera_to_pixels(self, wg_box_centre(box));
    return (WgBox){centre.x, centre.y, box.width * self->zoom, box.height * self->zoom};
}

static inline WgBox wg_camera_sees(const WgCamera *self)
{
    return (WgBox){self->centre.x, self->centre.y, self->width / self->zoom,
                   self->height / self->zoom};
}

/* Centres `box` and makes it as large as it can be with `margin` pixels round it. */
static inline void wg_camera_frame(WgCamera *self, WgBox box, double margin, double most_zoom)
{
    double across = MAX(self->width - 2 * margin, self->width / 2) / MAX(box.width, 1e-3);
    double down = MAX(self->height - 2 * margin, self->height / 2) / MAX(box.height, 1e-3);
    self->centre = wg_box_centre(box);
    self->zoom = MIN(most_zoom, MIN(across, down));
}
