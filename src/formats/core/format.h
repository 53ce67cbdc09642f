/* The table of world formats, and reading and writing files through it. These calls block. */
#pragma once

#include "base/text.h"
#include "formats/core/capacity.h"
#include "world/selection.h"

#define WG_PROJECT_EXTENSION ".waygate"

/* A world is read from a file, and a spreadsheet's maps may come from a second. */
#define WG_N_INPUTS 2

typedef struct WgFormat WgFormat;

/* All of these may be left empty. They mean what the members of WgSource do. */
typedef struct {
    const char *format;
    const char *encoding;
    GPtrArray *warnings;
    const char *maps;
    const char *sheet;
    gint64 header;
    char *const *columns;
    GBytes *const *contents; /* WG_N_INPUTS of them, to read in place of the files */
} WgReadOptions;

typedef struct {
    char *path;
    char *name;    /* what messages call it */
    GBytes *bytes; /* NULL for a folder */
    WgText *text;  /* NULL unless it is a text file */
} WgInput;

typedef struct {
    const WgFormat *format;
    WgInput inputs[WG_N_INPUTS];
    WgWorld *world;
    GPtrArray *warnings;
    WgSelection *numbered;      /* the portals whose ids are the file's own */
    gboolean is_uncertain;      /* a spreadsheet's columns could be taken in another way */
    const WgCapacity *capacity; /* NULL if the format is only read, or holds everything */

    /* The format's own account of the file, for its update function. */
    gpointer parsed;
    GDestroyNotify free_parsed;
} WgReading;

void wg_reading_clear(WgReading *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WgReading, wg_reading_clear)

/* An update in place. The first two hold just what the file has a place for, under the project's
 * portal ids. */
typedef struct {
    const WgWorld *before; /* its portals are in the file's order */
    const WgWorld *after;
    const WgWorld *project;

    /* The outcome: new texts, or for a workbook the rows that the user must change. */
    char *texts[WG_N_INPUTS];
    GPtrArray *instructions;
} WgRevision;

struct WgFormat {
    const char *name;
    const char *extensions; /* with their dots, and spaces between */

    /* `input` has its text only for a format that is text. NULL for one that is only written. */
    gboolean (*recognize)(const WgInput *input);
    gboolean is_binary;

    /* Fills the reading's world. What it cannot understand goes to the reading's warnings. */
    gboolean (*read)(WgReading *reading, const WgReadOptions *options, GError **error);

    /* Given only what `capacity` holds, if that is set. NULL for a format that is only read. */
    gboolean (*write)(const WgWorld *world, const char *path, GPtrArray *warnings, GError **error);
    const WgCapacity *capacity;

    /* NULL for a format that cannot be updated in place. */
    gboolean (*update)(const WgReading *reading, WgRevision *revision, GError **error);
};

extern const WgFormat wg_format_waygate;
extern const WgFormat wg_format_mapconfig;
extern const WgFormat wg_format_lua;
extern const WgFormat wg_format_csv;
extern const WgFormat wg_format_xlsx;
extern const WgFormat wg_format_mir;
extern const WgFormat wg_format_openkore;
extern const WgFormat wg_format_tiled;
extern const WgFormat wg_format_dot;

/* The errors list the formats that there are. */
const WgFormat *wg_format_named(const char *name, GError **error);
const WgFormat *wg_format_for_output(const char *path, GError **error);

gboolean wg_format_has_extension(const WgFormat *self, const char *path);

/* Reads a file's bytes, and unless it is a workbook or a folder, its text. `content` may be NULL.
 */
gboolean wg_input_load(WgInput *self, const char *path, GBytes *content, const char *encoding,
                       GError **error);
void wg_input_clear(WgInput *self);

/* Any file but a project gives a new project that is linked to it. */
gboolean wg_format_read(WgReading *reading, const char *path, const WgReadOptions *options,
                        GError **error);

/* The same, for callers that want only the world. `options` may be NULL. */
WgWorld *wg_world_load(const char *path, const WgReadOptions *options, GError **error);

/* For readers: adds `portal`, which it takes, and whichever of its maps the world lacks. */
gboolean wg_reading_add_with_maps(WgReading *self, WgPortal *portal, GError **error);

/* For readers: gives the portals the ids that the file has for them, by index. Those with 0 or a
 * repeated id get ids past all of these and past `highest`. */
void wg_reading_number_portals(WgReading *self, const GArray *ids, gint64 highest);

/* Like wg_world_save(), with the maps in a second file unless `maps_path` is NULL. */
gboolean wg_csv_write(const WgWorld *world, const char *path, const char *maps_path,
                      GPtrArray *warnings, GError **error);

/* Writes a whole new file, atomically. */
gboolean wg_world_save(const WgWorld *world, const char *path, const WgFormat *format,
                       GPtrArray *warnings, GError **error);
