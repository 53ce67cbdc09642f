#include "formats/sync/branch-ids.h"

#include "formats/core/renaming.h"
#include "formats/sync/match.h"

/* One portal, as each side has it. */
typedef struct {
    const WgPortal *on[WG_N_SIDES]; /* NULL where it does not */
    gint64 id;                      /* in the merged world; 0 until it is chosen */
} Identity;

typedef struct {
    WgWorld *const *worlds;
    WgList *portals[WG_N_SIDES]; /* with those that are now only in the source */
    GPtrArray *identities;
    GHashTable *found; /* from each of `portals` to its Identity */
} Lineup;

static const WgPortal *find_synced(const WgWorld *world, gint64 id)
{
    return world->synced != NULL ? wg_list_find(world->synced->portals, &id) : NULL;
}

static WgList *list_all_portals(const WgWorld *world)
{
    WgList *list = wg_list_ref(world->portals);
    for (guint i = 0; world->synced != NULL && i < world->synced->portals->length; i++) {
        const WgPortal *portal = world->synced->portals->records[i];
        if (wg_list_find(list, &portal->id) == NULL)
            wg_list_append(&list, wg_record_ref(portal));
    }
    return list;
}

/* `twin` is the portal on an earlier side, or NULL. */
static void identify(Lineup *self, WgSide side, const WgPortal *portal, const WgPortal *twin)
{
    Identity *identity = g_hash_table_lookup(self->found, twin);
    if (identity == NULL) {
        identity = g_new0(Identity, 1);
        g_ptr_array_add(self->identities, identity);
    }
    identity->on[side] = portal;
    g_hash_table_insert(self->found, (gpointer)portal, identity);
}

static const WgPortal **match(const WgList *portals, const WgList *known, WgLikeness likenesses)
{
    g_autoptr(WgSelection) numbered = wg_selection_new();
    for (guint i = 0; i < portals->length; i++)
        wg_selection_set_record(numbered, portals->records[i], TRUE);
    const WgPortal **partners = g_new0(const WgPortal *, portals->length + 1);
    wg_match_portals(portals, numbered, known, likenesses, partners);
    return partners;
}

/* Only an update from the source gives a portal another id. */
static void identify_with_base(Lineup *self, WgSide side)
{
    const WgList *portals = self->portals[side];
    const WgList *base = self->portals[WG_SIDE_BASE];
    gboolean keeps_ids = wg_field_equal(wg_record_type_find(&wg_world_type, "synced"),
                                        self->worlds[WG_SIDE_BASE], self->worlds[side]);
    g_autofree const WgPortal **partners = keeps_ids ? NULL : match(portals, base, WG_ANY_LIKENESS);
    for (guint i = 0; i < portals->length; i++) {
        const WgPortal *portal = portals->records[i];
        const WgPortal *twin = keeps_ids ? wg_list_find(base, &portal->id) : partners[i];
        if (twin != NULL)
            identify(self, side, portal, twin);
    }
}

/* A side's portals that are not the base's and have no twin yet, as they are or as last synced. */
static WgList *list_new(const Lineup *self, WgSide side, gboolean as_synced)
{
    WgList *list = wg_list_new(&wg_portal_type);
    for (guint i = 0; i < self->portals[side]->length; i++) {
        const WgPortal *portal = self->portals[side]->records[i];
        const WgPortal *shown = as_synced ? find_synced(self->worlds[side], portal->id) : portal;
        if (shown != NULL && !g_hash_table_contains(self->found, portal))
            wg_list_append(&list, wg_record_ref(shown));
    }
    return list;
}

static void identify_new(Lineup *self, gboolean as_synced, WgLikeness likenesses)
{
    g_autoptr(WgList) ours = list_new(self, WG_SIDE_OURS, as_synced);
    g_autoptr(WgList) theirs = list_new(self, WG_SIDE_THEIRS, as_synced);
    g_autofree const WgPortal **partners = match(theirs, ours, likenesses);
    for (guint i = 0; i < theirs->length; i++) {
        if (partners[i] == NULL)
            continue;
        const WgPortal *twin = wg_list_find(self->portals[WG_SIDE_OURS], &partners[i]->id);
        identify(self, WG_SIDE_OURS, twin, NULL);
        identify(self, WG_SIDE_THEIRS,
                 wg_list_find(self->portals[WG_SIDE_THEIRS], wg_record_get_key(theirs->records[i])),
                 twin);
    }
}

static void identify_rest(Lineup *self, WgSide side)
{
    for (guint i = 0; i < self->portals[side]->length; i++)
        if (!g_hash_table_contains(self->found, self->portals[side]->records[i]))
            identify(self, side, self->portals[side]->records[i], NULL);
}

