/* All that is worked out about one world under one model and profile. It never changes. */
#pragma once

#include "checks/check.h"

/* Larger worlds get no table of weights. */
#define WG_AUDIT_MOST_MAPS 2000

typedef struct {
    WgTravel travel; /* with references of its own, and no progress */
    const WgMap *home;
    GPtrArray *findings;

    GBytes *weights; /* of WgWeight: [to * n_maps + from], WG_BLOCKED for no route; may be NULL */
    guint64 n_pairs;
    WgWeight longest;
} WgAudit;

/* Blocks. The weights of `earlier`, which may be NULL, are shared if they still hold. */
WgAudit *wg_audit_new(const WgTravel *travel, const WgCheckOptions *options, gboolean keeps_weights,
                      const WgAudit *earlier, GError **error);
WgAudit *wg_audit_ref(const WgAudit *self);
void wg_audit_unref(WgAudit *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgAudit, wg_audit_unref)

/* A copy with references of its own, for another thread or a later time. */
WgTravel wg_travel_retain(const WgTravel *travel);
void wg_travel_release(WgTravel *travel);
