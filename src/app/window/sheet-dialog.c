#include "app/window/sheet-dialog.h"

#include "app/dialogs.h"
#include "app/window/sheet-grid.h"
#include "base/path.h"
#include "session/job.h"
#include "session/sheet-preview.h"

static const char *const ENCODINGS[] = {N_("Automatic"), "UTF-8",     "GB18030", "BIG5",
                                        "UTF-16LE",      "SHIFT_JIS", "EUC-KR",  "WINDOWS-1252",
                                        "WINDOWS-1251",  NULL};

typedef struct {
    GtkWindow *window;
    WgOpening *opening;
    WgSheetChosenFunc callback;
    WgJob *job;
    gboolean is_showing;

    GtkWidget *sheet;
    GtkWidget *header;
    GtkWidget *encoding;
    GtkWidget *maps;
    GtkWidget *no_maps;
    GtkWidget *grids;
    GtkWidget *outcome;
    GtkWidget *open;
} SheetDialog;

static void refresh(SheetDialog *self);

static void columns_chosen_cb(gpointer data, GStrv choices)
{
    SheetDialog *self = data;
    g_strfreev(self->opening->options.columns);
    self->opening->options.columns = choices;
    refresh(self);
}

static void show_sheets(SheetDialog *self, const WgSheetPreview *preview)
{
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->sheet)));
    const WgColumns *columns = preview->book != NULL ? preview->book->portals : NULL;
    gboolean is_listed = g_list_model_get_n_items(G_LIST_MODEL(names)) > 0;
    for (guint i = 0; columns != NULL && i < preview->book->sheets->len; i++) {
        const WgSheet *sheet = preview->book->sheets->pdata[i];
        if (!is_listed && sheet->name != NULL && sheet->input == &preview->input)
            gtk_string_list_append(names, sheet->name);
        if (sheet == columns->sheet && sheet->input == &preview->input)
            gtk_drop_down_set_selected(GTK_DROP_DOWN(self->sheet), i);
    }
    gboolean is_workbook = g_list_model_get_n_items(G_LIST_MODEL(names)) > 0;
    gtk_widget_set_visible(gtk_widget_get_parent(self->sheet), is_workbook);
    gtk_widget_set_visible(gtk_widget_get_parent(self->encoding), !is_workbook);
    if (columns != NULL && self->opening->options.header == 0)
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->header),
                                  columns->header >= 0
                                      ? wg_sheet_row(columns->sheet, (guint)columns->header)->number
                                      : 0);
}

static char *describe_outcome(const WgSheetPreview *preview)
{
    const WgColumns *columns = preview->book != NULL ? preview->book->portals : NULL;
    if (columns != NULL && columns->score == 0 && wg_columns_could_be_maps(columns))
        return g_strconcat(preview->problem, "\n",
                           _("If these are the maps, open the file with the portals, and choose "
                             "this one as its file of maps."),
                           NULL);
    if (preview->world == NULL)
        return g_strdup(preview->problem);
    g_autofree char *summary = wg_opening_summarize(preview->world);
    g_autofree char *notes = wg_strings_join(preview->opening->warnings, "\n", 3);
    g_autofree char *folder = g_strconcat(preview->world->folder, G_DIR_SEPARATOR_S, NULL);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s%s%s", summary, *notes != '\0' ? "\n" : "", notes);
    g_string_replace(text, folder, "", 0);
    return g_string_free(text, FALSE);
}

static void preview_done(gpointer owner, gpointer data, const GError *error)
{
    SheetDialog *self = owner;
    const WgSheetPreview *preview = data;
    const WgBook *book = preview->book;
    g_autofree char *outcome = describe_outcome(preview);
    self->is_showing = TRUE;
    show_sheets(self, preview);
    self->is_showing = FALSE;
    wg_sheet_grids_show(self->grids, book, self->opening->options.columns, columns_chosen_cb, self);
    wg_label_show_text(self->outcome, outcome);
    gtk_widget_set_sensitive(self->open, preview->world != NULL);
    if (book != NULL)
        wg_text_set(&self->opening->options.format, book->capacity.format);
}

static void refresh(SheetDialog *self)
{
    static const WgJobKind kind = {wg_sheet_preview_run, preview_done, wg_sheet_preview_free};
    g_autofree char *maps = self->opening->options.maps != NULL
                                ? g_filename_display_basename(self->opening->options.maps)
                                : NULL;
    gtk_button_set_label(GTK_BUTTON(self->maps), maps != NULL ? maps : _("Choose…"));
    gtk_widget_set_visible(self->no_maps, maps != NULL);
    gtk_widget_set_sensitive(self->open, FALSE);
    wg_job_start(&self->job, &kind, self, wg_sheet_preview_new(self->opening));
}

/* Columns that were chosen under other headings would mean nothing now. */
static void layout_changed_cb(GtkWidget *control, GParamSpec *property, SheetDialog *self)
{
    if (self->is_showing)
        return;
    WgOpening *opening = self->opening;
    int row = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->header));
    guint index =
        GTK_IS_DROP_DOWN(control) ? gtk_drop_down_get_selected(GTK_DROP_DOWN(control)) : 0;
    if (control == self->sheet)
        wg_text_set(&opening->options.sheet,
                    gtk_string_list_get_string(
                        GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(control))), index));
    if (control == self->encoding)
        wg_text_set(&opening->options.encoding, index > 0 ? ENCODINGS[index] : NULL);
    else
        opening->options.header = control != self->header ? 0 : row > 0 ? row : -1;
    g_clear_pointer(&opening->options.columns, g_strfreev);
    refresh(self);
}

