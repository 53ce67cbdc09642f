/* The files that Waygate opened or saved lately, kept in the desktop's own list. */
#pragma once

#include "app/widgets.h"

void wg_recent_add(const char *path);

/* Paths, newest first. All windows share it. */
GtkStringList *wg_recent_get_list(void);

/* The folder of `path` for display, with "~" for the home folder. */
char *wg_recent_describe_folder(const char *path);
