/* Private to the two files that put words and badges on an atlas, each where it covers no other.
 * All of this is in pixels, from the atlas's own origin. */
#pragma once

#include "draw/atlas-paint.h"

#include <math.h>

#define LEAST_SIZE 10.0
#define LINE_SHARE 1.5 /* of its size: what a line of Chinese takes */
#define INSET 4
#define PIXELS_FOR_NAMES 46
#define PIXELS_FOR_COUNTS 24 /* on landmarks; other maps need those for marks */

typedef struct {
    const WgPainting *painting;
    WgRoom *room;
    WgBox window;
    gboolean paints; /* and does not only take room */
} Labelling;

static inline WgBox to_pixels(const Labelling *self, WgBox box)
{
    double zoom = self->painting->camera->zoom;
    return (WgBox){box.x * zoom, box.y * zoom, box.width * zoom, box.height * zoom};
}

static inline double find_inset(WgBox tile)
{
    return CLAMP(tile.width / 30, 2.5, 8);
}

static inline gboolean take(const Labelling *self, WgBox box)
{
    if (!wg_box_holds(self->window, box) || !wg_room_is_free(self->room, box))
        return FALSE;
    wg_room_take(self->room, box);
    return TRUE;
}

static inline WgLettering letter(const Labelling *self, double size, gboolean bold,
                                 double most_width)
{
    /* Whole sizes and a few widths, so that the pen's laid-out text serves many zooms. */
    return (WgLettering){round(size), bold, 10 * floor(most_width / 10), TRUE,
                         self->painting->palette->paper};
}

/* Its mark, its count of folded maps, and its problem. */
void wg_labelling_badge_tile(const Labelling *self, const WgCard *card);

/* Close up, since many maps share a name. */
void wg_labelling_write_id(const Labelling *self, const WgCard *card);

/* Close up, a door says where it leads, unless that is plain to see. */
void wg_labelling_name_door(const Labelling *self, const WgDoor *door);
