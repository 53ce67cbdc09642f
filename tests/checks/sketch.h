/* Worlds and findings in a line of text each. Any failure here fails the test. */
#pragma once

#include "checks/check.h"
#include "support/editing.h"
#include "support/scratch.h"

/* A draft from parts with ";" between them:
 *
 *   A start=1,2 painted=..#..   a map; the first one named is home
 *   A>B at=3,4 needs=rope       a portal, numbered from 1; its maps are made unless named "?"
 *   A<>B                        two portals
 *   * model=walk                the world itself
 *   {'max': 3, 'to': {...}}     a rule */
WgWorld *sketch(const char *text);

/* Under the world's own model. `profile` may be NULL. */
GPtrArray *check_world(const WgWorld *world, const WgProfile *profile, WgCheckOptions options);

/* The first one with that code, which must exist. */
const WgFinding *first_finding(const GPtrArray *findings, WgCode code);

/* "A B: 1 2 | C:" for the maps and portals of each finding with that code that is not waived.
 * The text lives as long as the program. */
const char *spell_findings(const GPtrArray *findings, WgCode code);

/* The same for a world, with every gate open and the legacy checks on. */
const char *spell_check(const WgWorld *world, WgCode code);
