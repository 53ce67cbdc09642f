#include "app/window/rows-dialog.h"

#include "app/dialog.h"

#include <string.h>

#define MOST_LISTED 300

static void copy_cb(GtkButton *button, const char *rows)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(button)), rows);
    gtk_button_set_label(button, _("Copied"));
}

static void free_rows(gpointer rows, GClosure *closure)
{
    g_free(rows);
}

static void add_item(GtkBox *items, const char *what, const char *rows)
{
    g_autoptr(GtkBuilder) item = gtk_builder_new_from_resource(WG_RESOURCES "/rows-item.ui");
    g_autoptr(GString) preview = g_string_new(rows);
    GObject *button = gtk_builder_get_object(item, "copy");
    g_string_replace(preview, "\t", "  |  ", 0);
    g_object_set(gtk_builder_get_object(item, "what"), "label", what, NULL);
    g_object_set(gtk_builder_get_object(item, "cells"), "label", g_strchomp(preview->str), NULL);
    g_object_set(button, "visible", *rows != '\0', NULL);
    g_signal_connect_data(button, "clicked", G_CALLBACK(copy_cb), g_strdup(rows), free_rows, 0);
    gtk_box_append(items, GTK_WIDGET(gtk_builder_get_object(item, "item")));
}

/* New rows of one sheet are copied together. Returns the index of the next instruction. */
static guint add_run(GtkBox *items, const GPtrArray *instructions, guint index)
{
    gsize length = strcspn(instructions->pdata[index], "\t");
    g_autofree char *what = g_strndup(instructions->pdata[index], length);
    g_autoptr(GString) rows = g_string_new(NULL);
    for (; index < instructions->len; index++) {
        const char *line = instructions->pdata[index];
        if (!g_str_has_prefix(line, what) || strcspn(line, "\t") != length)
            break;
        if (line[length] != '\0')
            g_string_append_printf(rows, "%s\n", line + length + 1);
    }
    add_item(items, what, rows->str);
    return index;
}

void wg_rows_dialog_show(GtkWindow *parent, const GPtrArray *instructions, const GPtrArray *notes)
{
    g_type_ensure(WG_TYPE_DIALOG);
    g_autoptr(GtkBuilder) ui = gtk_builder_new_from_resource(WG_RESOURCES "/rows-dialog.ui");
    g_autofree char *caution = wg_strings_join(notes, "\n", G_MAXUINT);
    guint next = 0;
    for (guint n_listed = 0; next < instructions->len && n_listed < MOST_LISTED; n_listed++)
        next = add_run(GTK_BOX(gtk_builder_get_object(ui, "items")), instructions, next);
    g_object_set(gtk_builder_get_object(ui, "notes"), "label", caution, "visible", notes->len > 0,
                 NULL);
    g_object_set(gtk_builder_get_object(ui, "more"), "visible", next < instructions->len, NULL);
    GObject *dialog = gtk_builder_get_object(ui, "dialog");
    g_object_set(dialog, "default-height",
                 (int)MIN(170 + 52 * (instructions->len + notes->len), 600), NULL);
    wg_dialog_run_async(dialog, parent, NULL, NULL);
}
