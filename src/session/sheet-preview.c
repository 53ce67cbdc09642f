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
    for (int i = 0; i < WG_N_INPUTS; i++)
        wg_input_clear(&self->inputs[i]);
    g_free(self->problem);
    g_free(self);
}

gboolean wg_sheet_preview_run(gpointer data, WgProgress *progress, GError **error)
{
    WgSheetPreview *self = data;
    WgReadOptions options = wg_opening_get_options(self->opening);
    g_autoptr(GError) problem = NULL;
    if (wg_input_load(&self->inputs[0], self->opening->path, NULL, options.encoding, &problem) &&
        (options.maps == NULL ||
         wg_input_load(&self->inputs[1], options.maps, NULL, options.encoding, &problem)))
        self->book = wg_book_new(self->inputs, &options, &problem);
    if (self->book != NULL && self->book->portals->score > 0) {
        options.format = self->book->capacity.format;
        self->world = wg_world_load(self->opening->path, &options, &problem);
    }
    if (self->world == NULL)
        self->problem = g_strdup(problem != NULL ? problem->message
                                                 : _("Choose the columns that say which map a "
                                                     "portal is in, and which it leads to."));
    return TRUE;
}
