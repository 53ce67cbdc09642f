/* A designer's questions, through the real command line. */
#include "support/cli-runner.h"
#include "support/editing.h"
#include "support/scratch.h"

/* A ring A-B-C-D with a teleport across it, a house off B, and an island. */
static void write_ring(const char *more)
{
    g_autofree char *json = g_strdup_printf(
        "{'waygate': 2, 'maps': [{'id': 'A'}, {'id': 'B'}, {'id': 'C'}, {'id': 'D'},"
        "{'id': 'H', 'gives': ['key']}, {'id': 7}], 'portals': ["
        "{'id': 1, 'from': 'A', 'to': 'B', 'cost': 100}, {'id': 2, 'from': 'B', 'to': 'C', "
        "'cost': 100}, {'id': 3, 'from': 'C', 'to': 'D', 'cost': 100, 'needs': ['key']},"
        "{'id': 4, 'from': 'D', 'to': 'A', 'cost': 100}, {'id': 5, 'from': 'A', 'to': 'C', "
        "'kind': 'teleport', 'cost': 10}, {'id': 6, 'from': 'B', 'to': 'H'},"
        "{'id': 7, 'from': 'H', 'to': 'B'}], 'home': 'A'%s}",
        more);
    g_autofree char *text = requote(json);
    scratch_write("w.waygate", text);
}

static void assert_json_has(int status, const char *arguments, const char *part)
{
    g_autofree char *command = g_strconcat(arguments, " --json", NULL);
    g_autofree char *expected = requote(part);
    assert_contains(run_cli(status, command).out, expected);
}

static void test_time(void)
{
    write_ring(", 'speed': 0.4");
    assert_json_has(0, "route w.waygate A D", "'weight': 110, 'seconds': 275,");
    assert_contains(run_cli(0, "route w.waygate A D").out, "A → D: 4:35 under cost");
    assert_json_has(0, "route w.waygate A D --speed 3", "'weight': 110, 'seconds': 36.667,");
    assert_json_has(1, "route w.waygate A 7", "'weight': null, 'seconds': null,");
    assert_contains(run_cli(0, "nearest w.waygate A --among D").out, "D: 4:35, 2 portals");
    assert_json_has(0, "table w.waygate", "'to': 'D', 'weight': 110, 'seconds': 275, 'hops': 2,");
    const char *const bad[] = {"0", "-1", "fast", "0.0001", "1e30", "''"};
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autofree char *command = g_strconcat("route w.waygate A D --speed=", bad[i], NULL);
        assert_contains(run_cli(2, command).err, "--speed");
    }
    write_ring("");
    g_assert_null(strstr(run_cli(0, "route w.waygate A D --json").out, "seconds"));
}

static void test_stops(void)
{
    write_ring("");
    assert_json_has(0, "route w.waygate A A --via D --via H", "'weight': 612,");
    assert_json_has(0, "route w.waygate A A --via D --via H --any-order", "'weight': 402,");
    assert_json_has(0, "route w.waygate A A --via D --via H --any-order", "'stops': ['H', 'D']}");
    assert_contains(run_cli(0, "route w.waygate A C --via H").out, "by portal 6: 1 (a stop)");
    assert_contains(run_cli(1, "route w.waygate A C --via 7").out, "No route from A to 7.");
    assert_contains(run_cli(2, "route w.waygate A C --via Z").err, "Z");
    assert_contains(run_cli(2, "route w.waygate A C --any-order").err, "--via");
    g_autoptr(GString) command = g_string_new("route w.waygate A C --any-order");
    for (int i = 0; i < 12; i++)
        g_string_append(command, " --via B");
    run_cli(0, command->str);
    assert_contains(run_cli(2, g_string_append(command, " --via B")->str).err, "at most 12");
}

static void test_on_foot_and_alternatives(void)
{
    write_ring("");
    assert_json_has(0, "route w.waygate A C --on-foot", "'weight': 200,");
    g_assert_cmpstr(run_cli(0, "table w.waygate --on-foot").out, ==,
                    run_cli(0, "table w.waygate --without-portal 5").out);
    assert_json_has(0, "route w.waygate A C --alternatives 5",
                    "'alternatives': [{'from': 'A', 'to': 'C', 'reachable': true, 'weight': 200,");
    assert_contains(run_cli(0, "route w.waygate A C --alternatives 5").out,
                    "  1. 200 (+190): A → B → C\n");
    assert_json_has(0, "route w.waygate A B --alternatives 5", "'alternatives': []");
    assert_contains(run_cli(2, "route w.waygate A B --alternatives many").err, "from 1 to 100");
}

static void test_a_teleport_is_named_as_the_cause(void)
{
    write_ring("");
    assert_contains(
        run_cli(1, "route w.waygate A C --on-foot --without-portal 1 --without-portal 2").out,
        "but portal 5, A → C, is a teleport.");
}

