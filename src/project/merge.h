/* Merging three versions of a project file, as git asks a merge driver to. These calls block. */
#pragma once

#include "formats/sync/branches.h"

/* `paths` has a file for each side, and the base's may be empty. They can have any names and be in
 * any folder, so grid files are not looked at. With `preferred` our side or theirs, that side wins
 * the conflicts; with WG_SIDE_BASE, our file is written only if there are none. */
WgMerge *wg_project_merge(char *const *paths, WgSide preferred, GError **error);
