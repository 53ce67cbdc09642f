/* Files that are made from a world: route tables and pictures. Collect some of one kind in a
 * WgOutputs, run it, and read what became of each. */
#pragma once

#include "base/file-set.h"
#include "routes/model.h"

typedef struct WgOutputKind WgOutputKind;

/* Settings are a WgExport, or NULL for the context's model and profile. The game loads its tables
 * together, so all are written or none, and errors in the world stop them. */
extern const WgOutputKind wg_output_table;

/* Settings are a WgView. One that fails does not hold up the others. */
extern const WgOutputKind wg_output_picture;

typedef enum {
    WG_OUTPUT_UNMADE,
    WG_OUTPUT_WRITTEN,
    WG_OUTPUT_CURRENT, /* the file already held it */
    WG_OUTPUT_STALE,
    WG_OUTPUT_MISSING,
} WgOutputStatus;

typedef struct {
    gpointer settings;
    char *path;        /* NULL until the run, if the settings give it */
    gboolean is_saved; /* the settings give the path */

    /* Set by the run. */
    char *name; /* what messages call it */
    WgRouteContext context;
    GPtrArray *warnings; /* those of all the outputs */
    WgOutputStatus status;
    GBytes *content; /* not kept once a picture is in its file */
    GError *error;   /* why this one alone failed; set it beforehand to have it passed over */
    char *wall;      /* a sentence, if the route that it shows goes through a wall */
    char *no_route;  /* a sentence, if it shows that there is no route */
    WgJson *places;  /* for a picture, an object with "maps" and "folded" */
    gboolean is_web_page;
} WgOutput;

typedef enum {
    WG_OUTPUTS_WRITE,
    WG_OUTPUTS_CHECK, /* compare with the files, and write nothing */
    WG_OUTPUTS_KEEP,  /* only make the content; a path just says the format */
} WgOutputsMode;

typedef struct {
    const WgOutputKind *kind;
    WgRouteContext context;
    char *project;      /* the file that the world was read from; may be NULL */
    char *project_name; /* what messages call it */
    WgFileSet *inputs;  /* a reference to all that was read with it; may be NULL */
    GPtrArray *items;   /* of WgOutput */
    WgOutputsMode mode;
    gboolean is_forced; /* errors in the world do not stop it */

    /* Set by the run. */
    gboolean is_complete; /* the context's world has what its kind adds */
    GPtrArray *warnings;
    const WgOutput *stopped; /* under whose model and profile the world has errors, or NULL */
    GPtrArray *errors;       /* those findings */
} WgOutputs;

/* Messages name files from the current folder if `project` does. */
WgOutputs *wg_outputs_new(const WgOutputKind *kind, const WgRouteContext *context,
                          const char *project);
void wg_outputs_free(WgOutputs *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgOutputs, wg_outputs_free)

/* With a NULL `path` it goes where the settings say. */
WgOutput *wg_outputs_add(WgOutputs *self, gconstpointer settings, const char *path);

/* All of this kind that the project keeps. */
void wg_outputs_add_saved(WgOutputs *self);

/* Blocks. It never replaces a file that the world is read from. TRUE does not mean that all were
 * written: see `stopped`, and each output's `error`. */
gboolean wg_outputs_run(WgOutputs *self, WgProgress *progress, GError **error);
