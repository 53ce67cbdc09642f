/* A session's tables, pictures and comparisons are those of the command line. */
#include "session/fixture.h"
#include "session/outputs.h"
#include "support/cli-runner.h"
#include "support/editing.h"
#include "support/scratch.h"

static const char *write_project(const char *name, const char *members)
{
    g_autofree char *json = g_strdup_printf(
        "{'waygate': 1, 'maps': [{'id': 1}, {'id': 2}], 'portals': [{'id': 1, 'from': 1, 'to': 2,"
        " 'cost': 5}, {'id': 2, 'from': 2, 'to': 1, 'level': 9}], %s}",
        members);
    g_autofree char *text = requote(json);
    return scratch_write(name, text);
}

static const char *notice;

static void notice_cb(WgDocument *document, const char *text)
{
    notice = g_intern_string(text);
}

static WgSession *open_session(const char *path)
{
    g_autoptr(WgWorld) world = load_world(path);
    g_autoptr(WgDocument) document = wg_document_new(world, path);
    notice = NULL;
    g_signal_connect(document, "notice", G_CALLBACK(notice_cb), NULL);
    return wg_session_new(document);
}

static const WgWorld *world_of(WgSession *session)
{
    return wg_document_get_world(wg_session_get_document(session));
}

/* Adds each error to a GString, as a line. */
static void note_errors_cb(GObject *session, GAsyncResult *result, gpointer lines)
{
    g_autoptr(GError) error = NULL;
    const WgOutputs *outputs = wg_session_outputs_finish(result, &error);
    if (outputs == NULL)
        g_string_append_printf(lines, "%s\n", error->message);
    for (guint i = 0; outputs != NULL && i < outputs->items->len; i++) {
        const WgOutput *output = outputs->items->pdata[i];
        if (output->error != NULL)
            g_string_append_printf(lines, "%s\n", output->error->message);
    }
}

static CliOutput run_cli_on(int status, const char *command, const char *project)
{
    g_autofree char *arguments = g_strdup_printf("%s '%s'", command, project);
    return run_cli(status, arguments);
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

static void test_tables_are_refused_alike(void)
{
    static const char *const cases[] = {
        "{'path': 'b.lua', 'profile': 'ghost'}",
        "{'path': 'b.txt'}",
        "{'path': 'absent/b.lua'}",
        "{'path': 'folder.lua'}",
        "{'path': './a.lua'}",
        "{'path': 'project.json'}",
        "{'model': 'hops'}",
    };
    scratch_path("folder.lua/any");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *exports = g_strdup_printf("'exports': [{'path': 'a.lua'}, %s]", cases[i]);
        const char *project = write_project("project.json", exports);
        g_autoptr(WgSession) session = open_session(project);
        g_autoptr(GString) errors = g_string_new(NULL);
        wg_session_export_async(session, &(WgOutputRequest){0}, note_errors_cb, errors);
        await_idle(session);
        g_assert_cmpstr(errors->str, ==, run_cli_on(2, "export", project).err);
        g_assert_false(exists("a.lua"));
        g_assert_null(notice);
    }
}

/* The maps have no places, and the route panel's profile would close the way. */
static void test_views_are_drawn_alike(void)
{
    const char *project = write_project(
        "w.waygate", "'profiles': [{'name': 'new'}], 'views': [{'name': 'bare'}, "
                     "{'name': 'lost', 'path': 'lost.svg', 'from': 1, 'to': 9}, "
                     "{'name': 'odd', 'path': 'odd/a.jpg'}, "
                     "{'name': 'way', 'path': 'a/b/way.svg', 'from': 2, 'to': 1, 'steps': true}]");
    g_autoptr(WgSession) session = open_session(project);
    g_autoptr(GString) errors = g_string_new(NULL);
    wg_routing_set_profile(wg_session_get_routing(session), "new");
    wg_session_draw_async(session, &(WgOutputRequest){0}, note_errors_cb, errors);
    await_idle(session);
    g_assert_cmpstr(notice, ==, "Saved way.svg");
    g_assert_false(exists("odd"));
    const char *drawn = content("a/b/way.svg");
    scratch_write("a/b/way.svg", "");
    g_assert_cmpstr(errors->str, ==, run_cli_on(2, "render --all", project).err);
    g_assert_cmpstr(drawn, ==, content("a/b/way.svg"));
}

static void test_a_missing_route_is_told(void)
{
    g_autoptr(WgSession) session = open_session(write_project(
        "w.waygate", "'profiles': [{'name': 'new'}], 'views': [{'name': 'way', 'path': 'way.svg', "
                     "'from': 2, 'to': 1, 'profile': 'new'}]"));
    wg_session_draw_async(session, &(WgOutputRequest){0}, NULL, NULL);
    await_idle(session);
    g_autofree char *told = g_strconcat(notice, "\n", NULL);
    assert_contains(told, run_cli(1, "render w.waygate --all").err);
}

