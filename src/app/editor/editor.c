#include "app/editor/editor-private.h"

#include "app/canvas/minimap.h"
#include "app/shortcuts.h"
#include "base/path.h"
#include "formats/sync/source.h"

#include <math.h>

#define LIST_WIDTH 216
#define PANEL_WIDTH 316
#define DRAWER_HEIGHT 260

G_DEFINE_FINAL_TYPE(WgEditor, wg_editor, ADW_TYPE_BIN)

static const WgEditorAction *const ACTION_TABLES[] = {
    wg_editor_edit_actions,      wg_editor_clipboard_actions, wg_editor_view_actions,
    wg_editor_filter_actions,    wg_editor_arrange_actions,   wg_editor_finding_actions,
    wg_editor_colouring_actions, wg_editor_setting_actions,   wg_editor_export_actions,
    wg_editor_picture_actions};

WgDocument *wg_editor_get_document(WgEditor *self)
{
    return self->document;
}

WgRouting *wg_editor_get_routing(WgEditor *self)
{
    return self->routing;
}

WgAnalyzer *wg_editor_get_analyzer(WgEditor *self)
{
    return self->analyzer;
}

WgColouring *wg_editor_get_colouring(WgEditor *self)
{
    return self->colouring;
}

WgCanvas *wg_editor_get_canvas(WgEditor *self)
{
    return self->canvas;
}

WgInteriorView *wg_editor_get_interior(WgEditor *self)
{
    return wg_interior_page_get_view(self->interior);
}

WgDrawer *wg_editor_get_drawer(WgEditor *self)
{
    return self->drawer;
}

GActionGroup *wg_editor_get_actions(WgEditor *self)
{
    return G_ACTION_GROUP(self->actions);
}

const WgWorld *wg_editor_world(WgEditor *self)
{
    return wg_document_get_world(self->document);
}

const WgSelection *wg_editor_selection(WgEditor *self)
{
    return wg_document_get_selection(self->document);
}

gboolean wg_editor_has_maps(WgEditor *self)
{
    return wg_editor_world(self)->maps->length > 0;
}

gboolean wg_editor_selects_maps(WgEditor *self)
{
    return wg_selection_n_maps(wg_editor_selection(self)) > 0;
}

gboolean wg_editor_selects_one_map(WgEditor *self)
{
    return wg_selection_n_maps(wg_editor_selection(self)) == 1;
}

gboolean wg_editor_selects_anything(WgEditor *self)
{
    return wg_editor_selects_maps(self) || wg_selection_n_portals(wg_editor_selection(self)) > 0;
}

gboolean wg_editor_has_route(WgEditor *self)
{
    return wg_routing_get_result(self->routing)->route != NULL;
}

gboolean wg_editor_is_inside(WgEditor *self)
{
    return gtk_stack_get_visible_child(GTK_STACK(self->stack)) == GTK_WIDGET(self->interior);
}

char *wg_editor_describe_selection(WgEditor *self)
{
    const WgWorld *world = wg_editor_world(self);
    g_autoptr(GPtrArray) maps = wg_selection_records(wg_editor_selection(self), world->maps);
    g_autoptr(GPtrArray) portals = wg_selection_records(wg_editor_selection(self), world->portals);
    g_autofree char *of_maps = wg_world_describe_records(world, maps);
    g_autofree char *of_portals = wg_world_describe_records(world, portals);
    if (of_maps == NULL || of_portals == NULL)
        return g_strdup(of_maps != NULL ? of_maps : of_portals);
    return g_strdup_printf(_("%s and %s"), of_maps, of_portals);
}

void wg_editor_apply_typing(WgEditor *self)
{
    GtkWidget *page = wg_drawer_get_page(self->drawer);
    wg_inspector_apply(self->inspector);
    if (WG_IS_RECORD_TABLE(page))
        wg_record_table_apply(WG_RECORD_TABLE(page));
}

char *wg_editor_propose_file(WgEditor *self, const char *extension)
{
    g_autofree char *source = wg_source_dup_path(wg_editor_world(self));
    const char *project = wg_document_get_path(self->document);
    const char *beside = project != NULL ? project : source;
    g_autofree char *folder = beside != NULL ? wg_path_folder(beside) : g_strdup(g_get_home_dir());
    g_autofree char *stem = beside != NULL
                                ? wg_path_stem(beside)
                                : g_strdelimit(wg_document_dup_title(self->document), "/\\", '-');
    g_autofree char *name = g_strconcat(stem, extension, NULL);
    return g_build_filename(folder, name, NULL);
}

