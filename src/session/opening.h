/* All that happens between naming a file and having a world to show. */
#pragma once

#include "base/progress.h"
#include "project/project.h"
#include "session/autosave-file.h"

typedef struct {
    /* What to open: a file, a draft, or with neither an empty world. */
    char *path;
    WgAutosaveFile *draft;
    gboolean as_copy; /* the file is never written, as with the sample */

    WgReadOptions options;
    gboolean is_confirmed; /* the user has chosen the options */
    char *model;
    char *profile;
    char *route[2];
    WgWorld *previous; /* on reloading; lends its places to maps that have none */

    /* The outcome. */
    WgWorld *world;
    char *project;    /* the file to save to, or NULL */
    WgFileSet *files; /* what was read, even after an error; of a draft, what its project was */
    char *view;       /* how the user left it, for wg_last_view_restore(); may be NULL */
    gboolean is_import;
    gboolean needs_columns; /* a spreadsheet did not read, or could be read in another way */
    GPtrArray *warnings;
    GPtrArray *doubts; /* of WgDoubt; even after an error */
} WgOpening;

WgOpening *wg_opening_new(const char *path);
void wg_opening_free(gpointer data);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgOpening, wg_opening_free)

WgOpening *wg_opening_new_sample(void);

/* For the same file, read in the same way. */
WgOpening *wg_opening_new_like(const WgOpening *other);

/* "Read 277 maps and 1301 portals from MapInfo.txt. 4 lines were not read." */
char *wg_opening_summarize(const WgWorld *imported);

/* The same if that is all there is to say of how reading went, and otherwise NULL. */
char *wg_opening_dup_quiet_summary(const WgOpening *self);

/* Reads the world and places its maps. Blocks; it fits a WgJobKind. */
gboolean wg_opening_run(gpointer data, WgProgress *progress, GError **error);

/* Whether the world is an engine's game with its terrain, which is first shown in the atlas. */
gboolean wg_opening_suits_atlas(const WgOpening *self);
