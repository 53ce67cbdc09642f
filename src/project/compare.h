/* Comparing two files, or a file and the open project, as versions of one world. */
#pragma once

#include "checks/difference.h"
#include "project/check.h"

typedef struct {
    WgRouteContext context; /* with the version's own model, and its own profile */
    gboolean has_ids;       /* its file gave every portal its id */

    /* These only save work, and may be NULL. */
    const WgAnalysis *analysis; /* of this very context */
    const WgAnalysis *similar;  /* one whose weights may still hold */
} WgVersion;

/* Blocks. A version that has none of its grids borrows the other's. Grids that the later version
 * needs and cannot read go to `warnings`, which may be NULL. */
WgDifference *wg_project_compare(const WgVersion *earlier, const WgVersion *later,
                                 WgCheckFlags flags, GPtrArray *warnings, GError **error);
