/* A box that shows a part of a session. A panel hands its session on to the panels within it.
 *
 * Property: "session", which is set once. */
#pragma once

#include "app/widgets.h"
#include "session/session.h"

#define WG_TYPE_PANEL (wg_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(WgPanel, wg_panel, WG, PANEL, GtkBox)

/* Properties are named by a part of the session, as in "document.can-undo". */
typedef struct {
    const char *name;
    void (*activate)(WgPanel *panel, GVariant *parameter); /* NULL makes it set `state` */
    const char *parameter_type;
    const char *enabled_by; /* NULL for always */
    const char *state;
} WgAction;

struct _WgPanelClass {
    GtkBoxClass parent_class;
    void (*bind)(WgPanel *self, WgSession *session); /* after the panels within have been bound */
    const WgAction *actions;                         /* may be NULL */
};

/* These take any panel. */
WgSession *wg_panel_session(gpointer self);
WgDocument *wg_panel_document(gpointer self);
WgRouting *wg_panel_routing(gpointer self);
WgViewpoint *wg_panel_viewpoint(gpointer self);
const WgWorld *wg_panel_world(gpointer self);
const WgSelection *wg_panel_selection(gpointer self);

/* Adds actions, up to an empty one, to the session's. */
void wg_panel_add_actions(gpointer self, const WgAction *actions);

/* Calls `update` with the panel now, and after each `signal` of `source`. Text is slow to lay out,
 * so after an edit to a large world the call waits until the canvas has been drawn. */
void wg_panel_follow(gpointer self, gpointer source, const char *signal, GCallback update);

/* Calls `paste` with the clipboard's text, or tells the user that there is none. */
void wg_panel_read_clipboard(gpointer self, void (*paste)(WgPanel *panel, const char *text));
