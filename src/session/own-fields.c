#include "session/own-fields.h"

#include "formats/core/faults.h"
#include "formats/sync/source.h"
#include "world/edit.h"
#include "world/lookup.h"

#include <string.h>

#define MOST_FIELDS 60
#define MOST_OFFERS 200

/* Of fewer records, it cannot be told whether their values must differ. */
#define LEAST_FOR_UNIQUE 5

static const WgList *list_of(const WgWorld *world, const WgRecordType *type)
{
    return type == &wg_map_type ? world->maps : world->portals;
}

/* Up to one without a key. */
static const WgKnownField *list_known(const WgWorld *world)
{
    static const WgKnownField none;
    const WgFormat *format = wg_format_of_source(world);
    return format != NULL && format->known_fields != NULL ? format->known_fields : &none;
}

static const WgKnownField *find_known(const WgWorld *world, const WgRecordType *type,
                                      const WgField *field)
{
    const WgKnownField *known = list_known(world);
    while (known->key != NULL && (known->type != type || !g_str_equal(known->key, field->name)))
        known++;
    return known;
}

GPtrArray *wg_world_list_own_fields(const WgWorld *world, const WgRecordType *type)
{
    GPtrArray *fields = g_ptr_array_new();
    for (const WgKnownField *known = list_known(world); known->key != NULL; known++)
        if (known->type == type)
            g_ptr_array_add(fields, (gpointer)wg_own_field(type, known->key));
    if (!wg_own_fields_gather(list_of(world, type), fields, MOST_FIELDS))
        g_ptr_array_add(fields, (gpointer)wg_record_type_find(type, "extra"));
    return fields;
}

gboolean wg_world_field_holds_words(const WgWorld *world, const WgRecordType *type,
                                    const WgField *field)
{
    return find_known(world, type, field)->holds_words;
}

static const WgList *list_synced(const WgWorld *world, const WgRecordType *type)
{
    return type == &wg_map_type ? world->synced->maps : world->synced->portals;
}

static gboolean is_in_use(const WgField *field, const WgList *records)
{
    for (guint i = 0; i < records->length; i++)
        if (wg_own_field_get(field, records->records[i]) != NULL)
            return TRUE;
    return FALSE;
}

static gboolean is_in_source(const WgWorld *world, const WgRecord *record, const WgField *field)
{
    gconstpointer synced = world->synced != NULL ? wg_list_find(list_synced(world, record->type),
                                                                wg_record_get_key(record))
                                                 : NULL;
    return synced != NULL &&
           wg_json_equal(wg_own_field_get(field, synced), wg_own_field_get(field, record));
}

const char *wg_world_find_field_misfit(const WgWorld *world, gconstpointer record,
                                       const WgField *field)
{
    const WgFormat *format = wg_format_of_source(world);
    const WgCapacity *capacity = wg_source_get_capacity(world);
    if (format == NULL || wg_own_field_get(field, record) == NULL ||
        is_in_source(world, record, field))
        return NULL;
    if (capacity != NULL)
        return wg_capacity_holds_member(capacity, record, field->name)
                   ? NULL
                   : _("The source has no place for this, so it stays in the project");
    if (format->is_sheet && world->synced != NULL &&
        !is_in_use(field, list_synced(world, ((const WgRecord *)record)->type)))
        return _("No row of the source has this field. It is written only if there is a column "
                 "for it");
    return NULL;
}

static void clear_offer(gpointer offer)
{
    g_free(((WgOffer *)offer)->text);
}

static void add_word(GArray *offers, const char *word)
{
    for (guint i = 0; i < offers->len; i++)
        if (g_ascii_strcasecmp(g_array_index(offers, WgOffer, i).text, word) == 0)
            return;
    g_array_append_vals(offers, &(WgOffer){.text = g_strdup(word)}, 1);
}

static int compare_values(gconstpointer a, gconstpointer b)
{
    return wg_text_compare_naturally(((const WgOffer *)a)->text, ((const WgOffer *)b)->text);
}

/* The targets' own come first, and the many that have an argument last. */
static int rank_word(const WgOffer *offer)
{
    if (offer->n_targets > 0)
        return 0;
    return strchr(offer->text, '(') == NULL ? 1 : 2;
}

static int compare_words(gconstpointer a, gconstpointer b)
{
    return rank_word(a) != rank_word(b) ? rank_word(a) - rank_word(b) : compare_values(a, b);
}

static guint count_uses(const GArray *values, const char *text, gboolean is_word)
{
    for (guint i = 0; i < values->len; i++) {
        const WgUsedValue *value = &g_array_index(values, WgUsedValue, i);
        if ((is_word ? g_ascii_strcasecmp : strcmp)(value->text, text) == 0)
            return value->n_uses;
    }
    return 0;
}

