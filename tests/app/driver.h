/* Runs the real editor inside the test program. Keys and clicks reach it through the X server, as
 * a user's would, and any GTK warning fails the test. */
#pragma once

#include "app/canvas/canvas.h"
#include "app/canvas/interior-view.h"
#include "app/panels/record-table.h"
#include "app/window/window.h"
#include "support/scratch.h"

void driver_init(int *argc, char ***argv);

/* The test begins with no window and an empty home folder. A window that it leaves open must come
 * to rest, since one that does not would drain a battery. */
void driver_add(const char *path, void (*test)(void));
int driver_run(void);

/* These open a window, and return once it is idle. A NULL opening shows the start page. */
void launch(WgOpening *opening);
void open_file(const char *path);
void open_route(const char *path, const char *from, const char *to);

/* The window that last had the focus, and what it holds. */
WgWindow *the_window(void);
WgEditor *the_editor(void);
gpointer the_part(GType type); /* the first such widget in the editor, shown or not */
GtkWidget *the_drawer_page(void);
WgSession *the_session(void);
WgDocument *the_document(void);
const WgWorld *the_world(void);
const WgRoute *the_route(void);
guint count_windows(void);

/* "9 21 35": the ids of the route's portals. It lives as long as the program. */
const char *route_portals(void);

/* Runs the main loop until all input is handled, no job is running, and the result is drawn. */
void settle(void);

/* While this is set, settling does not wait for jobs, so the next input meets them running. */
void set_hasty(gboolean hasty);

/* Settles, and goes on until the window has stopped asking for frames. */
void await_rest(void);

/* One turn of the main loop. Fails, naming `what`, once a generous deadline has passed. */
void wait_a_moment(gint64 since, const char *what);

/* A call, so that the compiler does not take a flag that a callback sets for a constant. */
static inline gboolean wait_is_over(gboolean condition)
{
    return condition;
}

#define wait_until(condition)                                               \
    for (gint64 since_ = g_get_monotonic_time(); !wait_is_over(condition);) \
    wait_a_moment(since_, G_STRLOC ": " #condition)

/* The world in the draft folder, or NULL if there is none. */
WgWorld *read_draft(void);
