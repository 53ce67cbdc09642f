/* The base of Waygate's own dialogs: a modal window that Escape closes.
 *
 * Properties: "body", and "accept-label", which gives it a Cancel button and a default one. */
#pragma once

#include "app/widgets.h"

#define WG_TYPE_DIALOG (wg_dialog_get_type())
G_DECLARE_DERIVABLE_TYPE(WgDialog, wg_dialog, WG, DIALOG, AdwWindow)

struct _WgDialogClass {
    AdwWindowClass parent_class;
    gboolean (*accept)(WgDialog *self); /* may be NULL; FALSE keeps the dialog open */
};

/* Shows it over the window of `parent`, a widget, which is the source of the result. `callback` may
 * be NULL. */
void wg_dialog_run_async(gpointer self, gpointer parent, GAsyncReadyCallback callback,
                         gpointer data);

/* The dialog if it was accepted, lent for as long as `result` lives; otherwise NULL. */
gpointer wg_dialog_run_finish(GAsyncResult *result);

/* As the default button does. */
void wg_dialog_accept(gpointer self);
void wg_dialog_set_can_accept(gpointer self, gboolean can_accept);