GArray *wg_world_list_offers(const WgWorld *world, const WgRecordType *type,
                             const WgSelection *targets, const WgField *field)
{
    const WgKnownField *known = find_known(world, type, field);
    g_autoptr(GPtrArray) records = wg_selection_records(targets, list_of(world, type));
    g_autoptr(WgList) chosen = wg_list_new(type);
    for (guint i = 0; i < records->len; i++)
        wg_list_append(&chosen, wg_record_ref(records->pdata[i]));
    g_autoptr(GArray) all =
        wg_own_field_list_values(field, list_of(world, type), known->holds_words);
    g_autoptr(GArray) own = wg_own_field_list_values(field, chosen, known->holds_words);

    GArray *offers = g_array_new(FALSE, FALSE, sizeof(WgOffer));
    g_array_set_clear_func(offers, clear_offer);
    for (guint i = 0; i < MIN(all->len, MOST_OFFERS); i++) {
        const WgUsedValue *value = &g_array_index(all, WgUsedValue, i);
        WgOffer offer = {.text = g_strdup(value->text),
                         .n_uses = value->n_uses,
                         .n_targets = count_uses(own, value->text, known->holds_words)};
        g_array_append_val(offers, offer);
    }
    for (guint i = 0; known->words != NULL && known->words[i] != NULL; i++)
        add_word(offers, known->words[i]);
    g_array_sort(offers, known->holds_words ? compare_words : compare_values);
    return offers;
}

void wg_document_set_word(WgDocument *self, const WgRecordType *type, const WgSelection *targets,
                          const WgField *field, const char *word, gboolean has_it)
{
    const WgWorld *world = wg_document_get_world(self);
    g_autoptr(WgWorld) draft = wg_document_draft(self);
    g_autoptr(GPtrArray) records = wg_selection_records(targets, list_of(world, type));
    if (records->len == 0)
        return;
    g_autofree char *what = wg_world_describe_records(world, records);
    g_autofree char *description = g_strdup_printf(_("Changed “%s” of %s"), field->name, what);
    wg_edit_set_own_word(draft, records, field, word, has_it);
    wg_document_commit(self, draft, description);
}

/* NULL unless all the records have the field and some share a value. */
static const WgJson *find_usual_value(const WgField *field, const WgList *records)
{
    for (guint i = 0; i < records->length; i++)
        if (wg_own_field_get(field, records->records[i]) == NULL)
            return NULL;
    g_autoptr(GArray) values = wg_own_field_list_values(field, records, FALSE);
    if (values->len == records->length && records->length >= LEAST_FOR_UNIQUE)
        return NULL;
    for (guint i = 0; i < records->length; i++) {
        const WgJson *value = wg_own_field_get(field, records->records[i]);
        g_autofree char *text = wg_own_value_to_text(value);
        if (values->len == 0 || g_str_equal(text, g_array_index(values, WgUsedValue, 0).text))
            return value;
    }
    return NULL;
}

/* By a map's id: a map that a new portal joins it to, or an old portal that stands in it. */
static GHashTable *find_neighbours(const WgWorld *draft, const WgWorld *before,
                                   const WgRecordType *type)
{
    GHashTable *neighbours = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; type == &wg_portal_type && i < before->portals->length; i++) {
        WgPortal *portal = before->portals->records[i];
        g_hash_table_insert(neighbours, portal->from, portal);
    }
    for (guint i = before->portals->length; type == &wg_map_type && i < draft->portals->length;
         i++) {
        const WgPortal *portal = draft->portals->records[i];
        char *ends[] = {portal->from, portal->to};
        for (int end = 0; end < 2; end++)
            if (wg_world_map(before, ends[end]) != NULL)
                g_hash_table_insert(neighbours, ends[1 - end],
                                    (gpointer)wg_world_map(before, ends[end]));
    }
    return neighbours;
}

static void complete_list(WgWorld *draft, const WgWorld *before, WgList **list)
{
    const WgRecordType *type = (*list)->type;
    guint first_new = list_of(before, type)->length;
    if ((*list)->length <= first_new)
        return;
    g_autoptr(GPtrArray) fields = wg_world_list_own_fields(before, type);
    g_autoptr(GHashTable) neighbours = find_neighbours(draft, before, type);
    for (guint f = 0; f < fields->len && wg_field_is_own(fields->pdata[f]); f++) {
        const WgField *field = fields->pdata[f];
        const WgKnownField *known = find_known(before, type, field);
        const WgJson *usual =
            known->key == NULL ? find_usual_value(field, list_synced(before, type)) : NULL;
        for (guint i = first_new; (usual != NULL || known->is_inherited) && i < (*list)->length;
             i++) {
            gconstpointer record = (*list)->records[i];
            gconstpointer neighbour = g_hash_table_lookup(
                neighbours, type == &wg_map_type ? ((const WgMap *)record)->id
                                                 : ((const WgPortal *)record)->from);
            const WgJson *value = neighbour != NULL ? wg_own_field_get(field, neighbour) : NULL;
            if (wg_own_field_get(field, record) != NULL || (value == NULL && usual == NULL))
                continue;
            g_autoptr(WgRecord) completed = wg_record_copy(record);
            wg_own_field_put(field, completed, value != NULL ? value : usual);
            if (wg_world_find_field_misfit(before, completed, field) == NULL)
                wg_list_replace(list, i, g_steal_pointer(&completed));
        }
    }
}

void wg_edit_complete_new_records(WgWorld *draft, const WgWorld *before)
{
    if (before->synced == NULL)
        return;
    complete_list(draft, before, &draft->maps);
    complete_list(draft, before, &draft->portals);
}
