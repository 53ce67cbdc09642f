/* All of a map's portals in one cell: "[[12,30,8],[40,2,9]]", "{{12,30,8}}" or "12,30,8;40,2,9". */
#pragma once

#include "world/world.h"

typedef struct {
    char *text;
    WgPortal *portal; /* NULL if it cannot be read */
} WgPackedEntry;

/* A GArray of WgPackedEntry. */
GArray *wg_packed_read(const char *cell, const char *from);
gboolean wg_packed_is_plausible(const char *cell);

/* These two write in the style of `sample`, which is another cell and may be empty. */
char *wg_packed_spell_entry(const WgPortal *portal, const char *sample);
char *wg_packed_join(const GPtrArray *entries, const char *sample);

/* A new portal, as it would be read back; its target is empty if it would not be. */
WgPortal *wg_packed_hold(const WgPortal *portal);
