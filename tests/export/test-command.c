/* waygate-cli export, as a process. */
#include "support/cli-runner.h"
#include "support/scratch.h"

static const char *write_project(const char *name, const char *members)
{
    g_autofree char *json = g_strdup_printf(
        "{'waygate': 1, 'maps': [{'id': 1}, {'id': 2}], 'profiles': [{'name': 'newcomer'}],"
        " 'portals': [{'id': 1, 'from': 1, 'to': 2}, {'id': 2, 'from': 2, 'to': 1, 'level': 9}]%s}",
        members);
    g_autofree char *text = requote(json);
    return scratch_write(name, text);
}

static const char *content(const char *name)
{
    g_autofree char *text = read_text(scratch_path(name));
    return g_intern_string(text);
}

static gboolean exists(const char *name)
{
    return g_file_test(scratch_path(name), G_FILE_TEST_EXISTS);
}

static void test_one_file(void)
{
    write_project("w.waygate", "");
    const char *project = content("w.waygate");
    assert_contains(run_cli(0, "export w.waygate a.json").out, "a.json: written, ");
    assert_contains(content("a.json"), "{\"id\": 2, \"x\": null, \"y\": null, \"from\": 1");
    g_assert_cmpstr(run_cli(0, "export w.waygate a.json --force").out, ==, "a.json: up to date\n");
    g_assert_cmpstr(content("w.waygate"), ==, project);

    run_cli_in_locale("C", 0, "export w.waygate B.JSON");
    g_assert_cmpstr(content("B.JSON"), ==, content("a.json"));

    assert_contains(
        run_cli(0, "export w.waygate a.json --model hops --profile newcomer --json").out,
        "{\"exports\": [{\"output\": \"a.json\", \"model\": \"hops\", \"profile\": "
        "\"newcomer\", \"bytes\": ");
    g_assert_null(strstr(content("a.json"), "{\"id\": 2, \"x\""));
}

static void test_check(void)
{
    write_project("w.waygate", "");
    g_assert_cmpstr(run_cli(1, "export w.waygate a.lua --check").out, ==, "a.lua: missing\n");
    g_assert_false(exists("a.lua"));
    run_cli(0, "export w.waygate a.lua");
    const char *table = content("a.lua");
    assert_contains(run_cli(0, "export w.waygate a.lua --check --json").out,
                    "\"status\": \"current\"");
    g_assert_cmpstr(run_cli(1, "export w.waygate a.lua --check --without-portal 1").out, ==,
                    "a.lua: stale\n");
    g_assert_cmpstr(content("a.lua"), ==, table);
}

static void test_remember_and_repeat(void)
{
    const char *path = write_project("design/w.waygate", "");
    scratch_path("game/any");
    assert_contains(run_cli(2, "export design/w.waygate").err, "there are no exports to repeat");
    run_cli(0, "export design/w.waygate game/a.ts --remember --model start");
    run_cli(0, "export design/w.waygate game/b.cs --remember --home 2");
    run_cli(0, "export design/w.waygate game/../game/a.ts --remember --model hops "
               "--profile newcomer");

    g_autoptr(WgWorld) world = load_world(path);
    const WgExport *first = wg_list_find(world->exports, "../game/a.ts");
    const WgExport *second = wg_list_find(world->exports, "../game/b.cs");
    g_assert_cmpuint(world->exports->length, ==, 2);
    g_assert_cmpint(first->model, ==, WG_MODEL_HOPS);
    g_assert_cmpstr(first->profile, ==, "newcomer");
    g_assert_cmpint(second->model, ==, WG_UNSET);
    g_assert_cmpint(world->model, ==, WG_MODEL_COST);
    g_assert_null(world->home);

    const char *table = content("game/a.ts");
    run_cli(0, "export design/w.waygate --check");
    scratch_write("game/a.ts", "edited");
    g_assert_cmpstr(run_cli(1, "export design/w.waygate --check").out, ==,
                    "game/a.ts: stale\ngame/b.cs: up to date\n");
    run_cli(0, "export design/w.waygate");
    g_assert_cmpstr(content("game/a.ts"), ==, table);
}

static void test_one_bad_export_stops_all(void)
{
    static const char *const cases[][2] = {
        {"{'path': 'b.lua', 'profile': 'ghost'}", "the profile “ghost”"},
        {"{'path': 'b.txt'}", "b.txt: the name of a route table must end in one of .json, .lua"},
        {"{'path': 'absent/b.lua'}", "its folder does not exist"},
        {"{'path': 'folder.lua'}", "not a plain file"},
        {"{'path': './a.lua'}", "two exports write this file"},
        {"{'model': 'hops'}", "An export has no path"},
    };
    scratch_path("folder.lua/any");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *exports =
            g_strdup_printf(", 'exports': [{'path': 'a.lua'}, %s]", cases[i][0]);
        write_project("w.waygate", exports);
        assert_contains(run_cli(2, "export w.waygate").err, cases[i][1]);
        g_assert_false(exists("a.lua"));
    }
}

