#include "base/system.h"
#include "cli/command.h"
#include "project/compare.h"
#include "world/record-json.h"

#define MOST_LISTED_ROUTES 5

static void add_records(WgJson *json, const char *name, const WgDifference *difference,
                        const WgRecordType *type)
{
    WgJson *lists = wg_json_add(json, name, wg_json_new(WG_JSON_OBJECT, NULL));
    WgJson *added = wg_json_add(lists, "added", wg_json_new(WG_JSON_ARRAY, NULL));
    WgJson *removed = wg_json_add(lists, "removed", wg_json_new(WG_JSON_ARRAY, NULL));
    WgJson *changed = wg_json_add(lists, "changed", wg_json_new(WG_JSON_ARRAY, NULL));
    for (guint i = 0; i < difference->records->len; i++) {
        const WgRecordChange *change = &g_array_index(difference->records, WgRecordChange, i);
        const WgRecord *record = change->after != NULL ? change->after : change->before;
        if (record->type != type)
            continue;
        WgJson *list = change->after != NULL ? changed : removed;
        wg_json_add(change->before != NULL ? list : added, NULL,
                    wg_field_to_json(type->fields, record));
    }
}

static void add_findings(WgJson *json, const char *name, const GPtrArray *findings)
{
    WgJson *list = wg_json_add(json, name, wg_json_new(WG_JSON_ARRAY, NULL));
    for (guint i = 0; i < findings->len; i++)
        wg_json_add(list, NULL, wg_finding_to_json(findings->pdata[i]));
}

static void print_json(const WgDifference *difference)
{
    g_autoptr(WgJson) json = wg_json_new(WG_JSON_OBJECT, NULL);
    add_records(json, "maps", difference, &wg_map_type);
    add_records(json, "portals", difference, &wg_portal_type);
    WgJson *routes = wg_json_add(json, "routes", wg_json_new(WG_JSON_OBJECT, NULL));
    wg_json_add(routes, "lost", wg_json_new_integer((gint64)difference->n_routes[WG_ROUTE_LOST]));
    wg_json_add(routes, "gained",
                wg_json_new_integer((gint64)difference->n_routes[WG_ROUTE_GAINED]));
    wg_json_add(routes, "longer",
                wg_json_new_integer((gint64)difference->n_routes[WG_ROUTE_LONGER]));
    wg_json_add(routes, "shorter",
                wg_json_new_integer((gint64)difference->n_routes[WG_ROUTE_SHORTER]));
    if (difference->mean_change != 0)
        wg_json_add(json, "mean_change", wg_json_new_weight(difference->mean_change));
    WgJson *findings = wg_json_add(json, "findings", wg_json_new(WG_JSON_OBJECT, NULL));
    add_findings(findings, "new", difference->new_findings);
    add_findings(findings, "fixed", difference->fixed_findings);
    wg_print_json(json);
}

static void print_findings(const char *heading, const GPtrArray *findings, gboolean shows_all)
{
    guint count = findings->len - (shows_all ? 0 : wg_findings_count(findings, WG_SEVERITY_INFO));
    if (count > 0)
        wg_print("\n%s\n", heading);
    for (guint i = 0; i < count; i++) {
        g_autofree char *line = wg_describe_finding(findings->pdata[i]);
        wg_print("  %s\n", line);
    }
}

static void print_text(const WgDifference *difference, gboolean shows_all)
{
    g_autofree char *summary = wg_difference_summarize(difference);
    const char *calm = wg_difference_is_empty(difference) ? _("The worlds play the same.")
                                                          : _("No route has changed its weight.");
    wg_print("%s\n", summary != NULL ? summary : calm);
    for (guint i = 0; i < difference->records->len; i++) {
        g_autofree char *line = wg_difference_describe_record(
            difference, &g_array_index(difference->records, WgRecordChange, i));
        wg_print("%s  %s\n", i == 0 ? "\n" : "", line);
    }
    print_findings(_("New problems:"), difference->new_findings, shows_all);
    print_findings(_("Problems that are gone:"), difference->fixed_findings, shows_all);
    for (WgRouteFate fate = 0; fate < WG_N_ROUTE_FATES; fate++) {
        g_autofree char *heading = wg_difference_describe_fate(difference, fate);
        if (difference->n_routes[fate] > 0)
            wg_print(difference->n_routes[fate] > MOST_LISTED_ROUTES ? _("\n%s, such as:\n")
                                                                     : "\n%s:\n",
                     heading);
        for (guint i = 0; i < MIN(difference->worst[fate]->len, MOST_LISTED_ROUTES); i++) {
            g_autofree char *line = wg_difference_describe_route(
                difference, &g_array_index(difference->worst[fate], WgRouteChange, i));
            wg_print("  %s\n", line);
        }
    }
}

static void clear_world(WgWorld *draft)
{
    static const char *const names[] = {"maps", "portals", "rules", "waivers", "synced"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        wg_field_reset(wg_record_type_find(&wg_world_type, names[i]), draft);
}

static gboolean is_null_device(const char *path)
{
    return g_str_equal(path, "/dev/null") ||
           (wg_system_has_dos_names() && g_str_equal(path, "nul"));
}

/* For a file that was added or deleted, git names the null device. That side is an empty world with
 * the other's settings. */
static gboolean load_both(WgRun *earlier, WgRun *later, GError **error)
{
    GStrv paths = earlier->operands;
    gboolean is_added = is_null_device(paths[0]);
    gboolean is_deleted = is_null_device(paths[1]);
    if (is_added) {
        g_free(paths[0]);
        paths[0] = g_strdup(paths[1]);
    }
    if (!wg_run_load(earlier, error) ||
        !wg_run_load_other(earlier, later, paths[is_deleted ? 0 : 1], error))
        return FALSE;
    if (is_added || is_deleted)
        clear_world(is_added ? earlier->world : later->world);
    return TRUE;
}

static WgVersion as_version(const WgRun *run)
{
    return (WgVersion){.context = run->context, .has_ids = run->project.has_ids};
}

static WgExit run_diff(WgRun *run, GError **error)
{
    g_auto(WgRun) later = {0};
    if (!load_both(run, &later, error))
        return WG_EXIT_BAD;
    WgVersion versions[] = {as_version(run), as_version(&later)};
    g_autoptr(GPtrArray) warnings = wg_strings_new();
    g_autoptr(WgDifference) difference = wg_project_compare(
        &versions[0], &versions[1], run->legacy ? WG_CHECK_LEGACY : 0, warnings, error);
    if (difference == NULL)
        return WG_EXIT_BAD;
    wg_print_warnings(warnings);
    if (run->json)
        print_json(difference);
    else
        print_text(difference, run->all);
    return wg_difference_is_empty(difference) ? WG_EXIT_DONE : WG_EXIT_NO;
}

const WgCommand wg_command_diff = {
    "diff",
    "OLD NEW",
    N_("Say what a change does to maps, portals, routes and problems"),
    "  waygate-cli diff old.waygate world.waygate\n"
    "  git difftool -y -x 'waygate-cli diff' -- world.waygate",
    WG_ROUTING_OPTIONS "legacy all ",
    run_diff,
    .loads_itself = TRUE,
};
