/* An LDtk project as it was read (docs/JSON_DOC.md of LDtk 1.5). Positions are in pixels. */
#pragma once

#include "formats/engine/engine-json.h"

typedef struct {
    const char *id;
    const WgJson *json;       /* in the project */
    const WgJson *world;      /* one of "worlds", or the project itself */
    const WgEngineFile *file; /* that has its layers; NULL if that cannot be read */
    const WgJson *content;    /* the level in that file */
    WgArea box;               /* in the world */
    WgGrid *grid;             /* may be NULL */
    GPtrArray *entities;
} WgLdtkLevel;

typedef struct {
    const WgJson *json;
    const WgJson *layer;
    const WgLdtkLevel *level;
    WgArea box; /* in the level */
} WgLdtkEntity;

/* A reference to an entity in another level. */
typedef struct {
    guint portal; /* its index in the world */
    const WgLdtkEntity *entity;
    const WgLdtkEntity *target;
    const WgJson *field;
    guint index; /* among the field's values */
} WgLdtkLink;

typedef struct {
    WgEngineFile *file;
    GPtrArray *level_files;
    GPtrArray *levels;
    GHashTable *entities; /* by "iid" */
    GArray *links;

    const char *collision; /* the layer, or NULL */
    char *walls;
    int cell_size;
} WgLdtk;

/* The project itself, and then each of its "worlds". */
GPtrArray *wg_ldtk_list_worlds(const WgJson *root);

/* Rounds down. */
int wg_ldtk_to_cell(const WgLdtk *self, gint64 pixel);

/* The cells that a box covers, and the one that its centre is in. */
WgArea wg_ldtk_cover(const WgLdtk *self, WgArea box);
WgPoint wg_ldtk_centre(const WgLdtk *self, WgArea box);
