/* The lists of notes that the editor has. Their rows ask for things through "editor." actions. */
#pragma once

#include "app/notes/note-list.h"
#include "session/colouring.h"

WgNoteList *wg_problem_notes_new(WgAnalyzer *analyzer);

/* The impact of the last edit, or the comparison with another file. */
WgNoteList *wg_change_notes_new(WgColouring *colouring);

/* Rules and profiles. */
WgNoteList *wg_rule_notes_new(WgAnalyzer *analyzer);

/* Exports and views. */
WgNoteList *wg_output_notes_new(WgDocument *document);

/* The icon and its style for a severity. */
void wg_note_group_mark(WgNoteGroup *group, WgSeverity severity);
