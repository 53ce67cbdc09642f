/* The choices that make a route table. */
#pragma once

#include "app/panel.h"
#include "export/export.h"

typedef struct {
    WgExport *settings;
    const WgLanguage *language;
    gboolean remembers;
} WgExportChoice;

void wg_export_choice_free(WgExportChoice *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgExportChoice, wg_export_choice_free)

/* It begins with `settings`. The second gives NULL if the user cancels. */
void wg_export_dialog_ask_async(WgPanel *parent, const WgExport *settings,
                                GAsyncReadyCallback callback, gpointer data);
WgExportChoice *wg_export_dialog_ask_finish(GAsyncResult *result);
