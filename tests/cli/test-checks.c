/* check, bottlenecks, nearest and diff, as a script sees them. */
#include "support/cli-runner.h"
#include "support/scratch.h"

#define MAPS                                                                                      \
    "'waygate': 1, 'home': 1, 'profiles': [{'name': 'new'}], 'maps': [{'id': 1, 'name': 'Town'}," \
    "{'id': 2, 'name': 'Hall, East', 'tags': ['bank']}, {'id': 'pit', 'tags': ['bank']}],"
#define PORTALS                                                                              \
    "'portals': [{'id': 1, 'from': 1, 'to': 2, 'cost': 2.5}, {'id': 2, 'from': 2, 'to': 1}," \
    "{'id': 3, 'from': 2, 'to': 'pit'}"
#define ROPE ", {'id': 4, 'from': 'pit', 'to': 1, 'needs': ['rope']}"
#define TRAP                                                                                     \
    "{'code': 'trap', 'severity': 'warning', 'message': 'There is no way back to Town (1) from " \
    "pit. The way in is Hall, East (2) → pit', 'maps': ['pit'], 'portals': [3]}"
#define NO_RECORDS "{'added': [], 'removed': [], 'changed': []}"

static void write_json(const char *name, const char *json)
{
    g_autofree char *text = requote(json);
    scratch_write(name, text);
}

/* Standard output, with ' for ". */
static const char *output(int status, const char *arguments)
{
    g_autofree char *text = g_strdup(run_cli(status, arguments).out);
    return g_intern_string(g_strdelimit(text, "\"", '\''));
}

static guint count_of(const char *text, const char *part)
{
    guint count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

static void test_check(void)
{
    write_json("w.waygate", "{" MAPS PORTALS ROPE "]}");
    g_assert_cmpuint(count_of(output(0, "check w.waygate --strict"), "one-way"), ==, 0);
    g_assert_cmpuint(count_of(output(0, "check w.waygate --all"), "info: one-way"), ==, 2);
    assert_contains(output(0, "check w.waygate --profile new"), "warning: trap:");
    assert_contains(output(1, "check w.waygate --profile new --strict --json"),
                    "{'findings': [" TRAP ", {'code': 'dead-end', 'severity': 'info',");
    assert_contains(output(0, "check w.waygate --without-portal 4 --json"), TRAP);
    assert_contains(output(1, "check w.waygate --without-map 2 --strict"), "pit cannot be reached");
    assert_contains(output(0, "check w.waygate --profile new --home pit"), "reached from pit");
    assert_contains(run_cli(2, "check w.waygate --without-portal 9").err, "No portal");

    write_json("w.waygate", "{" MAPS PORTALS ", {'id': 4, 'from': 'pit', 'to': 9}]}");
    assert_contains(output(1, "check w.waygate"), "error: dangling:");
    write_json("w.waygate", "{'waygate': 1}");
    g_assert_cmpstr(output(0, "check w.waygate --json --legacy"), ==, "{'findings': []}\n");
}

static void test_waivers(void)
{
    write_json("w.waygate", "{" MAPS PORTALS
                            "], 'waivers': [{'code': 'trap', 'maps': ['pit'], 'reason': 'Jail'}]}");
    assert_contains(output(0, "check w.waygate --strict"), "Waived: 1.");
    const char *json = output(0, "check w.waygate --json");
    assert_contains(json, "'waived': [{'code': 'trap'");
    assert_contains(json, "'reason': 'Jail'");
    g_assert_cmpuint(count_of(json, "'trap'"), ==, 1);
}

static void test_legacy(void)
{
    write_json("w.waygate", "{" MAPS PORTALS "]}");
    g_assert_cmpuint(count_of(output(0, "check w.waygate"), "legacy"), ==, 0);
    assert_contains(output(0, "check w.waygate --legacy"), "warning: legacy-no-exit: pit");
    write_json("MapConfig.json", "{'MapConfig': {'1': {'jumpmap': [[1, 1, 2]]}, '2': {}}}");
    assert_contains(output(0, "check MapConfig.json"), "warning: legacy-crash: 1");
}

static void test_long_lists_are_cut(void)
{
    g_autoptr(GString) json =
        g_string_new("{'waygate': 1, 'portals': [{'id': 1, 'from': 11, 'to': 12}], 'maps': [");
    for (int i = 1; i <= 12; i++)
        g_string_append_printf(json, "{'id': %d}%s", i, i < 12 ? ", " : "]}");
    write_json("w.waygate", json->str);
    const char *text = output(0, "check w.waygate");
    g_assert_true(g_str_has_prefix(text, "warning: unreachable: 11, 12 cannot"));
    g_assert_cmpuint(count_of(text, "cannot be reached"), ==, 8);
    assert_contains(text, "… and 2 more");
    g_assert_cmpuint(count_of(output(0, "check w.waygate --all"), "cannot be reached"), ==, 10);
    g_assert_cmpuint(count_of(output(0, "check w.waygate --json"), "'unreachable'"), ==, 10);
}

static void test_bottlenecks(void)
{
    write_json("w.waygate", "{" MAPS PORTALS "]}");
    g_assert_cmpstr(output(0, "bottlenecks w.waygate --json"), ==,
                    "{'maps': [{'map': 2, 'cuts_off': 1}], 'portals': [{'portal': 1, 'cuts_off': "
                    "2}, {'portal': 2, 'cuts_off': 1}, {'portal': 3, 'cuts_off': 1}]}\n");
    assert_contains(output(0, "bottlenecks w.waygate"), "2 maps depend on portal 1");
    assert_contains(output(0, "bottlenecks w.waygate --without-map 2"), "No map depends");
}

static void test_nearest(void)
{
    write_json("w.waygate", "{" MAPS PORTALS ROPE "]}");
    g_assert_cmpstr(output(0, "nearest w.waygate Town --tag bank --json"), ==,
                    "{'from': 1, 'results': [{'map': 2, 'weight': 2.5, 'hops': 1}, "
                    "{'map': 'pit', 'weight': 3.5, 'hops': 2}]}\n");
    g_assert_cmpstr(output(0, "nearest w.waygate 1 --among pit,Town --inbound --json"), ==,
                    "{'from': 1, 'results': [{'map': 1, 'weight': 0, 'hops': 0}, "
                    "{'map': 'pit', 'weight': 1, 'hops': 1}]}\n");
    g_assert_cmpstr(output(1, "nearest w.waygate 1 --tag bank --without-portal 1 --json"), ==,
                    "{'from': 1, 'results': []}\n");
    assert_contains(output(0, "nearest w.waygate 1 --among 'Hall, East'"), "weight 2.5, 1 portal");
    assert_contains(output(1, "nearest w.waygate 1 --tag inn"), "No map has that tag");
    static const char *const refusals[][2] = {
        {"nearest w.waygate 1", "either"},
        {"nearest w.waygate 1 --among=", "either"},
        {"nearest w.waygate 1 --tag bank --among 2", "either"},
        {"nearest w.waygate 1 --among 2,99", "99"},
        {"nearest w.waygate 1 --tag bank --inbound --at 1,1", "--inbound"}};
    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++)
        assert_contains(run_cli(2, refusals[i][0]).err, refusals[i][1]);
}

