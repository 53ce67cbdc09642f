#pragma once

#include "app/editor/editor.h"
#include "app/panels/inspector.h"
#include "app/panels/map-list.h"
#include "app/panels/route-panel.h"
#include "app/panels/status-line.h"

struct _WgEditor {
    AdwBin parent_instance;
    WgDocument *document;
    WgRouting *routing;
    WgSurvey *survey;
    GSimpleActionGroup *actions;
    WgJob *arranging;
    WgJob *picturing;
    gboolean pictures_view; /* for the file that is being chosen */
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
