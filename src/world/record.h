/* Plain structs described by a table of their fields. Copying, comparing, the world file and the
 * inspector all work from that table, so a new field is one line in it.
 *
 * A record may be changed only by whoever made or copied it, and only until it is shared. */
#pragma once

#include "base/json.h"

typedef struct WgRecordType WgRecordType;

typedef enum {
    WG_FIELD_TEXT,     /* char *, NULL rather than empty */
    WG_FIELD_MAP_ID,   /* char * */
    WG_FIELD_INTEGER,  /* gint64 */
    WG_FIELD_WEIGHT,   /* WgWeight */
    WG_FIELD_BOOLEAN,  /* gboolean */
    WG_FIELD_CHOICE,   /* an enum, which indexes `choices` */
    WG_FIELD_POINT,    /* WgPoint */
    WG_FIELD_POSITION, /* WgPoint, which a file may give with decimals */
    WG_FIELD_AREA,     /* WgArea */
    WG_FIELD_WORDS,    /* GStrv, NULL rather than empty */
    WG_FIELD_OBJECT,   /* WgJson * */
    WG_FIELD_RECORD,   /* a record of type `element` */
    WG_FIELD_LIST,     /* WgList * of `element`; never NULL */
    WG_FIELD_GRID,     /* WgGrid * */
} WgFieldType;

typedef enum {
    WG_FIELD_REQUIRED = 1 << 0,
    WG_FIELD_ALWAYS_WRITTEN = 1 << 1,
    WG_FIELD_NOT_WRITTEN = 1 << 2,
    WG_FIELD_COSMETIC = 1 << 3,  /* no route depends on it */
    WG_FIELD_OPTIONAL = 1 << 4,  /* its fallback is outside its range, and stands for nothing */
    WG_FIELD_IDS = 1 << 5,       /* words that are ids, which a file may spell as numbers */
    WG_FIELD_VERSION_2 = 1 << 6, /* any value but its default makes the file version 2 */
    WG_FIELD_OWN = 1 << 9,       /* one member of `extra`; see own-fields.h */
    WG_FIELD_MARK = 1 << 10,     /* the designer's own: it is only drawn, and no source holds it */
    WG_FIELD_COLOUR = 1 << 11,   /* text that is "#rrggbb" */
    WG_FIELD_LINES = 1 << 12,    /* text that may have several lines */
} WgFieldFlags;

typedef struct {
    const char *name;  /* in files */
    const char *label; /* untranslated; NULL if it is not edited by hand */
    WgFieldType type;
    WgFieldFlags flags;
    gsize offset;
    gint64 fallback;
    gint64 min;
    gint64 max; /* for a list, its greatest length, or 0 */
    gint64 step;
    const char *const *choices;
    const char *const *choice_labels;
    int first_new_choice; /* if not 0, this choice and those after it make the file version 2 */
    const WgRecordType *element;
} WgField;

/* The first field is the key by which a list finds the record. */
struct WgRecordType {
    gsize size;
    const WgField *fields;
    guint n_fields;
};

/* The first member of every record. */
typedef struct {
    const WgRecordType *type;
    WgJson *unknown; /* members of the file that no field claims, or NULL */
    guint line;      /* where it began in the project file when that was read, or 0 */
} WgRecord;

#define WG_FIELD_VALUE(CType, record, field) (*(CType *)((char *)(record) + (field)->offset))

/* A string, which may be NULL, or a pointer to a gint64. */
static inline gconstpointer wg_record_get_key(gconstpointer self)
{
    const WgField *field = ((const WgRecord *)self)->type->fields;
    if (field->type == WG_FIELD_INTEGER)
        return &WG_FIELD_VALUE(const gint64, self, field);
    return WG_FIELD_VALUE(char *const, self, field);
}

gpointer wg_record_new(const WgRecordType *type);
gpointer wg_record_copy(gconstpointer self);
gpointer wg_record_ref(gconstpointer self);
void wg_record_unref(gpointer self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgRecord, wg_record_unref)

gboolean wg_record_equal(gconstpointer a, gconstpointer b);

/* Equal in all that routes depend on. */
gboolean wg_record_plays_alike(gconstpointer a, gconstpointer b);

/* NULL if there is no such field. */
const WgField *wg_record_type_find(const WgRecordType *type, const char *name);

gboolean wg_field_equal(const WgField *field, gconstpointer a, gconstpointer b);
gboolean wg_field_is_default(const WgField *field, gconstpointer record);
void wg_field_copy(const WgField *field, gpointer to, gconstpointer from);
void wg_field_reset(const WgField *field, gpointer record);

/* Replaces a text member with a copy of `text`, or with NULL if that is empty. */
void wg_text_set(char **member, const char *text);
