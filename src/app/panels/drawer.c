#include "app/panels/drawer.h"

#include "app/notes/notes.h"
#include "app/panels/distance-view.h"
#include "app/panels/record-table.h"

#define LEAST_HEIGHT 120

struct _WgDrawer {
    WgPanel parent_instance;
    GtkWidget *stack;
    GtkWidget *tools;
    GtkWidget *row_tools;
    GtkWidget *filter;
    GtkWidget *counts[2]; /* of errors and of warnings, on the first tab */
};

G_DEFINE_FINAL_TYPE(WgDrawer, wg_drawer, WG_TYPE_PANEL)

static GtkWidget *get_page(WgDrawer *self)
{
    return gtk_widget_get_visible(self->stack) ? gtk_stack_get_visible_child(GTK_STACK(self->stack))
                                               : NULL;
}

static void apply_filter(WgDrawer *self)
{
    GtkWidget *page = get_page(self);
    const char *query = gtk_editable_get_text(GTK_EDITABLE(self->filter));
    if (page != NULL)
        g_object_set_data_full(G_OBJECT(page), "query", g_strdup(query), g_free);
    if (WG_IS_RECORD_TABLE(page))
        wg_record_table_set_query(WG_RECORD_TABLE(page), query);
    else if (WG_IS_NOTE_LIST(page))
        wg_note_list_set_query(WG_NOTE_LIST(page), query);
    else if (page != NULL)
        wg_distance_view_set_query(WG_DISTANCE_VIEW(page), query);
}

static void filter_activated_cb(WgDrawer *self)
{
    apply_filter(self);
    gtk_widget_grab_focus(get_page(self));
}

static void show_page(WgDrawer *self)
{
    const char *page = wg_viewpoint_get_drawer_page(wg_panel_viewpoint(self));
    if (*page != '\0')
        gtk_stack_set_visible_child_name(GTK_STACK(self->stack), page);
    gtk_widget_set_visible(self->stack, *page != '\0');
    gtk_widget_set_visible(self->tools, *page != '\0');
    gtk_widget_set_visible(self->row_tools, WG_IS_RECORD_TABLE(get_page(self)));
    g_autofree char *query = g_strdup(
        g_object_get_data(G_OBJECT(gtk_stack_get_visible_child(GTK_STACK(self->stack))), "query"));
    gtk_editable_set_text(GTK_EDITABLE(self->filter), query != NULL ? query : "");
    apply_filter(self);
}

static GtkWidget *add_page(WgDrawer *self, GtkWidget *tabs, const char *name, const char *label,
                           gpointer page)
{
    GtkWidget *tab =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "action-name", "editor.drawer",
                     "action-target", g_variant_new_string(name), NULL);
    wg_widget_set_label(tab, label);
    gtk_box_append(GTK_BOX(tabs), wg_widget_style(tab, "flat"));
    gtk_stack_add_named(GTK_STACK(self->stack), page, name);
    return tab;
}

static void count_problems(WgDrawer *self, WgAnalyzer *analyzer)
{
    const WgAnalysis *analysis = wg_analyzer_get_latest(analyzer);
    for (WgSeverity severity = 0; severity < G_N_ELEMENTS(self->counts); severity++) {
        guint count = analysis != NULL ? wg_findings_count(analysis->findings, severity) : 0;
        g_autofree char *words = g_strdup_printf(severity == WG_SEVERITY_ERROR
                                                     ? ngettext("%u error", "%u errors", count)
                                                     : ngettext("%u warning", "%u warnings", count),
                                                 count);
        wg_label_show_text(self->counts[severity],
                           count > 0 ? wg_integer_format(count).text : NULL);
        wg_widget_set_tip(self->counts[severity], words);
        wg_widget_set_outdated(self->counts[severity], wg_analyzer_get_analysis(analyzer) == NULL);
    }
}

static void add_problems(WgDrawer *self, GtkWidget *tabs, WgAnalyzer *analyzer)
{
    GtkWidget *tab =
        add_page(self, tabs, "problems", _("Problems"), wg_problem_notes_new(analyzer));
    self->counts[WG_SEVERITY_ERROR] = wg_widget_style(gtk_label_new(""), "count errors");
    self->counts[WG_SEVERITY_WARNING] = wg_widget_style(gtk_label_new(""), "count warnings");
    gtk_button_set_child(GTK_BUTTON(tab),
                         wg_box_new(GTK_ORIENTATION_HORIZONTAL, 5, gtk_label_new(_("Problems")),
                                    self->counts[0], self->counts[1], NULL));
    wg_observe(analyzer, "changed", G_CALLBACK(count_problems), self);
    count_problems(self, analyzer);
}

