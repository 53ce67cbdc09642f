/* The lists of notes that a session has. Their rows ask for things through "editor." actions. */
#pragma once

#include "session/colouring.h"
#include "session/notes/notes.h"

WgNotes *wg_problem_notes_new(WgAnalyzer *analyzer);

/* The impact of the last edit, or the comparison with another file. */
WgNotes *wg_change_notes_new(WgColouring *colouring);

/* What the colouring answers: the farthest maps, suggestions, or the progression. */
WgNotes *wg_answer_notes_new(WgColouring *colouring);

/* Rules and profiles. */
WgNotes *wg_rule_notes_new(WgAnalyzer *analyzer);

/* Exports and views. */
WgNotes *wg_output_notes_new(WgDocument *document);
