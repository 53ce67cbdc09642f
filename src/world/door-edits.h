/* Changes to whole doors in a draft (see edit.h), alike for an area and for a run of portals.
 * A door must be of a world with the same portals as the draft. */
#pragma once

#include "base/error.h"
#include "world/door-site.h"
#include "world/doors.h"
#include "world/selection.h"

#define WG_MAX_RUN 1024

/* What a door of several cells is made of. */
typedef enum {
    WG_DOORS_AS_AREAS,
    WG_DOORS_AS_RUNS,
} WgDoorStyle;

void wg_selection_set_door(WgSelection *self, const WgDoor *door, gboolean selected);

/* Whether it has any of the door's portals. */
gboolean wg_selection_has_door(const WgSelection *self, const WgDoor *door);

/* The landing that stands for all of the door's: that of its middle, or else any that is known. */
WgPoint wg_door_find_landing(const WgDoor *door);

/* Puts the `at` of the door's middle on `cell`, and takes the rest along. */
void wg_edit_move_door(WgWorld *draft, const WgDoor *door, WgPoint cell);

/* The same for wg_door_find_landing(). An unknown cell clears all the landings. */
void wg_edit_move_landings(WgWorld *draft, const WgDoor *door, WgPoint cell);

/* Makes all of the door lead to one cell, which may be unknown. */
void wg_edit_retarget_door(WgWorld *draft, const WgDoor *door, const char *to, WgPoint land);

/* An area stays one and so does a run; `style` is for a door of one cell. A slanting run grows at
 * its ends. New portals are like their nearest neighbour. Adds the door's portals to `resized`. */
gboolean wg_edit_resize_door(WgWorld *draft, const WgDoor *door, WgArea bounds, WgDoorStyle style,
                             WgSelection *resized, GError **error);

typedef struct {
    const WgPortal *model; /* has all but the cells */
    WgArea cells;          /* may be no area */
    WgArea doorstep;       /* where it lands; may be no area */
    const WgDoorSite *arrival;
    WgDoorStyle style;
} WgNewDoor;

/* Each portal of a run lands on its own cell of the doorstep. Adds the portals to `added`. */
gboolean wg_edit_add_door(WgWorld *draft, const WgNewDoor *door, WgSelection *added,
                          GError **error);
