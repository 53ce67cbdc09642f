#include "app/window/start-page.h"

#include "app/window/recent.h"
#include "config.h"

static gboolean lists(GtkListBox *list, const GPtrArray *paths)
{
    for (guint i = 0; i < paths->len; i++) {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(list, (int)i);
        if (row == NULL ||
            !g_str_equal(g_variant_get_bytestring(
                             gtk_actionable_get_action_target_value(GTK_ACTIONABLE(row))),
                         paths->pdata[i]))
            return FALSE;
    }
    return gtk_list_box_get_row_at_index(list, (int)paths->len) == NULL;
}

static void list_recent(GtkWidget *list)
{
    g_autoptr(GPtrArray) paths = wg_recent_list();
    gtk_widget_set_visible(gtk_widget_get_parent(list), paths->len > 0);
    /* Any program's recent file brings us here, and a row that is replaced mid-click loses it. */
    if (lists(GTK_LIST_BOX(list), paths))
        return;
    wg_list_box_clear(list);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = g_filename_display_basename(paths->pdata[i]);
        g_autofree char *folder = wg_recent_describe_folder(paths->pdata[i]);
        GtkWidget *place = wg_label_new(folder, "dim-label caption");
        g_object_set(place, "ellipsize", PANGO_ELLIPSIZE_START, "hexpand", TRUE, "xalign", 1.0,
                     NULL);
        GtkWidget *row = g_object_new(
            GTK_TYPE_LIST_BOX_ROW, "child",
            wg_box_new(GTK_ORIENTATION_HORIZONTAL, 12, wg_label_new(name, NULL), place, NULL),
            "action-target", g_variant_new_bytestring(paths->pdata[i]), "action-name",
            "win.open-path", NULL);
        wg_widget_set_label(row, name);
        gtk_list_box_append(GTK_LIST_BOX(list), row);
    }
}

GtkWidget *wg_start_page_new(void)
{
    GtkWidget *buttons = wg_box_new(
        GTK_ORIENTATION_HORIZONTAL, 12,
        wg_widget_style(wg_button_new(_("Open…"), "win.open"), "pill suggested-action"),
        wg_widget_style(wg_button_new(_("New World"), "win.new"), "pill"),
        wg_widget_style(wg_button_new(_("Try the Sample"), "win.open-sample"), "pill"), NULL);
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    GtkWidget *recent =
        wg_box_new(GTK_ORIENTATION_VERTICAL, 8, wg_label_new(_("Recent"), "heading"),
                   wg_widget_style(list, "boxed-list recent"), NULL);
    gtk_widget_set_halign(buttons, GTK_ALIGN_CENTER);
    wg_widget_set_label(list, _("Recent"));
    wg_recent_observe(G_CALLBACK(list_recent), list);
    list_recent(list);
    GtkWidget *content =
        g_object_new(ADW_TYPE_CLAMP, "maximum-size", 560, "child",
                     wg_box_new(GTK_ORIENTATION_VERTICAL, 28, buttons, recent, NULL), NULL);
    return g_object_new(
        ADW_TYPE_STATUS_PAGE, "icon-name", WG_APP_ID, "title", "Waygate", "description",
        _("Open a project, a spreadsheet or your game's own config, or drop one here."), "child",
        content, NULL);
}
