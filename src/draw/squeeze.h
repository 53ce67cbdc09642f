/* Moves a scene's cards and notes to suit a picture. Each gives a copy of the scene's world in
 * which they have new places, or NULL if it moves nothing. */
#pragma once

#include "draw/pen.h"
#include "draw/scene.h"

/* Takes out the empty bands between cards that are lost in their bounds. They keep their order
 * across and down. */
WgWorld *wg_squeeze_voids(const WgScene *scene, WgPen *pen);

/* Also makes the arrangement fill `size`, unless the cards would be crowded there. */
WgWorld *wg_squeeze_into(const WgScene *scene, WgPen *pen, WgVector size);

/* Stretches it one way, towards the shape of `size`, by `most` times at most. */
WgWorld *wg_squeeze_to_shape(const WgScene *scene, WgPen *pen, WgVector size, double most);

/* For an atlas: tiles that touch stay so, and each such group comes beside one that it has a link
 * with. Many that have none go in rows. */
WgWorld *wg_squeeze_tiles(const WgScene *scene);
