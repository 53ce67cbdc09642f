/* Changes values in JSON text and leaves every other byte, comments included, as it is.
 * All `target` and `container` values must have been read from the patch's text. */
#pragma once

#include "base/json.h"
#include "base/text.h"

typedef struct WgJsonPatch WgJsonPatch;

WgJsonPatch *wg_json_patch_new(const WgText *text);

/* For values that were read from Lua, and are written as that. */
WgJsonPatch *wg_json_patch_new_for_lua(const WgText *text);
void wg_json_patch_free(WgJsonPatch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgJsonPatch, wg_json_patch_free)

void wg_json_patch_replace(WgJsonPatch *self, const WgJson *target, const WgJson *value);
void wg_json_patch_rename(WgJsonPatch *self, const WgJson *target, const char *key);
void wg_json_patch_remove(WgJsonPatch *self, const WgJson *container, const WgJson *target);

/* On a line of its own if the last child is. `key` is used only in an object. */
void wg_json_patch_append(WgJsonPatch *self, const WgJson *container, const char *key,
                          const WgJson *value);

/* The same two with values that are spelled already. The second is for an array. */
void wg_json_patch_replace_text(WgJsonPatch *self, const WgJson *target, const char *text);
void wg_json_patch_append_text(WgJsonPatch *self, const WgJson *array, const char *text);

/* For text that is not JSON: puts `text` in place of the bytes from `start` to before `end`. What
 * is put in at one place keeps its order. */
void wg_json_patch_splice(WgJsonPatch *self, gsize start, gsize end, const char *text);

/* The changed text. Call it once. */
char *wg_json_patch_finish(WgJsonPatch *self);
