/* Which of the source's files holds a record. */
#pragma once

#include "world/world.h"

/* The absolute path of the file that has a map or a portal of `project`, which must have a source.
 * For a portal that is not written yet it is that of its map. It reads the source, and blocks. */
char *wg_project_locate(const WgWorld *project, gconstpointer record, GError **error);
