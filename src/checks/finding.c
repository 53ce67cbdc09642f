#include "checks/finding.h"

#include "base/error.h"
#include "world/record-json.h"

#include <stdlib.h>

#define MOST_NAMED 4

const WgCodeInfo wg_codes[WG_N_CODES] = {
    {"dangling", WG_SEVERITY_ERROR, N_("missing map"), N_("Portals that name a missing map"), TRUE},
    {"duplicate-id", WG_SEVERITY_ERROR, N_("repeated id"), N_("Ids that are used twice")},
    {"bounce", WG_SEVERITY_ERROR, N_("endless bounce"), N_("Doors that bounce a player for ever"),
     TRUE},
    {"rule", WG_SEVERITY_ERROR, N_("broken rule"), N_("Broken rules")},
    {"unfinishable", WG_SEVERITY_ERROR, N_("unfinishable"), N_("A goal that cannot be reached")},
    {"soft-lock", WG_SEVERITY_WARNING, N_("soft-lock"), N_("Portals that can be taken too early"),
     TRUE},
    {"locked-out", WG_SEVERITY_WARNING, N_("locked out"), N_("Things that cannot be fetched")},
    {"never-given", WG_SEVERITY_WARNING, N_("never given"), N_("Things that nothing gives"), TRUE},
    {"search-limit", WG_SEVERITY_WARNING, N_("search limit"), N_("Searches that were cut short")},
    {"trap", WG_SEVERITY_WARNING, N_("trap"), N_("Traps with no way home")},
    {"unreadable-line", WG_SEVERITY_WARNING, N_("unread line"),
     N_("Lines of the source that were not read")},
    {"unknown-member", WG_SEVERITY_WARNING, N_("unknown member"),
     N_("Members of the file that mean nothing")},
    {"unreachable", WG_SEVERITY_WARNING, N_("unreachable"),
     N_("Places that cannot be reached from home")},
    {"walled-in", WG_SEVERITY_WARNING, N_("walled in"),
     N_("Portals and landings that are walled in"), TRUE},
    {"out-of-bounds", WG_SEVERITY_WARNING, N_("out of bounds"), N_("Cells outside their map"),
     TRUE},
    {"same-cell", WG_SEVERITY_WARNING, N_("shared cell"), N_("Doors that share a cell"), TRUE},
    {"lands-on-portal", WG_SEVERITY_WARNING, N_("lands on a door"),
     N_("Landings on a door that carries the player on"), TRUE},
    {"unplaced", WG_SEVERITY_WARNING, N_("no cell"), N_("Portals that lack a cell"), TRUE},
    {"missing-grid", WG_SEVERITY_WARNING, N_("missing grid"), N_("Grids that cannot be read")},
    {"legacy-crash", WG_SEVERITY_WARNING, N_("classic client"),
     N_("Classic client: maps that crash it")},
    {"legacy-hop-limit", WG_SEVERITY_WARNING, N_("classic client"),
     N_("Classic client: routes that are too long")},
    {"legacy-no-exit", WG_SEVERITY_WARNING, N_("classic client"),
     N_("Classic client: maps that it cannot route to")},
    {"legacy-self-portal", WG_SEVERITY_WARNING, N_("classic client"),
     N_("Classic client: portals to their own map")},
    {"legacy-order-id", WG_SEVERITY_WARNING, N_("classic client"),
     N_("Classic client: portals with one id"), TRUE},
    {"dead-end", WG_SEVERITY_INFO, N_("dead end"), N_("Maps with no exit")},
    {"no-entry", WG_SEVERITY_INFO, N_("no entrance"), N_("Maps with no entrance")},
    {"one-way", WG_SEVERITY_INFO, N_("one way"), N_("One-way links")},
    {"lands-in-wall", WG_SEVERITY_INFO, N_("lands in a wall"), N_("Landings on a blocked cell"),
     TRUE},
    {"legacy-parallel", WG_SEVERITY_INFO, N_("classic client"),
     N_("Classic client: portals that it ignores")},
};

