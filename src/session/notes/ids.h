/* Findings and settings have no key of their own that is sure to be unique, so actions name them by
 * a digest of what they are. One from an earlier world finds the same thing, or nothing. */
#pragma once

#include "checks/analysis.h"

/* The same through edits that only reword the finding, such as renaming one of its maps. */
char *wg_finding_dup_id(const WgFinding *finding);
const WgFinding *wg_analysis_find_finding(const WgAnalysis *analysis, const char *id);

/* Of a profile, rule, waiver, view or export. Any change to it gives it another. */
char *wg_setting_dup_id(gconstpointer record);
const WgRecord *wg_world_find_setting(const WgWorld *world, const char *id);
