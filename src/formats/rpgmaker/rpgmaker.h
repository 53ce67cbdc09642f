/* An RPG Maker MV or MZ project as it was read. */
#pragma once

#include "formats/engine/engine-json.h"
#include "formats/engine/engine.h"

/* The codes of event commands. */
enum {
    WG_RPG_END = 0,
    WG_RPG_CALL = 117,
    WG_RPG_SET_VARIABLES = 122,
    WG_RPG_TRANSFER = 201,
    WG_RPG_SCRIPT = 355,
    WG_RPG_MORE_SCRIPT = 655,
};

/* What a transfer needs to know, in the order of its parameters, which begin with its mode. */
enum {
    WG_RPG_MAP,
    WG_RPG_X,
    WG_RPG_Y,
    WG_RPG_N_INPUTS,
};

typedef enum {
    WG_RPG_UNKNOWN,
    WG_RPG_CONSTANT,
    WG_RPG_PLAYER_X, /* these two only where the player stands on the event */
    WG_RPG_PLAYER_Y,
} WgRpgOperand;

/* A command that sets variables, as one page comes to it. */
typedef struct {
    const WgJson *command;
    int first;
    int last;
    WgRpgOperand operand;
    int constant;
    gboolean is_common; /* it is in a common event */
    guint n_uses;       /* by the page's transfers */
} WgRpgSetter;

typedef struct {
    const WgEngineFile *file;
    const WgJson *event;
    const WgJson *list;
    const WgJson *command;
    gboolean is_direct;
    const WgRpgSetter *setters[WG_RPG_N_INPUTS]; /* NULL where there is none */
} WgRpgTransfer;

typedef struct {
    WgEngineFile *commons; /* these three may be NULL */
    WgEngineFile *system;
    WgEngineFile *items;
    GHashTable *maps;    /* id to WgEngineFile, for those that could be read */
    GArray *transfers;   /* a WgRpgTransfer for each portal; those of an event are together */
    GPtrArray *setters;  /* it owns them */
    GHashTable *entered; /* the common events that some page calls */
} WgRpgProject;

int wg_rpg_get_code(const WgJson *command);
const WgJson *wg_rpg_get_parameter(const WgJson *command, guint index);

/* One input of a transfer, if its event stood at `at`. FALSE if it cannot be told. */
gboolean wg_rpg_transfer_evaluate(const WgRpgTransfer *self, guint input, WgPoint at, int *value);
WgPoint wg_rpg_transfer_find_landing(const WgRpgTransfer *self, WgPoint at);

/* Adds the portals of a map's events to a reading whose `parsed` is the project. */
gboolean wg_rpg_read_events(WgReading *reading, const char *map, const WgEngineFile *file,
                            GError **error);

/* Once all maps are read. */
void wg_rpg_report_uncalled_transfers(WgReading *reading);

/* Gives the maps of a draft, which are its own, regions from the tree in MapInfos.json. */
void wg_rpg_assign_regions(WgWorld *draft, const WgJson *infos);

extern const WgCapacity wg_rpg_capacity;
gboolean wg_rpg_update(const WgReading *reading, WgRevision *revision, GError **error);
