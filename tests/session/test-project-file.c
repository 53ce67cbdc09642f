/* Saving, watching and syncing, without a window. */
#include "session/fixture.h"

#include "base/file.h"
#include "session/orphans.h"

#include <glib/gstdio.h>

#define OPEN_GRID "type octile\nheight 2\nwidth 3\nmap\n...\n...\n"
#define WALLED_GRID "type octile\nheight 2\nwidth 3\nmap\n.@.\n.@.\n"

#define iterate_until(condition) \
    while (!(condition))         \
    g_main_context_iteration(NULL, TRUE)

/* Takes `opening`. */
static WgSession *run_opening(WgOpening *opening)
{
    g_autoptr(GError) error = NULL;
    wg_opening_run(opening, &(WgProgress){0}, &error);
    g_assert_no_error(error);
    WgSession *session = wg_session_open(opening);
    wg_opening_free(opening);
    return session;
}

static WgSession *open_path(const char *path)
{
    return run_opening(wg_opening_new(path));
}

static void close_session(WgSession *session)
{
    wg_project_file_stop(wg_session_get_file(session));
    await_idle(session);
    g_object_unref(session);
}

static const WgWorld *world_of(WgSession *session)
{
    return wg_document_get_world(wg_session_get_document(session));
}

static const char *note(WgSession *session, const char *name)
{
    return text_of(wg_session_get_file(session), name);
}

static void keep_cb(GObject *source, GAsyncResult *result, gpointer kept)
{
    *(GAsyncResult **)kept = g_object_ref(result);
}

static gboolean save(WgSession *session, GError **error)
{
    g_autoptr(GAsyncResult) result = NULL;
    const char *path = NULL;
    wg_project_file_save_async(wg_session_get_file(session), keep_cb, &result);
    await_idle(session);
    return wg_project_file_save_finish(result, &path, error);
}

/* Agrees to every question. */
static WgSyncStage finish_sync(WgSession *session, GAsyncResult **result, GError **error)
{
    for (;;) {
        await_idle(session);
        g_autoptr(GAsyncResult) last = g_steal_pointer(result);
        WgSyncStage stage = wg_project_file_sync_finish(last, error)->stage;
        if (stage != WG_SYNC_ASKS_MERGE && stage != WG_SYNC_ASKS_REMOVALS)
            return stage;
        wg_project_file_consent_async(wg_session_get_file(session), last, NULL, keep_cb, result);
    }
}

static WgSession *open_as_project(const char *source)
{
    g_autoptr(WgWorld) world = load_world(source);
    const char *project = scratch_path("world.waygate");
    g_assert_true(wg_world_save(world, project, &wg_format_waygate, NULL, NULL));
    return open_path(project);
}

static void assert_holds(const char *name, const char *right)
{
    g_autofree char *text = read_text(scratch_path(name));
    g_assert_cmpstr(text, ==, right);
}

static const char *name_in(const char *file, const char *id)
{
    g_autoptr(WgWorld) world = load_world(scratch_path(file));
    return g_intern_string(wg_world_map(world, id)->name);
}

static void test_a_colleagues_grid_is_not_put_back(void)
{
    g_autoptr(GError) error = NULL;
    WgSession *session = open_path(scratch_copy_sample());
    scratch_write("saltmarsh.grids/1001.map", WALLED_GRID);
    edit_map(session, "2002", "enabled", "false");
    g_assert_false(save(session, &error));
    assert_failed(error, "1001.map: Another program has changed");
    assert_holds("saltmarsh.grids/1001.map", WALLED_GRID);

    iterate_until(note(session, "changed-note") != NULL);
    wg_project_file_keep_mine(wg_session_get_file(session));
    scratch_write("saltmarsh.grids/2001.map", WALLED_GRID);
    g_assert_false(save(session, &error));
    assert_failed(error, "2001.map: Another program has changed");
    close_session(session);
}

