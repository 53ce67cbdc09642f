/* Merging one record, field by field, and `extra` member by member. */
#include "formats/sync/merge-private.h"

#include "world/edit.h"
#include "world/field-text.h"

char *wg_merging_describe(const WgMerging *self, gconstpointer record)
{
    if (((const WgRecord *)record)->type == &wg_map_type) {
        const WgMap *map = record;
        return map->name != NULL ? g_strdup_printf(_("Map %s (%s)"), map->name, map->id)
                                 : g_strdup_printf(_("Map %s"), map->id);
    }
    g_autofree char *way = wg_world_describe_portal(self->result->world, record);
    return g_strdup_printf(_("Portal %s, %s"),
                           wg_integer_format(((const WgPortal *)record)->id).text, way);
}

gboolean wg_merging_dispute(WgMerging *self, const char *key, const char *subject, const char *ours,
                            const char *theirs)
{
    if (g_hash_table_add(self->disputed, g_strdup(key)))
        g_ptr_array_add(self->result->conflicts,
                        g_memdup2(&(WgConflict){g_strdup(key), g_strdup(subject), g_strdup(ours),
                                                g_strdup(theirs)},
                                  sizeof(WgConflict)));
    return self->yielded != NULL && g_hash_table_contains(self->yielded, key);
}

/* One value that the source changed, and that the project does not have already. */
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
    g_autofree char *id =
        wg_field_to_text(((const WgRecord *)change.record)->type->fields, change.record);
    g_autofree char *key = g_strdup_printf(
        "%d %s %s", ((const WgRecord *)change.record)->type == &wg_map_type, change.name, id);
    g_autofree char *subject = g_strdup_printf("%s: %s", record, change.label);
    g_autofree char *ours = change.ours;
    g_autofree char *theirs = change.theirs;
    const char *was = *ours != '\0' ? ours : _("nothing");
    const char *is = *theirs != '\0' ? theirs : _("nothing");
    if (change.is_contested)
        return wg_merging_dispute(self, key, subject, was, is);
    /* Translators: a record and one of its fields, the old value, and the new one. */
    wg_warn(self->result->changes, _("%s changes from %s to %s"), subject, was, is);
    return TRUE;
}

static gpointer edit(WgMerging *self, gconstpointer record)
{
    if (((const WgRecord *)record)->type == &wg_map_type)
        return wg_edit_map(self->result->world, ((const WgMap *)record)->id);
    return wg_edit_portal(self->result->world, ((const WgPortal *)record)->id);
}

static char *spell_member(const WgJson *member)
{
    return member != NULL ? wg_json_to_text(member) : g_strdup("");
}

static const WgJson *merge_member(WgMerging *self, gconstpointer record, const char *key,
                                  const WgJson *const *extras)
{
    const WgJson *base = wg_json_get(extras[0], key);
    const WgJson *ours = wg_json_get(extras[1], key);
    const WgJson *theirs = wg_json_get(extras[2], key);
    if (wg_json_equal(base, theirs) || wg_json_equal(ours, theirs))
        return ours;
    g_autofree char *name = g_strconcat("extra.", key, NULL);
    Change change = {
        record, name, key, spell_member(ours), spell_member(theirs), !wg_json_equal(base, ours)};
    return accept(self, change) ? theirs : ours;
}

/* `extras` are those of the base, the project and the source. */
static void merge_extra(WgMerging *self, const WgField *field, gconstpointer record,
                        const WgJson *const *extras)
{
    g_autoptr(WgJson) merged = NULL;
    for (int side = 1; side <= 2; side++) {
        for (guint i = 0; i < wg_json_length(extras[side]); i++) {
            const char *key = wg_json_at(extras[side], i)->key;
            const WgJson *value = side == 1 || wg_json_get(extras[1], key) == NULL
                                      ? merge_member(self, record, key, extras)
                                      : NULL;
            if (value != NULL)
                wg_extra_add(&merged, NULL, wg_json_ref(value));
        }
    }
    if (wg_json_equal(merged, extras[1]))
        return;
    gpointer edited = edit(self, record);
    wg_field_reset(field, edited);
    WG_FIELD_VALUE(WgJson *, edited, field) = g_steal_pointer(&merged);
}

void wg_merging_merge_fields(WgMerging *self, gconstpointer base, gconstpointer ours,
                             gconstpointer theirs)
{
    const WgRecordType *type = ((const WgRecord *)ours)->type;
    g_autoptr(WgRecord) blank = wg_record_new(type);
    base = base != NULL ? base : blank;
    for (const WgField *field = type->fields + 1; field < type->fields + type->n_fields; field++) {
        if (wg_field_equal(field, base, theirs) || wg_field_equal(field, ours, theirs))
            continue;
        if (field->type == WG_FIELD_OBJECT) {
            merge_extra(self, field, ours,
                        (const WgJson *[]){WG_FIELD_VALUE(WgJson *const, base, field),
                                           WG_FIELD_VALUE(WgJson *const, ours, field),
                                           WG_FIELD_VALUE(WgJson *const, theirs, field)});
            continue;
        }
        gboolean replaces_paint = type == &wg_map_type && field->offset == offsetof(WgMap, grid) &&
                                  ((const WgMap *)ours)->painted != NULL;
        Change change = {ours,
                         field->name,
                         _(field->label),
                         replaces_paint ? g_strdup(_("Painted")) : wg_field_to_text(field, ours),
                         wg_field_to_text(field, theirs),
                         replaces_paint || !wg_field_equal(field, base, ours)};
        if (!accept(self, change))
            continue;
        gpointer edited = edit(self, ours);
        wg_field_copy(field, edited, theirs);
        if (replaces_paint)
            g_clear_pointer(&((WgMap *)edited)->painted, wg_grid_unref);
    }
}
