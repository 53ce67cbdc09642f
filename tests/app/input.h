/* What a user can do. Each call returns once the editor has settled. */
#pragma once

#include "app/sight.h"

/* Runs xdotool with these words as its arguments. */
void xdotool(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* "ctrl+z Delete": keys as xdotool names them, one after another. */
void press(const char *keys);
void type(const char *text);

/* Types `text` and presses Enter. */
void enter(const char *text);

typedef enum {
    CLICK,
    DOUBLE_CLICK,
    RIGHT_CLICK,
    SHIFT_CLICK,
} Click;

/* Points are in the widget's pixels. */
void click_at(gpointer widget, WgVector point, Click click);
void drag(gpointer widget, WgVector from, WgVector to, gboolean with_shift);

/* Once, in the middle of what find_widget() finds. A button that does not take it fails the test.
 */
void click(const char *name);
void click_card(const char *map_id, Click click);

/* Chooses an item of the drop-down with this accessible name. */
void pick(const char *name, const char *item);

/* Replaces the text of the field with this accessible name, and presses Enter. */
void fill_in(const char *name, const char *text);

/* Selects a map through the search field. */
void find_map(const char *query);

/* Answers the file chooser that is opening. */
void choose_file(const char *path);

/* Presses a button of the dialog that is opening. */
void answer(const char *button);

/* Waits until the dialog that Enter has accepted is gone. */
void await_no_dialog(void);

/* Activates a detailed action, as its menu item would. */
void choose(const char *action);
