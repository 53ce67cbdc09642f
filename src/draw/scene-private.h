/* The parts of making a scene. */
#pragma once

#include "draw/scene.h"

/* Once it has its cards. */
void wg_scene_add_links(WgScene *self);

/* Once the cards lie where they will. Links that are seen only from afar need no labels. */
void wg_scene_shape_links(WgScene *self, gboolean from_afar);

/* These two draw cards that lie far apart together, and say so in `is_gathered`. */
void wg_scene_gather_round(WgScene *self, WgVector centre);
void wg_scene_gather_route(WgScene *self, const WgRoute *route);
