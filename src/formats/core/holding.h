/* A whole world, as a file can hold it. */
#pragma once

#include "formats/core/capacity.h"

/* The part of `world` that has a place, with a warning on what is left out. Refuses, listing them,
 * records that could be written only by inventing or garbling something, unless they are in
 * `present`, the file as it is, which may be NULL. */
WgWorld *wg_capacity_hold(const WgCapacity *capacity, const WgWorld *world, const WgSynced *present,
                          GPtrArray *warnings, GError **error);
