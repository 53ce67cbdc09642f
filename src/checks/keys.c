/* What goes wrong with the things that maps give and portals need. */
#include "checks/check-private.h"

#include "base/spelling.h"
#include "checks/progression.h"

static gboolean lists(char *const *words, const char *word)
{
    return words != NULL && g_strv_contains((const char *const *)words, word);
}

/* Adds the words that are new to both. */
static void collect(GHashTable *seen, GPtrArray *list, char *const *words)
{
    for (; words != NULL && *words != NULL; words++)
        if (g_hash_table_add(seen, *words) && list != NULL)
            g_ptr_array_add(list, *words);
}

static WgFinding *report_thing(const WgChecking *self, WgCode code, const char *thing)
{
    WgFinding *finding = wg_findings_add(self->findings, code);
    finding->subject = g_strdup(thing);
    for (guint i = 0; i < self->world->portals->length; i++) {
        const WgPortal *portal = self->world->portals->records[i];
        if (portal->enabled && lists(portal->needs, thing))
            wg_finding_add_portal(finding, portal->id);
    }
    return finding;
}

static const char *find_nearest_spelling(const GPtrArray *known, const char *thing)
{
    g_autofree char *folded = wg_search_fold(thing);
    const char *nearest = NULL;
    int fewest = WG_NO_SLIP;
    for (guint i = 0; i < known->len; i++) {
        int n_slips = wg_count_slips(known->pdata[i], folded);
        if (n_slips < fewest) {
            fewest = n_slips;
            nearest = known->pdata[i];
        }
    }
    return nearest;
}

static void check_never_given(const WgChecking *self)
{
    const WgWorld *world = self->world;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    g_autoptr(GPtrArray) missing = g_ptr_array_new();
    for (guint i = 0; i < world->maps->length; i++)
        collect(seen, known, ((const WgMap *)world->maps->records[i])->gives);
    for (guint i = 0; i < world->profiles->length; i++)
        collect(seen, known, ((const WgProfile *)world->profiles->records[i])->has);
    for (guint i = 0; i < world->portals->length; i++)
        if (((const WgPortal *)world->portals->records[i])->enabled)
            collect(seen, missing, ((const WgPortal *)world->portals->records[i])->needs);
    for (guint i = 0; i < missing->len && wg_progress_go_on(self->context->progress, NULL); i++) {
        const char *thing = missing->pdata[i];
        WgFinding *finding = report_thing(self, WG_CODE_NEVER_GIVEN, thing);
        const char *meant = find_nearest_spelling(known, thing);
        g_autofree char *portals = wg_finding_list_portals(finding);
        g_autofree char *fact =
            g_strdup_printf(ngettext("Portal %s needs “%s”, which no map gives and no profile has",
                                     "Portals %s need “%s”, which no map gives and no profile has",
                                     finding->portals->len),
                            portals, thing);
        if (meant != NULL)
            wg_finding_say(finding, _("%s. Was “%s” meant?"), fact, meant);
        else
            wg_finding_say(finding, "%s", fact);
    }
}

static void check_locked_out(const WgChecking *self, const WgProgression *progression)
{
    const WgList *maps = self->world->maps;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) lost = g_ptr_array_new();
    collect(seen, NULL, self->context->profile != NULL ? self->context->profile->has : NULL);
    for (guint i = 0; i < maps->length; i++)
        if (progression->stage_of[i] > 0)
            collect(seen, NULL, ((const WgMap *)maps->records[i])->gives);
    for (guint i = 0; i < maps->length; i++)
        collect(seen, lost, ((const WgMap *)maps->records[i])->gives);
    for (guint i = 0; i < lost->len && wg_progress_go_on(self->context->progress, NULL); i++) {
        WgFinding *finding = report_thing(self, WG_CODE_LOCKED_OUT, lost->pdata[i]);
        for (guint map = 0; map < maps->length; map++)
            if (lists(((const WgMap *)maps->records[map])->gives, finding->subject))
                wg_finding_add_map(finding, ((const WgMap *)maps->records[map])->id);
        g_autofree char *where = wg_finding_list_maps(finding, self->world);
        wg_finding_say(finding, _("“%s” is given only in %s, which a player can never reach"),
                       finding->subject, where);
    }
}

static void report_soft_lock(const WgChecking *self, const WgSoftLock *lock)
{
    WgFinding *finding = wg_check_report_run(
        self, WG_CODE_SOFT_LOCK, (const WgPortal *const *)lock->portals->pdata, lock->portals->len);
    finding->message = wg_soft_lock_describe(lock, self->world);
}

gboolean wg_check_keys(const WgChecking *self, GError **error)
{
    if (!wg_world_gives_things(self->world))
        return TRUE;
    g_autoptr(WgProgression) progression = wg_progression_new(self->context, FALSE, error);
    if (progression == NULL)
        return FALSE;
    if (progression->ending == WG_ENDING_UNREACHED) {
        WgFinding *finding = wg_findings_add(self->findings, WG_CODE_UNFINISHABLE);
        wg_finding_add_map(finding, self->world->goal);
        finding->message = wg_progression_describe_ending(progression);
    }
    if (!progression->is_complete)
        wg_findings_add(self->findings, WG_CODE_SEARCH_LIMIT)->message =
            wg_progression_describe_limit(progression);
    for (guint i = 0; i < progression->soft_locks->len; i++)
        report_soft_lock(self, progression->soft_locks->pdata[i]);
    check_locked_out(self, progression);
    check_never_given(self);
    return TRUE;
}
