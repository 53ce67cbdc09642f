#include "app/notes/outputs-dialog.h"

#include "app/dialog.h"
#include "app/notes/note-list.h"

/* It makes way for what these show. */
static const char *const CLOSING_ACTIONS[] = {"edit-setting", "edit-view", "export", "draw-views"};

void wg_outputs_dialog_show(WgPanel *parent)
{
    g_type_ensure(WG_TYPE_DIALOG);
    g_type_ensure(WG_TYPE_NOTE_LIST);
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(WG_RESOURCES "/outputs-dialog.ui");
    GtkWidget *dialog = GTK_WIDGET(gtk_builder_get_object(builder, "dialog"));
    GSimpleActionGroup *actions = wg_session_get_actions(wg_panel_session(parent));
    g_object_set(gtk_builder_get_object(builder, "list"), "session", wg_panel_session(parent),
                 NULL);
    gtk_widget_insert_action_group(dialog, "editor", G_ACTION_GROUP(actions));
    for (gsize i = 0; i < G_N_ELEMENTS(CLOSING_ACTIONS); i++)
        wg_observe(g_action_map_lookup_action(G_ACTION_MAP(actions), CLOSING_ACTIONS[i]),
                   "activate", G_CALLBACK(gtk_window_destroy), dialog);
    wg_dialog_run_async(dialog, parent, NULL, NULL);
}
