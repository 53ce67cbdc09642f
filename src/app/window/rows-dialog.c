#include "app/window/rows-dialog.h"

#include "app/dialogs.h"

#include <string.h>

#define MOST_LISTED 300

static void copy_cb(GtkButton *button)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(button)),
                           g_object_get_data(G_OBJECT(button), "rows"));
    gtk_button_set_label(button, _("Copied"));
}

static GtkWidget *build_item(const char *what, const char *rows)
{
    g_autoptr(GString) preview = g_string_new(rows);
    g_string_replace(preview, "\t", "  |  ", 0);
    GtkWidget *cells =
        wg_paragraph_new(*rows != '\0' ? g_strchomp(preview->str) : NULL, "dim-label caption");
    GtkWidget *texts =
        wg_box_new(GTK_ORIENTATION_VERTICAL, 0, wg_paragraph_new(what, NULL), cells, NULL);
    GtkWidget *button = wg_button_new(_("Copy"), NULL);
    g_object_set(cells, "lines", 1, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    g_object_set_data_full(G_OBJECT(button), "rows", g_strdup(rows), g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(copy_cb), NULL);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_widget_set_hexpand(texts, TRUE);
    gtk_widget_set_visible(button, *rows != '\0');
    return wg_box_new(GTK_ORIENTATION_HORIZONTAL, 12, texts, button, NULL);
}

void wg_rows_dialog_show(GtkWindow *parent, const GPtrArray *instructions, const GPtrArray *notes)
{
    GtkWidget *column =
        wg_box_new(GTK_ORIENTATION_VERTICAL, 10,
                   wg_paragraph_new(
                       _("Waygate does not write to a workbook, which could lose its formulas and "
                         "formatting. Paste these in column A, delete rows last, and save it."),
                       "dim-label"),
                   NULL);
    for (guint note = 0; note < notes->len; note++)
        gtk_box_append(GTK_BOX(column), wg_paragraph_new(notes->pdata[note], "caution"));
    guint i = 0;
    for (guint n_listed = 0; i < instructions->len && n_listed < MOST_LISTED; n_listed++) {
        g_autofree char *what =
            g_strndup(instructions->pdata[i], strcspn(instructions->pdata[i], "\t"));
        g_autoptr(GString) rows = g_string_new(NULL);
        /* New rows of one sheet are copied together. */
        for (const char *line = NULL;
             i < instructions->len && g_str_has_prefix(line = instructions->pdata[i], what) &&
             strcspn(line, "\t") == strlen(what);
             i++)
            if (line[strlen(what)] != '\0')
                g_string_append_printf(rows, "%s\n", line + strlen(what) + 1);
        gtk_box_append(GTK_BOX(column), build_item(what, rows->str));
    }
    if (i < instructions->len)
        gtk_box_append(
            GTK_BOX(column),
            wg_paragraph_new(_("There are more. Write to Source again when these are done."),
                             "dim-label"));
    GtkWindow *window =
        wg_dialog_window_new(_("Rows to Change in the Workbook"),
                             wg_scroller_new(wg_widget_style(column, "dialog-body")));
    gtk_window_set_transient_for(window, parent);
    gtk_window_set_default_size(window, 720,
                                (int)MIN(170 + 52 * (instructions->len + notes->len), 600));
    gtk_window_present(window);
}
