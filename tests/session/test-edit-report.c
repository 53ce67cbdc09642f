/* The status line and the Changes page blame an edit only for what it did. */
#include "session/fixture.h"

static const char *report(WgSession *session, const char *property)
{
    await_idle(session);
    return text_of(wg_session_get_edit_report(session), property);
}

/* The heading of the Changes page. */
static const char *cause(WgSession *session)
{
    const char *heading = NULL;
    await_idle(session);
    const WgDifference *impact = wg_analyzer_get_impact(wg_session_get_analyzer(session), &heading);
    g_assert_true((impact == NULL) == (heading == NULL));
    return heading;
}

static WgSession *open_edited(const char *profile)
{
    WgSession *session = open_town();
    wg_routing_set_profile(wg_session_get_routing(session), profile);
    edit_portal(session, 3, "cost", "1");
    g_assert_cmpstr(report(session, "text"), ==, "Edited: the route now weighs 1, not 3");
    assert_contains(report(session, "impact"), "shorter");
    g_assert_cmpstr(cause(session), ==, "Edited");
    return session;
}

static void test_effects(void)
{
    g_autoptr(WgSession) session = open_edited(NULL);
    g_assert_false(flag_of(wg_session_get_edit_report(session), "harmful"));
    edit_map(session, "3", "enabled", "false");
    g_assert_cmpstr(report(session, "text"), ==, "Edited: the route is lost; it weighed 1");
    undo(session);
    g_assert_cmpstr(report(session, "text"), ==,
                    "Undone: Edited: there is now a route, of weight 1");
    edit_portal(session, 5, "enabled", "false");
    assert_contains(report(session, "impact"), "lost");
    g_assert_true(flag_of(wg_session_get_edit_report(session), "harmful"));

    /* It has the same description as the edit whose impact still stands. */
    edit_world(session, "name", "Realm");
    g_assert_cmpstr(report(session, "text"), ==, "Edited");
    g_assert_null(report(session, "impact"));
}

static void test_choosing_a_profile(void)
{
    const char *const choices[][2] = {{NULL, "novice"}, {"hero", "novice"}, {"hero", NULL}};
    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++) {
        g_autoptr(WgSession) session = open_edited(choices[i][0]);
        wg_routing_set_profile(wg_session_get_routing(session), choices[i][1]);
        g_assert_null(report(session, "text"));
        g_assert_null(report(session, "impact"));
        g_assert_null(cause(session));
    }
}

static void test_choosing_ends(void)
{
    const WgRouteEnds choices[] = {{.from = "1", .to = "2"},
                                   {.from = "1", .to = "3", .at = WG_POINT(1, 1)},
                                   {.from = "1", .to = "3", .to_at = WG_POINT(1, 1)}};
    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++) {
        g_autoptr(WgSession) session = open_edited(NULL);
        wg_routing_set_to(wg_session_get_routing(session), "3", WG_NOWHERE);
        g_assert_nonnull(report(session, "text"));

        wg_routing_set_ends(wg_session_get_routing(session), &choices[i]);
        g_assert_null(report(session, "text"));
        g_assert_null(report(session, "impact"));
        g_assert_cmpstr(cause(session), ==, "Edited");

        edit_map(session, "4", "name", "Reef");
        g_assert_cmpstr(report(session, "text"), ==, "Edited");
    }
}

static void test_sync_and_save_are_no_edits(void)
{
    g_autoptr(WgSession) session = open_edited(NULL);
    WgDocument *document = wg_session_get_document(session);
    g_autoptr(WgSynced) synced = wg_synced_new(wg_document_get_world(document));
    g_autoptr(WgWorld) in_step = wg_document_draft(document);
    wg_edit_set_synced(in_step, synced);
    wg_document_set_synced(document, in_step);
    g_assert_cmpstr(report(session, "text"), ==, "The source is in step with the project");
    g_assert_null(report(session, "impact"));
    g_assert_null(cause(session));

    /* The save rewrites the grid's path, and comes while a slow search is still running. */
    edit_map(session, "4", "grid", "isle.map");
    edit_portal(session, 4, "enabled", "false");
    edit_world(session, "model", "walk");
    await_idle(session);
    edit_portal(session, 3, "cost", "2");
    wg_document_rebase(document, scratch_path("elsewhere"));
    g_assert_cmpstr(report(session, "text"), ==, "Saved the project");
    g_assert_null(report(session, "impact"));
    g_assert_null(cause(session));
}

static void test_edit_during_a_search(void)
{
    g_autoptr(WgSession) session = open_town();
    edit_world(session, "model", "walk");
    await_idle(session);
    edit_portal(session, 3, "cost", "1");
    edit_map(session, "4", "name", "Reef");
    g_assert_cmpstr(report(session, "text"), ==, "Edited");
    edit_portal(session, 3, "cost", "2");
    g_assert_cmpstr(report(session, "text"), ==, "Edited: the route now weighs 2, not 1");
}

static void test_gesture_is_one_edit(void)
{
    g_autoptr(WgSession) session = open_town();
    WgDocument *document = wg_session_get_document(session);
    for (WgWeight cost = 2; cost > 0; cost--) {
        g_autoptr(WgWorld) draft = wg_document_draft(document);
        wg_edit_portal(draft, 3)->cost = cost * WG_WEIGHT_ONE;
        wg_document_commit_gesture(document, draft, "Dragged", "drag");
    }
    g_assert_cmpstr(report(session, "text"), ==, "Dragged: the route now weighs 1, not 3");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/edit-report/effects", test_effects);
    add_test("/edit-report/choosing-a-profile", test_choosing_a_profile);
    add_test("/edit-report/choosing-ends", test_choosing_ends);
    add_test("/edit-report/sync-and-save-are-no-edits", test_sync_and_save_are_no_edits);
    add_test("/edit-report/edit-during-a-search", test_edit_during_a_search);
    add_test("/edit-report/gesture-is-one-edit", test_gesture_is_one_edit);
    return g_test_run();
}
