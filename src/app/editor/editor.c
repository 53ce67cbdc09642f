#include "app/editor/editor.h"

#include "app/canvas/interior-page.h"
#include "app/canvas/world-page.h"
#include "app/editor/actions.h"
#include "app/panels/drawer.h"
#include "app/panels/inspector.h"
#include "app/panels/map-list.h"
#include "app/panels/route-panel.h"
#include "app/panels/status-line.h"

#define DRAWER_HEIGHT 260
#define ZOOM_STEP 1.3

struct _WgEditor {
    WgPanel parent_instance;
    GtkStack *stack;
    GtkPaned *split; /* between the canvas and the drawer */
    GtkWidget *drawer;
    int drawer_height;
    gboolean is_drawer_open;
    AdwToastOverlay *toasts;
    AdwToast *toast;
};

G_DEFINE_FINAL_TYPE(WgEditor, wg_editor, WG_TYPE_PANEL)

static void notice_cb(WgEditor *self, const char *text, gboolean offers_undo)
{
    if (self->toast != NULL)
        adw_toast_dismiss(self->toast);
    AdwToast *toast = adw_toast_new("");
    adw_toast_set_custom_title(toast,
                               g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap",
                                            g_utf8_strlen(text, -1) > 36, "wrap-mode",
                                            PANGO_WRAP_WORD_CHAR, "max-width-chars", 70, NULL));
    if (offers_undo) {
        adw_toast_set_button_label(toast, _("Undo"));
        adw_toast_set_action_name(toast, "editor.undo");
    }
    g_set_weak_pointer(&self->toast, toast);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

/* Its Undo would now take back another step than the one that it names. */
static void document_changed_cb(WgEditor *self)
{
    if (self->toast != NULL && adw_toast_get_action_name(self->toast) != NULL)
        adw_toast_dismiss(self->toast);
}

static WgViewer *get_viewer(gpointer panel)
{
    GtkWidget *page = gtk_stack_get_visible_child(WG_EDITOR(panel)->stack);
    return WG_IS_WORLD_PAGE(page) ? wg_world_page_get_viewer(WG_WORLD_PAGE(page))
                                  : wg_interior_page_get_viewer(WG_INTERIOR_PAGE(page));
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(get_viewer(widget)));
}

/* By default Tab would enter through grab_focus(), and pass over the list of maps. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    return gtk_widget_child_focus(gtk_widget_get_first_child(widget), direction);
}

static void show_page(WgEditor *self)
{
    gboolean is_inside = wg_viewpoint_get_inside(wg_panel_viewpoint(self)) != NULL;
    gtk_stack_set_visible_child_name(self->stack, is_inside ? "inside" : "world");
    grab_focus(GTK_WIDGET(self));
}

static void fit_drawer(WgEditor *self)
{
    int height = gtk_widget_get_height(GTK_WIDGET(self->split));
    if (self->is_drawer_open)
        self->drawer_height = height - gtk_paned_get_position(self->split);
    /* Before its first frame the editor has no size. */
    if (height == 0)
        return;
    self->is_drawer_open = *wg_viewpoint_get_drawer_page(wg_panel_viewpoint(self)) != '\0';
    gtk_paned_set_position(self->split,
                           self->is_drawer_open ? MAX(0, height - self->drawer_height) : -1);
}

static gboolean first_frames_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    fit_drawer(WG_EDITOR(widget));
    return gtk_widget_get_height(widget) == 0;
}

static void drawer_page_cb(WgEditor *self)
{
    gboolean is_open = *wg_viewpoint_get_drawer_page(wg_panel_viewpoint(self)) != '\0';
    fit_drawer(self);
    gtk_widget_grab_focus(is_open ? self->drawer : GTK_WIDGET(self));
}

static void focus_canvas(WgPanel *panel, GVariant *parameter)
{
    grab_focus(GTK_WIDGET(panel));
}

static void zoom_in(WgPanel *panel, GVariant *parameter)
{
    wg_viewer_zoom_by(get_viewer(panel), ZOOM_STEP);
}

static void zoom_out(WgPanel *panel, GVariant *parameter)
{
    wg_viewer_zoom_by(get_viewer(panel), 1 / ZOOM_STEP);
}

static void zoom_fit(WgPanel *panel, GVariant *parameter)
{
    wg_viewer_fit(get_viewer(panel));
}

static const WgAction ACTIONS[] = {
    {"focus-canvas", focus_canvas},
    {"zoom-in", zoom_in},
    {"zoom-out", zoom_out},
    {"zoom-fit", zoom_fit},
    {NULL},
};

static void bind(WgPanel *panel, WgSession *session)
{
    const WgAction *tables[] = {wg_arrange_actions, wg_colouring_actions, wg_edit_actions,
                                wg_export_actions,  wg_filter_actions,    wg_finding_actions,
                                wg_mark_actions,    wg_picture_actions,   wg_question_actions,
                                wg_setting_actions, wg_view_actions};
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
        wg_panel_add_actions(panel, tables[i]);
    wg_observe(wg_panel_document(panel), "notice", G_CALLBACK(notice_cb), panel);
    wg_observe(wg_panel_document(panel), "changed", G_CALLBACK(document_changed_cb), panel);
    wg_observe(wg_panel_viewpoint(panel), "notify::is-inside", G_CALLBACK(show_page), panel);
    wg_observe(wg_panel_viewpoint(panel), "notify::drawer-page", G_CALLBACK(drawer_page_cb), panel);
    gtk_widget_add_tick_callback(GTK_WIDGET(panel), first_frames_cb, NULL, NULL);
    show_page(WG_EDITOR(panel));
}

static void dispose(GObject *object)
{
    WgEditor *self = WG_EDITOR(object);
    g_clear_weak_pointer(&self->toast);
    G_OBJECT_CLASS(wg_editor_parent_class)->dispose(object);
}

static void wg_editor_class_init(WgEditorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    widget_class->grab_focus = grab_focus;
    widget_class->focus = focus;
    WG_PANEL_CLASS(klass)->bind = bind;
    WG_PANEL_CLASS(klass)->actions = ACTIONS;
    g_type_ensure(WG_TYPE_DRAWER);
    g_type_ensure(WG_TYPE_INSPECTOR);
    g_type_ensure(WG_TYPE_INTERIOR_PAGE);
    g_type_ensure(WG_TYPE_MAP_LIST);
    g_type_ensure(WG_TYPE_ROUTE_PANEL);
    g_type_ensure(WG_TYPE_STATUS_LINE);
    g_type_ensure(WG_TYPE_WORLD_PAGE);
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/editor.ui");
    gtk_widget_class_bind_template_child(widget_class, WgEditor, stack);
    gtk_widget_class_bind_template_child(widget_class, WgEditor, split);
    gtk_widget_class_bind_template_child(widget_class, WgEditor, drawer);
    gtk_widget_class_bind_template_child(widget_class, WgEditor, toasts);
}

static void wg_editor_init(WgEditor *self)
{
    self->drawer_height = DRAWER_HEIGHT;
    gtk_widget_init_template(GTK_WIDGET(self));
}

WgEditor *wg_editor_new(WgSession *session)
{
    return g_object_new(WG_TYPE_EDITOR, "session", session, NULL);
}
