/* What the command line says of slips in a file, and of gates. */
#include "sketch.h"
#include "support/cli-runner.h"

static void write_world(const char *members)
{
    g_autofree char *json = g_strdup_printf("{'waygate': 1, %s}", members);
    g_autofree char *text = requote(json);
    scratch_write("w.waygate", text);
}

static void test_misspelt_waiver(void)
{
    write_world(
        "'maps': [{'id': 1}, {'id': 2}], 'home': 1, 'portals': [{'id': 1, 'from': 1, 'to': 2}],"
        "'waivers': [{'code': 'trap', 'map': [9]}]");
    const char *out = run_cli(1, "check w.waygate --strict").out;
    assert_contains(out, "warning: trap: ");
    assert_contains(out, "warning: unknown-member: “map” ");
    assert_contains(out, "Waived: 0.");
}

static void test_lines_of_repeated_ids(void)
{
    write_world("'maps': [\n{'id': 1},\n{'id': 2},\n\n{'id': '2'},\n{'id': 2}], 'portals': [\n"
                "{'id': 1, 'from': 2, 'to': 1},\n{'id': 1, 'from': 1, 'to': 2}]");
    const char *out = run_cli(1, "check w.waygate").out;
    assert_contains(out, "the map id 2; only the first counts (line 3, line 5, line 6)\n");
    assert_contains(out, "the id 1 of an earlier one, and does not count (line 7, line 8)\n");
}

static void test_gates_avoided(void)
{
    write_world("'maps': [{'id': 'A'}, {'id': 'B'}, {'id': 'C'}, {'id': 'D'}], 'portals': ["
                "{'id': 1, 'from': 'A', 'to': 'C', 'level': 60, 'needs': ['key']},"
                "{'id': 2, 'from': 'A', 'to': 'B', 'cost': 4, 'level': 1},"
                "{'id': 3, 'from': 'B', 'to': 'C', 'cost': 4},"
                "{'id': 4, 'from': 'C', 'to': 'D', 'level': 2}], 'profiles': ["
                "{'name': 'a', 'level': 1}, {'name': 'c', 'level': 60, 'has': ['key']}]");
    const char *round = run_cli(0, "route w.waygate A C --profile a --json").out;
    assert_contains(round, "\"weight\": 8, ");
    assert_contains(round, "\"gates_avoided\": [1]}");
    assert_contains(run_cli(0, "route w.waygate A C --profile a").out,
                    "\nWith every gate open the route would weigh 1, but portal 1, A → C, needs "
                    "level 60, key.\n");
    assert_contains(run_cli(1, "route w.waygate A D --profile a --json").out,
                    "\"gates_avoided\": [1, 4]}");
    assert_contains(run_cli(0, "route w.waygate A B --profile a --json").out,
                    "\"gates_avoided\": []}");
    assert_contains(run_cli(0, "route w.waygate A D --profile c --json").out,
                    "\"gates_avoided\": []}");
    g_assert_null(strstr(run_cli(0, "route w.waygate A D --profile c").out, "gate"));
    g_assert_null(strstr(run_cli(0, "route w.waygate A D --json").out, "gate"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/command/misspelt-waiver", test_misspelt_waiver);
    add_test("/command/lines-of-repeated-ids", test_lines_of_repeated_ids);
    add_test("/command/gates-avoided", test_gates_avoided);
    return g_test_run();
}
