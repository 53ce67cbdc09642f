#include "app/window/sheet-dialog.h"

#include "app/dialogs.h"
#include "app/window/sheet-grid.h"
#include "base/path.h"
#include "session/job.h"
#include "session/sheet-preview.h"
#include "session/text-sample.h"

#define MOST_ROWS 14 /* in both grids together */

G_DECLARE_FINAL_TYPE(WgSheetDialog, wg_sheet_dialog, WG, SHEET_DIALOG, WgDialog)

struct _WgSheetDialog {
    WgDialog parent_instance;
    char *path;
    WgReadOptions options;
    WgJob *job;
    gboolean is_showing; /* the controls are being set, and not by the user */

    GtkWidget *sheet_choice;
    GtkDropDown *sheet;
    GtkStringList *sheets;
    GtkDropDown *encoding;
    GtkStringList *encodings; /* "Automatic", and then wg_offered_encodings */
    GtkSpinButton *header;
    GtkWidget *maps;
    GtkWidget *no_maps;
    WgSheetGrid *portal_grid;
    WgSheetGrid *map_grid;
    GtkWidget *outcome;
};

G_DEFINE_FINAL_TYPE(WgSheetDialog, wg_sheet_dialog, WG_TYPE_DIALOG)

static void show_layout(WgSheetDialog *self, const WgSheetPreview *preview)
{
    const WgColumns *columns = preview->book->portals;
    gboolean is_listed = g_list_model_get_n_items(G_LIST_MODEL(self->sheets)) > 0;
    self->is_showing = TRUE;
    for (guint i = 0; i < preview->book->sheets->len; i++) {
        const WgSheet *sheet = preview->book->sheets->pdata[i];
        if (sheet->input != &preview->input || sheet->name == NULL)
            continue;
        if (!is_listed)
            gtk_string_list_append(self->sheets, sheet->name);
        if (sheet == columns->sheet)
            gtk_drop_down_set_selected(self->sheet, i);
        gtk_widget_set_visible(self->sheet_choice, TRUE);
    }
    if (self->options.header == 0)
        gtk_spin_button_set_value(self->header,
                                  columns->header >= 0
                                      ? wg_sheet_row(columns->sheet, (guint)columns->header)->number
                                      : 0);
    self->is_showing = FALSE;
}

static void preview_done(gpointer owner, gpointer data, const GError *error)
{
    WgSheetDialog *self = owner;
    const WgSheetPreview *preview = data;
    const WgColumns *portals = NULL;
    const WgColumns *maps = NULL;
    if (preview->book != NULL) {
        portals = preview->book->portals;
        maps = preview->book->maps != portals ? preview->book->maps : NULL;
        wg_text_set(&self->options.format, preview->book->capacity.format);
        show_layout(self, preview);
    }
    guint n_rows = maps != NULL ? MOST_ROWS / 2 - 2 : MOST_ROWS;
    wg_sheet_grid_show(self->portal_grid, portals, n_rows);
    wg_sheet_grid_show(self->map_grid, maps, n_rows);
    wg_label_show_text(self->outcome, preview->outcome);
    wg_dialog_set_can_accept(self, preview->has_world);
}

static void refresh(WgSheetDialog *self)
{
    static const WgJobKind kind = {
        .work = wg_sheet_preview_run, .done = preview_done, .free_data = wg_sheet_preview_free};
    const char *maps = self->options.maps;
    g_autofree char *label =
        maps != NULL ? g_filename_display_basename(maps) : g_strdup(_("Choose…"));
    gtk_button_set_label(GTK_BUTTON(self->maps), label);
    gtk_widget_set_visible(self->no_maps, maps != NULL);
    wg_dialog_set_can_accept(self, FALSE);
    wg_job_start(&self->job, &kind, self, wg_sheet_preview_new(self->path, &self->options));
}

static gboolean chooses(const char *choice, const char *role)
{
    return role != NULL && g_str_has_prefix(choice, role) && choice[strlen(role)] == '=';
}

/* The role that the column had is chosen to have none, or it would be guessed again. */
static void role_chosen_cb(WgSheetDialog *self, const char *column, const char *old,
                           const char *role)
{
    g_auto(GStrv) before = self->options.columns;
    GPtrArray *choices = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (guint i = 0; before != NULL && before[i] != NULL; i++)
        if (!chooses(before[i], old) && !chooses(before[i], role))
            g_ptr_array_add(choices, g_strdup(before[i]));
    if (old != NULL)
        g_ptr_array_add(choices, g_strconcat(old, "=", NULL));
    if (role != NULL)
        g_ptr_array_add(choices, g_strconcat(role, "=", column, NULL));
    self->options.columns = (GStrv)g_ptr_array_free(choices, FALSE);
    refresh(self);
}

