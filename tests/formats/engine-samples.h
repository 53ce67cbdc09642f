/* Small projects of game engines, and steps that tests of them share. Any failure fails the test.
 */
#pragma once

#include "samples.h"

#define GAME "game" /* the scratch folder that they go to */

/* Unpacks a bundle of tests/data/engines, and reads it. */
WgWorld *open_game(const char *bundle);

/* These texts live as long as the program. */

/* A line for each portal: "town 4,4+3x5 > field 7,8", then "teleport", "scripted", "seam", its
 * needs and its place, where it has them. */
const char *spell_game_portals(const WgWorld *world);

/* The reader's warnings on the game, a line each, without the game's folder. */
const char *spell_game_warnings(void);

/* The same for its doubts. */
const char *spell_game_doubts(void);

const char *game_text(const char *name);

/* Replaces the first `old` in one of the game's files. */
void change_game_file(const char *name, const char *old, const char *text);

/* `text` with its first `old` replaced, in both of which ' stands for ". */
const char *replaced(const char *text, const char *old, const char *with);

/* Types into a field of a portal. */
void set_portal(WgWorld *draft, gint64 id, const char *field, const char *text);
gint64 add_portal(WgWorld *draft, const char *from, WgPoint at, const char *to, WgPoint land);

/* write_to_source(), and the update's warnings, a line each. */
const char *write_game(WgWorld **project);

/* That the edit which made `edited` is marked, and refused on writing, both with `reason`. */
void assert_refused(const WgWorld *before, const WgWorld *edited, const char *reason);

WgGrid *load_map_grid(const WgWorld *world, const char *id);
