/* The built waygate-cli, as scripts see it. */
#include "support/cli-runner.h"
#include "support/scratch.h"

#define TABLE "{'7': {'mapid': 7, 'jumpmap': [[1, 2, 8]]}, // town\n'8': {'mapid': 8}}"

static void write_json(const char *name, const char *json)
{
    g_autofree char *text = requote(json);
    scratch_write(name, text);
}

static void write_world(const char *name)
{
    write_json(name,
               "{'waygate': 1, 'profiles': [{'name': 'newcomer'}], 'maps': ["
               "{'id': 1, 'name': 'Harbour', 'start': [0, 0]}, {'id': 2, 'name': 'Inn'},"
               "{'id': '=a,b', 'name': '盐洞'}, {'id': 4, 'name': 'Inn', 'enabled': false}],"
               "'portals': [{'id': 1, 'from': 1, 'at': [3, 0], 'to': 2, 'land': [0, 0]},"
               "{'id': 2, 'from': 2, 'at': [0, 4], 'to': '=a,b', 'land': [1, 1], 'cost': 2.5},"
               "{'id': 3, 'from': 1, 'at': [20, 0], 'to': '=a,b', 'cost': 3, 'level': 9},"
               "{'id': 4, 'from': 1, 'to': 'missing'}]}");
}

static void assert_prints(int status, const char *arguments, const char *json)
{
    g_autofree char *right = requote(json);
    CliOutput output = run_cli(status, arguments);
    g_assert_cmpstr(output.out, ==, right);
    g_assert_cmpstr(output.err, ==, "");
}

static void assert_refused(int status, const char *arguments, const char *message)
{
    CliOutput output = run_cli(status, arguments);
    g_assert_cmpstr(output.out, ==, "");
    assert_contains(output.err, message);
}

static void assert_holds(const char *name, const char *json)
{
    g_autofree char *text = read_text(scratch_path(name));
    g_assert_cmpstr(g_strdelimit(text, "\"", '\''), ==, json);
}

static void test_info(void)
{
    write_world("w");
    assert_prints(0, "info w --json",
                  "{'maps': 4, 'portals': 4, 'reachable_pairs': 3, 'longest_weight': 3, "
                  "'mean_weight': 2.167}\n");
    assert_contains(run_cli(0, "info w --home 2 --model hops").out, "Home: Inn (2)\nModel: hops\n");
}

static void test_route(void)
{
    write_world("w");
    assert_prints(0, "route w Harbour 盐洞 --json",
                  "{'from': 1, 'to': '=a,b', 'reachable': true, 'weight': 3, 'hops': 1, 'steps': "
                  "[{'portal': 3, 'from': 1, 'at': [20, 0], 'to': '=a,b', 'land': null, "
                  "'weight': 3}]}\n");
    assert_prints(1, "route w 2 1 --json",
                  "{'from': 2, 'to': 1, 'reachable': false, 'weight': null, 'hops': null, "
                  "'steps': [], 'why': 'No open portal leads into Harbour (1). A return portal "
                  "for Harbour (1) → Inn (2) at 3, 0 would join them.'}\n");
    assert_prints(0, "route w 1 2",
                  "Harbour (1) → Inn (2): weight 1 under cost, 1 portal\n"
                  "  1. Harbour (1) → Inn (2) by portal 1 at 3,0: 1\n");
    assert_contains(run_cli(1, "route w 1 4").out, "disabled");
}

static void test_route_options(void)
{
    static const char *const cases[][2] = {
        {"--model hops", "\"weight\": 1, \"hops\": 1"},
        {"--profile newcomer", "\"weight\": 3.5, \"hops\": 2"},
        {"--without-portal 3", "\"weight\": 3.5, \"hops\": 2"},
        {"--model start", "\"weight\": 6.5, \"hops\": 2"},
        {"--model walk", "\"weight\": 10.5, \"hops\": 2"},
        {"--model walk --without-map 2", "\"weight\": 23, \"hops\": 1"},
        {"--model walk --at 19,0", "\"weight\": 4, \"hops\": 1"},
        {"--model walk --at -1,0 --to-at 2,2", "\"weight\": 12.914, \"hops\": 2"},
    };
    write_world("w");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *arguments = g_strconcat("route w 1 盐洞 --json ", cases[i][0], NULL);
        assert_contains(run_cli(0, arguments).out, cases[i][1]);
    }
    run_cli(1, "route w 1 盐洞 --without-portal 3 --without-portal 2");
    assert_contains(run_cli(0, "route w 1 2 --at 1,1").err, "only with --model walk");
}

