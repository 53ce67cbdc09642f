/* Editors for some fields of a record that is not yet in the world.
 *
 * Signal: "changed", when the user touches one. */
#pragma once

#include "app/widgets.h"
#include "session/document.h"

#define WG_TYPE_FORM (wg_form_get_type())
G_DECLARE_FINAL_TYPE(WgForm, wg_form, WG, FORM, GtkGrid)

WgForm *wg_form_new(WgDocument *document, gconstpointer record);

/* `hint` says what leaving it empty means, and may be NULL; it is not copied. */
void wg_form_add_field(WgForm *self, const char *name, const char *hint);

/* A row that the caller reads itself. `label` may be NULL. Returns `control`. */
GtkWidget *wg_form_add_row(WgForm *self, const char *label, GtkWidget *control);

/* A hidden field keeps the record's value. */
void wg_form_show_field(WgForm *self, const char *name, gboolean shown);

/* A copy of the record with what the user has entered. NULL if a value is bad, which is then
 * explained beside its field. */
gpointer wg_form_read(WgForm *self);

/* Gets what was entered, and the record that the form began with. Returning FALSE keeps the dialog
 * open, with the error in it. */
typedef gboolean (*WgFormAccept)(gpointer owner, WgForm *form, gconstpointer original,
                                 gpointer record, GError **error);

/* Shows the form in a dialog over the window of `parent`, which `accept` gets as its owner. */
void wg_form_ask(WgForm *self, gpointer parent, const char *title, const char *accept_label,
                 WgFormAccept accept);
