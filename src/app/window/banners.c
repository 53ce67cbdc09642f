#include "app/window/banners.h"

GtkWidget *wg_banners_new(void)
{
    return gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
}

static GtkWidget *find_banner(GtkWidget *banners, const char *subject)
{
    GtkWidget *banner = gtk_widget_get_first_child(banners);
    while (banner != NULL && !g_str_equal(gtk_widget_get_name(banner), subject))
        banner = gtk_widget_get_next_sibling(banner);
    return banner;
}

void wg_banners_hide(GtkWidget *banners, const char *subject)
{
    GtkWidget *banner = find_banner(banners, subject);
    if (banner != NULL)
        gtk_box_remove(GTK_BOX(banners), banner);
}

static void dismiss_cb(GtkWidget *banner)
{
    gtk_widget_activate_action(banner, "editor.focus-canvas", NULL);
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(banner)), banner);
}

void wg_banners_show(GtkWidget *banners, const char *subject, const char *text, ...)
{
    /* Making it anew would lose a click that has begun on it. */
    GtkWidget *shown = find_banner(banners, subject);
    if (shown != NULL &&
        g_str_equal(gtk_label_get_text(GTK_LABEL(gtk_widget_get_first_child(shown))), text))
        return;
    GtkWidget *banner = g_object_new(GTK_TYPE_BOX, "name", subject, "spacing", 8, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_ALERT, NULL);
    GtkWidget *label = wg_paragraph_new(text, NULL);
    g_object_set(label, "hexpand", TRUE, "max-width-chars", -1, "lines", 3, "ellipsize",
                 PANGO_ELLIPSIZE_END, NULL);
    gtk_box_append(GTK_BOX(banner), label);

    va_list buttons;
    va_start(buttons, text);
    for (const char *title = NULL; (title = va_arg(buttons, const char *)) != NULL;) {
        const char *action = va_arg(buttons, const char *);
        if (*title == '\0')
            continue;
        GtkWidget *button = wg_button_new(title, action);
        if (action == NULL)
            g_signal_connect_swapped(button, "clicked", G_CALLBACK(dismiss_cb), banner);
        gtk_box_append(GTK_BOX(banner), button);
    }
    va_end(buttons);
    wg_banners_hide(banners, subject);
    gtk_box_append(GTK_BOX(banners), wg_widget_style(banner, "banner"));
}
