#include "session/sheet-preview.h"

#include "formats/table.h"
#include "session/trial-reading.h"

WgSheetPreview *wg_sheet_preview_new(const char *path, const WgReadOptions *options)
{
    WgSheetPreview *self = g_new(WgSheetPreview, 1);
    *self = (WgSheetPreview){.path = g_strdup(path), .options = wg_read_options_copy(options)};
    return self;
}

void wg_sheet_preview_free(gpointer data)
{
    WgSheetPreview *self = data;
    g_clear_pointer(&self->book, wg_book_free);
    wg_input_clear(&self->input);
    wg_read_options_clear(&self->options);
    g_free(self->path);
    g_free(self->outcome);
    g_free(self);
}

static char *ask_for_columns(const WgColumns *columns)
{
    const char *question =
        _("Choose the columns that say which map a portal is in, and which it leads to.");
    if (!wg_columns_could_be_maps(columns))
        return g_strdup(question);
    return g_strconcat(question, "\n",
                       _("If these are the maps, open the file with the portals, and choose this "
                         "one as its file of maps."),
                       NULL);
}

gboolean wg_sheet_preview_run(gpointer data, WgProgress *progress, GError **error)
{
    WgSheetPreview *self = data;
    g_auto(WgReading) reading = {.files = wg_file_set_new()};
    g_autoptr(GError) problem = NULL;
    if (wg_input_load(&self->input, reading.files, self->path, &self->options, &problem))
        self->book = wg_book_new(reading.files, &self->input, &self->options, &problem);
    if (self->book != NULL && self->book->portals->score == 0) {
        self->outcome = ask_for_columns(self->book->portals);
        return TRUE;
    }
    if (self->book != NULL) {
        wg_text_set(&self->options.format, self->book->capacity.format);
        self->has_world = wg_format_read(&reading, self->path, &self->options, &problem);
    }
    self->outcome = self->has_world ? wg_trial_describe(&reading) : g_strdup(problem->message);
    return TRUE;
}
