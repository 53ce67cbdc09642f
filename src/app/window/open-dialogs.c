#include "app/window/open-dialogs.h"

#include "app/dialogs.h"
#include "app/window/encoding-dialog.h"
#include "app/window/reading-dialog.h"
#include "app/window/sheet-dialog.h"

/* The task's data is the next opening, whose options the user is choosing. */
static void answer(GTask *task, gboolean tries_again)
{
    const WgOpening *chosen = g_task_get_task_data(task);
    WgOpening *next = tries_again ? wg_opening_new_like(chosen) : NULL;
    if (next != NULL)
        next->is_confirmed = chosen->is_confirmed;
    g_task_return_pointer(task, next, wg_opening_free);
    g_object_unref(task);
}

static void columns_chosen_cb(GObject *parent, GAsyncResult *result, gpointer task)
{
    WgOpening *next = g_task_get_task_data(task);
    next->is_confirmed = TRUE;
    answer(task, wg_sheet_dialog_ask_finish(result, &next->options));
}

static void ask_for_columns(GTask *task)
{
    const WgOpening *next = g_task_get_task_data(task);
    wg_sheet_dialog_ask_async(g_task_get_source_object(task), next->path, &next->options, _("Open"),
                              columns_chosen_cb, task);
}

static void encoding_chosen_cb(GObject *parent, GAsyncResult *result, gpointer task)
{
    WgOpening *next = g_task_get_task_data(task);
    answer(task, wg_encoding_dialog_ask_finish(result, &next->options));
}

static void fix_chosen_cb(GObject *parent, GAsyncResult *result, gpointer task)
{
    WgOpening *next = g_task_get_task_data(task);
    const WgFix *fix = wg_reading_dialog_ask_finish(result);
    if (fix != NULL && fix->option != WG_READ_ENCODING)
        wg_read_options_set(&next->options, fix->option, fix->value);
    if (fix != NULL && fix->option == WG_READ_ENCODING)
        wg_encoding_dialog_ask_async(parent, next->path, &next->options, encoding_chosen_cb, task);
    else if (fix == NULL && next->needs_columns && gtk_widget_get_realized(GTK_WIDGET(parent)))
        ask_for_columns(task);
    else
        answer(task, fix != NULL);
}

/* The dialog of columns has a choice of encoding itself. */
static gboolean has_quicker_fix(const GPtrArray *doubts)
{
    for (guint i = 0; i < doubts->len; i++) {
        const WgFix *fix = &((const WgDoubt *)doubts->pdata[i])->fix;
        if (fix->label != NULL && fix->option != WG_READ_ENCODING)
            return TRUE;
    }
    return FALSE;
}

void wg_opening_ask_async(gpointer parent, const WgOpening *opening, const GError *error,
                          GAsyncReadyCallback callback, gpointer data)
{
    GTask *task = g_task_new(parent, NULL, callback, data);
    WgOpening *next = wg_opening_new_like(opening);
    next->needs_columns = opening->needs_columns;
    g_task_set_task_data(task, next, wg_opening_free);
    if (opening->needs_columns && (error == NULL || !has_quicker_fix(opening->doubts))) {
        ask_for_columns(task);
        return;
    }
    WgReadingNotes notes = {.title = _("The File Cannot Be Opened"),
                            .summary = error->message,
                            .doubts = opening->doubts,
                            .warnings = opening->warnings};
    g_printerr("%s\n", error->message);
    if (opening->doubts->len > 0) {
        wg_reading_dialog_ask_async(parent, &notes, fix_chosen_cb, task);
        return;
    }
    wg_dialog_tell(parent, notes.title, notes.summary, NULL);
    answer(task, FALSE);
}

WgOpening *wg_opening_ask_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