static void test_a_painted_grid_is_reloaded(void)
{
    WgSession *session = open_path(scratch_copy_sample());
    scratch_write("saltmarsh.grids/1001.map", WALLED_GRID);
    iterate_until(
        g_str_equal(spell_grid(wg_world_map(world_of(session), "1001")->painted), ".#./.#."));
    edit_map(session, "2002", "enabled", "false");
    g_assert_true(save(session, NULL));
    assert_holds("saltmarsh.grids/1001.map", WALLED_GRID);
    close_session(session);
}

static void note_cb(gboolean *has_happened)
{
    *has_happened = TRUE;
}

/* A look at the files comes a moment after opening, and after writing. */
static void await_look(WgSession *session)
{
    gboolean has_looked = FALSE;
    gulong id = g_signal_connect_swapped(wg_session_get_file(session), "changed",
                                         G_CALLBACK(note_cb), &has_looked);
    iterate_until(has_looked);
    g_signal_handler_disconnect(wg_session_get_file(session), id);
    await_idle(session);
}

static void test_the_route_follows_an_attached_grid(void)
{
    g_autofree char *json = requote(
        "{'waygate': 1, 'model': 'walk', 'maps': [{'id': 1, 'start': [0, 0], 'grid': 'art/1.map'},"
        "{'id': 2}], 'portals': [{'id': 1, 'from': 1, 'to': 2, 'at': [4, 0], 'land': [0, 0]}]}");
    scratch_write("art/1.map", "type octile\nheight 1\nwidth 5\nmap\n.....\n");
    WgSession *session = open_path(scratch_write("world.waygate", json));
    wg_routing_set_ends(wg_session_get_routing(session), &(WgRouteEnds){.from = "1", .to = "2"});
    await_look(session);
    const char *before = chosen_route(session);
    g_assert_nonnull(before);
    scratch_write("art/1.map", "type octile\nheight 1\nwidth 5\nmap\n.@...\n");
    iterate_until(g_strcmp0(chosen_route(session), before) != 0);
    g_assert_false(wg_document_is_modified(wg_session_get_document(session)));
    close_session(session);
}

static void test_names_beside_the_source_are_watched(void)
{
    scratch_write("maps.txt", "town.rsw#Town#\n");
    WgSession *session = open_as_project(scratch_write("portals.txt", "town 1 2 cave 3 4\n"));
    await_look(session);
    scratch_write("maps.txt", "town.rsw#City#\n");
    iterate_until(note(session, "source-note") != NULL);
    assert_contains(note(session, "source-note"), "portals.txt has 1 change");
    close_session(session);
}

#define TMX(properties)                                                                          \
    "<map orientation=\"orthogonal\" width=\"4\" height=\"4\" tilewidth=\"8\" tileheight=\"8\">" \
    "<properties>" properties "</properties></map>"

static void test_a_worlds_maps_are_watched(void)
{
    scratch_write("maps/town.tmx", TMX(""));
    WgSession *session =
        open_path(scratch_write("all.world", "{\"type\": \"world\", \"maps\": [{\"fileName\": "
                                             "\"maps/town.tmx\", \"x\": 0, \"y\": 0}]}"));
    await_look(session);
    scratch_write("maps/town.tmx", TMX("<property name=\"name\" value=\"City\"/>"));
    iterate_until(g_strcmp0(((const WgMap *)world_of(session)->maps->records[0])->name, "City") ==
                  0);
    close_session(session);
}

static void test_save_as_waits_its_turn(void)
{
    g_autoptr(GAsyncResult) result = NULL;
    WgSession *session = open_path(scratch_copy_sample());
    WgProjectFile *file = wg_session_get_file(session);
    edit_map(session, "2002", "name", "First");
    wg_project_file_save_async(file, NULL, NULL);
    wg_project_file_save_as_async(file, scratch_path("far/copy.waygate"), FALSE, NULL, NULL);
    wg_project_file_save_async(file, keep_cb, &result);
    edit_map(session, "2002", "name", "Second");
    await_idle(session);
    const char *path = NULL;
    g_assert_true(wg_project_file_save_finish(result, &path, NULL));
    g_assert_cmpstr(path, ==, scratch_path("far/copy.waygate"));
    g_assert_cmpstr(name_in("saltmarsh.waygate", "2002"), ==, "First");
    g_assert_cmpstr(name_in("far/copy.waygate", "2002"), ==, "Second");
    g_assert_false(wg_document_is_modified(wg_session_get_document(session)));
    close_session(session);
}

