/* Telling the user how a reading went. */
#include "session/project-file-private.h"

/* The folder is known, and its long name would push the cause out of sight. */
static const char *skip_folder(const char *line, const char *folder)
{
    if (g_str_has_prefix(line, folder) && G_IS_DIR_SEPARATOR(line[strlen(folder)]))
        return line + strlen(folder) + 1;
    return line;
}

static void copy_doubts(WgProjectFile *self, const GPtrArray *doubts, gboolean with_fix)
{
    const char *folder = wg_document_get_world(self->document)->folder;
    for (guint i = 0; i < doubts->len; i++) {
        const WgDoubt *doubt = doubts->pdata[i];
        if ((doubt->fix.label != NULL) != with_fix)
            continue;
        WgDoubt *copy = g_new(WgDoubt, 1);
        *copy = (WgDoubt){.message = g_strdup(skip_folder(doubt->message, folder)),
                          .fix.label = g_strdup(doubt->fix.label),
                          .fix.option = doubt->fix.option,
                          .fix.value = g_strdup(doubt->fix.value)};
        g_ptr_array_add(self->doubts, copy);
    }
}

void wg_project_file_report_doubts(WgProjectFile *self, const GPtrArray *doubts)
{
    g_ptr_array_unref(self->doubts);
    self->doubts = wg_doubts_new();
    copy_doubts(self, doubts, TRUE);
    copy_doubts(self, doubts, FALSE);
    g_autoptr(GPtrArray) messages = g_ptr_array_new();
    for (guint i = 0; i < self->doubts->len; i++)
        g_ptr_array_add(messages, ((WgDoubt *)self->doubts->pdata[i])->message);
    g_free(self->doubt_note);
    self->doubt_note = messages->len > 0 ? wg_strings_join(messages, "; ", 1) : NULL;
    wg_observable_changed(self);
}

void wg_project_file_report_reading(WgProjectFile *self, const WgOpening *opening)
{
    g_ptr_array_set_size(self->warnings, 0);
    for (guint i = 0; i < opening->warnings->len; i++)
        wg_warn(self->warnings, "%s",
                skip_folder(opening->warnings->pdata[i], opening->world->folder));
    g_autofree char *text = opening->is_import ? wg_opening_summarize(opening->world)
                                               : wg_strings_join(self->warnings, "; ", 1);
    self->has_columns = opening->is_import && wg_format_of_source(opening->world)->is_sheet;
    wg_text_set(&self->reading_note, self->warnings->len > 0 || self->has_columns ? text : NULL);
    wg_project_file_report_doubts(self, opening->doubts);
}
