/* The JSON files of an engine's project, and changing them in place. */
#pragma once

#include "base/json-patch.h"
#include "base/json-reader.h"
#include "formats/core/format.h"

typedef struct {
    WgInput input;
    WgJson *root; /* read as WG_JSON_PACKED */
} WgEngineFile;

/* UTF-8, with a value of this type at its root. Errors cite a line. */
WgEngineFile *wg_engine_file_read(WgFileSet *files, const char *path, WgJsonType type,
                                  GError **error);
void wg_engine_file_free(WgEngineFile *self); /* takes NULL */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgEngineFile, wg_engine_file_free)

/* The same, but a missing or damaged file leaves `*file` NULL and is a warning. FALSE past a limit.
 */
gboolean wg_engine_file_try(WgReading *reading, const char *path, WgJsonType type,
                            WgEngineFile **file, GError **error);

WgOrigin wg_engine_file_locate(const WgEngineFile *self, const WgJson *value);

/* FALSE unless `json`, which may be NULL, is a whole number within a billion of 0. */
gboolean wg_json_read_int(const WgJson *json, int *value);
int wg_json_to_int(const WgJson *json, int fallback);

/* The members "x" and "y"; an unknown point unless both are such numbers. */
WgPoint wg_json_get_cell(const WgJson *object);

/* The same for "width" and "height", which must be above 0. */
WgPoint wg_json_get_size(const WgJson *object);

/* NULL unless the member is a string that is not empty. */
const char *wg_json_get_string(const WgJson *object, const char *key);
gboolean wg_json_get_flag(const WgJson *object, const char *key);

/* Changes a number, unless it has this value already. */
void wg_json_patch_set_int(WgJsonPatch *patch, const WgJson *target, int value);

/* A patch for each file that is asked for. */
typedef struct WgPatches WgPatches;

WgPatches *wg_patches_new(void);
void wg_patches_free(WgPatches *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgPatches, wg_patches_free)
WgJsonPatch *wg_patches_get(WgPatches *self, const WgEngineFile *file);

/* Gives the revision the files that have changed. Call it once. */
gboolean wg_patches_finish(WgPatches *self, WgRevision *revision, GError **error);
