/* What passes between layout.c and the child process, as serialised GVariants. */
#pragma once

#define WG_LAYOUT_PROGRAM "waygate-layout"

/* The engine; whether a sketch is wanted; per box its x, y, width, height and whether it is pinned;
 * per edge its ends and, for a sketch, its length. */
#define WG_LAYOUT_REQUEST "(sba(ddddb)a(uud))"

/* The centre of each box. */
#define WG_LAYOUT_REPLY "a(dd)"
