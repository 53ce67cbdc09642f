#include "app/widgets.h"

#include "world/lookup.h"

#define LONGEST_SHOWN_NOTE 1000
#define MOST_TAGS 40

void wg_widget_set_label(gpointer widget, const char *label)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

GtkWidget *wg_widget_style(GtkWidget *widget, const char *classes)
{
    g_auto(GStrv) names = g_strsplit(classes != NULL ? classes : "", " ", -1);
    for (guint i = 0; names[i] != NULL; i++)
        gtk_widget_add_css_class(widget, names[i]);
    return widget;
}

static gboolean query_tip_cb(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                             GtkTooltip *tooltip)
{
    const char *text = g_object_get_data(G_OBJECT(widget), "tip");
    gtk_tooltip_set_text(tooltip, text);
    /* One that shows behind a file chooser makes GTK 4.8 misplace it when the chooser closes. */
    return *text != '\0' && gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(widget)));
}

void wg_widget_set_tip(GtkWidget *widget, const char *text)
{
    if (g_object_get_data(G_OBJECT(widget), "tip") == NULL) {
        g_signal_connect(widget, "query-tooltip", G_CALLBACK(query_tip_cb), NULL);
        gtk_widget_set_has_tooltip(widget, TRUE);
    }
    g_object_set_data_full(G_OBJECT(widget), "tip", g_strdup(text != NULL ? text : ""), g_free);
}

char *wg_describe_with_note(const char *name, const char *note)
{
    if (note == NULL)
        return g_strdup(name);
    gboolean is_long = g_utf8_strlen(note, -1) > LONGEST_SHOWN_NOTE;
    g_autofree char *start =
        is_long ? g_utf8_substring(note, 0, LONGEST_SHOWN_NOTE) : g_strdup(note);
    return g_strconcat(name != NULL ? name : "", name != NULL ? "\n" : "", start,
                       is_long ? "…" : "", NULL);
}

void wg_widget_set_class(GtkWidget *widget, const char *name, gboolean has_it)
{
    (has_it ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}

void wg_widget_set_outdated(GtkWidget *widget, gboolean is_outdated)
{
    wg_widget_set_class(widget, "outdated", is_outdated);
}

GtkWidget *wg_label_new(const char *text, const char *classes)
{
    return wg_widget_style(g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                        PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL),
                           classes);
}

GtkWidget *wg_paragraph_new(const char *text, const char *classes)
{
    return wg_widget_style(g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                        "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 28,
                                        "visible", text != NULL, NULL),
                           classes);
}

gboolean wg_has_text(gpointer widget, const char *text)
{
    return text != NULL;
}

void wg_label_show_text(GtkWidget *label, const char *text)
{
    gtk_label_set_text(GTK_LABEL(label), text != NULL ? text : "");
    gtk_widget_set_visible(label, text != NULL);
}

static GtkWidget *set_action(GtkWidget *button, const char *action)
{
    if (action != NULL)
        gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    return button;
}

GtkWidget *wg_button_new(const char *label, const char *action)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    wg_widget_set_label(button, label);
    return set_action(button, action);
}

GtkWidget *wg_icon_button_new(const char *icon, const char *label, const char *action)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon);
    gtk_widget_set_tooltip_text(button, label);
    wg_widget_set_label(button, label);
    return set_action(button, action);
}

void wg_menu_append_text(GMenu *menu, const char *text, const char *action, GVariant *target)
{
    g_autoptr(GString) label = g_string_new(text);
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

/* GTK 4.8 leaves the focus in a closed submenu, where keys go nowhere. */
static gboolean rescue_focus_cb(gpointer button)
{
    GtkRoot *root = gtk_widget_get_root(button);
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
    if (root != NULL && (focus == NULL || !gtk_widget_get_mapped(focus)) &&
        !gtk_widget_activate_action(button, "editor.focus-canvas", NULL))
        gtk_widget_grab_focus(button);
    return G_SOURCE_REMOVE;
}

static void menu_closed_cb(GtkWidget *button)
{
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, rescue_focus_cb, g_object_ref(button), g_object_unref);
}

GMenu *wg_menu_new_for_tags(const WgWorld *world, const char *action)
{
    g_autoptr(GPtrArray) tags = wg_world_list_tags(world);
    GMenu *menu = g_menu_new();
    for (guint i = 0; i < MIN(tags->len, MOST_TAGS); i++)
        wg_menu_append_text(menu, tags->pdata[i], action, g_variant_new_string(tags->pdata[i]));
    return menu;
}