static void test_a_save_behind_a_failed_write_is_made(void)
{
    g_autoptr(GError) error = NULL;
    GAsyncResult *result = NULL;
    WgSession *session = open_as_project(scratch_write("MapInfo.txt", "[7 Town]\n[8 Field]\n"));
    edit_map(session, "7", "name", "City");
    g_assert_no_errno(g_remove(scratch_path("MapInfo.txt")));
    wg_project_file_write_source_async(wg_session_get_file(session), keep_cb, &result);
    g_assert_true(save(session, NULL));
    g_assert_cmpint(finish_sync(session, &result, &error), ==, WG_SYNC_UNREAD);
    assert_failed(error, "MapInfo.txt");
    g_assert_cmpstr(name_in("world.waygate", "7"), ==, "City");
    close_session(session);
}

static void test_writing_a_tiled_map_is_no_reload(void)
{
    static const char map[] =
        "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
        "<layer name='Collision' width='2' height='1'><data encoding='csv'>0,0</data></layer>"
        "<objectgroup><object id='1' type='warp' x='0' y='0' width='8' height='8'><properties>"
        "<property name='dest_map' value='town'/></properties></object></objectgroup></map>";
    GAsyncResult *result = NULL;
    WgSession *session = open_as_project(scratch_write("town.tmx", map));
    WgDocument *document = wg_session_get_document(session);
    await_look(session);
    edit_portal(session, 1, "at", "1, 0");
    wg_project_file_write_source_async(wg_session_get_file(session), keep_cb, &result);
    g_assert_cmpint(finish_sync(session, &result, NULL), ==, WG_SYNC_WRITTEN);
    await_look(session);
    g_assert_cmpstr(wg_document_get_last_change(document), ==,
                    "The source is in step with the project");

    g_autofree char *written = read_text(scratch_path("town.tmx"));
    g_autoptr(GString) walled = g_string_new(written);
    g_assert_cmpuint(g_string_replace(walled, ">0,0<", ">10,0<", 0), ==, 1);
    scratch_write("town.tmx", walled->str);
    iterate_until(g_str_has_prefix(wg_document_get_last_change(document), "Reloaded a grid"));
    close_session(session);
}

/* As the command line takes it. */
static void test_writing_takes_the_sources_ids(void)
{
    GAsyncResult *result = NULL;
    WgSession *session = open_as_project(scratch_write("doors.csv", "id,from,to,cost\n1,7,8,2\n"));
    WgDocument *document = wg_session_get_document(session);
    edit_portal(session, 1, "cost", "3");
    wg_project_file_write_source_async(wg_session_get_file(session), keep_cb, &result);
    g_assert_cmpint(finish_sync(session, &result, NULL), ==, WG_SYNC_WRITTEN);
    assert_holds("doors.csv", "id,from,to,cost\n1,7,8,3\n");

    g_autoptr(WgWorld) written = wg_document_draft(document);
    g_autoptr(WgSource) before = written->source;
    written->source = wg_record_copy(before);
    wg_text_set(&written->source->encoding, "BIG5");
    written->next_portal_id = 90;
    wg_document_set_synced(document, written);
    g_assert_true(wg_record_equal(world_of(session), written));
    undo(session);
    g_assert_cmpstr(world_of(session)->source->encoding, ==, "BIG5");
    g_assert_cmpint(world_of(session)->next_portal_id, ==, 90);
    close_session(session);
}

