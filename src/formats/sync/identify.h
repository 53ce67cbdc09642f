/* Which of a project's portals its source's are, and the id that each is to have. */
#pragma once

#include "formats/core/format.h"

typedef struct {
    const WgReading *source;
    const WgWorld *project;
    GHashTable *renamed; /* the maps that the project has given other ids */

    /* These two have the project's map ids. */
    const WgList *base; /* the portals as last synced */
    const WgList *file;
} WgIdentifying;

/* Fills two numberings: for the project's portals, and for the file's. Where the file has ids they
 * stand, since the game uses them, and the project's portals make way. New ids come from `next_id`.
 */
void wg_identify_portals(const WgIdentifying *self, GHashTable *of_project, GHashTable *of_file,
                         gint64 *next_id);