/* The id that a side has newly given the portal, or 0. */
static gint64 find_new_id(const Lineup *self, const Identity *identity, gboolean must_be_synced)
{
    const WgPortal *base = identity->on[WG_SIDE_BASE];
    for (WgSide side = WG_SIDE_OURS; side < WG_N_SIDES; side++) {
        const WgPortal *portal = identity->on[side];
        if (portal != NULL && (base == NULL || base->id != portal->id) &&
            (!must_be_synced || find_synced(self->worlds[side], portal->id) != NULL))
            return portal->id;
    }
    return 0;
}

static gint64 find_wanted_id(const Lineup *self, const Identity *identity)
{
    gint64 id = find_new_id(self, identity, FALSE);
    return id != 0 ? id : identity->on[WG_SIDE_BASE]->id;
}

static void claim(Identity *identity, gint64 id, WgSelection *taken)
{
    if (identity->id != 0 || id == 0 || wg_selection_has_portal(taken, id))
        return;
    identity->id = id;
    wg_selection_set_portal(taken, id, TRUE);
}

static void note_loss(const Lineup *self, const Identity *identity, GPtrArray *notes)
{
    WgSide side = identity->on[WG_SIDE_OURS] != NULL ? WG_SIDE_OURS : WG_SIDE_THEIRS;
    const WgPortal *portal = identity->on[side];
    if (portal == NULL || (identity->on[WG_SIDE_BASE] != NULL &&
                           (side != WG_SIDE_OURS || identity->on[WG_SIDE_THEIRS] == NULL)))
        return;
    g_autofree char *way = wg_world_describe_portal(self->worlds[side], portal);
    wg_warn(notes, _("Portal %s, %s, is now number %s, because both sides used its id"),
            wg_integer_format(portal->id).text, way, wg_integer_format(identity->id).text);
}

/* An id that is in the source comes first, since the game may use it, and then our side's. */
static void choose_ids(const Lineup *self, gint64 *next_id, GPtrArray *notes)
{
    g_autoptr(WgSelection) taken = wg_selection_new();
    Identity *const *identities = (Identity **)self->identities->pdata;
    for (guint i = 0; i < self->identities->len; i++)
        claim(identities[i], find_new_id(self, identities[i], TRUE), taken);
    for (guint i = 0; i < self->identities->len; i++)
        claim(identities[i], find_wanted_id(self, identities[i]), taken);
    for (guint i = 0; i < self->identities->len; i++) {
        if (identities[i]->id != 0)
            continue;
        identities[i]->id = (*next_id)++;
        note_loss(self, identities[i], notes);
    }
}

static void renumber(const Lineup *self, WgSide side)
{
    g_autoptr(GHashTable) numbering = wg_numbering_new();
    for (guint i = 0; i < self->identities->len; i++) {
        const Identity *identity = self->identities->pdata[i];
        if (identity->on[side] != NULL)
            wg_numbering_set(numbering, identity->on[side]->id, identity->id);
    }
    wg_renumber_portals(self->worlds[side], numbering);
}

void wg_line_up_branches(WgWorld *const *drafts, gboolean has_base, GPtrArray *notes)
{
    g_autoptr(GPtrArray) identities = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) found = g_hash_table_new(NULL, NULL);
    Lineup self = {.worlds = drafts, .identities = identities, .found = found};
    gint64 next_id = 1;
    for (WgSide side = 0; side < WG_N_SIDES; side++) {
        self.portals[side] = list_all_portals(drafts[side]);
        next_id = MAX(next_id, drafts[side]->next_portal_id);
        for (guint i = 0; i < self.portals[side]->length; i++)
            next_id = MAX(next_id, ((const WgPortal *)self.portals[side]->records[i])->id + 1);
    }
    identify_rest(&self, WG_SIDE_BASE);
    identify_with_base(&self, WG_SIDE_OURS);
    identify_with_base(&self, WG_SIDE_THEIRS);
    identify_new(&self, TRUE, WG_IDENTICAL);
    /* Two files with no common past are most likely copies of one. */
    identify_new(&self, FALSE, has_base ? WG_IDENTICAL : WG_IDENTICAL | WG_SAME_ID_AND_WAY);
    identify_rest(&self, WG_SIDE_OURS);
    identify_rest(&self, WG_SIDE_THEIRS);

    choose_ids(&self, &next_id, notes);
    for (WgSide side = 0; side < WG_N_SIDES; side++) {
        renumber(&self, side);
        drafts[side]->next_portal_id = next_id;
        wg_list_unref(self.portals[side]);
    }
}
