/* The plain ways to put a finding right. */
#pragma once

#include "base/error.h"
#include "checks/finding.h"
#include "routes/door-maker.h"

typedef enum {
    WG_REPAIR_ADD_RETURN,
    WG_REPAIR_RETARGET, /* to the map whose id is most like the missing one */
    WG_REPAIR_DELETE,
    WG_REPAIR_RENUMBER,
    WG_REPAIR_MOVE_LANDING, /* to the walkable cell that routes already take it for */
    WG_REPAIR_MEMBER,       /* renames it, or removes one that is like no field */
    WG_N_REPAIRS,
} WgRepair;

/* What a button would say, or NULL if this repair does not suit the finding. */
char *wg_repair_dup_label(WgRepair repair, const WgFinding *finding, const WgWorld *world);

/* `draft` must be of the world that the finding is about. What it changes goes to `changed`. */
gboolean wg_repair_apply(WgRepair repair, const WgFinding *finding, WgDoorMaker maker,
                         WgWorld *draft, WgSelection *changed, GError **error);
