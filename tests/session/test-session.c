/* What the session's parts do together: following ids, notifying, and going away. */
#include "session/fixture.h"

static void test_viewpoint_follows_its_map(void)
{
    g_autoptr(WgSession) session = open_town();
    WgViewpoint *viewpoint = wg_session_get_viewpoint(session);
    wg_viewpoint_look_inside(viewpoint, "2");
    edit_map(session, "2", "id", "road");
    g_assert_cmpstr(text_of(viewpoint, "inside"), ==, "road");
    undo(session);
    g_assert_cmpstr(text_of(viewpoint, "inside"), ==, "2");
    remove_map(session, "2");
    g_assert_false(flag_of(viewpoint, "is-inside"));
    undo(session);
    g_assert_false(flag_of(viewpoint, "is-inside"));
    await_idle(session);
}

static void test_filter_follows_its_map(void)
{
    g_autoptr(WgSession) session = open_town();
    WgViewFilter *filter = wg_session_get_filter(session);
    wg_view_filter_show_around(filter, "2", 1);
    edit_map(session, "2", "id", "road");
    g_assert_cmpstr(wg_view_filter_get(filter)->around, ==, "road");

    /* It waits for an undo, and does not take up the map that moves into its place. */
    remove_map(session, "road");
    g_assert_cmpstr(wg_view_filter_get(filter)->around, ==, "road");
    undo(session);
    undo(session);
    g_assert_cmpstr(wg_view_filter_get(filter)->around, ==, "2");
    await_idle(session);
}

static void notify_cb(GString *names, GParamSpec *spec)
{
    g_string_append_printf(names, "%s ", spec->name);
}

static void test_notifies_only_of_changes(void)
{
    g_autoptr(GString) names = g_string_new("");
    g_autoptr(WgSession) session = open_town();
    edit_portal(session, 5, "cost", "8");
    gpointer parts[] = {wg_session_get_document(session), wg_session_get_routing(session),
                        wg_session_get_route_report(session), wg_session_get_viewpoint(session)};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        g_signal_connect_swapped(parts[i], "notify", G_CALLBACK(notify_cb), names);

    edit_portal(session, 5, "cost", "9");
    g_object_set(wg_session_get_viewpoint(session), "shows-minimap", TRUE, NULL);
    await_idle(session);
    g_assert_cmpstr(names->str, ==, "");
    edit_portal(session, 3, "cost", "1");
    g_object_set(wg_session_get_viewpoint(session), "shows-minimap", FALSE, NULL);
    await_idle(session);
    g_assert_cmpstr(names->str, ==, "weight shows-minimap ");
}

static void count_down(gpointer count, GObject *gone)
{
    (*(guint *)count)--;
}

static void test_dropped_with_jobs_running(void)
{
    static const WgJobKind endless = {.work = work_until_cancelled, .free_data = g_free};
    WgSession *session = open_town();
    guint n_parts = 0;
    g_autofree GParamSpec **parts =
        g_object_class_list_properties(G_OBJECT_GET_CLASS(session), &n_parts);
    guint n_alive = n_parts + 1;
    g_object_weak_ref(G_OBJECT(session), count_down, &n_alive);
    for (guint i = 0; i < n_parts; i++) {
        g_autoptr(GObject) part = NULL;
        g_object_get(session, parts[i]->name, &part, NULL);
        g_object_weak_ref(part, count_down, &n_alive);
    }
    edit_world(session, "model", "walk");
    wg_nearest_ask(wg_session_get_nearest(session), "bank", FALSE);
    wg_session_start_job(session, &endless, NULL);
    g_assert_cmpuint(wg_job_count_running(), >=, 4);

    g_object_unref(session);
    g_assert_cmpuint(n_alive, ==, 0);
    while (wg_job_count_running() > 0)
        g_main_context_iteration(NULL, TRUE);
}

static void note_cb(WgDocument *document, const char *text, gboolean can_undo, gpointer lines)
{
    g_string_append_printf(lines, "%s\n", text);
}

static void test_an_edit_that_the_game_would_misread_is_said_at_once(void)
{
    g_autoptr(GString) said = g_string_new(NULL);
    g_autoptr(WgWorld) world = load_world(scratch_write("portals.txt", "a 1 1 b 2 2\n"));
    g_autoptr(WgDocument) document = wg_document_new(world, scratch_path("w.waygate"));
    g_autoptr(WgSession) session = wg_session_new(document);
    g_signal_connect(document, "notice", G_CALLBACK(note_cb), said);
    edit_portal(session, 1, "at", "999, 1");
    g_assert_cmpstr(said->str, ==, "");
    edit_portal(session, 1, "at", "1000, 1");
    assert_contains(said->str, "The source cannot hold portal 1 (a → b): OpenKore reads only");
    g_string_truncate(said, 0);
    edit_portal(session, 1, "at", "1001, 1");
    g_assert_cmpstr(said->str, ==, "");
    await_idle(session);
}

static void test_a_deletion_and_its_misfit_are_one_notice(void)
{
    g_autoptr(GString) said = g_string_new(NULL);
    scratch_copy(source_path("tests/data/samples/rooms.ldtk"), "rooms.ldtk");
    g_autoptr(WgWorld) world = load_world(scratch_path("rooms.ldtk"));
    g_autoptr(WgDocument) document = wg_document_new(world, scratch_path("w.waygate"));
    g_signal_connect(document, "notice", G_CALLBACK(note_cb), said);
    g_autoptr(WgWorld) draft = wg_document_draft(document);
    g_autoptr(WgSelection) crypt = wg_selection_new();
    wg_selection_set_map(crypt, "Crypt", TRUE);
    wg_edit_delete(draft, crypt);
    wg_document_commit_and_tell(document, draft, "Deleted");
    g_assert_true(g_str_has_prefix(said->str, "Deleted\nThe source cannot hold map Crypt"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/session/viewpoint-follows-its-map", test_viewpoint_follows_its_map);
    add_test("/session/filter-follows-its-map", test_filter_follows_its_map);
    add_test("/session/notifies-only-of-changes", test_notifies_only_of_changes);
    add_test("/session/dropped-with-jobs-running", test_dropped_with_jobs_running);
    add_test("/session/a-misread-edit-is-said-at-once",
             test_an_edit_that_the_game_would_misread_is_said_at_once);
    add_test("/session/a-deletion-and-its-misfit", test_a_deletion_and_its_misfit_are_one_notice);
    return g_test_run();
}
