#include "app/sight.h"

static void collect(GtkWidget *widget, GPtrArray *widgets)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    g_ptr_array_add(widgets, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        collect(child, widgets);
}

GPtrArray *list_widgets(void)
{
    GPtrArray *widgets = g_ptr_array_new();
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        collect(window, widgets);
    }
    return widgets;
}

static const char *text_of(GtkWidget *widget)
{
    if (GTK_IS_INSCRIPTION(widget))
        return gtk_inscription_get_text(GTK_INSCRIPTION(widget));
    if (GTK_IS_TEXT(widget))
        return gtk_editable_get_text(GTK_EDITABLE(widget));
    return GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget)) : NULL;
}

char *read_screen(void)
{
    g_autoptr(GPtrArray) widgets = list_widgets();
    GString *screen = g_string_new("\n");
    for (guint i = 0; i < widgets->len; i++)
        if (text_of(widgets->pdata[i]) != NULL && *text_of(widgets->pdata[i]) != '\0')
            g_string_append_printf(screen, "%s\n", text_of(widgets->pdata[i]));
    return g_string_free(screen, FALSE);
}

gboolean screen_says(const char *text)
{
    g_autofree char *screen = read_screen();
    return strstr(screen, text) != NULL;
}

static gboolean is_named(GtkWidget *widget, const char *name)
{
    GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
    if (GTK_IS_LABEL(widget) ||
        !gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
        return FALSE;
    g_autofree char *other =
        gtk_test_accessible_check_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, name);
    return other == NULL;
}

GtkWidget *find_widget(const char *name)
{
    g_autoptr(GPtrArray) widgets = list_widgets();
    GtkWidget *label = NULL;
    for (guint i = widgets->len; i-- > 0;) {
        GtkWidget *widget = widgets->pdata[i];
        if (label != NULL && gtk_widget_get_root(widget) != gtk_widget_get_root(label))
            break;
        if (is_named(widget, name))
            return widget;
        if (label == NULL && !GTK_IS_TEXT(widget) && g_strcmp0(text_of(widget), name) == 0)
            label = widget;
        if (label != NULL && GTK_IS_POPOVER(widget))
            break;
    }
    if (label == NULL)
        g_error("Nothing on screen is called “%s”:%s", name, read_screen());
    return label;
}

char *dup_button_label(gpointer button)
{
    const char *label = GTK_IS_BUTTON(button) ? gtk_button_get_label(button) : NULL;
    if (label == NULL)
        return NULL;
    GString *text = g_string_new(label);
    g_string_replace(text, "_", "", 1);
    return g_string_free(text, FALSE);
}

GtkWindow *newest_window(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (gtk_widget_get_visible(GTK_WIDGET(window)))
            return window;
    }
    return NULL;
}

guint count_dialogs(void)
{
    g_autoptr(GPtrArray) widgets = list_widgets();
    guint n = 0;
    for (guint i = 0; i < widgets->len; i++)
        n += GTK_IS_WINDOW(widgets->pdata[i]) && !WG_IS_WINDOW(widgets->pdata[i]);
    return n;
}

void await_focus(void)
{
    wait_until(newest_window() == NULL || gtk_window_is_active(newest_window()));
    settle();
}

WgBox locate_card(const char *map_id)
{
    WgBox box = wg_canvas_locate_map(the_part(WG_TYPE_CANVAS), map_id);
    g_assert_cmpfloat(box.width, >, 0);
    return box;
}

void assert_route_is_readable(void)
{
    WgCanvas *canvas = the_part(WG_TYPE_CANVAS);
    const WgCamera *camera = wg_viewer_get_camera(WG_VIEWER(canvas));
    const GArray *stops = wg_canvas_get_drawn_route(canvas)->stops;
    g_assert_cmpuint(stops->len, >, 1);
    for (guint i = 0; i < stops->len; i++) {
        const WgStop *stop = &g_array_index(stops, WgStop, i);
        WgBox box = locate_card(stop->card->map->id);
        g_assert_cmpfloat(stop->scale * camera->zoom, >=, WG_ZOOM_FOR_NAMES);
        g_assert_true(
            wg_box_contains((WgBox){camera->width / 2, camera->height / 2,
                                    camera->width - box.width, camera->height - box.height},
                            wg_box_centre(box)));
        for (guint j = 0; j < i; j++)
            g_assert_false(wg_box_overlaps(stop->box, g_array_index(stops, WgStop, j).box));
    }
}

void assert_cards_do_not_overlap(void)
{
    const WgScene *scene = wg_canvas_get_scene(the_part(WG_TYPE_CANVAS));
    for (guint i = 0; i < scene->n_cards; i++)
        for (guint j = 0; j < i; j++)
            g_assert_false(wg_box_overlaps(scene->cards[i].box, scene->cards[j].box));
}

static gboolean is_control(GtkWidget *widget)
{
    if (gtk_widget_get_ancestor(widget, GTK_TYPE_WINDOW_CONTROLS) != NULL || GTK_IS_TEXT(widget) ||
        GTK_IS_SPIN_BUTTON(gtk_widget_get_parent(widget)))
        return FALSE;
    /* A toast's close button is libadwaita's own, and newer versions give it only a tooltip. */
    if (gtk_widget_has_css_class(widget, "circular") &&
        g_str_equal(G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)), "AdwToastWidget"))
        return FALSE;
    return GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_EDITABLE(widget) ||
           GTK_IS_TEXT_VIEW(widget) || GTK_IS_DROP_DOWN(widget) || GTK_IS_LIST_BOX(widget) ||
           GTK_IS_COLUMN_VIEW(widget) || WG_IS_VIEWER(widget);
}

void assert_controls_are_named(void)
{
    g_autoptr(GPtrArray) widgets = list_widgets();
    guint n_controls = 0;
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];
        if (!is_control(widget))
            continue;
        n_controls++;
        if (!gtk_test_accessible_has_relation(GTK_ACCESSIBLE(widget),
                                              GTK_ACCESSIBLE_RELATION_LABELLED_BY) &&
            (!gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget),
                                               GTK_ACCESSIBLE_PROPERTY_LABEL) ||
             is_named(widget, "")))
            g_error("A %s in a %s has no accessible name", G_OBJECT_TYPE_NAME(widget),
                    G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)));
    }
    g_assert_cmpuint(n_controls, >, 0);
}