/* The project changes while the question is open, as it does by a reload. */
static WgSyncStage agree_after(const char *source_meanwhile)
{
    g_autoptr(GAsyncResult) asked = NULL;
    g_autoptr(GAsyncResult) result = NULL;
    WgSession *session = open_as_project(scratch_write("doors.csv", "id,from,to,cost\n1,7,8,2\n"));
    WgProjectFile *file = wg_session_get_file(session);
    scratch_write("doors.csv", "id,from,to,cost\n1,7,8,5\n");
    wg_project_file_update_async(file, keep_cb, &asked);
    await_idle(session);
    g_assert_cmpint(wg_project_file_sync_finish(asked, NULL)->stage, ==, WG_SYNC_ASKS_MERGE);

    edit_portal(session, 1, "note", "Mine");
    scratch_write("doors.csv", source_meanwhile);
    wg_project_file_consent_async(file, asked, NULL, keep_cb, &result);
    await_idle(session);
    WgSyncStage stage = wg_project_file_sync_finish(result, NULL)->stage;
    const WgPortal *portal = wg_world_portal(world_of(session), 1);
    g_assert_cmpstr(portal->note, ==, "Mine");
    g_assert_cmpint(portal->cost, ==, stage == WG_SYNC_UPDATED ? 5000 : 2000);
    close_session(session);
    return stage;
}

static void test_only_a_new_question_is_asked_again(void)
{
    g_assert_cmpint(agree_after("id,from,to,cost\n1,7,8,5\n"), ==, WG_SYNC_UPDATED);
    g_assert_cmpint(agree_after("id,from,to,cost\n1,7,8,6\n"), ==, WG_SYNC_ASKS_MERGE);
}

static void keep_notice_cb(char **kept, const char *notice)
{
    wg_text_set(kept, notice);
}

static void test_the_files_written_are_named(void)
{
    GAsyncResult *result = NULL;
    g_autofree char *notice = NULL;
    scratch_write("more.txt", "b 1 1 a 2 2\n");
    WgSession *session =
        open_as_project(scratch_write("portals.txt", "a 1 1 b 2 2\n!include more.txt\n"));
    edit_portal(session, 2, "at", "3, 3");
    g_signal_connect_swapped(wg_session_get_document(session), "notice", G_CALLBACK(keep_notice_cb),
                             &notice);
    wg_project_file_write_source_async(wg_session_get_file(session), keep_cb, &result);
    g_assert_cmpint(finish_sync(session, &result, NULL), ==, WG_SYNC_WRITTEN);
    g_assert_cmpstr(notice, ==, "Wrote more.txt.");
    close_session(session);
}

static WgSyncStage read_again(WgSession *session, const WgReadOptions *options)
{
    GAsyncResult *result = NULL;
    g_autoptr(GError) error = NULL;
    wg_project_file_read_again_async(wg_session_get_file(session), options, keep_cb, &result);
    WgSyncStage stage = finish_sync(session, &result, &error);
    g_assert_no_error(error);
    return stage;
}

static void test_other_columns_are_one_step(void)
{
    WgSession *session = open_as_project(scratch_write("doors.csv", "from,to,x1\n7,8,2.5\n"));
    edit_map(session, "7", "note", "Mine");
    g_autoptr(WgWorld) before = wg_record_ref(world_of(session));
    WgReadOptions options = {.columns = (char *[]){"cost=x1", NULL}};
    g_assert_cmpint(read_again(session, &options), ==, WG_SYNC_UPDATED);
    g_assert_cmpint(wg_world_portal(world_of(session), 1)->cost, ==, 2500);
    g_assert_cmpstr(wg_world_map(world_of(session), "7")->note, ==, "Mine");
    assert_contains(spell_record(world_of(session)->source), "cost=x1");

    read_again(session, &(WgReadOptions){0});
    g_assert_null(world_of(session)->source->columns);
    undo(session);
    undo(session);
    g_assert_true(wg_record_equal(world_of(session), before));
    close_session(session);
}

static void test_an_import_is_read_anew(void)
{
    WgSession *session = open_path(
        scratch_write("MapInfo.txt", "[7 \xAB\x43\xAB\xB0]\n[8 Field]\n7 1,1 -> 8 2,2\n"));
    assert_contains(note(session, "doubt-note"), "GB18030");
    g_assert_true(g_str_has_prefix(note(session, "doubt-note"), "MapInfo.txt:1: "));
    g_assert_nonnull(note(session, "fix-label"));
    g_assert_cmpint(read_again(session, &(WgReadOptions){.encoding = "BIG5"}), ==,
                    WG_SYNC_REPLACED);
    g_assert_cmpstr(wg_world_map(world_of(session), "7")->name, ==, "青城");
    g_assert_null(note(session, "doubt-note"));
    g_assert_false(wg_project_file_has_unsaved_work(wg_session_get_file(session)));
    close_session(session);
}

