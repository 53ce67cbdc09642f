#pragma once

#include "app/editor/actions.h"
#include "app/editor/editor.h"

struct _WgEditor {
    WgPanel parent_instance;
    GtkStack *stack;
    GtkPaned *split; /* between the canvas and the drawer */
    GtkWidget *drawer;
    int drawer_height;
    gboolean is_drawer_open;
    AdwToastOverlay *toasts;
    AdwToast *toast;

    GtkWindow *outputs;
};

/* Closes the list of exports and views, before a dialog that it has asked for opens. */
void wg_editor_close_outputs(WgEditor *self);

void wg_editor_edit_view(WgEditor *self, const WgView *view);
