#include "session/trial-reading.h"

#include "session/opening.h"

#define MOST_NOTES 3

WgTrialReading *wg_trial_reading_new(const char *path, const WgReadOptions *options)
{
    WgTrialReading *self = g_new(WgTrialReading, 1);
    *self = (WgTrialReading){.path = g_strdup(path), .options = wg_read_options_copy(options)};
    return self;
}

void wg_trial_reading_free(gpointer data)
{
    WgTrialReading *self = data;
    g_clear_pointer(&self->settings, g_ptr_array_unref);
    wg_read_options_clear(&self->options);
    g_free(self->path);
    g_free(self->outcome);
    g_free(self);
}

char *wg_trial_describe(const WgReading *reading)
{
    g_autofree char *summary = wg_opening_summarize(reading->world);
    g_autoptr(GPtrArray) messages = g_ptr_array_new();
    for (guint i = 0; i < reading->doubts->len; i++)
        g_ptr_array_add(messages, ((const WgDoubt *)reading->doubts->pdata[i])->message);
    g_ptr_array_extend(messages, reading->warnings, NULL, NULL);
    g_autofree char *notes = wg_strings_join(messages, "\n", MOST_NOTES);
    g_autofree char *folder = g_strconcat(reading->world->folder, G_DIR_SEPARATOR_S, NULL);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s%s%s", summary, *notes != '\0' ? "\n" : "", notes);
    g_string_replace(text, folder, "", 0);
    return g_string_free(text, FALSE);
}

gboolean wg_trial_reading_run(gpointer data, WgProgress *progress, GError **error)
{
    WgTrialReading *self = data;
    g_auto(WgReading) reading = {0};
    g_autoptr(GError) problem = NULL;
    self->has_world = wg_format_read(&reading, self->path, &self->options, &problem);
    self->outcome = self->has_world ? wg_trial_describe(&reading) : g_strdup(problem->message);
    self->settings = g_steal_pointer(&reading.settings);
    return TRUE;
}