void wg_editor_toast(WgEditor *self, const char *text, gboolean undoes)
{
    if (self->toast != NULL)
        adw_toast_dismiss(self->toast);
    AdwToast *toast = adw_toast_new("");
    GtkWidget *label = wg_paragraph_new(text, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 70);
    gtk_label_set_wrap(GTK_LABEL(label), g_utf8_strlen(text, -1) > 36);
    adw_toast_set_custom_title(toast, label);
    if (undoes) {
        adw_toast_set_button_label(toast, _("Undo"));
        adw_toast_set_action_name(toast, "editor.undo");
    }
    g_set_weak_pointer(&self->toast, toast);
    adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(self->toasts), toast);
}

static void notice_cb(WgEditor *self, const char *text)
{
    wg_editor_toast(self, text, FALSE);
}

static void document_changed_cb(WgEditor *self)
{
    if (self->toast != NULL && adw_toast_get_action_name(self->toast) != NULL)
        adw_toast_dismiss(self->toast);
}

static void update_actions(WgEditor *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(ACTION_TABLES); i++) {
        for (const WgEditorAction *entry = ACTION_TABLES[i]; entry->name != NULL; entry++) {
            GSimpleAction *action = G_SIMPLE_ACTION(
                g_action_map_lookup_action(G_ACTION_MAP(self->actions), entry->name));
            g_simple_action_set_enabled(action, entry->applies == NULL || entry->applies(self));
            if (entry->get_state != NULL)
                g_simple_action_set_state(action, entry->get_state(self));
        }
    }
}

static void activate_cb(WgEditor *self, GVariant *parameter, GAction *action)
{
    const WgEditorAction *entry = g_object_get_data(G_OBJECT(action), "entry");
    if (self->document == NULL)
        return;
    entry->activate(self, parameter);
    update_actions(self);
}

static void add_actions(WgEditor *self)
{
    self->actions = g_simple_action_group_new();
    for (gsize i = 0; i < G_N_ELEMENTS(ACTION_TABLES); i++) {
        for (const WgEditorAction *entry = ACTION_TABLES[i]; entry->name != NULL; entry++) {
            const GVariantType *type = (const GVariantType *)entry->parameter_type;
            g_autoptr(GSimpleAction) action =
                entry->get_state != NULL
                    ? g_simple_action_new_stateful(entry->name, type, entry->get_state(self))
                    : g_simple_action_new(entry->name, type);
            g_object_set_data(G_OBJECT(action), "entry", (gpointer)entry);
            wg_observe(action, "activate", G_CALLBACK(activate_cb), self);
            g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
        }
    }
    update_actions(self);
}

static void camera_changed_cb(WgEditor *self)
{
    g_autofree char *text = g_strdup_printf(
        _("%d%%"), (int)ceil(wg_viewer_get_camera(WG_VIEWER(self->canvas))->zoom * 100 - 0.5));
    gtk_inscription_set_text(GTK_INSCRIPTION(self->zoom), text);
}

static void scene_changed_cb(WgEditor *self)
{
    const WgScene *scene = wg_canvas_get_scene(self->canvas);
    guint n_maps = scene->world->maps->length;
    gboolean hides_teleports = wg_canvas_get_filter(self->canvas)->hide_teleports;
    g_autofree char *text =
        scene->n_hidden > 0
            ? g_strdup_printf(ngettext("Showing %u of %u map", "Showing %u of %u maps", n_maps),
                              n_maps - scene->n_hidden, n_maps)
            : g_strdup(_("Teleports are hidden"));
    gtk_label_set_text(GTK_LABEL(self->filter_label), text);
    gtk_widget_set_visible(self->filter_note, scene->n_hidden > 0 || hides_teleports);
}

