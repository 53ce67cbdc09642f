#include "world/record.h"

#include "world/area.h"
#include "world/grid.h"
#include "world/list.h"

#include <string.h>

static const WgRecordType *type_of(gconstpointer record)
{
    return ((const WgRecord *)record)->type;
}

/* NULL for a field that owns nothing. */
static GDestroyNotify free_function(const WgField *field)
{
    switch (field->type) {
    case WG_FIELD_TEXT:
    case WG_FIELD_MAP_ID:
        return g_free;
    case WG_FIELD_WORDS:
        return (GDestroyNotify)g_strfreev;
    case WG_FIELD_OBJECT:
        return (GDestroyNotify)wg_json_unref;
    case WG_FIELD_RECORD:
        return wg_record_unref;
    case WG_FIELD_LIST:
        return (GDestroyNotify)wg_list_unref;
    case WG_FIELD_GRID:
        return (GDestroyNotify)wg_grid_unref;
    default:
        return NULL;
    }
}

static gsize value_size(const WgField *field)
{
    switch (field->type) {
    case WG_FIELD_INTEGER:
    case WG_FIELD_WEIGHT:
        return sizeof(gint64);
    case WG_FIELD_BOOLEAN:
    case WG_FIELD_CHOICE:
        return sizeof(int);
    case WG_FIELD_POINT:
    case WG_FIELD_POSITION:
        return sizeof(WgPoint);
    case WG_FIELD_AREA:
        return sizeof(WgArea);
    default:
        return sizeof(gpointer);
    }
}

/* Makes the record an owner of a value whose pointer was copied into it. */
static void own_value(const WgField *field, gpointer record)
{
    gpointer *value = &WG_FIELD_VALUE(gpointer, record, field);
    if (free_function(field) == NULL || *value == NULL)
        return;
    if (field->type == WG_FIELD_TEXT || field->type == WG_FIELD_MAP_ID)
        *value = g_strdup(*value);
    else if (field->type == WG_FIELD_WORDS)
        *value = g_strdupv(*value);
    else if (field->type == WG_FIELD_LIST)
        wg_list_ref(*value);
    else
        g_atomic_rc_box_acquire(*value);
}

static void clear_value(const WgField *field, gpointer record)
{
    GDestroyNotify free_value = free_function(field);
    if (free_value != NULL && WG_FIELD_VALUE(gpointer, record, field) != NULL)
        free_value(WG_FIELD_VALUE(gpointer, record, field));
    memset((char *)record + field->offset, 0, value_size(field));
}

void wg_field_reset(const WgField *field, gpointer record)
{
    clear_value(field, record);
    if (field->type == WG_FIELD_INTEGER || field->type == WG_FIELD_WEIGHT)
        WG_FIELD_VALUE(gint64, record, field) = field->fallback;
    else if (field->type == WG_FIELD_BOOLEAN || field->type == WG_FIELD_CHOICE)
        WG_FIELD_VALUE(int, record, field) = (int)field->fallback;
    else if (field->type == WG_FIELD_LIST)
        WG_FIELD_VALUE(WgList *, record, field) = wg_list_new(field->element);
}

void wg_field_copy(const WgField *field, gpointer to, gconstpointer from)
{
    clear_value(field, to);
    memcpy((char *)to + field->offset, (const char *)from + field->offset, value_size(field));
    own_value(field, to);
}

gboolean wg_field_is_default(const WgField *field, gconstpointer record)
{
    switch (field->type) {
    case WG_FIELD_INTEGER:
    case WG_FIELD_WEIGHT:
        return WG_FIELD_VALUE(const gint64, record, field) == field->fallback;
    case WG_FIELD_BOOLEAN:
    case WG_FIELD_CHOICE:
        return WG_FIELD_VALUE(const int, record, field) == field->fallback;
    case WG_FIELD_POINT:
    case WG_FIELD_POSITION:
        return !WG_FIELD_VALUE(const WgPoint, record, field).known;
    case WG_FIELD_AREA:
        return !wg_area_is_known(WG_FIELD_VALUE(const WgArea, record, field));
    case WG_FIELD_LIST:
        return WG_FIELD_VALUE(WgList *const, record, field)->length == 0;
    default:
        return WG_FIELD_VALUE(const gpointer, record, field) == NULL;
    }
}

