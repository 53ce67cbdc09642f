#include "formats/sync/match.h"

/* Portals that are alike have equal keys. NULL for one that cannot be alike in this way. */
static char *dup_key(const WgPortal *portal, WgLikeness likeness)
{
    if (likeness & (WG_SAME_RECORD_AND_ID | WG_SAME_ID))
        return g_strdup(wg_integer_format(portal->id).text);
    WgPoint at = likeness == WG_ONLY_ONE_THAT_WAY       ? WG_NOWHERE
                 : likeness == WG_ONLY_ONE_TO_THAT_CELL ? portal->land
                                                        : portal->at;
    if (!at.known && (likeness & (WG_SAME_CELL | WG_ONLY_ONE_TO_THAT_CELL)))
        return NULL;
    return g_strdup_printf("%d %d %d %zu %s%s", at.known, at.x, at.y, strlen(portal->from),
                           portal->from, likeness == WG_SAME_CELL ? "" : portal->to);
}

static gboolean is_same_record(const WgPortal *a, const WgPortal *b)
{
    for (guint i = 1; i < wg_portal_type.n_fields; i++)
        if (!wg_field_equal(&wg_portal_type.fields[i], a, b))
            return FALSE;
    return TRUE;
}

static GHashTable *buckets_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
}

static void add_to_bucket(GHashTable *buckets, const WgPortal *portal, WgLikeness likeness)
{
    g_autofree char *key = dup_key(portal, likeness);
    if (key == NULL)
        return;
    if (!g_hash_table_contains(buckets, key))
        g_hash_table_insert(buckets, g_strdup(key), g_queue_new());
    g_queue_push_tail(g_hash_table_lookup(buckets, key), (gpointer)portal);
}

static const WgPortal *take_partner(GQueue *bucket, const WgPortal *portal, WgLikeness likeness)
{
    for (GList *link = bucket->head; link != NULL; link = link->next) {
        const WgPortal *partner = link->data;
        if (!(likeness & WG_IDENTICAL) || is_same_record(portal, partner)) {
            g_queue_delete_link(bucket, link);
            return partner;
        }
    }
    return NULL;
}

static gboolean is_eligible(const WgPortal *portal, const WgSelection *numbered,
                            WgLikeness likeness)
{
    if (wg_selection_has_portal(numbered, portal->id))
        return likeness < WG_SAME_CELL;
    return !(likeness & (WG_SAME_RECORD_AND_ID | WG_SAME_ID));
}

static void match_by(const WgList *file, const WgSelection *numbered, const WgList *known,
                     WgLikeness likeness, const WgPortal **partners)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) candidates = buckets_new();
    g_autoptr(GHashTable) rivals = buckets_new();
    for (guint i = 0; i < file->length; i++) {
        if (partners[i] != NULL)
            g_hash_table_add(taken, (gpointer)partners[i]);
        else if (is_eligible(file->records[i], numbered, likeness))
            add_to_bucket(rivals, file->records[i], likeness);
    }
    for (guint i = 0; i < known->length && g_hash_table_size(rivals) > 0; i++)
        if (!g_hash_table_contains(taken, known->records[i]))
            add_to_bucket(candidates, known->records[i], likeness);

    for (guint i = 0; i < file->length; i++) {
        const WgPortal *portal = file->records[i];
        if (partners[i] != NULL || !is_eligible(portal, numbered, likeness))
            continue;
        g_autofree char *key = dup_key(portal, likeness);
        GQueue *bucket = key != NULL ? g_hash_table_lookup(candidates, key) : NULL;
        if (bucket != NULL &&
            (likeness < WG_ONLY_ONE_TO_THAT_CELL ||
             (bucket->length == 1 && ((GQueue *)g_hash_table_lookup(rivals, key))->length == 1)))
            partners[i] = take_partner(bucket, portal, likeness);
    }
}

void wg_match_portals(const WgList *file, const WgSelection *numbered, const WgList *known,
                      WgLikeness likenesses, const WgPortal **partners)
{
    for (guint likeness = 1; likeness <= WG_ONLY_ONE_THAT_WAY; likeness *= 2)
        if (likenesses & likeness)
            match_by(file, numbered, known, (WgLikeness)likeness, partners);
}
