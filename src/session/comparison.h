/* Another file, lined up with the open world as its earlier version. */
#pragma once

#include "checks/difference.h"

typedef struct {
    WgDifference *difference; /* NULL until the file is read; its `before` is the file */
    gboolean has_ids;         /* the file gave every portal its id */
} WgComparison;

/* Blocks. Reads the file only the first time. */
gboolean wg_comparison_update(WgComparison *self, const char *path, const WgAnalysis *present,
                              WgProgress *progress, GError **error);

/* `self` must be empty. */
void wg_comparison_copy(WgComparison *self, const WgComparison *other);
void wg_comparison_clear(WgComparison *self);
