/* Sentences in foldable groups, each with something to do about it. Of a long group it has only the
 * first few. A note stays the same object for as long as it acts alike, and so keeps its row.
 *
 * Properties that can be set: "query", whose every word a note must hold, and "is-shown", without
 * which it does no work. Derived: "is-outdated", while it is about an earlier world. */
#pragma once

#include "session/notes/note.h"

#include <gio/gio.h>

#define WG_TYPE_NOTES (wg_notes_get_type())
G_DECLARE_FINAL_TYPE(WgNotes, wg_notes, WG, NOTES, WgObservable)

/* Adds the groups and notes. Returns FALSE if `source` is behind the world; the notes then stay as
 * they were, unless it has added some. */
typedef gboolean (*WgNotesFill)(WgNotes *notes, gpointer source);

/* It fills again whenever `source` emits "changed". */
WgNotes *wg_notes_new(WgNotesFill fill, gpointer source);

/* Of WgNote. */
GListModel *wg_notes_get_model(WgNotes *self);
gboolean wg_notes_is_outdated(WgNotes *self);

/* For a heading, folds or opens its group; for a WG_NOTE_MORE, shows more of it. */
void wg_notes_toggle(WgNotes *self, const WgNote *note);

/* The rest are for a fill function, and lend it the note that they add. */

typedef struct {
    const char *key; /* remembers whether the user has folded it */
    const char *title;
    WgNoteMark mark;
    gboolean starts_folded;
    gboolean hides_count;
} WgNoteGroup;

/* A group with no notes is left out. */
void wg_notes_begin_group(WgNotes *self, const WgNoteGroup *group);

/* `detail` may be NULL. Gives NULL if the note is filtered out or folded away. */
WgNote *wg_notes_add(WgNotes *self, const char *text, const char *detail);

/* A dim line outside any group, which no query hides. */
WgNote *wg_notes_add_hint(WgNotes *self, const char *text);
