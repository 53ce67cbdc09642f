/* Merging one record, field by field, and `extra` and what is unknown member by member. */
#include "formats/sync/merge-private.h"

#include "formats/core/renaming.h"
#include "world/field-text.h"
#include "world/record-json.h"

#define MOST_QUOTED 30

static const WgRecordType *type_of(gconstpointer record)
{
    return ((const WgRecord *)record)->type;
}

char *wg_merging_dup_key(gconstpointer record)
{
    const WgRecordType *type = type_of(record);
    if (type == &wg_world_type || type == &wg_source_type)
        return g_strdup("");
    if (type != &wg_waiver_type && wg_record_get_key(record) != NULL)
        return wg_field_to_text(type->fields, record);
    /* A waiver, or a rule with no name, goes by what it is about. */
    g_autoptr(WgJson) json = wg_json_new(WG_JSON_OBJECT, NULL);
    for (const WgField *field = type->fields; field < type->fields + type->n_fields; field++)
        if (!wg_field_is_default(field, record) && !g_str_equal(field->name, "reason") &&
            (type != &wg_rule_type || field->type == WG_FIELD_RECORD))
            wg_json_add(json, field->name, wg_field_to_json(field, record));
    return wg_json_to_text(json);
}

static const char *name_type(const WgRecordType *type)
{
    const WgField *list = wg_world_find_list_field(type);
    if (list != NULL)
        return list->name;
    return type == &wg_source_type ? "source" : "";
}

static char *describe_sticky(const WgSticky *sticky)
{
    const char *text = sticky->text != NULL ? sticky->text : sticky->id;
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MOST_QUOTED));
    return g_strdup_printf(_("Sticky note “%s”"), g_strdelimit(start, "\r\n", ' '));
}

char *wg_merging_describe(const WgMerging *self, gconstpointer record)
{
    const WgRecordType *type = type_of(record);
    if (type == &wg_map_type) {
        const WgMap *map = record;
        return map->name != NULL ? g_strdup_printf(_("Map %s (%s)"), map->name, map->id)
                                 : g_strdup_printf(_("Map %s"), map->id);
    }
    if (type == &wg_portal_type) {
        gint64 id = ((const WgPortal *)record)->id;
        if (self->shown_ids != NULL)
            id = wg_numbering_get(self->shown_ids, id);
        g_autofree char *way = wg_world_describe_portal(self->result->world, record);
        return g_strdup_printf(_("Portal %s, %s"), wg_integer_format(id).text, way);
    }
    if (type == &wg_sticky_type)
        return describe_sticky(record);
    if (type == &wg_world_type || type == &wg_source_type)
        return g_strdup(type == &wg_world_type ? _("The world") : _("The source"));
    g_autofree char *key = wg_merging_dup_key(record);
    /* Translators: a record's name, and the list of the world file that it is in, such as "rules".
     */
    return g_strdup_printf(_("%s in “%s”"), key, name_type(type));
}

gboolean wg_merging_dispute(WgMerging *self, const char *key, const char *subject, const char *ours,
                            const char *theirs)
{
    if (self->disputed == NULL)
        return FALSE;
    if (g_hash_table_add(self->disputed, g_strdup(key)))
        g_ptr_array_add(self->result->conflicts,
                        g_memdup2(&(WgConflict){g_strdup(key), g_strdup(subject), g_strdup(ours),
                                                g_strdup(theirs)},
                                  sizeof(WgConflict)));
    return self->yielded != NULL && g_hash_table_contains(self->yielded, key);
}

/* `part` is a field or a member, or empty for the whole record. */
static char *dup_conflict_key(gconstpointer record, const char *part)
{
    g_autofree char *key = wg_merging_dup_key(record);
    return g_strjoin("\n", name_type(type_of(record)), part, key, NULL);
}

gboolean wg_merging_dispute_deletion(WgMerging *self, gconstpointer record, const char *ours,
                                     const char *theirs)
{
    g_autofree char *subject = wg_merging_describe(self, record);
    g_autofree char *key = dup_conflict_key(record, "");
    return wg_merging_dispute(self, key, subject, ours, theirs);
}

/* One value that their side changed, and that ours does not have already. */
typedef struct {
    gconstpointer record;
    const char *name;
    const char *label;
    char *ours; /* these two are taken */
    char *theirs;
    gboolean is_contested;
} Change;

static gboolean accept(WgMerging *self, Change change)
{
    g_autofree char *record = wg_merging_describe(self, change.record);
    g_autofree char *key = dup_conflict_key(change.record, change.name);
    g_autofree char *subject = g_strdup_printf("%s: %s", record, change.label);
    g_autofree char *ours = change.ours;
    g_autofree char *theirs = change.theirs;
    const char *was = *ours != '\0' ? ours : _("nothing");
    const char *is = *theirs != '\0' ? theirs : _("nothing");
    if (change.is_contested)
        return wg_merging_dispute(self, key, subject, was, is);
    /* Translators: a record and one of its fields, the old value, and the new one. */
    wg_warn(self->notes, _("%s changes from %s to %s"), subject, was, is);
    return TRUE;
}

/* An object on each side, any of which may be NULL. */
typedef struct {
    gconstpointer record;
    const char *name;
    const WgJson *base;
    const WgJson *ours;
    const WgJson *theirs;
} Objects;

static char *spell_member(const WgJson *member)
{
    return member != NULL ? wg_json_to_text(member) : g_strdup("");
}

