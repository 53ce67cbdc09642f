/* The table of world formats, and reading and writing files through it. These calls block. */
#pragma once

#include "base/text.h"
#include "world/world.h"

#define WG_PROJECT_EXTENSION ".waygate"

typedef struct {
    const char *path;
    const char *encoding; /* as the user named it, for other files that the reader opens */
    GPtrArray *warnings;
} WgReadRequest;

typedef struct {
    const char *name;
    const char *extension;
    gboolean (*recognize)(const WgText *text, const char *path);

    /* What it cannot understand goes to `warnings`, and the rest is read. */
    WgWorld *(*read)(const WgText *text, const WgReadRequest *request, GError **error);

    /* NULL for a format that is only read. Given only what the format holds. */
    gboolean (*write)(const WgWorld *world, const char *path, GError **error);

    /* New records with only what the format holds. NULL functions mean everything. */
    WgMap *(*hold_map)(const WgMap *map);
    WgPortal *(*hold_portal)(const WgPortal *portal);
    gboolean needs_cells;
    gboolean prefers_numeric_ids;

    /* Changes `text`, which holds `before` with its portals in that order, to hold `after`.
     * NULL for a format that cannot be updated in place. */
    char *(*update)(const WgText *text, const WgWorld *before, const WgWorld *after,
                    GError **error);
} WgFormat;

extern const WgFormat wg_format_waygate;
extern const WgFormat wg_format_mapconfig;
extern const WgFormat wg_format_openkore;

/* The errors list the formats that there are. */
const WgFormat *wg_format_named(const char *name, GError **error);
const WgFormat *wg_format_for_output(const char *path, GError **error);

typedef struct {
    const char *format;   /* NULL to recognise it */
    const char *encoding; /* NULL to recognise it */
    GPtrArray *warnings;  /* may be NULL */
} WgReadOptions;

typedef struct {
    const WgFormat *format;
    WgText *text;
    GBytes *bytes;
    WgWorld *world;
} WgReading;

void wg_reading_clear(WgReading *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WgReading, wg_reading_clear)

/* Any file but a project gives a new project that is linked to it. */
gboolean wg_format_read(WgReading *reading, const char *path, const WgReadOptions *options,
                        GError **error);

/* The same, for callers that want only the world. `options` may be NULL. */
WgWorld *wg_world_load(const char *path, const WgReadOptions *options, GError **error);

/* The part of `world` that `format` holds, with a warning on what is left out. Refuses, listing
 * them, portals that it could hold only by inventing something. */
WgWorld *wg_format_hold(const WgFormat *format, const WgWorld *world, GPtrArray *warnings,
                        GError **error);

/* Writes a whole new file, atomically. */
gboolean wg_world_save(const WgWorld *world, const char *path, const WgFormat *format,
                       GPtrArray *warnings, GError **error);
