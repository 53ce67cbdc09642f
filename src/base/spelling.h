/* Telling what a person probably meant to type. */
#pragma once

#include <glib.h>

#define WG_NO_SLIP G_MAXINT

/* Text in the form in which searches compare it: without letter case, width or outer spaces. */
char *wg_search_fold(const char *text);

/* The insertions, deletions, changes and swaps of neighbours, in characters, that turn `text` into
 * `folded`. WG_NO_SLIP if that is too many for a slip: more than one, and one more for every four
 * characters. */
int wg_count_slips(const char *text, const char *folded);

/* The word of `known`, which ends with NULL, that `typed` is one slip from or differs from only in
 * letter case. NULL if there is none. Under four characters, a slip makes another word, so only
 * case counts. */
const char *wg_find_near_miss(const char *typed, const char *const *known);
