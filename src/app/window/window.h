/* A window with at most one session, and the opening and closing of that. */
#pragma once

#include "app/editor/editor.h"

#define WG_TYPE_WINDOW (wg_window_get_type())
G_DECLARE_FINAL_TYPE(WgWindow, wg_window, WG, WINDOW, AdwApplicationWindow)

WgWindow *wg_window_new(GtkApplication *application);

/* Takes `opening`. A window that holds a world already leaves this one to a new window. */
void wg_window_open(WgWindow *self, WgOpening *opening);

/* Looks for work that a killed editor left behind, and offers it back. */
void wg_window_offer_drafts(WgWindow *self);

/* NULL on the start page. */
WgEditor *wg_window_get_editor(WgWindow *self);
