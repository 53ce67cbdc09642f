/* The team's own fields: each member of `extra`, as a field that is shown and typed like the rest.
 */
#pragma once

#include "base/error.h"
#include "world/world.h"

/* Of maps or of portals. It lives as long as the program. Of the functions that take a field, only
 * these, wg_field_title(), wg_field_to_text() and wg_edit_set_text() know such a one. */
const WgField *wg_own_field(const WgRecordType *type, const char *key);

static inline gboolean wg_field_is_own(const WgField *field)
{
    return (field->flags & WG_FIELD_OWN) != 0;
}

/* Adds to `fields` those in use that it lacks, until it has `most`. FALSE if there are more. */
gboolean wg_own_fields_gather(const WgList *records, GPtrArray *fields, guint most);

/* NULL if the record lacks it. */
const WgJson *wg_own_field_get(const WgField *field, gconstpointer record);

/* A copy of `value` takes the place of the old one. NULL removes it. */
void wg_own_field_put(const WgField *field, gpointer record, const WgJson *value);

/* A text as it is, and any other value as JSON. Empty for NULL. */
char *wg_own_value_to_text(const WgJson *value);

/* Gives typed text a type that the field has in other records; in a new field, the one that it
 * looks like. Empty text removes the field. `records` are some of the draft's maps or portals. */
gboolean wg_edit_set_own_text(WgWorld *draft, const GPtrArray *records, const WgField *field,
                              const char *text, GError **error);

/* For a field that holds words with spaces between, in any letter case. */
gboolean wg_own_field_has_word(const WgField *field, gconstpointer record, const char *word);
void wg_edit_set_own_word(WgWorld *draft, const GPtrArray *records, const WgField *field,
                          const char *word, gboolean has_it);

typedef struct {
    char *text;
    guint n_uses;
} WgUsedValue;

/* A GArray of WgUsedValue, commonest first: whole values, or else their words. */
GArray *wg_own_field_list_values(const WgField *field, const WgList *records, gboolean by_word);
