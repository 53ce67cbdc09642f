/* The choices that make a picture, beside a preview of it. */
#pragma once

#include "app/panel.h"

typedef struct {
    WgView *view;
    const char *extension; /* of the chosen format; NULL for the clipboard */
    WgView *saved;         /* as it was given */
} WgPictureChoice;

void wg_picture_choice_free(WgPictureChoice *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgPictureChoice, wg_picture_choice_free)

/* It begins with `view`, which may stem from `saved`, one of the project's. `extension` is that of
 * the format to begin with, or NULL for the view's own. The second gives NULL if the user cancels.
 */
void wg_picture_dialog_ask_async(WgPanel *parent, const WgView *view, const WgView *saved,
                                 const char *extension, GAsyncReadyCallback callback,
                                 gpointer data);
WgPictureChoice *wg_picture_dialog_ask_finish(GAsyncResult *result);
