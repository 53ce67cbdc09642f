#include "formats/sync/match.h"

#define BY_ID (WG_SAME_RECORD_AND_ID | WG_SAME_ID_AND_WAY | WG_SAME_ID)

/* Portals that are alike have equal keys. NULL for one that cannot be alike in this way. */
static char *dup_key(const WgPortal *portal, WgLikeness likeness)
{
    if (likeness & BY_ID)
        return g_strdup(wg_integer_format(portal->id).text);
    WgPoint at = likeness == WG_SAME_WAY_AND_LANDING ? portal->land : portal->at;
    if (likeness == WG_SAME_WAY)
        at = WG_NOWHERE;
    if (!at.known && (likeness & (WG_SAME_CELL | WG_SAME_WAY_AND_LANDING)))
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

/* Of two portals whose keys are equal. */
static gboolean are_alike(const WgPortal *a, const WgPortal *b, WgLikeness likeness)
{
    if (likeness & WG_IDENTICAL)
        return is_same_record(a, b);
    gboolean same_from = g_str_equal(a->from, b->from);
    gboolean same_to = g_str_equal(a->to, b->to);
    if (likeness == WG_SAME_ID_AND_WAY)
        return (same_from && same_to) || (a->name != NULL && g_strcmp0(a->name, b->name) == 0);
    if (likeness == WG_SAME_ID)
        return same_from || same_to || (a->at.known && wg_point_equal(a->at, b->at));
    return TRUE;
}

/* A key to a GQueue of the portals that have it. */
static GHashTable *sort_into_buckets(const GPtrArray *portals, WgLikeness likeness)
{
    GHashTable *buckets =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
    for (guint i = 0; i < portals->len; i++) {
        g_autofree char *key = dup_key(portals->pdata[i], likeness);
        if (key == NULL)
            continue;
        if (!g_hash_table_contains(buckets, key))
            g_hash_table_insert(buckets, g_strdup(key), g_queue_new());
        g_queue_push_tail(g_hash_table_lookup(buckets, key), portals->pdata[i]);
    }
    return buckets;
}

static const WgPortal *take_partner(GQueue *bucket, const WgPortal *portal, WgLikeness likeness)
{
    for (GList *link = bucket->head; link != NULL; link = link->next) {
        const WgPortal *partner = link->data;
        if (are_alike(portal, partner, likeness)) {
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
        return likeness <= WG_SAME_ID;
    return !(likeness & BY_ID);
}

/* Several portals that go one way can be told apart only if they have all moved by the same step.
 */
static gboolean is_ambiguous(gpointer key, gpointer bucket, gpointer rivals)
{
    const GQueue *past = bucket;
    const GQueue *present = g_hash_table_lookup(rivals, key);
    if (present == NULL || present->length != past->length)
        return TRUE;
    WgPoint first_was = ((const WgPortal *)past->head->data)->at;
    WgPoint first_is = ((const WgPortal *)present->head->data)->at;
    for (const GList *a = past->head, *b = present->head; a != NULL; a = a->next, b = b->next) {
        WgPoint was = ((const WgPortal *)a->data)->at;
        WgPoint is = ((const WgPortal *)b->data)->at;
        if ((gint64)is.x - was.x != (gint64)first_is.x - first_was.x ||
            (gint64)is.y - was.y != (gint64)first_is.y - first_was.y)
            return TRUE;
    }
    return FALSE;
}

static gboolean has_way(GHashTable *ways, const WgPortal *portal)
{
    g_autofree char *key = dup_key(portal, WG_SAME_WAY);
    return g_hash_table_contains(ways, key);
}

static GPtrArray *list_going_other_ways(const GPtrArray *portals, const GPtrArray *others)
{
    g_autoptr(GHashTable) ways = sort_into_buckets(others, WG_SAME_WAY);
    GPtrArray *left = g_ptr_array_new();
    for (guint i = 0; i < portals->len; i++)
        if (!has_way(ways, portals->pdata[i]))
            g_ptr_array_add(left, portals->pdata[i]);
    return left;
}

static GHashTable *sort_candidates(const GPtrArray *candidates, const GPtrArray *seekers,
                                   WgLikeness likeness)
{
    if (likeness == WG_SAME_CELL) {
        g_autoptr(GPtrArray) left = list_going_other_ways(candidates, seekers);
        return sort_into_buckets(left, likeness);
    }
    GHashTable *buckets = sort_into_buckets(candidates, likeness);
    if (likeness & (WG_SAME_WAY_AND_LANDING | WG_SAME_WAY)) {
        g_autoptr(GHashTable) rivals = sort_into_buckets(seekers, likeness);
        g_hash_table_foreach_remove(buckets, is_ambiguous, rivals);
    }
    return buckets;
}

static GPtrArray *list_free(const WgList *known, const WgPortal *const *partners, guint n_partners)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < n_partners; i++) {
        if (partners[i] == NULL)
            continue;
        g_hash_table_add(taken, (gpointer)partners[i]);
        g_hash_table_add(taken, (gpointer)wg_list_find(known, &partners[i]->id));
    }
    GPtrArray *portals = g_ptr_array_new();
    for (guint i = 0; i < known->length; i++)
        if (!g_hash_table_contains(taken, known->records[i]))
            g_ptr_array_add(portals, known->records[i]);
    return portals;
}

static void match_by(const WgList *file, const WgSelection *numbered, const WgList *known,
                     WgLikeness likeness, const WgPortal **partners)
{
    g_autoptr(GPtrArray) seekers = g_ptr_array_new();
    for (guint i = 0; i < file->length; i++)
        if (partners[i] == NULL && is_eligible(file->records[i], numbered, likeness))
            g_ptr_array_add(seekers, file->records[i]);
    if (seekers->len == 0)
        return;
    g_autoptr(GPtrArray) candidates = list_free(known, partners, file->length);
    g_autoptr(GHashTable) buckets = sort_candidates(candidates, seekers, likeness);
    g_autoptr(GHashTable) ways =
        likeness == WG_SAME_CELL ? sort_into_buckets(candidates, WG_SAME_WAY) : NULL;

    for (guint i = 0; i < file->length; i++) {
        const WgPortal *portal = file->records[i];
        if (partners[i] != NULL || !is_eligible(portal, numbered, likeness) ||
            (ways != NULL && has_way(ways, portal)))
            continue;
        g_autofree char *key = dup_key(portal, likeness);
        GQueue *bucket = key != NULL ? g_hash_table_lookup(buckets, key) : NULL;
        if (bucket != NULL)
            partners[i] = take_partner(bucket, portal, likeness);
    }
}

void wg_match_portals(const WgList *file, const WgSelection *numbered, const WgList *known,
                      WgLikeness likenesses, const WgPortal **partners)
{
    for (guint likeness = 1; likeness <= WG_SAME_CELL; likeness *= 2)
        if (likenesses & likeness)
            match_by(file, numbered, known, (WgLikeness)likeness, partners);
}
