/* Changes to one of Tiled's files, in XML or JSON, that leave every other byte as it is. New values
 * are in the shape of the JSON, and are taken. */
#pragma once

#include "formats/tiled/tiled-file.h"

typedef struct WgTiledPatch WgTiledPatch;

WgTiledPatch *wg_tiled_patch_new(const WgTiledFile *file);
void wg_tiled_patch_free(WgTiledPatch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgTiledPatch, wg_tiled_patch_free)

/* These two are for scalars. The second adds the member if `holder` lacks it. */
void wg_tiled_patch_replace(WgTiledPatch *self, const WgJson *target, WgJson *value);
void wg_tiled_patch_set(WgTiledPatch *self, const WgJson *holder, const char *key, WgJson *value);

/* `list` is "properties", "objects" or "layers", which `holder` need not have yet. */
void wg_tiled_patch_add(WgTiledPatch *self, const WgJson *holder, const char *list, WgJson *item);
void wg_tiled_patch_remove(WgTiledPatch *self, const WgJson *holder, const char *list,
                           const WgJson *item);

/* The changed text. Call it once. */
char *wg_tiled_patch_finish(WgTiledPatch *self);