void wg_menu_button_set_menu(gpointer button, const char *label, GMenuModel *menu)
{
    GtkWidget *toggle = gtk_widget_get_first_child(button);
    wg_widget_set_label(button, label);
    wg_widget_set_label(toggle, label);
    gtk_widget_set_focus_on_click(toggle, FALSE);
    gtk_menu_button_set_menu_model(button, menu);
    wg_observe(gtk_menu_button_get_popover(button), "closed", G_CALLBACK(menu_closed_cb), button);
}

void wg_drop_down_set_label(gpointer drop_down, const char *label)
{
    wg_widget_set_label(drop_down, label);
    wg_widget_set_label(gtk_widget_get_first_child(drop_down), label);
}

GtkWidget *wg_box_new(GtkOrientation orientation, int spacing, ...)
{
    GtkWidget *box = gtk_box_new(orientation, spacing);
    va_list children;
    va_start(children, spacing);
    for (GtkWidget *child = NULL; (child = va_arg(children, GtkWidget *)) != NULL;)
        gtk_box_append(GTK_BOX(box), child);
    va_end(children);
    return box;
}

GtkWidget *wg_scroller_new(GtkWidget *child)
{
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "child", child, "focusable", FALSE, NULL);
    GtkWidget *viewport = gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller));
    if (GTK_IS_VIEWPORT(viewport))
        gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(viewport), TRUE);
    return scroller;
}

static void destroy_popover_cb(gpointer popover)
{
    if (gtk_widget_get_parent(popover) != NULL) {
        GtkWidget *parent = gtk_widget_get_parent(popover);
        gtk_widget_unparent(popover);
        rescue_focus_cb(parent);
    }
    g_object_unref(popover);
}

/* A menu closes before its action runs, and the action is looked up through its parent. */
static void popover_closed_cb(GtkWidget *popover)
{
    GtkWidget *parent = gtk_widget_get_parent(popover);
    if (parent != NULL && gtk_widget_get_mapped(parent))
        gtk_widget_grab_focus(parent);
    g_idle_add_once(destroy_popover_cb, g_object_ref(popover));
}

void wg_popover_show_at(GtkWidget *popover, GtkWidget *parent, double x, double y)
{
    GdkRectangle point = {(int)CLAMP(x, 1, gtk_widget_get_width(parent) - 2),
                          (int)CLAMP(y, 1, gtk_widget_get_height(parent) - 2), 1, 1};
    gtk_widget_set_parent(popover, parent);
    gtk_popover_set_pointing_to(GTK_POPOVER(popover), &point);
    g_signal_connect(popover, "closed", G_CALLBACK(popover_closed_cb), NULL);
    gtk_popover_popup(GTK_POPOVER(popover));
}

void wg_menu_show_at(GMenuModel *menu, GtkWidget *parent, double x, double y)
{
    GtkWidget *popover = gtk_popover_menu_new_from_model(menu);
    gtk_popover_set_has_arrow(GTK_POPOVER(popover), FALSE);
    /* Beside the pointer it slides up to fit the screen, where below it would be cut short. */
    gtk_popover_set_position(GTK_POPOVER(popover), GTK_POS_RIGHT);
    gtk_widget_set_valign(popover, GTK_ALIGN_START);
    wg_popover_show_at(popover, parent, x, y);
}

void wg_widget_on_key(GtkWidget *widget, GtkPropagationPhase phase, GCallback callback,
                      gpointer data)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, phase);
    g_signal_connect_swapped(keys, "key-pressed", callback, data);
    gtk_widget_add_controller(widget, keys);
}

static gboolean tab_pressed_cb(GtkWidget *widget, guint key, guint code, GdkModifierType state)
{
    if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab)
        return FALSE;
    gtk_widget_set_can_focus(widget, FALSE);
    g_signal_emit_by_name(gtk_widget_get_root(widget), "move-focus",
                          state & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
    gtk_widget_set_can_focus(widget, TRUE);
    return TRUE;
}

void wg_widget_skip_on_tab(GtkWidget *widget)
{
    wg_widget_on_key(widget, GTK_PHASE_BUBBLE, G_CALLBACK(tab_pressed_cb), widget);
}

void wg_list_box_clear(GtkWidget *list_box)
{
    for (GtkWidget *row = NULL; (row = gtk_widget_get_first_child(list_box)) != NULL;)
        gtk_list_box_remove(GTK_LIST_BOX(list_box), row);
}

gboolean wg_is_dark(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default());
}
