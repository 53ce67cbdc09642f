/* Private to the two files that put words and badges on an atlas, each where it covers no other.
 * All of this is in pixels, from the atlas's own origin. */
#pragma once

#include "draw/atlas-paint.h"
#include "draw/labels.h"

#include <math.h>

#define LINE_SHARE 1.5 /* of its size: what a line of Chinese takes */
#define INSET 4
#define PIXELS_FOR_NAMES 46
#define PIXELS_FOR_COUNTS 24 /* on landmarks; other maps need those for marks */

static inline double find_inset(WgBox tile)
{
    return CLAMP(tile.width / 30, 2.5, 8);
}

static inline WgLettering letter(WgLabels *self, double size, gboolean bold, double most_width)
{
    /* Whole sizes and a few widths, so that the pen's laid-out text serves many zooms. */
    return (WgLettering){round(size), bold, 10 * floor(most_width / 10), TRUE,
                         self->painting->palette->paper};
}

/* Its mark, its count of folded maps, and its problem. */
void wg_atlas_badge_tile(WgLabels *self, const WgCard *card);

/* Close up, since many maps share a name. */
void wg_atlas_write_id(WgLabels *self, const WgCard *card);

/* Close up, a door says where it leads, unless that is plain to see. */
void wg_atlas_name_door(WgLabels *self, const WgDoor *door);
