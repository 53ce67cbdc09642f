/* Versions of the world file. A world in memory has none: it is saved as the oldest that holds it.
 * All of this follows from WG_FIELD_VERSION_2 and `first_new_choice` in schema.c. */
#pragma once

#include "world/record.h"

/* The oldest version that has this field; that has its value in `record`; that holds the record
 * with all that is in it. */
int wg_field_version(const WgField *field);
int wg_field_value_version(const WgField *field, gconstpointer record);
int wg_record_version(gconstpointer record);

/* The record as version 2 must spell it: at any depth, unknown members that would gain a meaning
 * are in `extra`. Where a name is taken they get a number, as in "area_2". A new reference. */
gpointer wg_record_upgrade(gconstpointer record);
