/* Checking a world, with the checks that its source calls for. These calls block, and fail past a
 * limit or when cancelled. */
#pragma once

#include "checks/analysis.h"

typedef enum {
    WG_CHECK_LEGACY = 1 << 0,        /* also what breaks the classic client */
    WG_CHECK_KEEPS_WEIGHTS = 1 << 1, /* the analysis has a table, if the world is small enough */
} WgCheckFlags;

/* See wg_check(). */
GPtrArray *wg_project_check(const WgRouteContext *context, WgCheckFlags flags, GError **error);

/* See wg_analysis_new(). */
WgAnalysis *wg_project_analyse(const WgRouteContext *context, WgCheckFlags flags,
                               const WgAnalysis *earlier, GError **error);

/* The findings that are errors, and that no waiver silences. */
GPtrArray *wg_project_find_errors(const WgRouteContext *context, GError **error);
