#include "world/version.h"

#include "world/list.h"

#define EXTRA "extra"

int wg_field_version(const WgField *field)
{
    return field->flags & WG_FIELD_VERSION_2 ? 2 : 1;
}

int wg_field_value_version(const WgField *field, gconstpointer record)
{
    if (field->first_new_choice > 0)
        return WG_FIELD_VALUE(const int, record, field) >= field->first_new_choice ? 2 : 1;
    if (field->flags & WG_FIELD_VERSION_2)
        return wg_field_is_default(field, record) ? 1 : 2;
    if (field->element == NULL || wg_field_is_default(field, record))
        return 1;
    if (field->type == WG_FIELD_RECORD)
        return wg_record_version(WG_FIELD_VALUE(const gpointer, record, field));
    const WgList *list = WG_FIELD_VALUE(WgList *const, record, field);
    int version = 1;
    for (guint i = 0; i < list->length && version == 1; i++)
        version = wg_record_version(list->records[i]);
    return version;
}

int wg_record_version(gconstpointer record)
{
    const WgRecordType *type = ((const WgRecord *)record)->type;
    int version = 1;
    for (guint i = 0; i < type->n_fields && version == 1; i++)
        version = wg_field_value_version(&type->fields[i], record);
    return version;
}

static gboolean is_new_name(const WgRecordType *type, const char *name)
{
    const WgField *field = wg_record_type_find(type, name);
    return field != NULL && wg_field_version(field) > 1;
}

/* `object` may be NULL. */
static WgJson *copy_object(const WgJson *object)
{
    return object != NULL ? wg_json_copy(object) : wg_json_new(WG_JSON_OBJECT, NULL);
}

/* The first of "name", "name_2"... that `object` lacks, or holds an object in if that will do. */
static char *choose_name(const WgJson *object, const char *name, gboolean may_be_object)
{
    char *chosen = g_strdup(name);
    for (guint n = 2;; n++) {
        const WgJson *present = wg_json_get(object, chosen);
        if (present == NULL || (may_be_object && present->type == WG_JSON_OBJECT))
            return chosen;
        g_free(chosen);
        chosen = g_strdup_printf("%s_%u", name, n);
    }
}

static void move_to_extra(WgRecord *record)
{
    const WgField *field = wg_record_type_find(record->type, EXTRA);
    g_autoptr(WgJson) unknown = record->unknown;
    g_autofree char *extra_name = choose_name(unknown, EXTRA, TRUE);
    const WgJson *old_extra =
        field != NULL ? WG_FIELD_VALUE(WgJson *, record, field) : wg_json_get(unknown, extra_name);
    WgJson *extra = copy_object(old_extra);
    record->unknown = copy_object(NULL);
    for (guint i = 0; i < wg_json_length(unknown); i++) {
        const WgJson *member = wg_json_at(unknown, i);
        if (is_new_name(record->type, member->key)) {
            g_autofree char *name = choose_name(extra, member->key, FALSE);
            wg_json_add(extra, name, wg_json_copy(member));
        } else if (member != old_extra) {
            wg_json_add(record->unknown, NULL, wg_json_ref(member));
        }
    }
    if (field == NULL) {
        wg_json_add(record->unknown, extra_name, extra);
        return;
    }
    wg_field_reset(field, record);
    WG_FIELD_VALUE(WgJson *, record, field) = extra;
    if (wg_json_length(record->unknown) == 0)
        g_clear_pointer(&record->unknown, wg_json_unref);
}

/* `*upgraded` is a reference to `record` until something in it must change. */
static gpointer make_own(WgRecord **upgraded, const WgRecord *record)
{
    if (*upgraded == record) {
        wg_record_unref(*upgraded);
        *upgraded = wg_record_copy(record);
    }
    return *upgraded;
}

static void upgrade_field(WgRecord **upgraded, const WgRecord *record, const WgField *field)
{
    if (field->type == WG_FIELD_RECORD) {
        gconstpointer old = WG_FIELD_VALUE(const gpointer, record, field);
        g_autoptr(WgRecord) inner = wg_record_upgrade(old);
        if (inner == old)
            return;
        wg_field_reset(field, make_own(upgraded, record));
        WG_FIELD_VALUE(gpointer, *upgraded, field) = g_steal_pointer(&inner);
        return;
    }
    const WgList *list = WG_FIELD_VALUE(WgList *const, record, field);
    for (guint i = 0; i < list->length; i++) {
        g_autoptr(WgRecord) inner = wg_record_upgrade(list->records[i]);
        if (inner != list->records[i])
            wg_list_replace(&WG_FIELD_VALUE(WgList *, make_own(upgraded, record), field), i,
                            g_steal_pointer(&inner));
    }
}

static gboolean has_new_name(const WgRecord *record)
{
    for (guint i = 0; i < wg_json_length(record->unknown); i++)
        if (is_new_name(record->type, wg_json_at(record->unknown, i)->key))
            return TRUE;
    return FALSE;
}

gpointer wg_record_upgrade(gconstpointer record)
{
    const WgRecordType *type = ((const WgRecord *)record)->type;
    WgRecord *upgraded = wg_record_ref(record);
    if (has_new_name(record))
        move_to_extra(make_own(&upgraded, record));
    for (const WgField *field = type->fields; field < type->fields + type->n_fields; field++)
        if (field->element != NULL && !wg_field_is_default(field, record))
            upgrade_field(&upgraded, record, field);
    return upgraded;
}
