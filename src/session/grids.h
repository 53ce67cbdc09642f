/* Giving a map a grid from a file, and taking one away. Each is one undo step. */
#pragma once

#include "session/session.h"

/* The file is read by a worker first; the user is told if it is no grid. */
void wg_session_attach_grid(WgSession *self, const char *map_id, const char *path);

void wg_session_remove_grid(WgSession *self, const char *map_id);
