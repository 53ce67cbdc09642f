/* Brings a scene's cards nearer each other, for a picture. Each gives a copy of the scene's world
 * in which its maps have new places. */
#pragma once

#include "draw/scene.h"

/* Takes out the empty bands between cards, which keep their order across and down. NULL if they
 * are not lost in their bounds as it is. */
WgWorld *wg_squeeze_voids(const WgScene *scene);

/* Also stretches the arrangement to fill `size`. NULL if the cards would be crowded there. */
WgWorld *wg_squeeze_into(const WgScene *scene, WgVector size);

/* For an atlas: tiles that touch stay so, and each such group comes beside one that it has a link
 * with. NULL if all are one group. */
WgWorld *wg_squeeze_tiles(const WgScene *scene);
