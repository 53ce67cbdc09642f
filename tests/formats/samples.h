/* One small world in every kind of file that is updated in place, and steps that tests of such
 * files share. Any failure here fails the test. */
#pragma once

#include "project/sync.h"

/* Each has the maps 7, 8 and 9. Its first portal is 7@12,30>8, and its second 7@40,2>9. */
typedef struct {
    const char *name; /* in tests/data/samples, and in the scratch folder */
    const char *maps; /* the same for its sheet of maps, if it has one */
    const char *comment;
} Sample;

/* Ends with an empty one. */
extern const Sample SAMPLES[];

const char *copy_sample(const char *name);

/* Copies the sample to the scratch folder, and reads it. */
WgWorld *open_sample(const Sample *sample);

/* Reads the scratch copy as it is now. */
WgWorld *reopen_sample(const Sample *sample);

/* Reads `path`, merges it, and works out the update. WG_ERROR_CONFLICT if both sides changed one
 * thing. */
WgSourceUpdate *plan_update(const WgWorld *project, const char *path, GError **error);

/* Merges the project's source and writes to it. `*project` becomes the merged one. */
void write_to_source(WgWorld **project);

/* For the many records of a seeded test: spell_record() interns its texts, and GLib leaks its table
 * of those whenever it grows. */
char *dup_spelled(gconstpointer record);

/* A line on each map and portal that the sample has a place for, sorted, without portal ids. */
char *list_held(const WgWorld *world, const Sample *sample);

/* Gives cells to the portals that lack them, and deletes those that name a missing map. */
void complete_portals(WgWorld *draft);

/* Takes out of ids, names and cells what the loaders of Mir and OpenKore would misread. */
void suit_to_games(WgWorld *draft);

/* A workbook in the scratch folder, whose one sheet "P" has this XML for its rows. */
void write_workbook(const char *name, const char *rows);

/* The same with the XML of its styles, and with more for the workbook's own part. */
void write_styled_workbook(const char *name, const char *rows, const char *styles,
                           const char *settings);

/* These texts live as long as the program. */
const char *scratch_text(const char *name);

/* The world in a scratch file as spell_world() has it, and then a line for each warning. If it is
 * refused, the message. Messages name the file without its folder. `options` may be NULL. */
const char *spell_reading(const char *name, const WgReadOptions *options);

/* A line on each doubt about a scratch file. */
const char *spell_doubts_of(const char *name);

/* A line for each doubt on a scratch file, as a terminal shows it. */
const char *spell_doubts(const char *name, const WgReadOptions *options);

/* Reads a scratch file with the fix of every doubt on it, which must leave none. */
WgWorld *load_as_fixed(const char *name);

/* Writes the scratch file first. */
const char *spell_file(const char *name, const char *text);

/* What a program prints when it is given `arguments` in the scratch folder. If it is not installed,
 * marks the test as skipped and returns NULL. */
const char *run_program(const char *program, const char *arguments);