static void test_a_closed_group_is_mentioned(void)
{
    scratch_write("portals.txt", "west 1 1 hub 5 5 c r0 [^Exit]\nhub 4 4 east 2 2 [Exit]\n");
    assert_contains(run_cli(0, "route portals.txt west east --json").err, "the group “Exit”");
    g_assert_null(strstr(run_cli(0, "route portals.txt hub east").err, "This route"));
}

static void test_walls_and_missing_grids_are_mentioned(void)
{
    write_json("w",
               "{'waygate': 1, 'maps': [{'id': 1, 'start': [0, 0], 'grid': 'g.map'}, {'id': 2}],"
               "'portals': [{'id': 1, 'from': 1, 'at': [2, 0], 'to': 2}]}");
    CliOutput output = run_cli(0, "route w 1 2 --model walk --json");
    assert_contains(output.out, "\"weight\": 3,");
    assert_contains(output.err, "open ground");

    scratch_write("g.map", "type octile\nheight 1\nwidth 3\nmap\n.@.\n");
    assert_contains(run_cli(0, "route w 1 2").err, "cannot be walked");
    run_cli(1, "route w 1 2 --model walk");
}

static void test_table(void)
{
    const char *csv = "from,to,weight,hops,portal,next_map\n"
                      "1,2,1,1,1,2\n"
                      "1,\"'=a,b\",3.5,2,1,2\n"
                      "2,\"'=a,b\",2.5,1,2,\"'=a,b\"\n";
    write_world("w");
    CliOutput dijkstra = run_cli(0, "table w --profile newcomer --algorithm dijkstra");
    CliOutput floyd = run_cli(0, "table w --profile newcomer --algorithm floyd-warshall");
    g_assert_cmpstr(dijkstra.out, ==, csv);
    g_assert_cmpstr(floyd.out, ==, csv);
    assert_prints(0, "table w --json --without-map 盐洞",
                  "{'routes': [\n{'from': 1, 'to': 2, 'weight': 1, 'hops': 1, 'portal': 1, "
                  "'next_map': 2}\n]}\n");
}

static void move_portal(const char *from, const char *to)
{
    g_autofree char *text = read_text(scratch_path("p.waygate"));
    g_autoptr(GString) project = g_string_new(text);
    g_assert_cmpuint(g_string_replace(project, from, to, 1), ==, 1);
    scratch_write("p.waygate", project->str);
}

static void test_convert_and_update(void)
{
    write_json("m.json", TABLE);
    assert_prints(0, "convert m.json p.waygate --json", "{'output': 'p.waygate'}\n");
    assert_prints(0, "convert p.waygate m.json --update", "");
    assert_holds("m.json", TABLE);

    move_portal("[1, 2]", "[3, 2]");
    run_cli(0, "convert p.waygate m.json --update");
    move_portal("[3, 2]", "[4, 2]");
    run_cli(0, "convert p.waygate m.json --update");
    assert_holds("m.json",
                 "{'7': {'mapid': 7, 'jumpmap': [[4, 2, 8]]}, // town\n'8': {'mapid': 8}}");

    run_cli(0, "convert p.waygate new.txt --to mapconfig");
    assert_holds("new.txt", "{\n'MapConfig': {\n  '7': {'mapid': 7, 'jumpmap': [[4, 2, 8]]},\n"
                            "  '8': {'mapid': 8}\n}\n}\n");
}

static void test_a_broken_file_overwrites_nothing(void)
{
    write_json("broken.json", "{'MapConfig': {\n'7': {'mapid': 7}\n'8': {}}}");
    scratch_write("out.waygate", "precious");
    CliOutput output = run_cli(2, "convert broken.json out.waygate");
    g_assert_cmpstr(output.out, ==, "");
    g_assert_cmpstr(output.err, ==, "broken.json:3: expected “,” or “}”, but found “\"”\n");
    assert_holds("out.waygate", "precious");
}

