#include "app/window/merge-dialog.h"

#include "app/dialogs.h"

#define MOST_LISTED_CHANGES 500
#define MOST_LISTED_CONFLICTS 200

typedef struct {
    GtkWindow *window;
    GHashTable *yielded;
    WgMergeFunc callback;
    GPtrArray *keys;     /* of all conflicts */
    GPtrArray *sides[2]; /* the buttons of the listed ones: for the project, and for the source */
} MergeDialog;

static void side_toggled_cb(GtkCheckButton *theirs, GHashTable *yielded)
{
    const char *key = g_object_get_data(G_OBJECT(theirs), "key");
    if (gtk_check_button_get_active(theirs))
        g_hash_table_add(yielded, g_strdup(key));
    else
        g_hash_table_remove(yielded, key);
}

static GtkWidget *build_side(const char *text, GtkWidget *group)
{
    GtkWidget *label = wg_paragraph_new(text, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", label, "group", group,
                                     "active", group == NULL, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 60);
    wg_widget_set_label(button, text);
    return button;
}

static GtkWidget *build_conflict(MergeDialog *self, const WgConflict *conflict)
{
    g_autofree char *keep = g_strdup_printf(_("Keep mine: %s"), conflict->ours);
    g_autofree char *take = g_strdup_printf(_("Take the source's: %s"), conflict->theirs);
    GtkWidget *ours = build_side(keep, NULL);
    GtkWidget *theirs = build_side(take, ours);
    g_ptr_array_add(self->sides[0], ours);
    g_ptr_array_add(self->sides[1], theirs);
    g_object_set_data_full(G_OBJECT(theirs), "key", g_strdup(conflict->key), g_free);
    g_signal_connect(theirs, "toggled", G_CALLBACK(side_toggled_cb), self->yielded);
    return wg_widget_style(wg_box_new(GTK_ORIENTATION_VERTICAL, 2,
                                      wg_paragraph_new(conflict->subject, NULL), ours, theirs,
                                      NULL),
                           "caution");
}

static void choose_all(MergeDialog *self, gboolean yields)
{
    for (guint i = 0; i < self->sides[yields]->len; i++)
        gtk_check_button_set_active(self->sides[yields]->pdata[i], TRUE);
    g_hash_table_remove_all(self->yielded);
    for (guint i = 0; yields && i < self->keys->len; i++)
        g_hash_table_add(self->yielded, g_strdup(self->keys->pdata[i]));
}

static void keep_all_cb(MergeDialog *self)
{
    choose_all(self, FALSE);
}

static void take_all_cb(MergeDialog *self)
{
    choose_all(self, TRUE);
}

static GtkWidget *build_choice_for_all(MergeDialog *self)
{
    GtkWidget *keep = wg_button_new(_("Keep All Mine"), NULL);
    GtkWidget *take = wg_button_new(_("Take All the Source's"), NULL);
    g_signal_connect_swapped(keep, "clicked", G_CALLBACK(keep_all_cb), self);
    g_signal_connect_swapped(take, "clicked", G_CALLBACK(take_all_cb), self);
    return wg_box_new(GTK_ORIENTATION_HORIZONTAL, 8, keep, take, NULL);
}

static void accept_cb(MergeDialog *self)
{
    g_autoptr(GHashTable) yielded = g_hash_table_ref(self->yielded);
    GtkWindow *parent = gtk_window_get_transient_for(self->window);
    WgMergeFunc callback = self->callback;
    gtk_window_destroy(self->window);
    callback(parent, yielded);
}

static void free_dialog(gpointer data)
{
    MergeDialog *self = data;
    g_hash_table_unref(self->yielded);
    g_ptr_array_unref(self->keys);
    g_ptr_array_unref(self->sides[0]);
    g_ptr_array_unref(self->sides[1]);
    g_free(self);
}

static void add_heading(GtkWidget *column, char *text)
{
    gtk_box_append(GTK_BOX(column), wg_paragraph_new(text, "heading"));
    g_free(text);
}

void wg_merge_dialog_show(GtkWindow *parent, const char *source_name, const WgMerge *merge,
                          const char *accept, WgMergeFunc callback)
{
    MergeDialog *self = g_new(MergeDialog, 1);
    *self = (MergeDialog){NULL,
                          g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                          callback,
                          wg_strings_new(),
                          {g_ptr_array_new(), g_ptr_array_new()}};
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    guint n_conflicts = merge->conflicts->len;
    guint n_changes = merge->changes->len;
    if (n_conflicts > 0)
        add_heading(column, g_strdup_printf(ngettext("%u thing was changed both here and there",
                                                     "%u things were changed both here and there",
                                                     n_conflicts),
                                            n_conflicts));
    if (n_conflicts > 1)
        gtk_box_append(GTK_BOX(column), build_choice_for_all(self));
    for (guint i = 0; i < n_conflicts; i++)
        g_ptr_array_add(self->keys,
                        g_strdup(((const WgConflict *)merge->conflicts->pdata[i])->key));
    for (guint i = 0; i < MIN(n_conflicts, MOST_LISTED_CONFLICTS); i++)
        gtk_box_append(GTK_BOX(column), build_conflict(self, merge->conflicts->pdata[i]));
    if (n_conflicts > MOST_LISTED_CONFLICTS)
        gtk_box_append(
            GTK_BOX(column),
            wg_paragraph_new(_("For the rest, yours is kept unless you take all the source's."),
                             "dim-label"));
    if (n_changes > 0) {
        g_autofree char *lines = wg_strings_join(merge->changes, "\n", MOST_LISTED_CHANGES);
        add_heading(column, g_strdup_printf(ngettext("%u change comes into the project",
                                                     "%u changes come into the project", n_changes),
                                            n_changes));
        gtk_box_append(GTK_BOX(column), wg_paragraph_new(lines, "spaced"));
    }
    g_autofree char *title = g_strdup_printf(_("Update from %s"), source_name);
    GtkWidget *button = wg_button_new(accept, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(accept_cb), self);
    self->window = wg_dialog_form_new(
        parent, title, wg_scroller_new(wg_widget_style(column, "dialog-body")), button);
    g_object_set_data_full(G_OBJECT(self->window), "dialog", self, free_dialog);
    gtk_window_set_default_size(self->window, 720,
                                (int)CLAMP(170 + 120 * n_conflicts + 44 * n_changes, 240, 600));
    gtk_window_present(self->window);
}
