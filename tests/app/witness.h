/* Watches one window from its opening to its closing, whatever is done to it, and fails the test
 * if work is lost. Meanwhile the disk is slow, so that inputs meet writes that have not ended. */
#pragma once

#include "app/sight.h"

/* In the scratch folder. The test makes them. */
#define PROJECT "saltmarsh.waygate"
#define GRID "saltmarsh.grids/1001.map"
#define SOURCE "doors.csv"
#define TABLE "routes.json"

/* Call it once the window is open. Each file that is written then takes `delay` microseconds. */
void witness_begin(gulong delay);

/* Changes a file's text as another program would, at one stroke. */
void witness_change_file(const char *name, void (*change)(GString *text, GRand *rand), GRand *rand);

/* Undo or redo is about to be pressed, which may bring back what another program has changed. */
void witness_note_undo(void);

/* This file must be there in the end, unless a dialog says otherwise. Those that are chosen in a
 * file chooser are expected without being named here. */
void witness_expect_file(const char *path);

/* Lets the window catch up. If it then shows no unsaved changes and no warning about the disk, what
 * it holds must be on disk. */
void witness_check(void);

/* Call it once the window has closed and all jobs have ended. */
void witness_end(void);
