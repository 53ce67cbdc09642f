/* Which encoding a source's files are read in, and saying so when that was assumed. */
#pragma once

#include "base/text.h"
#include "formats/core/doubt.h"
#include "world/world.h"

/* In the encoding that `options` name, if they name one. */
WgText *wg_encoding_decode(const char *path, GBytes *bytes, const WgReadOptions *options,
                           GError **error);

/* Adds a doubt if `text`, which may be NULL, was only assumed to be GB18030. It quotes one of the
 * world's names, so call it once those are read. */
void wg_encoding_say_assumption(const WgText *text, const WgWorld *world, GPtrArray *doubts);
