#include "session/sheet-preview.h"

WgSheetPreview *wg_sheet_preview_new(const WgOpening *opening)
{
    WgSheetPreview *self = g_new0(WgSheetPreview, 1);
    self->opening = wg_opening_new_like(opening);
    return self;
}

void wg_sheet_preview_free(gpointer data)
{
    WgSheetPreview *self = data;
    g_clear_pointer(&self->book, wg_book_free);
    g_clear_pointer(&self->world, wg_record_unref);
    g_clear_pointer(&self->opening, wg_opening_free);
    wg_input_clear(&self->input);
    g_free(self->problem);
    g_free(self);
}

gboolean wg_sheet_preview_run(gpointer data, WgProgress *progress, GError **error)
{
    WgSheetPreview *self = data;
    const char *path = self->opening->path;
    WgReadOptions *options = &self->opening->options;
    g_auto(WgReading) reading = {.files = wg_file_set_new()};
    g_autoptr(GError) problem = NULL;
    if (wg_input_load(&self->input, reading.files, path, options->encoding, &problem))
        self->book = wg_book_new(reading.files, &self->input, options, &problem);
    if (self->book != NULL && self->book->portals->score > 0) {
        wg_text_set(&options->format, self->book->capacity.format);
        if (wg_format_read(&reading, path, options, &problem))
            g_ptr_array_extend_and_steal(self->opening->warnings,
                                         g_steal_pointer(&reading.warnings));
        self->world = g_steal_pointer(&reading.world);
    }
    if (self->world == NULL)
        self->problem = g_strdup(problem != NULL ? problem->message
                                                 : _("Choose the columns that say which map a "
                                                     "portal is in, and which it leads to."));
    return TRUE;
}
