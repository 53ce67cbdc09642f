#pragma once

#include "routes/model.h"
#include "world/selection.h"

/* For two ends without a route: what is in the way, in a sentence or two. The maps and portals
 * that it names go to `culprits`. Blocks while it measures walks. */
char *wg_explain_no_route(const WgRouteContext *context, const WgRouteEnds *ends,
                          WgSelection *culprits);
