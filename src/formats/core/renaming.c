#include "formats/core/renaming.h"

#include "world/edit.h"

typedef struct {
    const WgSynced *past;
    const WgWorld *present;
    GHashTable *renamed;
    GHashTable *new_ids;
} Search;

static void consider(const Search *self, char *id, char *new_id)
{
    if (id == NULL || wg_world_map(self->present, id) != NULL ||
        wg_list_find(self->past->maps, id) == NULL || g_hash_table_contains(self->renamed, id))
        return;
    if (wg_world_map(self->present, new_id) == NULL ||
        wg_list_find(self->past->maps, new_id) != NULL)
        return;
    if (g_hash_table_add(self->new_ids, new_id))
        g_hash_table_insert(self->renamed, id, new_id);
}

static void consider_portals(const Search *self)
{
    for (guint i = 0; i < self->past->portals->length; i++) {
        const WgPortal *was = self->past->portals->records[i];
        const WgPortal *is = wg_world_portal(self->present, was->id);
        if (is == NULL)
            continue;
        consider(self, was->from, is->from);
        consider(self, was->to, is->to);
    }
}

static void consider_names(const Search *self)
{
    g_autoptr(GHashTable) gone = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < self->past->maps->length; i++) {
        const WgMap *was = self->past->maps->records[i];
        if (was->name != NULL && wg_world_map(self->present, was->id) == NULL)
            g_hash_table_insert(gone, was->name, was->id);
    }
    for (guint i = 0; i < self->present->maps->length; i++) {
        const WgMap *is = self->present->maps->records[i];
        if (is->name != NULL)
            consider(self, g_hash_table_lookup(gone, is->name), is->id);
    }
}

/* A new map comes last, so one that stands before an old one has taken another's place. */
static void consider_places(const Search *self)
{
    const WgList *past = self->past->maps;
    const WgList *present = self->present->maps;
    for (guint i = 1; i < present->length; i++) {
        int next = wg_list_index_of(past, ((const WgMap *)present->records[i])->id);
        if (next > 0)
            consider(self, ((WgMap *)past->records[next - 1])->id,
                     ((WgMap *)present->records[i - 1])->id);
    }
}

GHashTable *wg_find_renamed_maps(const WgSynced *past, const WgWorld *present)
{
    g_autoptr(GHashTable) new_ids = g_hash_table_new(g_str_hash, g_str_equal);
    Search self = {past, present, g_hash_table_new(g_str_hash, g_str_equal), new_ids};
    consider_portals(&self);
    consider_names(&self);
    consider_places(&self);
    return self.renamed;
}

const char *wg_follow_map_id(GHashTable *renamed, const char *id)
{
    const char *new_id = id != NULL ? g_hash_table_lookup(renamed, id) : NULL;
    return new_id != NULL ? new_id : id;
}

void wg_rename_maps_in(WgList **list, GHashTable *renamed)
{
    const WgRecordType *type = (*list)->type;
    for (const WgField *field = type->fields; field < type->fields + type->n_fields; field++) {
        for (guint i = 0; field->type == WG_FIELD_MAP_ID && i < (*list)->length; i++) {
            const char *id =
                g_hash_table_lookup(renamed, WG_FIELD_VALUE(char *, (*list)->records[i], field));
            if (id == NULL)
                continue;
            gpointer copy = wg_record_copy((*list)->records[i]);
            wg_text_set(&WG_FIELD_VALUE(char *, copy, field), id);
            wg_list_replace(list, i, copy);
        }
    }
}

GHashTable *wg_numbering_new(void)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
}

void wg_numbering_set(GHashTable *self, gint64 id, gint64 new_id)
{
    if (id != new_id)
        g_hash_table_insert(self, g_memdup2(&id, sizeof id), g_memdup2(&new_id, sizeof new_id));
}

gint64 wg_numbering_get(GHashTable *self, gint64 id)
{
    const gint64 *new_id = g_hash_table_lookup(self, &id);
    return new_id != NULL ? *new_id : id;
}

static void renumber_list(WgList **portals, GHashTable *numbering)
{
    g_autoptr(WgList) before = *portals;
    *portals = wg_list_new(&wg_portal_type);
    for (guint i = 0; i < before->length; i++) {
        WgPortal *portal = wg_record_copy(before->records[i]);
        portal->id = wg_numbering_get(numbering, portal->id);
        wg_list_append(portals, portal);
    }
}

static void renumber_waiver(WgWaiver *waiver, GHashTable *numbering)
{
    for (char **word = waiver->portals; word != NULL && *word != NULL; word++) {
        gint64 id = wg_portal_id_parse(*word);
        if (g_hash_table_contains(numbering, &id))
            wg_text_set(word, wg_integer_format(wg_numbering_get(numbering, id)).text);
    }
}

void wg_renumber_portals(WgWorld *draft, GHashTable *numbering)
{
    if (g_hash_table_size(numbering) == 0)
        return;
    renumber_list(&draft->portals, numbering);
    for (guint i = 0; i < draft->waivers->length; i++) {
        WgWaiver *waiver = wg_record_copy(draft->waivers->records[i]);
        renumber_waiver(waiver, numbering);
        wg_list_replace(&draft->waivers, i, waiver);
    }
    if (draft->synced == NULL)
        return;
    g_autoptr(WgSynced) synced = wg_record_copy(draft->synced);
    renumber_list(&synced->portals, numbering);
    wg_edit_set_synced(draft, synced);
}
