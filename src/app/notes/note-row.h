/* One row of a WgNoteList, as data and as a widget. */
#pragma once

#include "app/widgets.h"

typedef enum {
    WG_NOTE_HEADING,
    WG_NOTE_PLAIN,
    WG_NOTE_MORE,
    WG_NOTE_HINT,
} WgNoteKind;

typedef struct {
    WgNoteKind kind;
    char *text;
    char *detail;
    char *action;
    GPtrArray *buttons; /* a label and a detailed action for each */
    const char *icon;
    const char *style;

    /* Activating a row that has a group shows `next_length` of that group's notes. */
    char *group;
    guint next_length;
} WgNote;

WgNote *wg_note_new(WgNoteKind kind, const char *text);
void wg_note_free(gpointer data);
gboolean wg_note_equal(const WgNote *a, const WgNote *b);

GtkWidget *wg_note_row_new(const WgNote *note);
