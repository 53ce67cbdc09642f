/* What a user can see, in all open windows and popovers. */
#pragma once

#include "app/driver.h"

/* All that are on screen, parents first. They are borrowed. */
GPtrArray *list_widgets(void);

/* The texts of labels and fields, a line each. */
char *read_screen(void);
gboolean screen_says(const char *text);

#define assert_screen_says(text)                  \
    G_STMT_START                                  \
    {                                             \
        g_autofree char *screen_ = read_screen(); \
        assert_contains(screen_, text);           \
    }                                             \
    G_STMT_END

/* The last widget with this accessible name, or else the last label with this text. */
GtkWidget *find_widget(const char *name);

/* Without the mark of its mnemonic. NULL for a widget that is not a button with a label. */
char *dup_button_label(gpointer button);

/* The window or dialog on screen that was made last, or NULL. It is borrowed. */
GtkWindow *newest_window(void);

/* Those on screen. */
guint count_dialogs(void);

/* Waits until the newest window or dialog takes the keys. */
void await_focus(void);

/* In the canvas's pixels. */
WgBox locate_card(const char *map_id);

/* Every card of the route is in view, large enough for its name, and clear of the others. */
void assert_route_is_readable(void);
void assert_cards_do_not_overlap(void);

/* Fails, naming it, on a control on screen that a screen reader could not name. */
void assert_controls_are_named(void);
