/* Fields as people type and read them: "12, 30", "town, safe", "2.5". */
#pragma once

#include "base/error.h"
#include "world/area.h"
#include "world/record.h"

/* In the user's language, unless it is the team's own. NULL if it is not edited by hand. */
const char *wg_field_title(const WgField *field);

char *wg_field_to_text(const WgField *field, gconstpointer record);

/* An empty text gives the default. On an error the record is unchanged. */
gboolean wg_field_set_text(const WgField *field, gpointer record, const char *text, GError **error);

/* Takes "true", "Yes", "1" and the like. NULL for other text. */
WgJson *wg_boolean_parse(const char *text);

/* Takes "12,30", "12 30" and "(12, 30)", also in full-width characters. */
gboolean wg_point_parse(const char *text, WgPoint *point);

/* Empty for an unknown point. */
char *wg_point_to_text(WgPoint point);

/* The same for "x, y, width, height". What is parsed need not be valid. */
gboolean wg_area_parse(const char *text, WgArea *area);
char *wg_area_to_text(WgArea area);