static void test_namesakes_are_told_apart(void)
{
    g_autofree char *text =
        requote("{'waygate': 1, 'maps': [{'id': 1, 'name': 'Town'}, {'id': 2, 'name': 'Field'},"
                "{'id': 3, 'name': 'Field'}], 'portals': [{'id': 1, 'from': 1, 'to': 2},"
                "{'id': 2, 'from': 1, 'to': 3}, {'id': 3, 'from': 3, 'to': 2}]}");
    scratch_write("w.waygate", text);
    assert_contains(run_cli(0, "route w.waygate 1 2 --alternatives 1").out,
                    ": Town → Field (3) → Field (2)\n");
}

/* Under `walk`, stepping into a house and out again lands at another place. */
static void test_detours(void)
{
    g_autofree char *text =
        requote("{'waygate': 1, 'model': 'walk', 'maps': [{'id': 'A'}, {'id': 'B'}, {'id': 'H'}],"
                "'portals': [{'id': 1, 'from': 'A', 'to': 'B'}, {'id': 2, 'from': 'A', 'to': 'H'},"
                "{'id': 3, 'from': 'H', 'to': 'A', 'land': [1, 1]}]}");
    scratch_write("w.waygate", text);
    assert_contains(run_cli(0, "route w.waygate A B --alternatives 3").out, "A → H → A → B");
    assert_contains(run_cli(0, "route w.waygate A B --alternatives 3 --no-detours").out,
                    "no other way");
}

static void test_rules(void)
{
    write_ring(", 'rules': [{'name': 'walk', 'from': {'map': 'A'}, 'to': {'map': 'C'}, 'max': 150, "
               "'on_foot': true}, {'name': 'errand', 'from': {'map': 'A'}, 'to': {'map': 'C'}, "
               "'max': 201, 'via': ['H']}]");
    const char *out = run_cli(1, "check w.waygate").out;
    assert_contains(out, "“walk”: the route from A to C weighs 200, more than 150");
    assert_contains(out, "“errand”: the route from A to C weighs 202, more than 201");
}

static void test_farthest(void)
{
    write_ring("");
    assert_json_has(0, "farthest w.waygate A",
                    "{'from': 'A', 'results': [{'map': 'D', 'weight': 110, 'hops': 2}, "
                    "{'map': 'H', 'weight': 101, 'hops': 2}, ");
    assert_json_has(0, "farthest w.waygate A --inbound", "[{'map': 'H', 'weight': 301,");
    assert_json_has(0, "farthest w.waygate A", "'weight': 0, 'hops': 0}], 'unreachable': [7]}");
}

static void test_suggest(void)
{
    write_ring("");
    assert_json_has(0, "suggest w.waygate --for A --top 1 --cost 2",
                    "{'suggestions': [{'from': 'A', 'at': null, 'to': 'B', 'land': null, "
                    "'saving': 196, 'pairs': 2}]}");
    assert_contains(run_cli(2, "suggest w.waygate --cost -1").err, "--cost");
    assert_contains(run_cli(2, "suggest w.waygate --top 0").err, "--top");
    assert_contains(run_cli(2, "suggest w.waygate --for Z").err, "Z");
}

static void test_progress(void)
{
    write_ring("");
    assert_json_has(0, "progress w.waygate",
                    "{'stages': [{'maps': ['A', 'B', 'C', 'H'], 'gains': ['key']}, "
                    "{'maps': ['D'], 'gains': []}], 'finishable': null, 'complete': true}");
    assert_json_has(1, "progress w.waygate --goal 7", "'finishable': false");
    assert_json_has(0, "progress w.waygate --goal D",
                    "{'portals': [2], 'lacks': ['key'], 'walk': [1, 2]}");
    assert_contains(run_cli(0, "progress w.waygate --goal D").out, "\n  A → B → C\n");
    assert_contains(run_cli(0, "progress w.waygate --without-portal 6").out,
                    "In no stage: D, H, 7\n  Portal 3, C → D, never opens: it needs key\n");
    g_assert_null(strstr(run_cli(0, "progress w.waygate").out, "never opens"));
    assert_contains(run_cli(1, "check w.waygate --goal 7").out, "unfinishable");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/questions/time", test_time);
    add_test("/questions/stops", test_stops);
    add_test("/questions/on-foot-and-alternatives", test_on_foot_and_alternatives);
    add_test("/questions/teleport-as-cause", test_a_teleport_is_named_as_the_cause);
    add_test("/questions/namesakes", test_namesakes_are_told_apart);
    add_test("/questions/detours", test_detours);
    add_test("/questions/rules", test_rules);
    add_test("/questions/farthest", test_farthest);
    add_test("/questions/suggest", test_suggest);
    add_test("/questions/progress", test_progress);
    return g_test_run();
}
