/* A warp lands on another by its index, and maps may share their warps, so an update first makes
 * its edits to a model of all the warps. The portals and the files then follow from that. */
#pragma once

#include "formats/porymap/porymap.h"

typedef struct WgPoryWarp WgPoryWarp;

struct WgPoryWarp {
    const WgPoryMap *owner;
    const WgJson *json; /* NULL for a new one */
    GPtrArray *portals; /* one for each map that has it, as they were asked for; may be empty */
    gboolean is_removed;
    WgPoint at;
    const char *to;     /* NULL if it makes no portal */
    WgPoryWarp *target; /* NULL if the landing is unknown */
    WgPoint land;       /* known only if it is to land somewhere new */
    guint index;        /* once the removed ones have gone */
};

typedef struct {
    const WgReading *reading;
    const WgPoryProject *project;
    WgRevision *revision;
    GPtrArray *warps;   /* all, in order; it owns them */
    GHashTable *owners; /* WgPoryMap to an array of its warps */
} WgPoryModel;

/* It is of no use if the revision has refusals afterwards. */
WgPoryModel wg_porymap_model_new(const WgReading *reading, WgRevision *revision);
void wg_porymap_model_clear(WgPoryModel *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WgPoryModel, wg_porymap_model_clear)

/* The warps of a map's owner: those in its file, and then the new ones. */
GPtrArray *wg_porymap_model_list(const WgPoryModel *self, const WgPoryMap *map);
