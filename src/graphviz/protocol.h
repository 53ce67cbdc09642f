/* What passes between layout.c and the child process, as serialised GVariants. */
#pragma once

#define WG_LAYOUT_PROGRAM "waygate-layout"

/* The engine; per box its x, y, width, height and whether it is pinned; the edges. */
#define WG_LAYOUT_REQUEST "(sa(ddddb)a(uu))"

/* The centre of each box. */
#define WG_LAYOUT_REPLY "a(dd)"
