/* JSON values that keep member order, repeated keys, the spelling of numbers and their place in
 * the text. No JSON library keeps the last two, and citing lines and updating a file in place
 * need them. A value must not change once it is shared. */
#pragma once

#include "base/decimal.h"

typedef enum {
    WG_JSON_NULL,
    WG_JSON_BOOLEAN,
    WG_JSON_NUMBER,
    WG_JSON_STRING,
    WG_JSON_ARRAY,
    WG_JSON_OBJECT,
} WgJsonType;

typedef struct {
    WgJsonType type;
    char *key;           /* set on the members of an object */
    char *text;          /* a string's value; the spelling of other scalars */
    GPtrArray *children; /* of an array or object */

    /* Byte offsets, on values that were read from text. */
    guint32 lead; /* where the key begins, or else the value */
    guint32 key_end;
    guint32 start;
    guint32 end;
    guint32 comma; /* the comma after it, or 0 */

    /* Private. A short text and key are kept here, which spares most values two allocations. */
    guint8 room_used;
    char room[19];
} WgJson;

/* `text` is NULL for an array or object. */
WgJson *wg_json_new(WgJsonType type, const char *text);
WgJson *wg_json_new_string(const char *text); /* null for NULL */
WgJson *wg_json_new_boolean(gboolean value);
WgJson *wg_json_new_integer(gint64 value);
WgJson *wg_json_new_weight(WgWeight weight);
WgJson *wg_json_new_pair(gint64 x, gint64 y);
WgJson *wg_json_ref(const WgJson *self);
void wg_json_unref(WgJson *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgJson, wg_json_unref)

/* Takes `child` and returns it. A NULL `key` leaves the child's own key as it is. */
WgJson *wg_json_add(WgJson *self, const char *key, WgJson *child);

/* A value that shares its children with `self`, and so can be given another key. */
WgJson *wg_json_copy(const WgJson *self);

/* These three take NULL and scalars as empty. */
guint wg_json_length(const WgJson *self);
const WgJson *wg_json_at(const WgJson *self, guint index);
const WgJson *wg_json_get(const WgJson *self, const char *key);

/* Members may come in any order; numbers must be spelled alike. NULL equals only NULL. */
gboolean wg_json_equal(const WgJson *a, const WgJson *b);

/* One line, with a space after each comma and colon. The value's own key is not written. */
void wg_json_write(GString *out, const WgJson *self);
void wg_json_write_string(GString *out, const char *text);
char *wg_json_to_text(const WgJson *self);

/* Like wg_json_to_text(), cut short to quote in a message. */
char *wg_json_to_excerpt(const WgJson *self);
