#include "project/check.h"
#include "cli/command.h"
#include "world/record-json.h"

#define MOST_OF_A_CODE 8

char *wg_describe_finding(const WgFinding *finding)
{
    return g_strdup_printf("%s: %s: %s", wg_severity_name(wg_finding_severity(finding)),
                           wg_codes[finding->code].name, finding->message);
}

static void print_json(const GPtrArray *findings)
{
    g_autoptr(WgJson) json = wg_json_new(WG_JSON_OBJECT, NULL);
    WgJson *standing = wg_json_add(json, "findings", wg_json_new(WG_JSON_ARRAY, NULL));
    WgJson *waived = NULL;
    for (guint i = 0; i < findings->len; i++) {
        const WgFinding *finding = findings->pdata[i];
        if (finding->waiver != NULL && waived == NULL)
            waived = wg_json_add(json, "waived", wg_json_new(WG_JSON_ARRAY, NULL));
        wg_json_add(finding->waiver != NULL ? waived : standing, NULL, wg_finding_to_json(finding));
    }
    wg_print_json(json);
}

static void print_code(const GPtrArray *findings, WgCode code, guint most)
{
    guint count = 0;
    for (guint i = 0; i < findings->len; i++) {
        const WgFinding *finding = findings->pdata[i];
        if (finding->code != code || finding->waiver != NULL || ++count > most)
            continue;
        g_autofree char *line = wg_describe_finding(finding);
        wg_print("%s\n", line);
    }
    if (count <= most)
        return;
    wg_print("%s: %s: ", wg_severity_name(wg_codes[code].severity), wg_codes[code].name);
    wg_print(ngettext("… and %u more, which --all shows\n", "… and %u more, which --all shows\n",
                      count - most),
             count - most);
}

static void print_text(const GPtrArray *findings, gboolean shows_all)
{
    guint counts[] = {wg_findings_count(findings, WG_SEVERITY_ERROR),
                      wg_findings_count(findings, WG_SEVERITY_WARNING),
                      wg_findings_count(findings, WG_SEVERITY_INFO)};
    guint n_waived = findings->len - counts[0] - counts[1] - counts[2];
    for (WgCode code = 0; code < WG_N_CODES; code++)
        if (shows_all || wg_codes[code].severity != WG_SEVERITY_INFO)
            print_code(findings, code, shows_all ? G_MAXUINT : MOST_OF_A_CODE);
    wg_print(_("Errors: %u. Warnings: %u. Notes: %u. Waived: %u.%s\n"), counts[0], counts[1],
             counts[2], n_waived, counts[2] > 0 && !shows_all ? _(" --all shows the notes.") : "");
}

static void warn_of_doubtful_rules(const WgWorld *world)
{
    for (guint i = 0; i < world->rules->length; i++) {
        const WgRule *rule = world->rules->records[i];
        g_autofree char *doubt = wg_rule_describe_doubt(rule, world);
        if (doubt == NULL)
            continue;
        g_autofree char *terms =
            rule->name != NULL ? g_strdup(rule->name) : wg_rule_describe(rule, world);
        g_autofree char *notice =
            g_strdup_printf(_("The rule “%s” may test nothing. %s"), terms, doubt);
        wg_print_notice(notice);
    }
}

static WgExit run_check(WgRun *run, GError **error)
{
    g_autoptr(GPtrArray) findings =
        wg_project_check(&run->context, run->legacy ? WG_CHECK_LEGACY : 0, error);
    if (findings == NULL)
        return WG_EXIT_BAD;
    warn_of_doubtful_rules(run->world);
    if (run->json)
        print_json(findings);
    else
        print_text(findings, run->all);
    guint n_failures = wg_findings_count(findings, WG_SEVERITY_ERROR);
    if (run->strict)
        n_failures += wg_findings_count(findings, WG_SEVERITY_WARNING);
    return n_failures > 0 ? WG_EXIT_NO : WG_EXIT_DONE;
}

const WgCommand wg_command_check = {
    "check",
    "FILE",
    N_("Find traps, broken rules and other problems"),
    "  waygate-cli check world.waygate --strict\n"
    "  waygate-cli check world.waygate --profile Newcomer --without-portal 12\n"
    "  waygate-cli check MapInfo.txt --legacy --all --json",
    WG_ROUTING_OPTIONS "goal strict legacy all ",
    run_check,
};

static int compare_counts(gconstpointer a, gconstpointer b, gpointer data)
{
    const guint32 *counts = data;
    return (int)counts[*(const guint *)b] - (int)counts[*(const guint *)a];
}

/* The worst first. Returns how many there are. */
static guint list_bottlenecks(const WgRun *run, const WgList *records, const guint32 *counts,
                              WgJson *json)
{
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < records->length; i++)
        if (counts[i] > 0)
            g_array_append_val(order, i);
    g_array_sort_with_data(order, compare_counts, (gpointer)counts);
    for (guint rank = 0; rank < order->len; rank++) {
        guint i = g_array_index(order, guint, rank);
        const WgMap *map = records->type == &wg_map_type ? records->records[i] : NULL;
        const WgPortal *portal = records->records[i];
        WgJson *item = wg_json_add(json, NULL, wg_json_new(WG_JSON_OBJECT, NULL));
        wg_json_add(item, map != NULL ? "map" : "portal",
                    map != NULL ? wg_map_id_to_json(map->id) : wg_json_new_integer(portal->id));
        wg_json_add(item, "cuts_off", wg_json_new_integer(counts[i]));
        g_autofree char *name = map != NULL ? wg_world_describe_map(run->world, map->id)
                                            : wg_world_describe_portal(run->world, portal);
        g_autofree char *what =
            map != NULL
                ? g_strdup_printf(_("map %s"), name)
                : g_strdup_printf(_("portal %s, %s"), wg_integer_format(portal->id).text, name);
        if (!run->json)
            wg_print(ngettext("%u map depends on %s\n", "%u maps depend on %s\n", counts[i]),
                     counts[i], what);
    }
    return order->len;
}

static WgExit run_bottlenecks(WgRun *run, GError **error)
{
    g_autoptr(WgBottlenecks) found = wg_bottlenecks_find(&run->context, error);
    g_autoptr(WgJson) json = wg_json_new(WG_JSON_OBJECT, NULL);
    if (found == NULL)
        return WG_EXIT_BAD;
    guint count = list_bottlenecks(run, run->world->maps, found->by_map,
                                   wg_json_add(json, "maps", wg_json_new(WG_JSON_ARRAY, NULL)));
    count += list_bottlenecks(run, run->world->portals, found->by_portal,
                              wg_json_add(json, "portals", wg_json_new(WG_JSON_ARRAY, NULL)));
    if (run->json)
        wg_print_json(json);
    else if (count == 0)
        wg_print("%s\n", _("No map depends on any one map or portal."));
    return WG_EXIT_DONE;
}

const WgCommand wg_command_bottlenecks = {
    "bottlenecks",
    "FILE",
    N_("List the maps and portals whose loss would cut others off from home"),
    "  waygate-cli bottlenecks world.waygate --home Harbour",
    WG_ROUTING_OPTIONS,
    run_bottlenecks,
};
