/* All that happens between naming a file and having a world to show. */
#pragma once

#include "app/model/draft-file.h"
#include "base/progress.h"

typedef struct {
    /* What to open: a file, a draft, or with neither an empty world. */
    char *path;
    WgDraftFile *draft;
    gboolean as_copy; /* the file is never written, as with the sample */
    gboolean exactly; /* a source is not exchanged for its project */
    char *format;
    char *encoding;
    char *model;
    char *profile;
    char *route[2];
    WgWorld *previous; /* on reloading; lends its places to maps that have none */

    /* The outcome. */
    WgWorld *world;
    char *project; /* the file to save to, or NULL */
    char *stamp;   /* of the project, or else of the source */
    gboolean source_has_changed;
    GPtrArray *warnings;
} WgOpening;

WgOpening *wg_opening_new(const char *path);
void wg_opening_free(gpointer data);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgOpening, wg_opening_free)

WgOpening *wg_opening_new_sample(void);

/* Reads the world and places its maps. Blocks; it fits a WgJobKind. */
gboolean wg_opening_run(gpointer data, WgProgress *progress, GError **error);
