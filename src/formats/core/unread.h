/* The lines of a source that were not understood, which its project keeps as "file:7: cause". */
#pragma once

#include "formats/core/format.h"

/* Those of the reading's warnings that cite a line, without their folders. NULL if none does. */
GStrv wg_unread_list(const WgReading *reading);

/* The messages of `present` on lines that `past` has none on, wherever they have moved to. They are
 * borrowed. Either list may be NULL. */
GPtrArray *wg_unread_find_new(char *const *past, char *const *present);

/* "file:7" */
char *wg_unread_dup_place(const char *message);
