/* Sentences in foldable groups, each with something to do about it. It asks for its contents only
 * while it is on screen, shows the first few of a long group, and keeps the rows that stay the
 * same.
 */
#pragma once

#include "app/widgets.h"

#define WG_TYPE_NOTE_LIST (wg_note_list_get_type())
G_DECLARE_FINAL_TYPE(WgNoteList, wg_note_list, WG, NOTE_LIST, AdwBin)

/* Adds the groups and notes. Returns FALSE if they are about an earlier world. */
typedef gboolean (*WgNoteFill)(WgNoteList *list, gpointer source);

/* It fills again whenever `source`, which must outlive it, emits "changed". */
WgNoteList *wg_note_list_new(const char *label, WgNoteFill fill, gpointer source);

/* Only notes that hold every word are shown. */
void wg_note_list_set_query(WgNoteList *self, const char *query);

/* The rest are for a fill function. */

typedef struct {
    const char *key; /* remembers whether the user has folded it */
    const char *title;
    const char *icon;  /* these two may be NULL */
    const char *style; /* of the icon */
    gboolean starts_folded;
    gboolean shows_count;
} WgNoteGroup;

/* A group with no notes is left out. */
void wg_note_list_begin_group(WgNoteList *self, const WgNoteGroup *group);

/* `detail` and the detailed `action` may be NULL. FALSE if the note is not shown. */
gboolean wg_note_list_add(WgNoteList *self, const char *text, const char *detail,
                          const char *action);

/* A dim line outside any group, which no query hides. */
void wg_note_list_add_hint(WgNoteList *self, const char *text);

/* On the last note or hint that was shown. */
void wg_note_list_add_button(WgNoteList *self, const char *label, const char *action);

/* A detailed action name that lasts until the fill function returns. */
const char *wg_note_list_action(WgNoteList *self, const char *name, const char *format, ...);
