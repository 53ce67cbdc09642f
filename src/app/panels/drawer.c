#include "app/panels/drawer.h"

#include "app/notes/note-list.h"
#include "app/panels/distance-view.h"
#include "app/panels/record-table.h"

struct _WgDrawer {
    WgPanel parent_instance;
    GtkStack *stack;
    GtkBox *tabs;
    GtkWidget *errors;
    GtkWidget *warnings;
    GtkWidget *row_tools;
    GtkEditable *filter;
};

G_DEFINE_FINAL_TYPE(WgDrawer, wg_drawer, WG_TYPE_PANEL)

/* NULL while the drawer is folded. */
static GtkWidget *get_page(WgDrawer *self)
{
    gboolean is_open = gtk_widget_get_visible(GTK_WIDGET(self->stack));
    return is_open ? gtk_stack_get_visible_child(self->stack) : NULL;
}

static void apply_filter(WgDrawer *self)
{
    if (get_page(self) != NULL)
        g_object_set(get_page(self), "query", gtk_editable_get_text(self->filter), NULL);
}

static void filter_activated_cb(WgDrawer *self)
{
    apply_filter(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void show_page(WgDrawer *self)
{
    const char *name = wg_viewpoint_get_drawer_page(wg_panel_viewpoint(self));
    if (*name != '\0')
        gtk_stack_set_visible_child_name(self->stack, name);
    gtk_widget_set_visible(GTK_WIDGET(self->stack), *name != '\0');
    gtk_widget_set_visible(self->row_tools, WG_IS_RECORD_TABLE(get_page(self)));
    g_autofree char *query = NULL;
    g_object_get(gtk_stack_get_visible_child(self->stack), "query", &query, NULL);
    gtk_editable_set_text(self->filter, query != NULL ? query : "");
}

static void show_count(GtkWidget *label, WgAnalyzer *analyzer, WgSeverity severity)
{
    const WgAnalysis *analysis = wg_analyzer_get_latest(analyzer);
    guint count = analysis != NULL ? wg_findings_count(analysis->findings, severity) : 0;
    g_autofree char *words = g_strdup_printf(severity == WG_SEVERITY_ERROR
                                                 ? ngettext("%u error", "%u errors", count)
                                                 : ngettext("%u warning", "%u warnings", count),
                                             count);
    wg_label_show_text(label, count > 0 ? wg_integer_format(count).text : NULL);
    wg_widget_set_tip(label, words);
    wg_widget_set_outdated(label, wg_analyzer_get_analysis(analyzer) == NULL);
}

static void count_problems(WgDrawer *self, WgAnalyzer *analyzer)
{
    show_count(self->errors, analyzer, WG_SEVERITY_ERROR);
    show_count(self->warnings, analyzer, WG_SEVERITY_WARNING);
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
    wg_observe(wg_session_get_analyzer(session), "changed", G_CALLBACK(count_problems), self);
    wg_observe(wg_panel_viewpoint(self), "notify::drawer-page", G_CALLBACK(show_page), self);
    count_problems(self, wg_session_get_analyzer(session));
    show_page(self);
}

static void wg_drawer_class_init(WgDrawerClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->grab_focus = grab_focus;
    WG_PANEL_CLASS(klass)->bind = bind;
    WG_PANEL_CLASS(klass)->actions = ACTIONS;
    g_type_ensure(WG_TYPE_DISTANCE_VIEW);
    g_type_ensure(WG_TYPE_NOTE_LIST);
    g_type_ensure(WG_TYPE_RECORD_TABLE);
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/drawer.ui");
    gtk_widget_class_bind_template_child(widget_class, WgDrawer, stack);
    gtk_widget_class_bind_template_child(widget_class, WgDrawer, tabs);
    gtk_widget_class_bind_template_child(widget_class, WgDrawer, errors);
    gtk_widget_class_bind_template_child(widget_class, WgDrawer, warnings);
    gtk_widget_class_bind_template_child(widget_class, WgDrawer, row_tools);
    gtk_widget_class_bind_template_child(widget_class, WgDrawer, filter);
    gtk_widget_class_bind_template_callback(widget_class, apply_filter);
    gtk_widget_class_bind_template_callback(widget_class, filter_activated_cb);
}

/* A GtkStackSwitcher could not show that no page is open. */
static void add_tab(WgDrawer *self, GtkStackPage *page)
{
    const char *title = gtk_stack_page_get_title(page);
    if (title == NULL)
        return;
    GtkWidget *tab =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", title, "action-name", "editor.drawer",
                     "action-target", g_variant_new_string(gtk_stack_page_get_name(page)), NULL);
    gtk_widget_add_css_class(tab, "flat");
    wg_widget_set_label(tab, title);
    gtk_box_append(self->tabs, tab);
}

static void wg_drawer_init(WgDrawer *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (GtkWidget *page = gtk_widget_get_first_child(GTK_WIDGET(self->stack)); page != NULL;
         page = gtk_widget_get_next_sibling(page))
        add_tab(self, gtk_stack_get_page(self->stack, page));
}
