/* Another file, lined up with the open world as its earlier version. */
#pragma once

#include "checks/difference.h"

typedef struct {
    WgWorld *earlier;         /* as the file has it; NULL until that is read */
    gboolean has_ids;         /* the file gave every portal its id */
    WgDifference *difference; /* its `before` is the file */
} WgComparison;

/* Blocks. Only the first time does it read the file, and add to `warnings`. */
gboolean wg_comparison_update(WgComparison *self, const char *path, const WgAnalysis *present,
                              WgProgress *progress, GPtrArray *warnings, GError **error);

/* `self` must be empty. */
void wg_comparison_copy(WgComparison *self, const WgComparison *other);
void wg_comparison_clear(WgComparison *self);
