/* The files that Waygate opened or saved lately, kept in the desktop's own list. */
#pragma once

#include "app/widgets.h"

void wg_recent_add(const char *path);

/* Paths, newest first. */
GPtrArray *wg_recent_list(void);

/* The folder of `path` for display, with "~" for the home folder. */
char *wg_recent_describe_folder(const char *path);

/* Calls `callback` with `object` when the list changes, for as long as that lives. */
void wg_recent_observe(GCallback callback, gpointer object);
