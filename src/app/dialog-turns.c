#include "app/dialog-turns.h"

typedef struct {
    gpointer dialog;
    GtkWindow *window;
    gboolean is_shown;
} Turn;

static GList *turns;

static gboolean has_turn(GtkWindow *window, gboolean is_shown)
{
    for (const GList *link = turns; link != NULL; link = link->next) {
        const Turn *turn = link->data;
        if (turn->window == window && turn->is_shown == is_shown)
            return TRUE;
    }
    return FALSE;
}

/* An open one holds the keyboard and the pointer, and would keep them from the dialog. */
static void close_popovers(GtkWidget *widget)
{
    GtkWidget *next = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL; child = next) {
        next = gtk_widget_get_next_sibling(child);
        if (gtk_widget_get_mapped(child))
            close_popovers(child);
    }
    if (GTK_IS_POPOVER(widget))
        gtk_popover_popdown(GTK_POPOVER(widget));
}

static void show_if_free(Turn *turn)
{
    if (has_turn(turn->window, TRUE))
        return;
    turn->is_shown = TRUE;
    close_popovers(GTK_WIDGET(turn->window));
    if (GTK_IS_NATIVE_DIALOG(turn->dialog))
        gtk_native_dialog_show(turn->dialog);
    else
        gtk_window_present(turn->dialog);
}

static void show_waiting_cb(gpointer data)
{
    for (const GList *link = turns; link != NULL; link = link->next)
        show_if_free(link->data);
}

void wg_dialog_await_turn(gpointer dialog, GtkWindow *window)
{
    Turn *turn = g_new(Turn, 1);
    *turn = (Turn){.dialog = dialog, .window = window};
    turns = g_list_append(turns, turn);
    show_if_free(turn);
}

void wg_dialog_end_turn(gpointer dialog)
{
    for (GList *link = turns; link != NULL; link = link->next) {
        if (((const Turn *)link->data)->dialog != dialog)
            continue;
        g_free(link->data);
        turns = g_list_delete_link(turns, link);
        g_idle_add_once(show_waiting_cb, NULL);
        return;
    }
}

gboolean wg_dialog_is_open_over(GtkWindow *window)
{
    return has_turn(window, TRUE) || has_turn(window, FALSE);
}
