/* Shows one note for as long as that lasts. */
#pragma once

#include "app/widgets.h"
#include "session/notes/note.h"

#define WG_TYPE_NOTE_ROW (wg_note_row_get_type())
G_DECLARE_FINAL_TYPE(WgNoteRow, wg_note_row, WG, NOTE_ROW, GtkListBoxRow)

GtkWidget *wg_note_row_new(WgNote *note);
