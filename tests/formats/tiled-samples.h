/* Short ways to write Tiled's files and to say what is read from them. In JSON, ' stands for ". */
#pragma once

#include "samples.h"

#include "support/editing.h"
#include "support/scratch.h"

#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define PROPERTIES(list) "<properties>" list "</properties>"
#define TO(map) PROPERTIES(PROPERTY("dest_map", map))
#define WARP_TO(map) "<objectgroup><object type='warp'>" TO(map) "</object></objectgroup>"

/* Its tiles are 32 by 16, and `content` begins on line 2. */
const char *write_map(const char *name, const char *content);
const char *write_json(const char *name, const char *json);

/* A map with one portal. */
const char *write_json_map(const char *name, const char *target);

/* Copies a folder of tests/data/tiled to the same name in the scratch folder. */
void copy_tiled_sample(const char *name);

/* These read a scratch file, and their texts live as long as the program. The first has a line for
 * each portal, and the second one for each doubt. `column` may be NULL. */
const char *spell_portals(const char *name);
const char *spell_tiled_doubts(const char *name, const char *column);

/* Has Tiled itself export a map. If it is not installed, marks the test as skipped. */
gboolean run_tiled(const char *format, const char *from, const char *to);