static SheetDialog *dialog_of(gpointer window)
{
    return g_object_get_data(window, "dialog");
}

static void maps_chosen_cb(gpointer window, const char *path)
{
    if (path == NULL)
        return;
    wg_text_set(&dialog_of(window)->opening->options.maps, path);
    refresh(dialog_of(window));
}

static void forget_maps_cb(SheetDialog *self)
{
    wg_text_set(&self->opening->options.maps, NULL);
    gtk_widget_grab_focus(self->maps);
    refresh(self);
}

static void choose_maps_cb(SheetDialog *self)
{
    g_autofree char *folder = wg_path_folder(self->opening->path);
    wg_dialog_choose_file(self->window,
                          &(WgFileQuestion){_("Choose the Sheet of Maps"), NULL, folder,
                                            _("Spreadsheets"), "csv tsv xlsx txt"},
                          maps_chosen_cb);
}

static void open_cb(SheetDialog *self)
{
    GtkWindow *parent = gtk_window_get_transient_for(self->window);
    WgOpening *chosen = wg_opening_new_like(self->opening);
    WgSheetChosenFunc callback = self->callback;
    gtk_window_destroy(self->window);
    callback(parent, chosen);
}

static void unrealize_cb(SheetDialog *self)
{
    self->is_showing = TRUE;
    wg_job_cancel(&self->job);
}

static void free_dialog(gpointer data)
{
    wg_opening_free(((SheetDialog *)data)->opening);
    g_free(data);
}

static GtkWidget *label_control(const char *label, GtkWidget *control)
{
    GtkWidget *title = wg_widget_style(gtk_label_new(label), "dim-label");
    wg_widget_set_label(control, label);
    return wg_box_new(GTK_ORIENTATION_HORIZONTAL, 6, title, control, NULL);
}

static GtkWidget *build_choices(SheetDialog *self)
{
    self->sheet = wg_drop_down_new(_("Sheet"), (const char *[]){NULL});
    self->header = gtk_spin_button_new_with_range(0, 9999, 1);
    self->encoding = wg_drop_down_new(_("Encoding"), ENCODINGS);
    self->maps = wg_button_new("", NULL);
    self->no_maps = wg_icon_button_new("edit-clear-symbolic", _("Use no file of maps"), NULL);
    for (guint i = 1; self->opening->options.encoding != NULL && ENCODINGS[i] != NULL; i++)
        if (g_ascii_strcasecmp(ENCODINGS[i], self->opening->options.encoding) == 0)
            gtk_drop_down_set_selected(GTK_DROP_DOWN(self->encoding), i);
    gtk_widget_set_tooltip_text(self->header, _("0 if the sheet has no headings"));
    gtk_widget_set_tooltip_text(self->maps, _("Another spreadsheet, with a row for each map"));
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->header),
                              (double)MAX(self->opening->options.header, 0));
    g_signal_connect(self->sheet, "notify::selected", G_CALLBACK(layout_changed_cb), self);
    g_signal_connect(self->header, "notify::value", G_CALLBACK(layout_changed_cb), self);
    g_signal_connect(self->encoding, "notify::selected", G_CALLBACK(layout_changed_cb), self);
    g_signal_connect_swapped(self->maps, "clicked", G_CALLBACK(choose_maps_cb), self);
    g_signal_connect_swapped(self->no_maps, "clicked", G_CALLBACK(forget_maps_cb), self);
    GtkWidget *maps = label_control(_("File of maps"), self->maps);
    gtk_box_append(GTK_BOX(maps), self->no_maps);
    return wg_box_new(GTK_ORIENTATION_HORIZONTAL, 18, label_control(_("Sheet"), self->sheet),
                      label_control(_("Encoding"), self->encoding),
                      label_control(_("Header row"), self->header), maps, NULL);
}

void wg_sheet_dialog_show(GtkWindow *parent, const WgOpening *opening, WgSheetChosenFunc callback)
{
    SheetDialog *self = g_new0(SheetDialog, 1);
    self->opening = wg_opening_new_like(opening);
    self->callback = callback;
    self->grids = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    self->outcome = wg_paragraph_new(_("Reading…"), NULL);
    self->open = wg_button_new(_("Open"), NULL);
    g_signal_connect_swapped(self->open, "clicked", G_CALLBACK(open_cb), self);
    GtkWidget *scroller = wg_scroller_new(self->grids);
    gtk_widget_set_vexpand(scroller, TRUE);
    GtkWidget *body = wg_box_new(GTK_ORIENTATION_VERTICAL, 12, build_choices(self), scroller,
                                 self->outcome, NULL);
    g_autofree char *name = g_filename_display_basename(opening->path);
    g_autofree char *title = g_strdup_printf(_("Columns of %s"), name);
    self->window =
        wg_dialog_form_new(parent, title, wg_widget_style(body, "dialog-body"), self->open);
    g_object_set_data_full(G_OBJECT(self->window), "dialog", self, free_dialog);
    g_signal_connect_swapped(self->window, "unrealize", G_CALLBACK(unrealize_cb), self);
    gtk_window_set_default_size(self->window, 940, 600);
    gtk_window_present(self->window);
    refresh(self);
}
