/* A choice on how to read a source that only its game could settle, such as which layer blocks.
 * It is made as a column is chosen: "key=value", with commas between several values. */
#pragma once

#include "formats/core/options.h"

typedef struct {
    char *value;
    char *label;
    gboolean is_chosen;
} WgAlternative;

typedef struct {
    const char *key;
    const char *title; /* translated */
    gboolean takes_many;
    GArray *alternatives;
    const char *governs; /* the key of a setting whose alternatives depend on this one, or NULL */
} WgSetting;

/* Adds one to a list that is made if need be. `key` and `title` are static. */
WgSetting *wg_settings_add(GPtrArray **settings, const char *key, const char *title,
                           gboolean takes_many);
void wg_setting_offer(WgSetting *self, const char *value, const char *label, gboolean is_chosen);

/* Puts what is chosen in the options, and takes out the choice for the setting that it governs. */
void wg_setting_choose(const WgSetting *self, WgReadOptions *options);
