/* The table of world formats, and reading and writing files through it. */
#pragma once

#include "formats/core/format.h"

/* In the order in which they are listed and tried. Each is a wg_format_NAME in its own folder. */
#define WG_FOR_EACH_FORMAT(F) \
    F(waygate)                \
    F(mapconfig)              \
    F(lua)                    \
    F(table)                  \
    F(dot)                    \
    F(xlsx)                   \
    F(csv)                    \
    F(mir)                    \
    F(openkore)               \
    F(rpgmaker)               \
    F(porymap)                \
    F(athena)                 \
    F(ldtk)                   \
    F(tiled)

#define WG_DECLARE_FORMAT(name) extern const WgFormat wg_format_##name;
WG_FOR_EACH_FORMAT(WG_DECLARE_FORMAT)

/* Ends with NULL. */
extern const WgFormat *const wg_formats[];

/* The errors list the formats that there are. */
const WgFormat *wg_format_named(const char *name, GError **error);
const WgFormat *wg_format_for_output(const char *path, GError **error);

/* The format of the world's source; NULL if it has none, or names none that there is. */
const WgFormat *wg_format_of_source(const WgWorld *world);

/* The format that any text is taken for once its columns are chosen. */
const WgFormat *wg_format_for_columns(void);

/* For a new file, with its dot. */
char *wg_format_dup_extension(const WgFormat *self);

typedef enum {
    WG_FORMATS_ALL,
    WG_FORMATS_READ,
    WG_FORMATS_WRITTEN,
} WgFormatUse;

/* "waygate, mapconfig, lua" */
char *wg_formats_join_names(WgFormatUse use);

/* Of the files that can be opened, for a file chooser: "waygate json txt". */
char *wg_formats_join_suffixes(void);

/* The engine's project that `path` is the folder or a main file of; else `path` again. Blocks. */
char *wg_format_find_root(const char *path);

/* Any file but a project gives a new project that is linked to it. `reading` must be empty, but
 * for a set of files to read through if the caller has one. `options` may be NULL. Blocks. */
gboolean wg_format_read(WgReading *reading, const char *path, const WgReadOptions *options,
                        GError **error);

/* Has the format put its files in the writing's set, and commits that. Blocks. */
gboolean wg_format_write(const WgFormat *format, const WgWriting *writing, GError **error);

/* The same two, for callers that have no use for the set. */
WgWorld *wg_world_load(const char *path, const WgReadOptions *options, GError **error);
gboolean wg_world_save(const WgWorld *world, const char *path, const WgFormat *format,
                       GPtrArray *warnings, GError **error);
