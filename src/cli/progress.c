#include "checks/progression.h"
#include "cli/command.h"
#include "world/record-json.h"

#define MOST_NAMED 8

static WgJson *words_to_json(const GPtrArray *words)
{
    WgJson *json = wg_json_new(WG_JSON_ARRAY, NULL);
    for (guint i = 0; i < words->len; i++)
        wg_json_add(json, NULL, wg_json_new_string(words->pdata[i]));
    return json;
}

static void print_json(const WgProgression *progression)
{
    g_autoptr(WgJson) json = wg_json_new(WG_JSON_OBJECT, NULL);
    WgJson *stages = wg_json_add(json, "stages", wg_json_new(WG_JSON_ARRAY, NULL));
    for (guint i = 0; i < progression->stages->len; i++) {
        const WgStage *stage = progression->stages->pdata[i];
        WgJson *item = wg_json_add(stages, NULL, wg_json_new(WG_JSON_OBJECT, NULL));
        wg_json_add(item, "maps", wg_ids_to_json(stage->maps));
        wg_json_add(item, "gains", words_to_json(stage->gains));
    }
    wg_json_add(json, "finishable",
                progression->ending == WG_ENDING_UNKNOWN
                    ? wg_json_new_string(NULL)
                    : wg_json_new_boolean(progression->ending == WG_ENDING_REACHED));
    wg_json_add(json, "complete", wg_json_new_boolean(progression->is_complete));
    WgJson *locks = NULL;
    for (guint i = 0; i < progression->soft_locks->len; i++) {
        const WgSoftLock *lock = progression->soft_locks->pdata[i];
        if (locks == NULL)
            locks = wg_json_add(json, "soft_locks", wg_json_new(WG_JSON_ARRAY, NULL));
        WgJson *item = wg_json_add(locks, NULL, wg_json_new(WG_JSON_OBJECT, NULL));
        wg_json_add(item, "portals", wg_ids_to_json(lock->portals));
        wg_json_add(item, "lacks", words_to_json(lock->lacks));
        wg_json_add(item, "walk", wg_ids_to_json(lock->walk));
    }
    wg_print_json(json);
}

static void print_stage(const WgStage *stage, guint number)
{
    g_autofree char *maps = wg_list_maps(stage->maps, MOST_NAMED);
    g_autofree char *gains = wg_strings_join(stage->gains, C_("between names", ", "), G_MAXUINT);
    wg_print(_("Stage %u: %s\n"), number, maps);
    if (stage->gains->len > 0)
        wg_print(_("  Gives: %s\n"), gains);
}

static void print_left_out(const WgProgression *progression)
{
    g_autofree char *names = wg_list_maps(progression->left_out, MOST_NAMED);
    wg_print(_("In no stage: %s\n"), names);
    g_autoptr(GPtrArray) lines = wg_strings_new();
    for (guint i = 0; i < progression->shut->len; i++)
        g_ptr_array_add(lines,
                        wg_progression_describe_shut(progression, progression->shut->pdata[i]));
    g_autofree char *causes = wg_strings_join(lines, "\n  ", MOST_NAMED);
    if (lines->len > 0)
        wg_print("  %s\n", causes);
}

static void print_text(const WgProgression *progression)
{
    for (guint i = 0; i < progression->stages->len; i++)
        print_stage(progression->stages->pdata[i], i + 1);
    if (progression->left_out->len > 0)
        print_left_out(progression);
    g_autofree char *ending = wg_progression_describe_ending(progression);
    wg_print("%s\n", ending);
    for (guint i = 0; i < progression->soft_locks->len; i++) {
        const WgSoftLock *lock = progression->soft_locks->pdata[i];
        g_autofree char *cause = wg_soft_lock_describe(lock, progression->world);
        g_autofree char *walk = wg_soft_lock_describe_walk(lock, progression->world);
        wg_print("%s\n  %s\n", cause, walk);
    }
}

static WgExit run_progress(WgRun *run, GError **error)
{
    g_autoptr(WgProgression) progression = wg_progression_new(&run->context, TRUE, error);
    if (progression == NULL)
        return WG_EXIT_BAD;
    (run->json ? print_json : print_text)(progression);
    g_autofree char *limit = wg_progression_describe_limit(progression);
    if (limit != NULL)
        wg_print_notice(limit);
    return progression->ending == WG_ENDING_UNREACHED ? WG_EXIT_NO : WG_EXIT_DONE;
}

const WgCommand wg_command_progress = {
    .name = "progress",
    .operands = "FILE",
    .summary = N_("List the stages that a game opens in, and say whether it can be finished"),
    .examples = "  waygate-cli progress world.waygate\n"
                "  waygate-cli progress world.waygate --goal Monastery --json",
    .options = WG_ROUTING_OPTIONS "goal ",
    .run = run_progress,
};
