/* Opening a file as a project, and saving one. These calls block. */
#pragma once

#include "formats/table.h"

/* A file as it was opened. Begin with an empty one. */
typedef struct {
    char *name;     /* what messages call the file that was read */
    char *path;     /* the project's own file; NULL if the world was imported from a source */
    WgWorld *world; /* as it was read; NULL after an error */
    const WgFormat *format;
    GPtrArray *warnings;
    GPtrArray *doubts;      /* of WgDoubt; even after an error */
    gboolean has_ids;       /* the file gave every portal its id */
    gboolean needs_columns; /* a spreadsheet did not read, or could be read in another way */

    /* All that was read, even after an error: a project and its painted grids but not its source,
     * or an imported source and the files around it. */
    WgFileSet *files;
} WgProject;

/* `options` may be NULL. */
gboolean wg_project_open(WgProject *self, const char *path, const WgReadOptions *options,
                         GError **error);

void wg_project_clear(WgProject *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WgProject, wg_project_clear)

/* Sets the world's field from the option of the same name, such as --model. `text` may be NULL. */
gboolean wg_project_apply_option(WgWorld *draft, const char *name, const char *text,
                                 GError **error);

/* Writes the project and its painted grids as one commit, and returns the set to give the next
 * save. If `known` has `path`, WG_ERROR_CONFLICT names those of its files that have changed; one
 * that has only been deleted is written again. Otherwise, or with NULL, `path` is replaced. */
WgFileSet *wg_project_save(const WgWorld *world, const char *path, const WgFileSet *known,
                           GError **error);

/* The absolute paths of the grid files that the maps name, each once. They are read when a route
 * needs them and are never written, so no set has them. This does not block. */
GPtrArray *wg_project_list_attached_grids(const WgWorld *world);