GPtrArray *wg_findings_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)wg_finding_unref);
}

WgFinding *wg_findings_add(GPtrArray *findings, WgCode code)
{
    WgFinding *self = g_atomic_rc_box_new0(WgFinding);
    self->code = code;
    self->maps = wg_strings_new();
    self->portals = g_array_new(FALSE, FALSE, sizeof(gint64));
    g_ptr_array_add(findings, self);
    return self;
}

WgFinding *wg_finding_ref(const WgFinding *self)
{
    return g_atomic_rc_box_acquire((WgFinding *)self);
}

static void clear(gpointer data)
{
    WgFinding *self = data;
    g_free(self->message);
    g_free(self->subject);
    g_free(self->from);
    g_free(self->to);
    g_free(self->member.name);
    g_clear_pointer(&self->landings, g_array_unref);
    g_ptr_array_unref(self->maps);
    g_array_unref(self->portals);
    g_clear_pointer(&self->waiver, wg_record_unref);
    g_clear_pointer(&self->rule, wg_record_unref);
}

void wg_finding_unref(WgFinding *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

static gint64 portal_at(const WgFinding *self, guint index)
{
    return g_array_index(self->portals, gint64, index);
}

void wg_finding_add_map(WgFinding *self, const char *id)
{
    if (self->maps->len == 0 || !g_str_equal(self->maps->pdata[self->maps->len - 1], id))
        g_ptr_array_add(self->maps, g_strdup(id));
}

void wg_finding_add_portal(WgFinding *self, gint64 id)
{
    if (self->portals->len == 0 || portal_at(self, self->portals->len - 1) != id)
        g_array_append_val(self->portals, id);
}

void wg_finding_say(WgFinding *self, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_free(self->message);
    self->message = g_strdup_vprintf(format, args);
    va_end(args);
}

char *wg_finding_list_maps(const WgFinding *self, const WgWorld *world)
{
    g_autoptr(GPtrArray) names = wg_strings_new();
    for (guint i = 0; i < self->maps->len; i++)
        g_ptr_array_add(names,
                        i < MOST_NAMED ? wg_world_describe_map(world, self->maps->pdata[i]) : NULL);
    return wg_strings_join(names, C_("between names", ", "), MOST_NAMED);
}

char *wg_finding_list_portals(const WgFinding *self)
{
    g_autoptr(GPtrArray) ids = wg_strings_new();
    for (guint i = 0; i < self->portals->len; i++)
        g_ptr_array_add(ids, g_strdup(wg_integer_format(portal_at(self, i)).text));
    return wg_strings_join(ids, C_("between names", ", "), 2 * MOST_NAMED);
}

guint wg_findings_count(const GPtrArray *findings, WgSeverity severity)
{
    guint count = 0;
    for (guint i = 0; i < findings->len; i++)
        count += wg_finding_severity(findings->pdata[i]) == severity &&
                 ((const WgFinding *)findings->pdata[i])->waiver == NULL;
    return count;
}

const char *wg_severity_name(WgSeverity severity)
{
    static const char *const names[] = {N_("error"), N_("warning"), N_("info")};
    return names[severity];
}

WgJson *wg_finding_to_json(const WgFinding *self)
{
    WgJson *json = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(json, "code", wg_json_new_string(wg_codes[self->code].name));
    wg_json_add(json, "severity", wg_json_new_string(wg_severity_name(wg_finding_severity(self))));
    wg_json_add(json, "message", wg_json_new_string(self->message));
    WgJson *maps = wg_json_add(json, "maps", wg_json_new(WG_JSON_ARRAY, NULL));
    WgJson *portals = wg_json_add(json, "portals", wg_json_new(WG_JSON_ARRAY, NULL));
    for (guint i = 0; i < self->maps->len; i++)
        wg_json_add(maps, NULL, wg_map_id_to_json(self->maps->pdata[i]));
    for (guint i = 0; i < self->portals->len; i++)
        wg_json_add(portals, NULL, wg_json_new_integer(portal_at(self, i)));
    if (self->waiver != NULL)
        wg_json_add(json, "reason", wg_json_new_string(self->waiver->reason));
    return json;
}

WgSelection *wg_finding_select(const WgFinding *self)
{
    WgSelection *selection = wg_selection_new();
    for (guint i = 0; i < self->maps->len && !wg_codes[self->code].is_about_portals; i++)
        wg_selection_set_map(selection, self->maps->pdata[i], TRUE);
    for (guint i = 0; i < self->portals->len; i++)
        wg_selection_set_portal(selection, portal_at(self, i), TRUE);
    return selection;
}

static int compare_words(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static GStrv sort_words(GStrv words)
{
    qsort(words, g_strv_length(words), sizeof *words, compare_words);
    return words;
}

static GStrv dup_maps(const WgFinding *self)
{
    GStrv words = g_new0(char *, self->maps->len + 1);
    for (guint i = 0; i < self->maps->len; i++)
        words[i] = g_strdup(self->maps->pdata[i]);
    return words;
}

static GStrv dup_portals(const WgFinding *self, GHashTable *ids)
{
    GStrv words = g_new0(char *, self->portals->len + 1);
    for (guint i = 0; i < self->portals->len; i++) {
        gint64 id = portal_at(self, i);
        const gint64 *other = ids != NULL ? g_hash_table_lookup(ids, &id) : &id;
        words[i] = g_strdup(wg_integer_format(other != NULL ? *other : -id).text);
    }
    return words;
}

/* A one-way link from A to B is not the one from B to A. */
static gboolean has_direction(const WgFinding *self)
{
    return self->code == WG_CODE_ONE_WAY || self->code == WG_CODE_LEGACY_PARALLEL;
}

/* There is one such finding at most, and its maps are only an example. */
static gboolean is_about_world(const WgFinding *self)
{
    return self->code == WG_CODE_LEGACY_HOP_LIMIT;
}

char *wg_finding_dup_key(const WgFinding *self, GHashTable *ids)
{
    g_auto(GStrv) words =
        wg_codes[self->code].is_about_portals ? dup_portals(self, ids) : dup_maps(self);
    g_autofree char *list = is_about_world(self)
                                ? g_strdup("")
                                : g_strjoinv("\n", has_direction(self) ? words : sort_words(words));
    return g_strdup_printf("%d\n%s\n%s", self->code, self->subject != NULL ? self->subject : "",
                           list);
}

WgWaiver *wg_waiver_new(const WgFinding *finding, const char *reason)
{
    WgWaiver *self = wg_record_new(&wg_waiver_type);
    wg_text_set(&self->code, wg_codes[finding->code].name);
    wg_text_set(&self->subject, finding->subject);
    wg_text_set(&self->reason, reason);
    if (wg_codes[finding->code].is_about_portals)
        self->portals = dup_portals(finding, NULL);
    else if (finding->maps->len > 0 && !is_about_world(finding))
        self->maps = dup_maps(finding);
    return self;
}

/* Takes `found`. */
static gboolean agrees(GStrv named, GStrv found, gboolean in_order)
{
    g_auto(GStrv) own = in_order ? found : sort_words(found);
    g_auto(GStrv) wanted = in_order ? g_strdupv(named) : sort_words(g_strdupv(named));
    return g_strv_equal((const char **)wanted, (const char **)own);
}

gboolean wg_waiver_covers(const WgWaiver *self, const WgFinding *finding)
{
    /* Of several traps on the same maps, the one without a subject is the first. */
    gboolean takes_any_subject =
        self->subject == NULL &&
        (finding->code != WG_CODE_TRAP || self->maps == NULL || self->portals != NULL);
    return self->record.unknown == NULL &&
           g_strcmp0(self->code, wg_codes[finding->code].name) == 0 &&
           (takes_any_subject || g_strcmp0(self->subject, finding->subject) == 0) &&
           (self->maps == NULL || agrees(self->maps, dup_maps(finding), has_direction(finding))) &&
           (self->portals == NULL || agrees(self->portals, dup_portals(finding, NULL), FALSE));
}