#define RULE ", 'rules': [{'name': 'Home', 'to': {'map': 1}}]"

static void test_errors_stop_an_export(void)
{
    const char *config = "{\"MapConfig\": {\"1\": {\"jumpmap\": [[1, 2, 8], [3, 4, 9]]}}}";
    scratch_write("config.json", config);
    CliOutput refusal = run_cli(1, "export config.json a.lua");
    assert_contains(refusal.err, "there is no map 8\nerror: dangling: Portal 2");
    assert_contains(refusal.err, "a.lua: the world has 2 errors");
    g_assert_cmpstr(refusal.out, ==, "");
    assert_contains(run_cli(1, "export config.json a.lua --json").out,
                    "{\"exports\": [], \"errors\": [{\"code\": \"dangling\"");
    g_assert_false(exists("a.lua"));

    assert_contains(run_cli(0, "export config.json a.lua --force").out, "a.lua: written");
    g_assert_cmpstr(run_cli(0, "export config.json a.lua --check").err, ==, "");
}

static void test_errors_follow_each_export(void)
{
    write_project("w.waygate", RULE);
    const char *project = content("w.waygate");
    assert_contains(run_cli(1, "export w.waygate b.lua --profile newcomer --remember").err,
                    "error: rule: “Home”");
    g_assert_cmpstr(content("w.waygate"), ==, project);

    write_project("w.waygate", RULE
                  ", 'exports': [{'path': 'a.lua'}, {'path': 'b.lua', 'profile': 'newcomer'}]");
    assert_contains(run_cli(1, "export w.waygate").err, "b.lua: the world has 1 error,");
    g_assert_false(exists("a.lua"));
    g_assert_false(exists("b.lua"));
    run_cli(0, "export w.waygate a.lua");
}

/* The newcomer is still trapped in map 2, which is a warning. */
static void test_waived_errors_and_warnings_do_not_stop_it(void)
{
    write_project("w.waygate",
                  RULE ", 'waivers': [{'code': 'rule', 'subject': 'Home', 'reason': 'Meant'}]");
    assert_contains(run_cli(0, "check w.waygate --profile newcomer").out, "warning: trap");
    assert_contains(run_cli(0, "export w.waygate a.lua --profile newcomer").out, "a.lua: written");
}

static void test_inputs_are_safe(void)
{
    const char *config = "{\"MapConfig\": {\"1\": {\"jumpmap\": [[1, 2, 2]]}, \"2\": {}}}";
    scratch_write("config.json", config);
    write_project("project.json", "");
    const char *project = content("project.json");
    run_cli(0, "convert config.json w.waygate");
    assert_contains(run_cli(2, "export config.json ./config.json").err, "is read from this file");
    assert_contains(run_cli(2, "export w.waygate config.json --force").err,
                    "is read from this file");
    assert_contains(run_cli(2, "export project.json project.json").err, "is read from this file");
    assert_contains(run_cli(2, "export config.json a.lua --remember").err, "only a project");
    g_assert_cmpstr(content("config.json"), ==, config);
    g_assert_cmpstr(content("project.json"), ==, project);
    g_assert_false(exists("a.lua"));
}

static void test_usage(void)
{
    write_project("w.waygate", ", 'exports': [{'path': 'a.lua'}]");
    assert_contains(run_cli(0, "export --help").out, "waygate-cli export world.waygate --check");
    assert_contains(run_cli(2, "export").err, "Expected FILE [OUT]");
    assert_contains(run_cli(2, "export w.waygate a.lua b.lua").err, "Expected FILE [OUT]");
    assert_contains(run_cli(2, "export w.waygate --model hops").err, "need OUT");
    assert_contains(run_cli(2, "export w.waygate --remember").err, "need OUT");
    assert_contains(run_cli(2, "export w.waygate a.lua --remember --check").err, "cannot go with");
    assert_contains(run_cli(2, "export w.waygate a.lua --remember --without-map 1").err,
                    "cannot go with");
    g_assert_false(exists("a.lua"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/export-command/one-file", test_one_file);
    add_test("/export-command/check", test_check);
    add_test("/export-command/remember-and-repeat", test_remember_and_repeat);
    add_test("/export-command/one-bad-export-stops-all", test_one_bad_export_stops_all);
    add_test("/export-command/errors-stop-an-export", test_errors_stop_an_export);
    add_test("/export-command/errors-follow-each-export", test_errors_follow_each_export);
    add_test("/export-command/waived-errors-and-warnings",
             test_waived_errors_and_warnings_do_not_stop_it);
    add_test("/export-command/inputs-are-safe", test_inputs_are_safe);
    add_test("/export-command/usage", test_usage);
    return g_test_run();
}
