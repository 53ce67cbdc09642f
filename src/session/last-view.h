/* The route and the view that a user left a world with, as a text. It is kept in drafts and in the
 * user's state folder, and never in the project. */
#pragma once

#include "session/colouring.h"
#include "session/view-filter.h"
#include "session/viewpoint.h"

#define WG_MOST_LAST_VIEWS 100

typedef struct {
    WgRouting *routing;
    WgColouring *colouring;
    WgViewFilter *filter;
    WgViewpoint *viewpoint;
} WgViewParts;

char *wg_last_view_capture(const WgViewParts *parts);

/* Passes over what the world no longer has, and over a damaged text. */
void wg_last_view_restore(const WgViewParts *parts, const char *text);

/* What was kept for the project or source at `path`, or NULL. Blocks. */
char *wg_last_view_load(const char *path);

/* Keeps it, off the main thread. Past WG_MOST_LAST_VIEWS files, the oldest are forgotten. */
void wg_last_view_keep(const char *path, const char *text);
