#include "project/merge.h"
#include "cli/command.h"

static gboolean read_preference(const char *argument, WgSide *side, GError **error)
{
    if (argument == NULL)
        *side = WG_SIDE_BASE;
    else if (g_str_equal(argument, "ours"))
        *side = WG_SIDE_OURS;
    else if (g_str_equal(argument, "theirs"))
        *side = WG_SIDE_THEIRS;
    else
        return wg_fail(error, WG_ERROR_INVALID, _("--prefer must be ours or theirs"));
    return TRUE;
}

static void print_json(const WgMerge *merge, gboolean is_merged)
{
    g_autoptr(WgJson) json = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(json, "merged", wg_json_new_boolean(is_merged));
    WgJson *conflicts = wg_json_add(json, "conflicts", wg_json_new(WG_JSON_ARRAY, NULL));
    for (guint i = 0; i < merge->conflicts->len; i++) {
        const WgConflict *conflict = merge->conflicts->pdata[i];
        WgJson *entry = wg_json_add(conflicts, NULL, wg_json_new(WG_JSON_OBJECT, NULL));
        wg_json_add(entry, "subject", wg_json_new_string(conflict->subject));
        wg_json_add(entry, "ours", wg_json_new_string(conflict->ours));
        wg_json_add(entry, "theirs", wg_json_new_string(conflict->theirs));
    }
    WgJson *notes = wg_json_add(json, "notes", wg_json_new(WG_JSON_ARRAY, NULL));
    for (guint i = 0; is_merged && i < merge->changes->len; i++)
        wg_json_add(notes, NULL, wg_json_new_string(merge->changes->pdata[i]));
    wg_print_json(json);
}

static void print_for_people(const WgMerge *merge, gboolean is_merged)
{
    for (guint i = 0; i < merge->conflicts->len; i++) {
        const WgConflict *conflict = merge->conflicts->pdata[i];
        wg_print(_("%s: %s in ours, but %s in theirs"), conflict->subject, conflict->ours,
                 conflict->theirs);
        wg_print("\n");
    }
    if (is_merged)
        wg_print_warnings(merge->changes);
    else
        wg_print_notice(
            _("Both sides have changed these, so nothing was merged. Make them agree on "
              "one branch, or settle them all with --prefer ours or --prefer theirs."));
}

static WgExit run_merge(WgRun *run, GError **error)
{
    WgSide preferred = WG_SIDE_BASE;
    if (!read_preference(run->prefer, &preferred, error))
        return WG_EXIT_BAD;
    g_autoptr(WgMerge) merge = wg_project_merge(run->operands, preferred, error);
    if (merge == NULL)
        return WG_EXIT_BAD;
    gboolean is_merged = merge->conflicts->len == 0 || preferred != WG_SIDE_BASE;
    (run->json ? print_json : print_for_people)(merge, is_merged);
    return is_merged ? WG_EXIT_DONE : WG_EXIT_NO;
}

const WgCommand wg_command_merge = {
    "merge",
    "BASE OURS THEIRS",
    N_("Merge two branches of a project into OURS, as a git merge driver"),
    "  waygate-cli merge base.waygate ours.waygate theirs.waygate\n"
    "  git config merge.waygate.driver 'waygate-cli merge %O %A %B'\n"
    "  echo '*.waygate merge=waygate' >> .gitattributes",
    "json prefer ",
    run_merge,
    .loads_itself = TRUE,
};
