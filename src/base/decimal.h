/* Exact decimal numbers as text, the same in every locale. */
#pragma once

#include <glib.h>

/* Costs, walks and their sums, in thousandths. */
typedef gint64 WgWeight;
#define WG_WEIGHT_ONE G_GINT64_CONSTANT(1000)

/* Reads "-12", "2.50" or "1e3" as a count of 10^-places. FALSE for anything else, for a value
 * with more decimals than that, and for one that does not fit. */
gboolean wg_decimal_parse(const char *text, int places, gint64 *value);

/* A string by value, so that it can be used inside a printf call without being freed. */
typedef struct {
    char text[24];
} WgDigits;

WgDigits wg_integer_format(gint64 value);

/* The shortest spelling: 2500 is "2.5" and 3000 is "3". */
WgDigits wg_weight_format(WgWeight weight);

/* As people would say it: 465.024 is 465, 12.726 is 12.7 and 1.414 is 1.41. Only 0 gives 0. */
WgWeight wg_weight_round(WgWeight weight);
