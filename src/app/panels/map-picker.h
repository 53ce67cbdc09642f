/* A field that finds a map as the user types.
 *
 * Signal: "chosen", when a map is picked or the field is emptied. */
#pragma once

#include "app/widgets.h"
#include "session/document.h"

#define WG_TYPE_MAP_PICKER (wg_map_picker_get_type())
G_DECLARE_FINAL_TYPE(WgMapPicker, wg_map_picker, WG, MAP_PICKER, GtkWidget)

GtkWidget *wg_map_picker_new(WgDocument *document, const char *label);
GtkEntry *wg_map_picker_get_entry(WgMapPicker *self);

/* The id may be NULL. Setting it emits nothing, and leaves alone what the user is typing. */
const char *wg_map_picker_get_id(WgMapPicker *self);
void wg_map_picker_set_id(WgMapPicker *self, const char *id);

/* The same, but in place of any typing. `hint` is shown while it is empty, and may be NULL. */
void wg_map_picker_show(WgMapPicker *self, const char *id, const char *hint);

/* Whether it holds text from which no map has been chosen yet. */
gboolean wg_map_picker_is_typing(WgMapPicker *self);
void wg_map_picker_stop_typing(WgMapPicker *self);

/* The chosen map, or the one that the typed text names. */
const WgMap *wg_map_picker_resolve(WgMapPicker *self, GError **error);
