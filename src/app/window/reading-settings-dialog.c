#include "app/window/reading-settings-dialog.h"

#include "session/job.h"
#include "session/trial-reading.h"

G_DECLARE_FINAL_TYPE(WgReadingSettingsDialog, wg_reading_settings_dialog, WG,
                     READING_SETTINGS_DIALOG, WgDialog)

struct _WgReadingSettingsDialog {
    WgDialog parent_instance;
    char *path;
    WgReadOptions options;
    WgJob *job;
    GPtrArray *settings; /* those that are shown; NULL until they are read */
    gboolean is_stale;   /* a choice was made on which the others depend */

    GtkBox *choices;
    GtkWidget *outcome;
};

G_DEFINE_FINAL_TYPE(WgReadingSettingsDialog, wg_reading_settings_dialog, WG_TYPE_DIALOG)

static void refresh(WgReadingSettingsDialog *self);

static void toggled_cb(WgReadingSettingsDialog *self, GtkCheckButton *button)
{
    const WgSetting *setting = g_object_get_data(G_OBJECT(button), "setting");
    WgAlternative *alternative = g_object_get_data(G_OBJECT(button), "alternative");
    alternative->is_chosen = gtk_check_button_get_active(button);
    if (!setting->takes_many && !alternative->is_chosen)
        return;
    wg_setting_choose(setting, &self->options);
    self->is_stale |= setting->governs != NULL;
    refresh(self);
}

static void add_setting(WgReadingSettingsDialog *self, WgSetting *setting, gboolean takes_focus)
{
    GtkWidget *title =
        g_object_new(GTK_TYPE_LABEL, "label", setting->title, "xalign", 0.0, "margin-top", 9, NULL);
    GtkCheckButton *first = NULL;
    gtk_widget_add_css_class(title, "heading");
    gtk_box_append(self->choices, title);
    for (guint i = 0; i < setting->alternatives->len; i++) {
        WgAlternative *alternative = &g_array_index(setting->alternatives, WgAlternative, i);
        GtkCheckButton *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", alternative->label,
                                              "group", setting->takes_many ? NULL : first, "active",
                                              alternative->is_chosen, NULL);
        first = first != NULL ? first : button;
        g_object_set_data(G_OBJECT(button), "alternative", alternative);
        g_object_set_data(G_OBJECT(button), "setting", setting);
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(toggled_cb), self);
        gtk_box_append(self->choices, GTK_WIDGET(button));
        if (takes_focus && alternative->is_chosen)
            gtk_widget_grab_focus(GTK_WIDGET(button));
    }
}

static void show_settings(WgReadingSettingsDialog *self, GPtrArray *settings)
{
    GtkWidget *child = NULL;
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    while ((child = gtk_widget_get_first_child(GTK_WIDGET(self->choices))) != NULL)
        gtk_box_remove(self->choices, child);
    g_clear_pointer(&self->settings, g_ptr_array_unref);
    self->settings = g_ptr_array_ref(settings);
    self->is_stale = FALSE;
    for (guint i = 0; i < settings->len; i++)
        if (((const WgSetting *)settings->pdata[i])->alternatives->len > 0)
            add_setting(self, settings->pdata[i], i == 0);
}

static void trial_done(gpointer owner, gpointer data, const GError *error)
{
    WgReadingSettingsDialog *self = owner;
    const WgTrialReading *trial = data;
    if (trial->settings != NULL && (self->settings == NULL || self->is_stale))
        show_settings(self, trial->settings);
    wg_label_show_text(self->outcome, trial->outcome);
    wg_dialog_set_can_accept(self, trial->has_world);
}

static void refresh(WgReadingSettingsDialog *self)
{
    static const WgJobKind kind = {
        .work = wg_trial_reading_run, .done = trial_done, .free_data = wg_trial_reading_free};
    wg_dialog_set_can_accept(self, FALSE);
    wg_job_start(&self->job, &kind, self, wg_trial_reading_new(self->path, &self->options));
}

void wg_reading_settings_dialog_ask_async(gpointer parent, const char *path,
                                          const WgReadOptions *options,
                                          GAsyncReadyCallback callback, gpointer data)
{
    g_autofree char *name = g_filename_display_basename(path);
    WgReadingSettingsDialog *self =
        g_object_new(wg_reading_settings_dialog_get_type(), "title", name, NULL);
    self->path = g_strdup(path);
    self->options = wg_read_options_copy(options);
    wg_dialog_run_async(self, parent, callback, data);
    refresh(self);
}

gboolean wg_reading_settings_dialog_ask_finish(GAsyncResult *result, WgReadOptions *options)
{
    const WgReadingSettingsDialog *self = wg_dialog_run_finish(result);
    if (self == NULL)
        return FALSE;
    wg_read_options_clear(options);
    *options = wg_read_options_copy(&self->options);
    return TRUE;
}

static void dispose(GObject *object)
{
    WgReadingSettingsDialog *self = WG_READING_SETTINGS_DIALOG(object);
    wg_job_cancel(&self->job);
    wg_read_options_clear(&self->options);
    g_clear_pointer(&self->path, g_free);
    g_clear_pointer(&self->settings, g_ptr_array_unref);
    G_OBJECT_CLASS(wg_reading_settings_dialog_parent_class)->dispose(object);
}

static void wg_reading_settings_dialog_class_init(WgReadingSettingsDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                WG_RESOURCES "/reading-settings-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, WgReadingSettingsDialog, choices);
    gtk_widget_class_bind_template_child(widget_class, WgReadingSettingsDialog, outcome);
}

static void wg_reading_settings_dialog_init(WgReadingSettingsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
