#pragma once

#include "app/editor/actions.h"
#include "app/editor/editor.h"

typedef struct WgExporting WgExporting;

struct _WgEditor {
    WgPanel parent_instance;
    GtkStack *stack;
    GtkPaned *split; /* between the canvas and the drawer */
    GtkWidget *drawer;
    int drawer_height;
    gboolean is_drawer_open;
    AdwToastOverlay *toasts;
    AdwToast *toast;

    WgJob *picturing;
    WgView *view; /* the choices for the last picture, or for the one whose file is being chosen */
    WgView *edited_view; /* the saved one that those began from, or NULL */
    WgJob *exporting;
    WgExport *export; /* while its file is being chosen */
    gboolean remembers_export;
    WgExporting *stopped; /* by errors, while the user decides */
    GtkWindow *outputs;
};

/* Closes the list of exports and views, before a dialog that it has asked for opens. */
void wg_editor_close_outputs(WgEditor *self);

void wg_editor_edit_view(WgEditor *self, const WgView *view);
void wg_exporting_free(WgExporting *self);