static void colouring_changed_cb(WgEditor *self)
{
    const WgMarks *marks = wg_colouring_get_marks(self->colouring);
    gtk_label_set_text(GTK_LABEL(self->colouring_label), marks != NULL ? marks->caption : "");
    gtk_widget_set_visible(self->colouring_note, marks != NULL);
    wg_widget_set_outdated(self->colouring_label, !wg_colouring_is_current(self->colouring));
    update_actions(self);
}

static GtkWidget *flat(GtkWidget *button)
{
    gtk_widget_set_focus_on_click(button, FALSE);
    return wg_widget_style(button, "flat");
}

static GtkWidget *float_at(GtkWidget *widget, GtkAlign across, GtkAlign down)
{
    g_object_set(widget, "halign", across, "valign", down, NULL);
    return wg_widget_style(widget, "floating");
}

static GtkWidget *build_world_page(WgEditor *self)
{
    self->canvas = wg_canvas_new(self->routing, self->analyzer, self->colouring);
    self->minimap = wg_minimap_new(self->canvas);
    self->zoom = g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", 5, "xalign", 0.5, NULL);
    self->filter_label = gtk_label_new("");
    self->filter_note =
        wg_box_new(GTK_ORIENTATION_HORIZONTAL, 8, wg_widget_style(self->filter_label, "hint"),
                   flat(wg_button_new(_("Show All"), "editor.show-all")), NULL);
    self->colouring_label = wg_label_new("", "hint");
    self->colouring_note = wg_box_new(
        GTK_ORIENTATION_HORIZONTAL, 0, self->colouring_label,
        flat(wg_icon_button_new("window-close-symbolic", _("Back to the Regions' Colours"),
                                "editor.drop-colouring")),
        NULL);
    GtkWidget *zoom_bar = wg_box_new(
        GTK_ORIENTATION_HORIZONTAL, 0,
        flat(wg_icon_button_new("zoom-out-symbolic", _("Zoom Out"), "editor.zoom-out")), self->zoom,
        flat(wg_icon_button_new("zoom-in-symbolic", _("Zoom In"), "editor.zoom-in")),
        flat(wg_button_new(_("Fit"), "editor.zoom-fit")), NULL);
    GtkOverlay *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->canvas, NULL);
    gtk_overlay_add_overlay(overlay, float_at(zoom_bar, GTK_ALIGN_START, GTK_ALIGN_END));
    gtk_overlay_add_overlay(overlay, float_at(self->filter_note, GTK_ALIGN_END, GTK_ALIGN_START));
    gtk_overlay_add_overlay(overlay,
                            float_at(self->colouring_note, GTK_ALIGN_START, GTK_ALIGN_START));
    gtk_overlay_add_overlay(overlay, self->minimap);
    wg_shortcuts_attach(GTK_WIDGET(self->canvas), WG_SCOPE_SELECTION | WG_SCOPE_CANVAS);
    return GTK_WIDGET(overlay);
}

/* The child that does not stretch keeps its size when the window is resized. A narrow handle would
 * take clicks meant for what is beside it. */
static GtkWidget *split(GtkOrientation orientation, gpointer start, gpointer end,
                        gboolean start_stretches)
{
    return g_object_new(GTK_TYPE_PANED, "orientation", orientation, "start-child", start,
                        "end-child", end, "resize-start-child", start_stretches, "resize-end-child",
                        !start_stretches, "shrink-start-child", FALSE, "shrink-end-child", FALSE,
                        "vexpand", TRUE, "focusable", FALSE, "wide-handle", TRUE, NULL);
}

