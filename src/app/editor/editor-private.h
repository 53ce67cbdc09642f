#pragma once

#include "app/editor/editor.h"
#include "app/panels/inspector.h"
#include "app/panels/map-list.h"
#include "app/panels/route-panel.h"
#include "app/panels/status-line.h"

typedef struct WgExporting WgExporting;

struct _WgEditor {
    AdwBin parent_instance;
    WgDocument *document;
    WgRouting *routing;
    WgAnalyzer *analyzer;
    WgColouring *colouring;
    GSimpleActionGroup *actions;
    WgJob *arranging;
    WgJob *picturing;
    WgView *view; /* the choices for the last picture, or for the one whose file is being chosen */
    WgView *edited_view; /* the saved one that those began from, or NULL */
    WgJob *exporting;
    WgExport *export; /* while its file is being chosen */
    gboolean remembers_export;
    WgExporting *stopped; /* by errors, while the user decides */
    GtkWindow *outputs;
    GCancellable *pasting;

    WgCanvas *canvas;
    WgInteriorPage *interior;
    WgMapList *map_list;
    WgRoutePanel *route_panel;
    WgInspector *inspector;
    WgDrawer *drawer;
    WgStatusLine *status_line;
    GtkWidget *stack;
    GtkWidget *split; /* between the canvas and the drawer */
    int drawer_height;
    GtkWidget *toasts;
    AdwToast *toast;
    GtkWidget *minimap;
    GtkWidget *zoom;
    GtkWidget *filter_note;
    GtkWidget *filter_label;
    GtkWidget *colouring_note;
    GtkWidget *colouring_label;
};

/* An action that is enabled while `applies` holds, or always if that is NULL. */
typedef struct {
    const char *name;
    void (*activate)(WgEditor *self, GVariant *parameter);
    gboolean (*applies)(WgEditor *self);
    const char *parameter_type;
    GVariant *(*get_state)(WgEditor *self);
} WgEditorAction;

/* Each ends with an empty one. */
extern const WgEditorAction wg_editor_edit_actions[];
extern const WgEditorAction wg_editor_clipboard_actions[];
extern const WgEditorAction wg_editor_view_actions[];
extern const WgEditorAction wg_editor_filter_actions[];
extern const WgEditorAction wg_editor_arrange_actions[];
extern const WgEditorAction wg_editor_finding_actions[];
extern const WgEditorAction wg_editor_colouring_actions[];
extern const WgEditorAction wg_editor_setting_actions[];
extern const WgEditorAction wg_editor_export_actions[];
extern const WgEditorAction wg_editor_picture_actions[];

const WgWorld *wg_editor_world(WgEditor *self);
const WgSelection *wg_editor_selection(WgEditor *self);
gboolean wg_editor_has_maps(WgEditor *self);
gboolean wg_editor_selects_anything(WgEditor *self);
gboolean wg_editor_selects_maps(WgEditor *self);
gboolean wg_editor_selects_one_map(WgEditor *self);
gboolean wg_editor_has_route(WgEditor *self);
gboolean wg_editor_is_inside(WgEditor *self);

/* NULL shows the world. */
void wg_editor_look_inside(WgEditor *self, const char *id);

/* With `undoes`, the toast offers to undo the last step, and goes when there is another. */
void wg_editor_toast(WgEditor *self, const char *text, gboolean undoes);

/* "Harbour (1001)", "3 maps", "portal 12", "2 maps and 1 portal" */
char *wg_editor_describe_selection(WgEditor *self);

/* Opens the drawer at this page unless it is open there. */
void wg_editor_open_drawer(WgEditor *self, const char *page);

/* Selects it, and brings it into view on the world's canvas. */
void wg_editor_point_at(WgEditor *self, const WgSelection *selection);

/* One undo step; see wg_edit_put_setting(). */
gboolean wg_editor_put_setting(WgEditor *self, gconstpointer original, gconstpointer record,
                               GError **error);

/* Closes the list of exports and views, before a dialog that it has asked for opens. */
void wg_editor_close_outputs(WgEditor *self);

void wg_editor_edit_view(WgEditor *self, const WgView *view);
void wg_exporting_free(WgExporting *self);
