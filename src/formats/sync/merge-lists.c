/* Merging a list of records that stand alone, such as rules or the places of cards. */
#include "formats/sync/merge-private.h"

#include "world/record-json.h"

static char *dup_whole(gconstpointer record)
{
    g_autoptr(WgJson) json = wg_record_to_json(record);
    return wg_json_to_text(json);
}

/* `pairs` leads from each record to its partner, on both sides. Repeats pair off in order. */
static void pair_by(GHashTable *pairs, const WgList *a, const WgList *b,
                    char *(*dup_key)(gconstpointer))
{
    g_autoptr(GHashTable) waiting =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
    for (guint i = 0; i < a->length; i++) {
        if (g_hash_table_contains(pairs, a->records[i]))
            continue;
        g_autofree char *key = dup_key(a->records[i]);
        if (!g_hash_table_contains(waiting, key))
            g_hash_table_insert(waiting, g_strdup(key), g_queue_new());
        g_queue_push_tail(g_hash_table_lookup(waiting, key), a->records[i]);
    }
    for (guint i = 0; i < b->length; i++) {
        if (g_hash_table_contains(pairs, b->records[i]))
            continue;
        g_autofree char *key = dup_key(b->records[i]);
        GQueue *queue = g_hash_table_lookup(waiting, key);
        gpointer partner = queue != NULL ? g_queue_pop_head(queue) : NULL;
        if (partner == NULL)
            continue;
        g_hash_table_insert(pairs, partner, b->records[i]);
        g_hash_table_insert(pairs, b->records[i], partner);
    }
}

static GHashTable *pair(const WgList *a, const WgList *b)
{
    GHashTable *pairs = g_hash_table_new(NULL, NULL);
    pair_by(pairs, a, b, dup_whole);
    pair_by(pairs, a, b, wg_merging_dup_key);
    return pairs;
}

static WgList *list_unpaired(const WgList *list, GHashTable *pairs)
{
    WgList *left = wg_list_new(list->type);
    for (guint i = 0; i < list->length; i++)
        if (!g_hash_table_contains(pairs, list->records[i]))
            wg_list_append(&left, wg_record_ref(list->records[i]));
    return left;
}

/* What becomes of one of our records: a new reference, or NULL if it goes. */
static gpointer merge_ours(WgMerging *self, gconstpointer base, gconstpointer ours,
                           gconstpointer theirs)
{
    if (theirs != NULL)
        return wg_merging_merge_fields(self, base, ours, theirs);
    if (base == NULL)
        return wg_record_ref(ours);
    if (wg_record_equal(base, ours) ||
        wg_merging_dispute_deletion(self, ours, _("changed"), _("deleted")))
        return NULL;
    return wg_record_ref(ours);
}

/* Whether one of their records, which our side lacks, comes in. */
static gboolean accept_theirs(WgMerging *self, gconstpointer base, gconstpointer theirs)
{
    if (base == NULL)
        return TRUE;
    return !wg_record_equal(base, theirs) &&
           wg_merging_dispute_deletion(self, theirs, _("deleted"), _("changed"));
}

static gboolean lists_equal(const WgList *a, const WgList *b)
{
    for (guint i = 0; i < a->length && a->length == b->length; i++)
        if (!wg_record_equal(a->records[i], b->records[i]))
            return FALSE;
    return a->length == b->length;
}

WgList *wg_merging_merge_list(WgMerging *self, const WgList *base, const WgList *ours,
                              const WgList *theirs)
{
    if (lists_equal(base, theirs))
        return wg_list_ref(ours);
    if (lists_equal(base, ours))
        return wg_list_ref(theirs);
    g_autoptr(GHashTable) with_ours = pair(base, ours);
    g_autoptr(GHashTable) with_theirs = pair(base, theirs);
    g_autoptr(WgList) our_new = list_unpaired(ours, with_ours);
    g_autoptr(WgList) their_new = list_unpaired(theirs, with_theirs);
    g_autoptr(GHashTable) both_added = pair(our_new, their_new);

    WgList *merged = wg_list_new(ours->type);
    for (guint i = 0; i < ours->length; i++) {
        gconstpointer record = ours->records[i];
        gconstpointer was = g_hash_table_lookup(with_ours, record);
        gconstpointer other = was != NULL ? g_hash_table_lookup(with_theirs, was)
                                          : g_hash_table_lookup(both_added, record);
        gpointer kept = merge_ours(self, was, record, other);
        if (kept != NULL)
            wg_list_append(&merged, kept);
    }
    for (guint i = 0; i < theirs->length; i++) {
        gconstpointer record = theirs->records[i];
        gconstpointer was = g_hash_table_lookup(with_theirs, record);
        gboolean is_merged = was != NULL ? g_hash_table_contains(with_ours, was)
                                         : g_hash_table_contains(both_added, record);
        if (!is_merged && accept_theirs(self, was, record))
            wg_list_append(&merged, wg_record_ref(record));
    }
    return merged;
}
