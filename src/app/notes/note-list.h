/* Shows a WgNotes, and has it work only while it is on screen.
 *
 * Properties: "part", the session's property that holds the notes; "label", for screen readers;
 * and "query". */
#pragma once

#include "app/panel.h"

#define WG_TYPE_NOTE_LIST (wg_note_list_get_type())
G_DECLARE_FINAL_TYPE(WgNoteList, wg_note_list, WG, NOTE_LIST, WgPanel)
