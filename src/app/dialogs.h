/* Every dialog, so that the calls that newer GTK replaces are in one place. `parent` is any widget
 * in a window, and the source of the result. The callback always comes: with NULL, if `parent`
 * leaves the screen first. */
#pragma once

#include "app/widgets.h"

typedef struct {
    const char *id;
    const char *label;
    AdwResponseAppearance appearance;
} WgChoice;

/* `choices` ends with an empty one, and the first is what Escape gives. `lines` may be NULL. */
void wg_dialog_ask_async(gpointer parent, const char *heading, const char *body,
                         const GPtrArray *lines, const WgChoice *choices,
                         GAsyncReadyCallback callback, gpointer data);

/* The id of a choice. */
const char *wg_dialog_ask_finish(GAsyncResult *result);

void wg_dialog_tell(gpointer parent, const char *heading, const char *body, const GPtrArray *lines);

typedef struct {
    const char *title;
    const char *proposal; /* a file to save as; NULL to open one */
    const char *folder;   /* where to look for one to open; may be NULL */
    const char *kind;
    const char *suffixes; /* without dots, with spaces between; NULL to choose a folder */
} WgFileQuestion;

/* The answer is a path, or NULL if the user cancels. A name typed without an extension gets the
 * first suffix. */
void wg_dialog_choose_file_async(gpointer parent, const WgFileQuestion *question,
                                 GAsyncReadyCallback callback, gpointer data);
char *wg_dialog_choose_file_finish(GAsyncResult *result);

void wg_dialog_about(gpointer owner);