static void build(WgEditor *self)
{
    self->stack = gtk_stack_new();
    gtk_stack_add_child(GTK_STACK(self->stack), build_world_page(self));
    self->interior = wg_interior_page_new(self->routing);
    gtk_stack_add_child(GTK_STACK(self->stack), GTK_WIDGET(self->interior));
    wg_shortcuts_attach(GTK_WIDGET(self->interior), WG_SCOPE_INSIDE);
    self->toasts =
        g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", self->stack, "height-request", 160, NULL);
    self->drawer = wg_drawer_new(self->routing, self->analyzer, self->colouring);
    self->split = split(GTK_ORIENTATION_VERTICAL, self->toasts, self->drawer, TRUE);

    self->map_list = wg_map_list_new(self->document, self->canvas);
    self->route_panel = wg_route_panel_new(self->routing);
    self->inspector = wg_inspector_new(self->document);
    self->status_line = wg_status_line_new(self->routing, self->analyzer);
    GtkWidget *panel =
        wg_box_new(GTK_ORIENTATION_VERTICAL, 0, self->route_panel,
                   gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), self->inspector, NULL);
    /* It scrolls only on a very low screen, but it also keeps wrapped text, which GtkPaned
     * measures wrongly, out of the split. */
    panel = wg_scroller_new(panel);
    gtk_widget_set_size_request(GTK_WIDGET(self->map_list), LIST_WIDTH, -1);
    gtk_widget_set_size_request(panel, PANEL_WIDTH, -1);
    GtkWidget *columns = split(GTK_ORIENTATION_HORIZONTAL, self->map_list,
                               split(GTK_ORIENTATION_HORIZONTAL, self->split, panel, TRUE), FALSE);
    adw_bin_set_child(ADW_BIN(self),
                      wg_box_new(GTK_ORIENTATION_VERTICAL, 0, columns, self->status_line, NULL));
}

static gboolean grab_focus(GtkWidget *widget)
{
    WgEditor *self = WG_EDITOR(widget);
    return gtk_widget_grab_focus(wg_editor_is_inside(self)
                                     ? GTK_WIDGET(wg_editor_get_interior(self))
                                     : GTK_WIDGET(self->canvas));
}

/* By default Tab would enter through grab_focus(), and pass over the list of maps. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    return gtk_widget_child_focus(adw_bin_get_child(ADW_BIN(widget)), direction);
}

/* The parts borrow the document and the routing, so they go first. */
static void dispose(GObject *object)
{
    WgEditor *self = WG_EDITOR(object);
    g_autoptr(WgDocument) document = g_steal_pointer(&self->document);
    if (document != NULL) {
        g_signal_handlers_disconnect_by_data(document, self);
        g_signal_handlers_disconnect_by_data(self->routing, self);
        g_signal_handlers_disconnect_by_data(self->colouring, self);
    }
    wg_job_cancel(&self->arranging);
    wg_job_cancel(&self->picturing);
    wg_job_cancel(&self->exporting);
    wg_editor_close_outputs(self);
    g_clear_pointer(&self->view, wg_record_unref);
    g_clear_pointer(&self->edited_view, wg_record_unref);
    g_clear_pointer(&self->export, wg_record_unref);
    g_clear_pointer(&self->stopped, wg_exporting_free);
    g_cancellable_cancel(self->pasting);
    g_clear_object(&self->pasting);
    g_clear_weak_pointer(&self->toast);
    G_OBJECT_CLASS(wg_editor_parent_class)->dispose(object);
    g_clear_object(&self->actions);
    g_clear_object(&self->colouring);
    g_clear_object(&self->analyzer);
    g_clear_object(&self->routing);
}

static void wg_editor_class_init(WgEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    GTK_WIDGET_CLASS(klass)->focus = focus;
}

static void wg_editor_init(WgEditor *self)
{
    self->pasting = g_cancellable_new();
    self->drawer_height = DRAWER_HEIGHT;
}

WgEditor *wg_editor_new(WgDocument *document)
{
    WgEditor *self = g_object_new(WG_TYPE_EDITOR, NULL);
    self->document = g_object_ref(document);
    self->routing = wg_routing_new(document);
    self->analyzer = wg_analyzer_new(self->routing);
    self->colouring = wg_colouring_new(self->routing, self->analyzer);
    build(self);
    add_actions(self);
    scene_changed_cb(self);
    colouring_changed_cb(self);
    wg_observe(self->colouring, "changed", G_CALLBACK(colouring_changed_cb), self);
    wg_observe(self->canvas, "camera-changed", G_CALLBACK(camera_changed_cb), self);
    wg_observe(self->canvas, "scene-changed", G_CALLBACK(scene_changed_cb), self);
    wg_observe(document, "notice", G_CALLBACK(notice_cb), self);
    wg_observe(document, "changed", G_CALLBACK(document_changed_cb), self);
    wg_observe(document, "selection-changed", G_CALLBACK(update_actions), self);
    wg_observe(self->routing, "changed", G_CALLBACK(update_actions), self);
    return self;
}
