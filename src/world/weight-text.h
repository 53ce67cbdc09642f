/* Weights as people see them. In a world with a speed each is a time, such as "4:35". */
#pragma once

#include "world/world.h"

static inline gboolean wg_world_is_timed(const WgWorld *world)
{
    return world->speed != WG_UNSET;
}

/* In thousandths of a second, for a timed world. */
WgWeight wg_weight_to_seconds(const WgWorld *world, WgWeight weight);

/* Without a speed it is exact: for the command line, and for numbers that are compared. */
WgDigits wg_weight_spell(const WgWorld *world, WgWeight weight);

/* Without a speed it is rounded: for the window and pictures. */
WgDigits wg_weight_show(const WgWorld *world, WgWeight weight);

/* What weights count under a model, such as "cells". NULL in a timed world. */
const char *wg_weight_unit(const WgWorld *world, WgModel model, WgWeight weight);

/* Rounded, and with that unit. */
char *wg_weight_describe(const WgWorld *world, WgModel model, WgWeight weight);