static void test_diff(void)
{
    write_json("old.waygate", "{" MAPS PORTALS ROPE "]}");
    write_json("moved.waygate", "{" MAPS PORTALS ROPE "], 'layout': [{'map': 1, 'pos': [4, 4]}]}");
    write_json("new.waygate", "{" MAPS PORTALS "]}");
    const char *same = "{'maps': " NO_RECORDS ", 'portals': " NO_RECORDS
                       ", 'routes': {'lost': 0, 'gained': 0, 'longer': 0, 'shorter': 0}, "
                       "'findings': {'new': [], 'fixed': []}}\n";
    g_assert_cmpstr(output(0, "diff old.waygate old.waygate --json"), ==, same);
    g_assert_cmpstr(output(0, "diff old.waygate moved.waygate --json"), ==, same);
    assert_contains(
        output(1, "diff old.waygate new.waygate --json"),
        "'portals': {'added': [], 'removed': [4], 'changed': []}, 'routes': {'lost': 2, "
        "'gained': 0, 'longer': 0, 'shorter': 0}, 'findings': {'new': [" TRAP);
    assert_contains(output(1, "diff new.waygate old.waygate --json"), "'fixed': [" TRAP);
    assert_contains(output(1, "diff old.waygate new.waygate"),
                    "2 routes lost · 1 new problem (trap)\n\n  Removed portal 4, pit → Town (1)\n");
    assert_contains(output(1, "diff old.waygate new.waygate --profile new"),
                    "No route has changed");
    assert_contains(run_cli(2, "diff old.waygate absent.waygate").err, "absent.waygate");
}

