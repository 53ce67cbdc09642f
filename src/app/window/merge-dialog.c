#include "app/window/merge-dialog.h"

#define MOST_LISTED_CHANGES 500
#define MOST_LISTED_CONFLICTS 200

G_DECLARE_FINAL_TYPE(WgMergeDialog, wg_merge_dialog, WG, MERGE_DIALOG, WgDialog)

struct _WgMergeDialog {
    WgDialog parent_instance;
    GPtrArray *keys;     /* of all conflicts */
    GPtrArray *sides[2]; /* the buttons of the listed ones: for the project, and for the source */
    gboolean yields_the_rest;

    GtkWidget *conflicts_heading;
    GtkWidget *choice_for_all;
    GtkBox *conflicts;
    GtkWidget *rest_note;
    GtkWidget *changes_heading;
    GtkWidget *changes;
};

G_DEFINE_FINAL_TYPE(WgMergeDialog, wg_merge_dialog, WG_TYPE_DIALOG)

static void choose_all(WgMergeDialog *self, gboolean yields)
{
    for (guint i = 0; i < self->sides[yields]->len; i++)
        gtk_check_button_set_active(self->sides[yields]->pdata[i], TRUE);
    self->yields_the_rest = yields;
}

static void keep_all_cb(WgMergeDialog *self)
{
    choose_all(self, FALSE);
}

static void take_all_cb(WgMergeDialog *self)
{
    choose_all(self, TRUE);
}

static void add_side(GPtrArray *sides, gpointer button, const char *text)
{
    g_object_set(gtk_check_button_get_child(button), "label", text, NULL);
    wg_widget_set_label(button, text);
    g_ptr_array_add(sides, button);
}

static void add_conflict(WgMergeDialog *self, const WgConflict *conflict)
{
    g_autoptr(GtkBuilder) row = gtk_builder_new_from_resource(WG_RESOURCES "/conflict-row.ui");
    g_autofree char *keep = g_strdup_printf(_("Keep mine: %s"), conflict->ours);
    g_autofree char *take = g_strdup_printf(_("Take the source's: %s"), conflict->theirs);
    g_object_set(gtk_builder_get_object(row, "subject"), "label", conflict->subject, NULL);
    add_side(self->sides[0], gtk_builder_get_object(row, "ours"), keep);
    add_side(self->sides[1], gtk_builder_get_object(row, "theirs"), take);
    gtk_box_append(self->conflicts, GTK_WIDGET(gtk_builder_get_object(row, "row")));
}

static void show_conflicts(WgMergeDialog *self, const GPtrArray *conflicts)
{
    guint n = conflicts->len;
    g_autofree char *heading =
        g_strdup_printf(ngettext("%u thing was changed both here and there",
                                 "%u things were changed both here and there", n),
                        n);
    wg_label_show_text(self->conflicts_heading, n > 0 ? heading : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->conflicts), n > 0);
    gtk_widget_set_visible(self->choice_for_all, n > 1);
    gtk_widget_set_visible(self->rest_note, n > MOST_LISTED_CONFLICTS);
    for (guint i = 0; i < n; i++) {
        const WgConflict *conflict = conflicts->pdata[i];
        g_ptr_array_add(self->keys, g_strdup(conflict->key));
        if (i < MOST_LISTED_CONFLICTS)
            add_conflict(self, conflict);
    }
}

static void show_changes(WgMergeDialog *self, const GPtrArray *changes)
{
    guint n = changes->len;
    g_autofree char *heading = g_strdup_printf(
        ngettext("%u change comes into the project", "%u changes come into the project", n), n);
    g_autofree char *lines = wg_strings_join(changes, "\n", MOST_LISTED_CHANGES);
    wg_label_show_text(self->changes_heading, n > 0 ? heading : NULL);
    wg_label_show_text(self->changes, n > 0 ? lines : NULL);
}

void wg_merge_dialog_ask_async(gpointer parent, const char *source_name, const WgMerge *merge,
                               const char *accept, GAsyncReadyCallback callback, gpointer data)
{
    g_autofree char *title = g_strdup_printf(_("Update from %s"), source_name);
    guint height = 170 + 120 * merge->conflicts->len + 44 * merge->changes->len;
    WgMergeDialog *self =
        g_object_new(wg_merge_dialog_get_type(), "title", title, "accept-label", accept,
                     "default-height", (int)CLAMP(height, 240, 600), NULL);
    show_conflicts(self, merge->conflicts);
    show_changes(self, merge->changes);
    wg_dialog_run_async(self, parent, callback, data);
}

GHashTable *wg_merge_dialog_ask_finish(GAsyncResult *result)
{
    WgMergeDialog *self = wg_dialog_run_finish(result);
    if (self == NULL)
        return NULL;
    GHashTable *yielded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < self->keys->len; i++)
        if (i < self->sides[1]->len ? gtk_check_button_get_active(self->sides[1]->pdata[i])
                                    : self->yields_the_rest)
            g_hash_table_add(yielded, g_strdup(self->keys->pdata[i]));
    return yielded;
}

static void finalize(GObject *object)
{
    WgMergeDialog *self = WG_MERGE_DIALOG(object);
    g_ptr_array_unref(self->keys);
    g_ptr_array_unref(self->sides[0]);
    g_ptr_array_unref(self->sides[1]);
    G_OBJECT_CLASS(wg_merge_dialog_parent_class)->finalize(object);
}

static void wg_merge_dialog_class_init(WgMergeDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/merge-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, WgMergeDialog, conflicts_heading);
    gtk_widget_class_bind_template_child(widget_class, WgMergeDialog, choice_for_all);
    gtk_widget_class_bind_template_child(widget_class, WgMergeDialog, conflicts);
    gtk_widget_class_bind_template_child(widget_class, WgMergeDialog, rest_note);
    gtk_widget_class_bind_template_child(widget_class, WgMergeDialog, changes_heading);
    gtk_widget_class_bind_template_child(widget_class, WgMergeDialog, changes);
    gtk_widget_class_bind_template_callback(widget_class, keep_all_cb);
    gtk_widget_class_bind_template_callback(widget_class, take_all_cb);
}

static void wg_merge_dialog_init(WgMergeDialog *self)
{
    self->keys = wg_strings_new();
    self->sides[0] = g_ptr_array_new();
    self->sides[1] = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