static void test_reopening_brings_back_the_view(void)
{
    const char *path = scratch_copy_sample();
    WgSession *session = open_path(path);
    wg_routing_set_ends(wg_session_get_routing(session),
                        &(WgRouteEnds){.from = "1001", .to = "3003"});
    wg_viewpoint_set_camera(wg_session_get_viewpoint(session),
                            &(WgCamera){.centre = {12, 34}, .zoom = 1.5});
    wg_viewpoint_open_drawer(wg_session_get_viewpoint(session), "problems");
    g_object_set(wg_session_get_filter(session), "hide-teleports", TRUE, NULL);
    const char *route = chosen_route(session);
    close_session(session);

    session = open_path(path);
    g_assert_cmpstr(chosen_route(session), ==, route);
    g_assert_cmpfloat(wg_viewpoint_get_camera(wg_session_get_viewpoint(session))->zoom, ==, 1.5);
    g_assert_cmpstr(text_of(wg_session_get_viewpoint(session), "drawer-page"), ==, "problems");
    g_assert_true(flag_of(wg_session_get_filter(session), "hide-teleports"));
    g_assert_false(wg_project_file_has_unsaved_work(wg_session_get_file(session)));
    close_session(session);
}

static WgSession *restore_draft(void)
{
    g_autoptr(WgOrphans) orphans = wg_orphans_new();
    wg_orphans_find(orphans);
    iterate_until(wg_job_count_running() == 0);
    assert_contains(text_of(orphans, "note"), "“青城 Town”");
    WgOpening *opening = wg_opening_new(NULL);
    opening->draft = wg_orphans_take(orphans);
    return run_opening(opening);
}

/* The draft is as the first release wrote it, but for the folder and the stamp. */
static void plant_released_draft(void)
{
    static const char *const names[] = {"origin", "draft.waygate", "draft.grids/1.map"};
    const char *project =
        scratch_write("town.waygate", "{\"waygate\": 1, \"maps\": [{\"id\": 1}]}");
    g_autofree char *folder = g_path_get_dirname(project);
    g_autofree char *stamp = wg_file_stamp(project);
    g_autoptr(GString) escaped = g_string_new(stamp);
    g_string_replace(escaped, " ", "%20", 0);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *from =
            g_build_filename(source_path("tests/data/released-draft"), names[i], NULL);
        g_autofree char *to =
            g_build_filename(g_get_user_state_dir(), "waygate/drafts/old", names[i], NULL);
        g_autofree char *parent = g_path_get_dirname(to);
        g_autofree char *kept = read_text(from);
        g_autoptr(GString) text = g_string_new(kept);
        g_string_replace(text, "STAMP", escaped->str, 0);
        g_string_replace(text, "FOLDER", g_strdelimit(folder, G_DIR_SEPARATOR_S, '/'), 0);
        g_assert_no_errno(g_mkdir_with_parents(parent, 0700));
        g_assert_true(g_file_set_contents(to, text->str, -1, NULL));
    }
}

static void test_a_released_draft_is_restored(void)
{
    plant_released_draft();
    WgSession *session = restore_draft();
    g_assert_true(wg_project_file_has_unsaved_work(wg_session_get_file(session)));
    g_assert_true(save(session, NULL));
    g_assert_cmpstr(name_in("town.waygate", "2"), ==, "Windmill");
    assert_holds("town.grids/1.map", "type octile\nheight 2\nwidth 3\nmap\n..@\n...\n");
    close_session(session);
}

static void test_a_released_draft_knows_its_project(void)
{
    g_autoptr(GError) error = NULL;
    plant_released_draft();
    scratch_write("town.waygate", "{\"waygate\": 1, \"maps\": [{\"id\": 1000}]}");
    WgSession *session = restore_draft();
    g_assert_false(save(session, &error));
    assert_failed(error, "Another program has changed");
    close_session(session);
}