static void test_diff_without_ids(void)
{
    write_json("old.json", "{'MapConfig': {'1': {'jumpmap': [[1, 1, 2], [5, 1, 9]]},"
                           "'2': {'jumpmap': [[3, 3, 1]]}}}");
    write_json("new.json", "{'MapConfig': {'1': {'jumpmap': [[7, 1, 2], [1, 1, 2], [5, 1, 9]]},"
                           "'2': {'jumpmap': [[4, 4, 1]]}}}");
    const char *json = output(1, "diff old.json new.json --json");
    assert_contains(json, "'portals': {'added': [1], 'removed': [], 'changed': [4]}");
    g_assert_cmpuint(count_of(json, "dangling"), ==, 0);
    run_cli(0, "convert old.json old.waygate");
    assert_contains(output(0, "diff old.json old.waygate"), "play the same");
}

/* git puts the old version in a folder of its own, and names /dev/null for a side that is absent.
 */
static void test_diff_as_git_calls_it(void)
{
    g_autofree char *sample = g_shell_quote(source_path("data/samples/saltmarsh.waygate"));
    g_autofree char *line = g_strconcat("diff --model walk blob.waygate ", sample, NULL);
    scratch_copy(source_path("data/samples/saltmarsh.waygate"), "blob.waygate");
    assert_contains(output(0, line), "play the same");
    assert_contains(run_cli(0, "diff --model walk blob.waygate blob.waygate").err, "1001.map");

    write_json("w.waygate", "{" MAPS PORTALS "]}");
    assert_contains(output(1, "diff /dev/null w.waygate --json"), "{'added': [1, 2, 'pit']");
    assert_contains(output(1, "diff w.waygate /dev/null --json"), "'removed': [1, 2, 3]");
}

static void test_real_mir(void)
{
    const char *path = real_world_path("mir/MapInfo.txt");
    if (path == NULL)
        return;
    g_autofree char *line = g_strdup_printf("check '%s'", path);
    const char *text = output(0, line);
    static const char *const parts[] = {":1832:", ":1857:", ":1887:", "D2013 is declared again"};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        assert_contains(text, parts[i]);
    g_assert_cmpuint(count_of(text, "\n"), <, 30);
}

static void test_real_ragnarok(void)
{
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL)
        return;
    g_autofree char *check = g_strdup_printf("check '%s'", path);
    g_autofree char *nearest =
        g_strdup_printf("nearest '%s' prontera --among yuno_fild03 --model hops --json", path);
    g_autofree char *diff = g_strdup_printf("diff portals.txt '%s'", path);
    const char *text = output(0, check);
    assert_contains(text, "portals.txt:323:");
    assert_contains(text, "portals.txt:324:");
    g_assert_cmpuint(count_of(text, "\n"), <, 30);
    assert_contains(output(0, nearest), "'weight': 3, 'hops': 3");
    scratch_copy(path, "portals.txt");
    assert_contains(output(0, diff), "play the same");
}

static void test_real_mana(void)
{
    const char *path = real_world_path("mana");
    if (path == NULL)
        return;
    g_autofree char *line = g_strdup_printf("check '%s' --json", path);
    g_assert_cmpuint(count_of(output(1, line), "'dangling'"), ==, 13);
}

static void test_a_rule_with_a_mistyped_tag(void)
{
    g_autofree char *text = requote(
        "{'waygate': 1, 'maps': [{'id': 1, 'tags': ['town']}], 'rules': [{'name': 'slip', 'from': "
        "{'tag': 'twon'}, 'to': {'map': 1}}, {'name': 'sound', 'to': {'tag': 'town'}}]}");
    scratch_write("w.waygate", text);
    g_assert_cmpstr(run_cli(0, "check w.waygate").err, ==,
                    "The rule “slip” may test nothing. No map is tagged “twon”.\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/cli/check", test_check);
    add_test("/cli/waivers", test_waivers);
    add_test("/cli/a-rule-with-a-mistyped-tag", test_a_rule_with_a_mistyped_tag);
    add_test("/cli/legacy", test_legacy);
    add_test("/cli/long-lists-are-cut", test_long_lists_are_cut);
    add_test("/cli/bottlenecks", test_bottlenecks);
    add_test("/cli/nearest", test_nearest);
    add_test("/cli/diff", test_diff);
    add_test("/cli/diff-without-ids", test_diff_without_ids);
    add_test("/cli/diff-as-git-calls-it", test_diff_as_git_calls_it);
    add_test("/cli/real-mir", test_real_mir);
    add_test("/cli/real-ragnarok", test_real_ragnarok);
    add_test("/cli/real-mana", test_real_mana);
    return g_test_run();
}
