/* A session on a small world, and short ways to edit and observe it. */
#pragma once

#include "session/session.h"
#include "support/editing.h"
#include "support/scratch.h"

/* Portals 1 and 2 lead from Town by Road to Fort, at 2 each. Portal 3, at 3, is a gated short cut.
 * Portal 4 leads to Isle, at 50, and portal 5 back, at 7. Fort and Isle are banks. The profile
 * "novice" cannot pass the gate, and "hero" can. The route is from Town to Fort. */
WgSession *open_town(void);

/* Until no job runs and no write is left. */
void await_idle(WgSession *session);

/* Each commits one edit, described as "Edited", and does not wait for jobs. */
void edit_map(WgSession *session, const char *id, const char *field, const char *text);
void edit_portal(WgSession *session, gint64 id, const char *field, const char *text);
void edit_world(WgSession *session, const char *field, const char *text);
void remove_map(WgSession *session, const char *id);

void undo(WgSession *session);

/* These texts live as long as the program. */
const char *chosen_route(WgSession *session);
const char *text_of(gpointer object, const char *property);

gboolean flag_of(gpointer object, const char *property);

/* A job that runs until it is cancelled. */
gboolean work_until_cancelled(gpointer data, WgProgress *progress, GError **error);
