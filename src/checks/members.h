/* Putting right the member that an `unknown-member` finding is about, wherever it occurs. */
#pragma once

#include "checks/finding.h"

/* Its value goes to the finding's `meant` field, or nowhere if that is NULL. */
void wg_members_repair(const WgFinding *finding, WgWorld *draft, WgSelection *changed);
