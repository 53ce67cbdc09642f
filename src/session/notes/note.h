/* One row of a WgNotes. What it does is fixed for life; its "text", "detail" and "is-open" are
 * properties, and may change. */
#pragma once

#include "session/observable.h"

typedef enum {
    WG_NOTE_HEADING,
    WG_NOTE_PLAIN,
    WG_NOTE_MORE,
    WG_NOTE_HINT,
} WgNoteKind;

/* Beside a heading. A WgSeverity is also one. */
typedef enum {
    WG_NOTE_MARK_ERROR,
    WG_NOTE_MARK_WARNING,
    WG_NOTE_MARK_INFO,
    WG_NOTE_MARK_GOOD,
    WG_NOTE_MARK_WAIVED,
    WG_NOTE_MARK_PLAYER,
    WG_NOTE_MARK_NONE,
} WgNoteMark;

#define WG_TYPE_NOTE (wg_note_get_type())
G_DECLARE_FINAL_TYPE(WgNote, wg_note, WG, NOTE, WgObservable)

struct _WgNote {
    WgObservable parent_instance;
    WgNoteKind kind;
    WgNoteMark mark;
    char *group; /* NULL for a hint */
    char *text;
    char *detail; /* a heading's count, or a second line; may be NULL */
    gboolean is_open;
    char *action;       /* a detailed name, or NULL */
    GPtrArray *buttons; /* a label and a detailed action for each */
};

/* `format` and what follows are as for g_variant_new(); NULL gives the action no target. */
void wg_note_set_action(WgNote *self, const char *name, const char *format, ...);
void wg_note_add_button(WgNote *self, const char *label, const char *name, const char *format, ...);

/* Whether a click on either has the same effect. */
gboolean wg_note_acts_alike(const WgNote *a, const WgNote *b);
