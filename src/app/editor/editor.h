/* Everything below the header bar for one session. It only lays the panels out. */
#pragma once

#include "app/panel.h"

#define WG_TYPE_EDITOR (wg_editor_get_type())
G_DECLARE_FINAL_TYPE(WgEditor, wg_editor, WG, EDITOR, WgPanel)

WgEditor *wg_editor_new(WgSession *session);

/* Writes the project's route tables again, if it has any. `news`, which may be NULL, is told first.
 */
void wg_editor_repeat_exports(WgEditor *self, const char *news);
