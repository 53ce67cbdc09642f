/* What a session shows, as the choices for a picture. */
#pragma once

#include "session/session.h"

/* In the light theme. It has a value for every subject, in case the user picks another. */
WgView *wg_session_view_screen(WgSession *self);

/* A copy of a saved view, in which the screen supplies what that has no need of, and stands in for
 * what it names but the world has lost. */
WgView *wg_session_complete_view(WgSession *self, const WgView *saved);

/* `names` has spaces between. */
void wg_view_copy_fields(WgView *view, const WgView *from, const char *names);
