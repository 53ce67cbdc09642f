/* A world as the text of a project file, and back. */
#pragma once

#include "base/text.h"
#include "world/world.h"

/* The world has no folder yet, and its painted grids are only named. */
WgWorld *wg_world_from_text(const WgText *text, GError **error);

/* The text that would be saved in the world's own folder, without painted grids. */
char *wg_world_file_to_text(const WgWorld *world);