static void test_warnings_stay_out_of_the_result(void)
{
    scratch_write("portals.txt", "a 1 2 b 3 4\ntypo\n");
    CliOutput output = run_cli(0, "info portals.txt --json");
    g_assert_true(g_str_has_prefix(output.out, "{\"maps\": 2, \"portals\": 1,"));
    g_assert_true(g_str_has_prefix(output.err, "portals.txt:2: "));
}

static void test_bad_usage(void)
{
    static const char *const cases[][2] = {
        {"", "Usage:"},
        {"fly w", "“fly” is not a command"},
        {"route w 1", "Expected FILE FROM TO"},
        {"info w --at 1,2", "--at"},
        {"info gone", "gone: cannot be read"},
        {"info w --model fast", "one of hops, cost, start, walk"},
        {"info w --from xml", "“xml” is not a format"},
        {"info w --encoding none", "“none” is not a known text encoding"},
        {"info w --profile hero", "The world has: newcomer"},
        {"info w --without-portal 9", "No portal has the id “9”"},
        {"info w --without-map 9", "No map has the id or name “9”"},
        {"route w Harbor 2", "Did you mean Harbour (1)?"},
        {"route w 1 Inn", "their ids: 2, 4"},
        {"route w 1 2 --model walk --at here", "two whole numbers"},
        {"table w --algorithm guess", "--algorithm must be"},
        {"convert w out.xyz", "give --to"},
        {"convert w out.json", "portal 4 (1 → missing): it has no cell"},
        {"convert w nowhere/out.waygate", "nowhere/out.waygate: cannot be written"},
    };
    write_world("w");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(2, cases[i][0], cases[i][1]);
}

static void test_help_has_examples(void)
{
    static const char *const commands[] = {"info", "route", "table", "convert"};
    const char *overview = run_cli(0, "--help").out;
    g_assert_true(g_str_has_suffix(overview, "\n"));
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *arguments = g_strconcat(commands[i], " --help", NULL);
        g_autofree char *example = g_strconcat("Examples:\n  waygate-cli ", commands[i], NULL);
        const char *help = run_cli(0, arguments).out;
        assert_contains(help, example);
        assert_contains(overview, strchr(example, '\n'));
        g_assert_true(g_str_has_suffix(help, "\n"));
    }
}

static void test_chinese_paths_in_any_locale(void)
{
    static const char *const locales[] = {"C.UTF-8", "C"};
    write_json("配置 表/地图.json", "{'7': {'name': '盐洞', 'jumpmap': [[1, 2, 8]]}, '8': {}}");
    for (gsize i = 0; i < G_N_ELEMENTS(locales); i++) {
        run_cli_in_locale(locales[i], 0, "convert '配置 表/地图.json' 世界.waygate");
        run_cli_in_locale(locales[i], 0, "convert 世界.waygate '配置 表/地图.json' --update");
        assert_contains(run_cli_in_locale(locales[i], 0, "route 世界.waygate 盐洞 8").out,
                        "盐洞 (7) → 8");
        assert_contains(run_cli_in_locale(locales[i], 2, "info 没有.json").err, "没有.json: ");
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/commands/info", test_info);
    add_test("/commands/route", test_route);
    add_test("/commands/route-options", test_route_options);
    add_test("/commands/walls-and-missing-grids-are-mentioned",
             test_walls_and_missing_grids_are_mentioned);
    add_test("/commands/table", test_table);
    add_test("/commands/convert-and-update", test_convert_and_update);
    add_test("/commands/a-broken-file-overwrites-nothing", test_a_broken_file_overwrites_nothing);
    add_test("/commands/warnings-stay-out-of-the-result", test_warnings_stay_out_of_the_result);
    add_test("/commands/bad-usage", test_bad_usage);
    add_test("/commands/help-has-examples", test_help_has_examples);
    add_test("/commands/chinese-paths-in-any-locale", test_chinese_paths_in_any_locale);
    add_test("/cli/a-closed-group-is-mentioned", test_a_closed_group_is_mentioned);
    return g_test_run();
}
