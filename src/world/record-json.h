/* Records and their fields to and from JSON. */
#pragma once

#include "base/text.h"
#include "world/area.h"
#include "world/record.h"

/* Any value of the wrong type or range refuses the whole record, citing its line in `text`.
 * A world is read by the version that it states, and any other record by the newest. */
gpointer wg_record_from_json(const WgRecordType *type, const WgJson *json, const WgText *text,
                             GError **error);

/* The version that a world's JSON states; 1 if it states none that is known. */
int wg_world_json_version(const WgJson *json);

/* Reads one more element of a list, which must stay within its limit. */
gboolean wg_field_append_json(const WgField *field, gpointer record, const WgJson *json,
                              int version, const WgText *text, GError **error);

/* Fields at their defaults are left out. */
WgJson *wg_record_to_json(gconstpointer record);
gboolean wg_field_is_written(const WgField *field, gconstpointer record);

/* For any field but a record, list or grid. Changes nothing and returns FALSE if the value does
 * not suit the field. Null clears a field that can be empty. */
gboolean wg_field_set_json(const WgField *field, gpointer record, const WgJson *value);
WgJson *wg_field_to_json(const WgField *field, gconstpointer record);

/* What the field takes, to follow "must be". */
char *wg_field_describe(const WgField *field);

/* A plain decimal integer of at most 15 digits, which JSON output spells as a number. */
gboolean wg_map_id_is_number(const char *id, gint64 *number);
WgJson *wg_map_id_to_json(const char *id);

/* NULL unless `json` is a text that is not empty, or a whole number. */
char *wg_map_id_from_json(const WgJson *json);

/* Null for an unknown point. */
WgJson *wg_point_to_json(WgPoint point);

/* Null for no area. */
WgJson *wg_area_to_json(WgArea area);
