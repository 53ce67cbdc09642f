/* Everything below the header bar for one session. It only lays the panels out. */
#pragma once

#include "app/panel.h"

#define WG_TYPE_EDITOR (wg_editor_get_type())
G_DECLARE_FINAL_TYPE(WgEditor, wg_editor, WG, EDITOR, WgPanel)

WgEditor *wg_editor_new(WgSession *session);
