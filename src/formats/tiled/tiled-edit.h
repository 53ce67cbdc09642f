/* Changing the properties of one map or object, as Tiled would: what it inherits is overridden. */
#pragma once

#include "formats/tiled/tiled-patch.h"
#include "formats/tiled/tiled-properties.h"

typedef struct {
    WgTiledPatch *patch;
    gboolean is_xml;
    const WgJson *holder; /* in the file; or else NULL, and new properties go to `fresh` */
    WgJson *fresh;
    GArray *properties; /* as they are */
    GArray *inherited;  /* as they would be if it had none of its own */

    /* A new property takes the type of its namesake in the first, which may be NULL, or else in the
     * second, which has WgTiledProperty by name. */
    GArray *likeness;
    GHashTable *models;

    char *fault; /* the first reason why a change cannot be made */
} WgTiledEdit;

/* Frees the arrays and the fault. */
void wg_tiled_edit_clear(WgTiledEdit *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WgTiledEdit, wg_tiled_edit_clear)

void wg_tiled_edit_refuse(WgTiledEdit *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Refuses what the file cannot hold. */
void wg_tiled_edit_check_text(WgTiledEdit *self, const char *text);

/* Sets the property with this name in any letter case, or removes it if `text` is NULL. `type` is
 * for one that is new and has no model. */
void wg_tiled_edit_set_role(WgTiledEdit *self, const char *name, const char *text,
                            const char *type);

/* Makes the changes from `before` to `after`, which are as a record's `extra` is read and may be
 * NULL. `typed` is `after` as the user typed it. `roles` are the names that it must not have. */
void wg_tiled_edit_set_extra(WgTiledEdit *self, const WgJson *before, const WgJson *after,
                             const WgJson *typed, const char *const *roles);