static gboolean lists_equal(const WgList *a, const WgList *b, GEqualFunc equal)
{
    if (a->length != b->length)
        return FALSE;
    for (guint i = 0; a != b && i < a->length; i++)
        if (!equal(a->records[i], b->records[i]))
            return FALSE;
    return TRUE;
}

static gboolean values_equal(const WgField *field, gconstpointer a, gconstpointer b,
                             GEqualFunc records_equal)
{
    if (memcmp((const char *)a + field->offset, (const char *)b + field->offset,
               value_size(field)) == 0)
        return TRUE;
    if (free_function(field) == NULL)
        return FALSE;
    gconstpointer first = WG_FIELD_VALUE(const gpointer, a, field);
    gconstpointer second = WG_FIELD_VALUE(const gpointer, b, field);
    if (first == NULL || second == NULL)
        return FALSE;
    switch (field->type) {
    case WG_FIELD_WORDS:
        return g_strv_equal(first, second);
    case WG_FIELD_OBJECT:
        return wg_json_equal(first, second);
    case WG_FIELD_RECORD:
        return records_equal(first, second);
    case WG_FIELD_LIST:
        return lists_equal(first, second, records_equal);
    case WG_FIELD_GRID:
        return FALSE; /* by identity: a checksum of a large grid is too slow for an edit */
    default:
        return g_str_equal(first, second);
    }
}

gboolean wg_field_equal(const WgField *field, gconstpointer a, gconstpointer b)
{
    return values_equal(field, a, b, wg_record_equal);
}

gboolean wg_record_equal(gconstpointer a, gconstpointer b)
{
    const WgRecordType *type = type_of(a);
    for (guint i = 0; a != b && i < type->n_fields; i++)
        if (!wg_field_equal(&type->fields[i], a, b))
            return FALSE;
    return wg_json_equal(((const WgRecord *)a)->unknown, ((const WgRecord *)b)->unknown);
}

gboolean wg_record_plays_alike(gconstpointer a, gconstpointer b)
{
    const WgRecordType *type = type_of(a);
    for (guint i = 0; a != b && i < type->n_fields; i++)
        if (!(type->fields[i].flags & WG_FIELD_COSMETIC) &&
            !values_equal(&type->fields[i], a, b, wg_record_plays_alike))
            return FALSE;
    return TRUE;
}

gpointer wg_record_new(const WgRecordType *type)
{
    WgRecord *self = g_atomic_rc_box_alloc0(type->size);
    self->type = type;
    for (guint i = 0; i < type->n_fields; i++)
        wg_field_reset(&type->fields[i], self);
    return self;
}

gpointer wg_record_copy(gconstpointer self)
{
    WgRecord *copy = g_atomic_rc_box_dup(type_of(self)->size, (gpointer)self);
    if (copy->unknown != NULL)
        wg_json_ref(copy->unknown);
    for (guint i = 0; i < copy->type->n_fields; i++)
        own_value(&copy->type->fields[i], copy);
    return copy;
}

gpointer wg_record_ref(gconstpointer self)
{
    return g_atomic_rc_box_acquire((gpointer)self);
}

static void clear(gpointer data)
{
    WgRecord *self = data;
    g_clear_pointer(&self->unknown, wg_json_unref);
    for (guint i = 0; i < self->type->n_fields; i++)
        clear_value(&self->type->fields[i], self);
}

void wg_record_unref(gpointer self)
{
    g_atomic_rc_box_release_full(self, clear);
}

const WgField *wg_record_type_find(const WgRecordType *type, const char *name)
{
    for (guint i = 0; i < type->n_fields; i++)
        if (type->fields[i].name[0] == name[0] && strcmp(type->fields[i].name, name) == 0)
            return &type->fields[i];
    return NULL;
}

void wg_text_set(char **member, const char *text)
{
    char *copy = text != NULL && *text != '\0' ? g_strdup(text) : NULL;
    g_free(*member);
    *member = copy;
}
