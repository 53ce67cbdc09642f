/* Divides a world that has no regions: by the starts of its ids where those say something, and
 * otherwise into clusters of maps that border on each other. */
#pragma once

#include "draw/geography.h"

/* Sets the `region` of each standing, from its other members. Regions are numbered by first
 * appearance. A world that is small, or all of a piece, gets none. */
void wg_districts_find(const WgWorld *world, const WgNeighbours *neighbours, WgStanding *standings);