static void layout_changed_cb(WgSheetDialog *self, GParamSpec *property, gpointer control)
{
    if (self->is_showing)
        return;
    if (control == self->sheet) {
        wg_text_set(&self->options.sheet,
                    gtk_string_list_get_string(self->sheets, gtk_drop_down_get_selected(control)));
        self->options.header = 0;
    } else if (control == self->encoding) {
        guint index = gtk_drop_down_get_selected(control);
        wg_text_set(&self->options.encoding, index > 0 ? wg_offered_encodings[index - 1] : NULL);
    } else {
        int row = gtk_spin_button_get_value_as_int(control);
        self->options.header = row > 0 ? row : -1;
    }
    /* Columns that were chosen under other headings would mean nothing now. */
    g_clear_pointer(&self->options.columns, g_strfreev);
    refresh(self);
}

static void maps_chosen_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    WgSheetDialog *self = WG_SHEET_DIALOG(source);
    g_autofree char *path = wg_dialog_choose_file_finish(result);
    if (path == NULL)
        return;
    wg_text_set(&self->options.maps, path);
    refresh(self);
}

static void choose_maps_cb(WgSheetDialog *self)
{
    g_autofree char *folder = wg_path_folder(self->path);
    WgFileQuestion question = {.title = _("Choose the Sheet of Maps"),
                               .folder = folder,
                               .kind = _("Spreadsheets"),
                               .suffixes = "csv tsv xlsx txt"};
    wg_dialog_choose_file_async(self, &question, maps_chosen_cb, NULL);
}

static void forget_maps_cb(WgSheetDialog *self)
{
    wg_text_set(&self->options.maps, NULL);
    gtk_widget_grab_focus(self->maps);
    refresh(self);
}

void wg_sheet_dialog_ask_async(gpointer parent, const char *path, const WgReadOptions *options,
                               const char *accept, GAsyncReadyCallback callback, gpointer data)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *title = g_strdup_printf(_("Columns of %s"), name);
    WgSheetDialog *self =
        g_object_new(wg_sheet_dialog_get_type(), "title", title, "accept-label", accept, NULL);
    self->path = g_strdup(path);
    self->options = wg_read_options_copy(options);
    for (guint i = 0; options->encoding != NULL && wg_offered_encodings[i] != NULL; i++)
        if (g_ascii_strcasecmp(wg_offered_encodings[i], options->encoding) == 0)
            gtk_drop_down_set_selected(self->encoding, i + 1);
    gtk_spin_button_set_value(self->header, (double)MAX(options->header, 0));
    self->is_showing = FALSE;
    wg_dialog_run_async(self, parent, callback, data);
    refresh(self);
}

gboolean wg_sheet_dialog_ask_finish(GAsyncResult *result, WgReadOptions *options)
{
    const WgSheetDialog *self = wg_dialog_run_finish(result);
    if (self == NULL)
        return FALSE;
    wg_read_options_clear(options);
    *options = wg_read_options_copy(&self->options);
    return TRUE;
}

static void dispose(GObject *object)
{
    WgSheetDialog *self = WG_SHEET_DIALOG(object);
    self->is_showing = TRUE;
    wg_job_cancel(&self->job);
    wg_read_options_clear(&self->options);
    g_clear_pointer(&self->path, g_free);
    G_OBJECT_CLASS(wg_sheet_dialog_parent_class)->dispose(object);
}

static void wg_sheet_dialog_class_init(WgSheetDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(WG_TYPE_SHEET_GRID);
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/sheet-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, WgSheetDialog, sheet_choice);
    gtk_widget_class_bind_template_child(widget_class, WgSheetDialog, sheet);
    gtk_widget_class_bind_template_child(widget_class, WgSheetDialog, sheets);
    gtk_widget_class_bind_template_child(widget_class, WgSheetDialog, encoding);
    gtk_widget_class_bind_template_child(widget_class, WgSheetDialog, encodings);
    gtk_widget_class_bind_template_child(widget_class, WgSheetDialog, header);
    gtk_widget_class_bind_template_child(widget_class, WgSheetDialog, maps);
    gtk_widget_class_bind_template_child(widget_class, WgSheetDialog, no_maps);
    gtk_widget_class_bind_template_child(widget_class, WgSheetDialog, portal_grid);
    gtk_widget_class_bind_template_child(widget_class, WgSheetDialog, map_grid);
    gtk_widget_class_bind_template_child(widget_class, WgSheetDialog, outcome);
    gtk_widget_class_bind_template_callback(widget_class, layout_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, role_chosen_cb);
    gtk_widget_class_bind_template_callback(widget_class, choose_maps_cb);
    gtk_widget_class_bind_template_callback(widget_class, forget_maps_cb);
}

static void wg_sheet_dialog_init(WgSheetDialog *self)
{
    self->is_showing = TRUE;
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_string_list_splice(self->encodings, 1, 0, wg_offered_encodings);
    wg_drop_down_set_label(self->sheet, _("Sheet"));
    wg_drop_down_set_label(self->encoding, _("Encoding"));
}