static void wg_drawer_init(WgDrawer *self)
{
    self->stack =
        g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "height-request", LEAST_HEIGHT, NULL);
    self->filter =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Filter rows"), "tooltip-text",
                     _("Rows must hold every word. “to:1001” looks in one column."), NULL);
    wg_widget_set_label(self->filter, _("Filter rows"));
    g_signal_connect_swapped(self->filter, "search-changed", G_CALLBACK(apply_filter), self);
    g_signal_connect_swapped(self->filter, "activate", G_CALLBACK(filter_activated_cb), self);
    self->row_tools = wg_box_new(
        GTK_ORIENTATION_HORIZONTAL, 0,
        wg_widget_style(wg_icon_button_new("edit-copy-symbolic", _("Copy Rows for a Spreadsheet"),
                                           "editor.copy-rows"),
                        "flat"),
        wg_widget_style(wg_icon_button_new("edit-paste-symbolic",
                                           _("Paste Rows from a Spreadsheet"), "editor.paste-rows"),
                        "flat"),
        NULL);
    self->tools =
        wg_box_new(GTK_ORIENTATION_HORIZONTAL, 4, self->filter, self->row_tools,
                   wg_widget_style(wg_icon_button_new("pan-down-symbolic", _("Fold the Drawer"),
                                                      "editor.drawer::"),
                                   "flat"),
                   NULL);
}

static gboolean grab_focus(GtkWidget *widget)
{
    GtkWidget *page = get_page(WG_DRAWER(widget));
    return page != NULL && gtk_widget_grab_focus(page);
}

/* NULL unless one is open. */
static WgRecordTable *get_table(gpointer self)
{
    GtkWidget *page = get_page(self);
    return WG_IS_RECORD_TABLE(page) ? WG_RECORD_TABLE(page) : NULL;
}

static void apply_typing(WgDrawer *self)
{
    if (get_table(self) != NULL)
        wg_record_table_apply(get_table(self));
}

static void copy_rows(WgPanel *panel, GVariant *parameter)
{
    if (get_table(panel) == NULL)
        return;
    g_autofree char *text = wg_record_table_copy(get_table(panel));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(panel)), text);
}

static void paste_text(WgPanel *panel, const char *text)
{
    if (get_table(panel) != NULL)
        wg_record_table_paste(get_table(panel), text);
}

static void paste_rows(WgPanel *panel, GVariant *parameter)
{
    wg_panel_read_clipboard(panel, paste_text);
}

static const WgAction ACTIONS[] = {
    {"copy-rows", copy_rows},
    {"paste-rows", paste_rows},
    {NULL},
};

static void bind(WgPanel *panel, WgSession *session)
{
    WgDrawer *self = WG_DRAWER(panel);
    WgDocument *document = wg_session_get_document(session);
    WgRouting *routing = wg_session_get_routing(session);
    WgAnalyzer *analyzer = wg_session_get_analyzer(session);
    WgColouring *colouring = wg_session_get_colouring(session);
    GtkWidget *tabs = g_object_new(GTK_TYPE_BOX, "spacing", 2, "hexpand", TRUE, NULL);
    add_problems(self, tabs, analyzer);
    add_page(self, tabs, "changes", _("Changes"), wg_change_notes_new(colouring));
    add_page(self, tabs, "rules", _("Rules"), wg_rule_notes_new(analyzer));
    add_page(self, tabs, "portals", _("Portals"), wg_record_table_new(document, &wg_portal_type));
    add_page(self, tabs, "maps", _("Maps"), wg_record_table_new(document, &wg_map_type));
    add_page(self, tabs, "distances", _("Distances"), wg_distance_view_new(routing, analyzer));
    gtk_box_append(GTK_BOX(self), wg_widget_style(wg_box_new(GTK_ORIENTATION_HORIZONTAL, 6, tabs,
                                                             self->tools, NULL),
                                                  "drawer-bar"));
    gtk_box_append(GTK_BOX(self), self->stack);
    wg_observe(session, "apply-typing", G_CALLBACK(apply_typing), self);
    wg_observe(wg_session_get_viewpoint(session), "notify::drawer-page", G_CALLBACK(show_page),
               self);
    show_page(self);
}

static void wg_drawer_class_init(WgDrawerClass *klass)
{
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    WG_PANEL_CLASS(klass)->bind = bind;
    WG_PANEL_CLASS(klass)->actions = ACTIONS;
}