static void merge_member(WgMerging *self, const Objects *objects, const char *key, WgJson **merged)
{
    const WgJson *base = wg_json_get(objects->base, key);
    const WgJson *value = wg_json_get(objects->ours, key);
    const WgJson *theirs = wg_json_get(objects->theirs, key);
    if (!wg_json_equal(base, theirs) && !wg_json_equal(value, theirs)) {
        g_autofree char *name = g_strconcat(objects->name, ".", key, NULL);
        Change change = {.record = objects->record,
                         .name = name,
                         .label = key,
                         .ours = spell_member(value),
                         .theirs = spell_member(theirs),
                         .is_contested = !wg_json_equal(base, value)};
        value = accept(self, change) ? theirs : value;
    }
    if (value != NULL)
        wg_extra_add(merged, NULL, wg_json_ref(value));
}

/* `*target` holds our object, and is given the merged one. */
static void merge_members(WgMerging *self, Objects objects, WgJson **target)
{
    if (wg_json_equal(objects.base, objects.theirs))
        return;
    g_autoptr(WgJson) merged = NULL;
    for (guint i = 0; i < wg_json_length(objects.ours); i++)
        merge_member(self, &objects, wg_json_at(objects.ours, i)->key, &merged);
    for (guint i = 0; i < wg_json_length(objects.theirs); i++)
        if (wg_json_get(objects.ours, wg_json_at(objects.theirs, i)->key) == NULL)
            merge_member(self, &objects, wg_json_at(objects.theirs, i)->key, &merged);
    if (wg_json_equal(merged, objects.ours))
        return;
    g_clear_pointer(target, wg_json_unref);
    *target = g_steal_pointer(&merged);
}

typedef struct {
    const WgRecord *base;
    const WgRecord *ours;
    const WgRecord *theirs;
    WgRecord *merged;
} Records;

/* A file may keep a value a little differently, as when it trims a name. */
static gboolean is_ours_as_written(const WgMerging *self, const WgField *field,
                                   const Records *records)
{
    const WgCapacity *capacity = self->capacity;
    if (capacity == NULL || wg_field_equal(field, records->base, records->ours))
        return FALSE;
    g_autoptr(WgRecord) held =
        records->ours->type == &wg_map_type
            ? &capacity->hold_map(capacity, (const WgMap *)records->ours)->record
            : &capacity->hold_portal(capacity, (const WgPortal *)records->ours)->record;
    return wg_field_equal(field, held, records->theirs);
}

static void merge_value(WgMerging *self, const WgField *field, const Records *records)
{
    const WgRecord *ours = records->ours;
    gboolean replaces_paint = ours->type == &wg_map_type &&
                              field->offset == offsetof(WgMap, grid) &&
                              ((const WgMap *)ours)->painted != NULL;
    Change change = {
        .record = ours,
        .name = field->name,
        .label = field->label != NULL ? _(field->label) : field->name,
        .ours = replaces_paint ? g_strdup(_("Painted")) : wg_field_to_text(field, ours),
        .theirs = wg_field_to_text(field, records->theirs),
        .is_contested = replaces_paint || !wg_field_equal(field, records->base, ours),
    };
    /* Where a note lies is not worth stopping a merge for. */
    WgMerging quietly = {.result = self->result};
    gboolean is_place = ours->type == &wg_sticky_type && field->type == WG_FIELD_POSITION;
    if (!accept(is_place ? &quietly : self, change))
        return;
    wg_field_copy(field, records->merged, records->theirs);
    if (replaces_paint)
        g_clear_pointer(&((WgMap *)records->merged)->painted, wg_grid_unref);
}

static void merge_field(WgMerging *self, const WgField *field, const Records *records)
{
    if (field->type == WG_FIELD_LIST || wg_field_equal(field, records->base, records->theirs) ||
        wg_field_equal(field, records->ours, records->theirs) ||
        is_ours_as_written(self, field, records))
        return;
    if (field->type == WG_FIELD_OBJECT)
        merge_members(self,
                      (Objects){records->ours, field->name,
                                WG_FIELD_VALUE(WgJson *const, records->base, field),
                                WG_FIELD_VALUE(WgJson *const, records->ours, field),
                                WG_FIELD_VALUE(WgJson *const, records->theirs, field)},
                      &WG_FIELD_VALUE(WgJson *, records->merged, field));
    else
        merge_value(self, field, records);
}

/* Where one side has moved the cell and the other has changed the area, that follows the cell. */
static void settle_portal(WgPortal *merged, const WgPortal *ours, const WgPortal *theirs)
{
    const WgPortal *owner = wg_area_equal(merged->area, ours->area) ? ours : theirs;
    wg_portal_settle(merged, owner->at, owner->area);
}

gpointer wg_merging_merge_fields(WgMerging *self, gconstpointer base, gconstpointer ours,
                                 gconstpointer theirs)
{
    if (base != NULL && wg_record_equal(base, theirs))
        return wg_record_ref(ours);
    const WgRecordType *type = type_of(ours);
    g_autoptr(WgRecord) blank = wg_record_new(type);
    g_autoptr(WgRecord) merged = wg_record_copy(ours);
    Records records = {base != NULL ? base : blank, ours, theirs, merged};
    for (guint i = 0; i < type->n_fields; i++)
        merge_field(self, &type->fields[i], &records);
    merge_members(
        self,
        (Objects){ours, "", records.base->unknown, records.ours->unknown, records.theirs->unknown},
        &merged->unknown);
    if (type == &wg_portal_type)
        settle_portal((WgPortal *)merged, ours, theirs);
    return wg_record_ref(wg_record_equal(merged, ours) ? ours : merged);
}