static void test_requests_wait_their_turn(void)
{
    g_autoptr(WgSession) session = open_session(write_project("w.waygate", "'name': 'W'"));
    g_autoptr(GString) errors = g_string_new(NULL);
    g_autoptr(WgExport) export = wg_record_new(&wg_export_type);
    g_autoptr(WgView) view = wg_record_new(&wg_view_type);
    wg_text_set(&view->name, "All");
    WgOutputRequest table = {
        .settings = export, .path = (char *)scratch_path("a.lua"), .remembers = TRUE};
    WgOutputRequest picture = {
        .settings = view, .path = (char *)scratch_path("a.svg"), .remembers = TRUE};
    wg_session_export_async(session, &table, note_errors_cb, errors);
    wg_session_draw_async(session, &picture, note_errors_cb, errors);
    wg_session_export_async(session, &(WgOutputRequest){.news = "News."}, note_errors_cb, errors);
    g_autoptr(WgWorld) draft = wg_document_draft(wg_session_get_document(session));
    delete_portal(draft, 2);
    wg_document_commit(wg_session_get_document(session), draft, "Deleted");
    await_idle(session);

    g_assert_cmpstr(errors->str, ==, "");
    g_assert_cmpstr(notice, ==, "News. Exported a.lua.");
    g_assert_cmpstr(spell_record(world_of(session)->exports->records[0]), ==, "{'path': 'a.lua'}");
    g_assert_cmpstr(spell_record(world_of(session)->views->records[0]), ==,
                    "{'name': 'All', 'path': 'a.svg'}");
    g_assert_true(exists("a.svg"));
    run_cli(0, "export w.waygate a.lua --check --without-portal 2");
}

static void test_errors_stop_a_table_until_it_is_forced(void)
{
    g_autoptr(WgSession) session = open_session(
        write_project("w.waygate", "'rules': [{'to': {'map': 2}, 'max': 1}], 'name': 'W'"));
    g_autoptr(WgExport) export = wg_record_new(&wg_export_type);
    WgOutputRequest request = {
        .settings = export, .path = (char *)scratch_path("a.lua"), .remembers = TRUE};
    wg_session_export_async(session, &request, NULL, NULL);
    await_idle(session);
    g_assert_false(exists("a.lua"));
    g_assert_cmpuint(world_of(session)->exports->length, ==, 0);

    request.is_forced = TRUE;
    wg_session_export_async(session, &request, NULL, NULL);
    await_idle(session);
    run_cli(0, "export w.waygate a.lua --check");
    g_assert_cmpuint(world_of(session)->exports->length, ==, 1);
}

/* The first line of what the session finds. */
static char *summarize_changes(WgSession *session, const char *earlier)
{
    WgColouring *colouring = wg_session_get_colouring(session);
    wg_colouring_compare(colouring, earlier);
    await_idle(session);
    g_assert_nonnull(wg_colouring_get_comparison(colouring));
    g_autofree char *summary = wg_difference_summarize(wg_colouring_get_comparison(colouring));
    g_assert_nonnull(summary);
    return g_strconcat(summary, "\n", NULL);
}

static void test_each_version_has_its_own_model_and_profile(void)
{
    const char *old =
        write_project("old.waygate", "'model': 'hops', 'profiles': [{'name': 'new', 'level': 10}]");
    g_autoptr(WgSession) session =
        open_session(write_project("w.waygate", "'profiles': [{'name': 'new'}, {'name': 'x'}]"));
    wg_routing_set_profile(wg_session_get_routing(session), "new");
    g_autofree char *summary = summarize_changes(session, old);
    assert_contains(summary, "1 route lost · 1 route longer");
    assert_contains(run_cli(1, "diff old.waygate w.waygate --profile new").out, summary);

    wg_routing_set_profile(wg_session_get_routing(session), "x");
    await_idle(session);
    assert_contains(notice, "old.waygate: No profile is named “x”");
}

static void test_the_open_version_borrows_grids(void)
{
    const char *sample = scratch_copy_sample();
    run_cli(0, "convert saltmarsh.waygate walked.waygate --model walk");
    g_autoptr(WgSession) session =
        open_session(scratch_copy(scratch_path("walked.waygate"), "elsewhere/w.waygate"));
    g_autofree char *summary = summarize_changes(session, sample);
    assert_contains(run_cli(1, "diff saltmarsh.waygate elsewhere/w.waygate").out, summary);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/outputs/tables-are-refused-alike", test_tables_are_refused_alike);
    add_test("/outputs/views-are-drawn-alike", test_views_are_drawn_alike);
    add_test("/outputs/a-missing-route-is-told", test_a_missing_route_is_told);
    add_test("/outputs/requests-wait-their-turn", test_requests_wait_their_turn);
    add_test("/outputs/errors-stop-a-table-until-it-is-forced",
             test_errors_stop_a_table_until_it_is_forced);
    add_test("/comparison/each-version-has-its-own-model-and-profile",
             test_each_version_has_its_own_model_and_profile);
    add_test("/comparison/the-open-version-borrows-grids", test_the_open_version_borrows_grids);
    return g_test_run();
}
