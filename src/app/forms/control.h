/* The widget that suits one field of a form. */
#pragma once

#include "app/widgets.h"
#include "session/document.h"

typedef struct {
    const WgField *field;
    GtkWidget *widget;

    /* Private: for a set of maps, the choice of member and a stack with a widget for each. */
    GtkWidget *member;
    GtkWidget *stack;
} WgControl;

/* Shows the value that `record` has. `touched` is called with `object` after each change.
 * Free it with g_free(). */
WgControl *wg_control_new(WgDocument *document, const WgField *field, gconstpointer record,
                          const char *hint, GCallback touched, gpointer object);

/* Sets the field of `record`. */
gboolean wg_control_read(const WgControl *self, gpointer record, GError **error);
