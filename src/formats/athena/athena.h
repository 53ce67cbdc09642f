/* The scripts of an rAthena, Hercules or eAthena server as they were read. They are in whatever
 * encoding the game's client has, so they are kept as bytes. */
#pragma once

#include "formats/engine/engine.h"

typedef struct {
    char *path;
    char *text;
} WgAthenaFile;

/* Bytes of a file's text. */
typedef struct {
    const char *start; /* NULL for none */
    const char *end;
} WgSlice;

/* The fields of a statement. */
enum {
    WG_ATHENA_PLACE,
    WG_ATHENA_TYPE,
    WG_ATHENA_NAME,
    WG_ATHENA_REST, /* to the end of the line */
    WG_ATHENA_N_FIELDS,
};

/* The values of a statement that an update may change. */
typedef enum {
    WG_ATHENA_X,
    WG_ATHENA_Y,
    WG_ATHENA_SPAN_X,
    WG_ATHENA_SPAN_Y,
    WG_ATHENA_TO,
    WG_ATHENA_TO_X,
    WG_ATHENA_TO_Y,
    WG_ATHENA_N_VALUES,
} WgAthenaValue;

typedef struct {
    char *map;
    WgPoint land;
} WgAthenaTarget;

typedef struct WgAthenaNpc WgAthenaNpc;

/* A warp, a script, or a duplicate of either. */
struct WgAthenaNpc {
    const WgAthenaFile *file;
    guint line;
    WgSlice fields[WG_ATHENA_N_FIELDS];
    WgSlice values[WG_ATHENA_N_VALUES];
    char *name;      /* by which others refer to it */
    const char *map; /* the world's id; NULL if it is placed on none */
    WgPoint at;
    WgArea area; /* none for one cell */

    const WgAthenaNpc *original; /* NULL unless it is a duplicate */
    gboolean is_warp;
    GArray *targets;        /* of WgAthenaTarget; duplicates share it */
    const char *unresolved; /* why it has a transfer that is not among those, or NULL */

    guint first_portal; /* its index in the world, if it is placed and has targets */
};

void wg_athena_npc_free(WgAthenaNpc *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgAthenaNpc, wg_athena_npc_free)

typedef struct {
    GPtrArray *files;      /* of WgAthenaFile */
    GPtrArray *npcs;       /* of WgAthenaNpc, in order */
    GPtrArray *dormant;    /* the warps on listed maps that are commented out */
    GHashTable *originals; /* a name to the first WgAthenaNpc that can be duplicated under it */
    GHashTable *names;     /* all that statements have or duplicate */
    GPtrArray *unlisted;   /* the maps that warps stand on and the server does not load */
    GHashTable *switched;  /* those that scripts give to enablenpc and the like */
} WgAthenaServer;

WgAthenaServer *wg_athena_server_new(void);
void wg_athena_server_free(gpointer data);

/* Adds a file's statements to the server, which is the reading's `parsed`. */
void wg_athena_read_statements(WgReading *reading, const WgAthenaFile *file);

/* Reads the body that begins at the "{" of `at`, for its targets. Returns what follows it, or NULL
 * if it is never closed. */
const char *wg_athena_read_body(const char *at, WgAthenaNpc *npc, GHashTable *switched);

/* As valid UTF-8, without a final ".gat". */
char *wg_athena_dup_map_name(WgSlice slice);

/* Unless the npc has it already. Takes `map`. A landing of 0,0 is a random cell. */
void wg_athena_add_target(WgAthenaNpc *npc, char *map, WgPoint land);

extern const WgCapacity wg_athena_capacity;
gboolean wg_athena_update(const WgReading *reading, WgRevision *revision, GError **error);