/* The folder of a whole draft, or NULL. */
static const char *find_draft(void)
{
    g_autofree char *drafts = g_build_filename(g_get_user_state_dir(), "waygate", "drafts", NULL);
    g_autoptr(GDir) dir = g_dir_open(drafts, 0, NULL);
    const char *name = dir != NULL ? g_dir_read_name(dir) : NULL;
    g_autofree char *folder = g_build_filename(drafts, name, NULL);
    g_autofree char *origin = g_build_filename(folder, "origin", NULL);
    return g_file_test(origin, G_FILE_TEST_EXISTS) ? g_intern_string(folder) : NULL;
}

/* Ends the session, but leaves its draft as a crash would. */
static void crash(WgSession *session)
{
    static const char *const names[] = {"origin", "draft.waygate", "draft.grids/1001.map",
                                        "draft.grids/2001.map", "draft.grids/3001.map"};
    iterate_until(wg_job_count_running() == 0 && find_draft() != NULL);
    const char *live = find_draft();
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *from = g_build_filename(live, names[i], NULL);
        g_autofree char *to = g_build_filename(live, "..", "left", names[i], NULL);
        scratch_copy(from, to);
    }
    close_session(session);
}

static void test_a_draft_keeps_the_route_and_the_grids_stamps(void)
{
    g_autoptr(GError) error = NULL;
    WgSession *lost = open_path(scratch_copy_sample());
    edit_world(lost, "name", "青城 Town");
    wg_routing_set_ends(wg_session_get_routing(lost), &(WgRouteEnds){.from = "1001", .to = "3003"});
    const char *route = chosen_route(lost);
    g_assert_nonnull(route);
    crash(lost);
    scratch_write("saltmarsh.grids/1001.map", OPEN_GRID);

    WgSession *session = restore_draft();
    g_assert_cmpstr(chosen_route(session), ==, route);
    g_assert_false(save(session, &error));
    assert_failed(error, "1001.map: Another program has changed");
    close_session(session);
    g_assert_null(find_draft());
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/project-file/a-colleagues-grid-is-not-put-back",
             test_a_colleagues_grid_is_not_put_back);
    add_test("/project-file/writing-a-tiled-map-is-no-reload",
             test_writing_a_tiled_map_is_no_reload);
    add_test("/project-file/a-painted-grid-is-reloaded", test_a_painted_grid_is_reloaded);
    add_test("/project-file/the-route-follows-an-attached-grid",
             test_the_route_follows_an_attached_grid);
    add_test("/project-file/names-beside-the-source-are-watched",
             test_names_beside_the_source_are_watched);
    add_test("/project-file/a-worlds-maps-are-watched", test_a_worlds_maps_are_watched);
    add_test("/project-file/save-as-waits-its-turn", test_save_as_waits_its_turn);
    add_test("/project-file/a-save-behind-a-failed-write-is-made",
             test_a_save_behind_a_failed_write_is_made);
    add_test("/project-file/writing-takes-the-sources-ids", test_writing_takes_the_sources_ids);
    add_test("/project-file/the-files-written-are-named", test_the_files_written_are_named);
    add_test("/project-file/other-columns-are-one-step", test_other_columns_are_one_step);
    add_test("/project-file/an-import-is-read-anew", test_an_import_is_read_anew);
    add_test("/project-file/reopening-brings-back-the-view", test_reopening_brings_back_the_view);
    add_test("/project-file/a-released-draft-is-restored", test_a_released_draft_is_restored);
    add_test("/project-file/a-released-draft-knows-its-project",
             test_a_released_draft_knows_its_project);
    add_test("/project-file/a-draft-keeps-the-route-and-the-grids-stamps",
             test_a_draft_keeps_the_route_and_the_grids_stamps);
    add_test("/project-file/only-a-new-question-is-asked-again",
             test_only_a_new_question_is_asked_again);
    return g_test_run();
}
