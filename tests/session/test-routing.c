/* The chosen route, its words, and the search for the nearest maps. */
#include "session/edits.h"
#include "session/fixture.h"

/* "title=weight" for each, with "|" between. */
static const char *spell_items(gpointer items)
{
    g_autoptr(GString) text = g_string_new("");
    for (guint i = 0; i < g_list_model_get_n_items(items); i++) {
        g_autoptr(WgRouteItem) item = g_list_model_get_item(items, i);
        const WgRouteWords *words = wg_route_item_get_words(item);
        g_string_append_printf(text, "%s%s", i > 0 ? "|" : "", words->title);
        if (words->weight != NULL)
            g_string_append_printf(text, "=%s", words->weight);
    }
    return g_intern_string(text->str);
}

static const char *spell_first_split(WgSession *session)
{
    await_idle(session);
    GListModel *steps = wg_route_report_get_steps(wg_session_get_route_report(session));
    g_autoptr(WgRouteItem) item = g_list_model_get_item(steps, 0);
    return g_intern_string(wg_route_item_get_words(item)->split);
}

static void test_a_missing_start_is_said(void)
{
    g_autoptr(WgSession) session = open_town();
    edit_world(session, "model", "walk");
    edit_portal(session, 3, "at", "0, 0");
    g_assert_cmpstr(spell_first_split(session), ==, "no start point to walk from");
    edit_map(session, "1", "start", "0, 0");
    g_assert_cmpstr(spell_first_split(session), ==, "walk 0 + portal 3");
}

static void test_follows_edits(void)
{
    g_autoptr(WgSession) session = open_town();
    WgRouteReport *report = wg_session_get_route_report(session);
    GListModel *steps = wg_route_report_get_steps(report);
    g_assert_cmpstr(spell_items(steps), ==, "→ Fort=3");
    g_assert_cmpstr(text_of(report, "return-trip"), ==, "No way back");

    edit_portal(session, 3, "cost", "5");
    g_assert_cmpstr(spell_items(steps), ==, "→ Road=2|→ Fort=2");
    g_assert_cmpstr(text_of(report, "weight"), ==, "4");
    g_assert_cmpstr(text_of(report, "count"), ==, "cost · 2 portals");

    edit_map(session, "3", "id", "fort");
    g_assert_cmpstr(wg_routing_get_ends(wg_session_get_routing(session))->to, ==, "fort");
    g_assert_cmpstr(chosen_route(session), ==, "4: 1 2");

    remove_map(session, "fort");
    g_assert_cmpstr(text_of(report, "message"), ==, "Map fort no longer exists.");
    g_assert_cmpstr(spell_items(steps), ==, "");
    undo(session);
    g_assert_cmpstr(chosen_route(session), ==, "4: 1 2");

    wg_routing_set_ends(wg_session_get_routing(session), &(WgRouteEnds){.from = "2", .to = "1"});
    g_assert_true(flag_of(report, "unreachable"));
    g_assert_null(text_of(report, "weight"));
    g_assert_cmpstr(text_of(report, "return-trip"), ==, "Return trip: 2");
    await_idle(session);
}

static void test_follows_a_renamed_profile(void)
{
    g_autoptr(WgSession) session = open_town();
    WgRouting *routing = wg_session_get_routing(session);
    WgRouteReport *report = wg_session_get_route_report(session);
    wg_routing_set_profile(routing, "novice");
    g_autoptr(WgProfile) renamed = wg_record_copy(wg_routing_get_profile(routing));
    wg_text_set(&renamed->name, "squire");
    g_assert_true(wg_document_put_setting(wg_session_get_document(session),
                                          wg_routing_get_profile(routing), renamed, NULL));
    g_assert_cmpstr(wg_routing_get_profile(routing)->name, ==, "squire");
    g_assert_cmpstr(spell_items(wg_route_report_get_profiles(report)), ==,
                    "All gates open|squire|hero");
    g_assert_cmpstr(chosen_route(session), ==, "4: 1 2");

    undo(session);
    g_assert_cmpstr(wg_routing_get_profile(routing)->name, ==, "novice");
    g_assert_cmpstr(chosen_route(session), ==, "4: 1 2");
    await_idle(session);
}

static void test_slow_model(void)
{
    g_autoptr(WgSession) session = open_town();
    WgRouting *routing = wg_session_get_routing(session);
    edit_world(session, "model", "walk");
    g_assert_false(wg_routing_is_current(routing));
    edit_portal(session, 3, "cost", "1");
    edit_portal(session, 3, "cost", "9");
    g_assert_cmpstr(chosen_route(session), ==, "3: 3");
    await_idle(session);
    g_assert_true(wg_routing_is_current(routing));
    g_assert_cmpstr(chosen_route(session), ==, "4: 1 2");

    edit_map(session, "2", "name", "Lane");
    g_assert_true(wg_routing_is_current(routing));
    await_idle(session);
    WgRouteReport *report = wg_session_get_route_report(session);
    g_assert_cmpstr(spell_items(wg_route_report_get_steps(report)), ==, "→ Lane=2|→ Fort=2");

    edit_portal(session, 3, "cost", "1");
    wg_routing_stop(routing);
    await_idle(session);
    g_assert_null(chosen_route(session));
    assert_contains(text_of(report, "message"), "cancelled");
}

static void test_long_route_is_cut_short(void)
{
    g_autoptr(WgWorld) world = wg_world_new();
    for (int i = 0; i <= 502; i++) {
        WgDigits id = wg_integer_format(i);
        g_assert_true(wg_edit_add_map(world, wg_map_new(id.text, NULL), NULL));
        if (i > 0)
            wg_edit_add_portal(world, wg_portal_new(wg_integer_format(i - 1).text, id.text), NULL);
    }
    g_autoptr(WgDocument) document = wg_document_new(world, NULL);
    g_autoptr(WgRouting) routing = wg_routing_new(document);
    wg_routing_set_ends(routing, &(WgRouteEnds){.from = "0", .to = "502"});
    g_autoptr(WgRouteReport) report = wg_route_report_new(routing);
    GListModel *steps = wg_route_report_get_steps(report);
    g_assert_cmpuint(g_list_model_get_n_items(steps), ==, 501);
    g_assert_true(g_str_has_suffix(spell_items(steps), "|→ 500=1|and 2 more=2"));
}

static void test_nearest_follows_edits(void)
{
    g_autoptr(WgSession) session = open_town();
    WgNearest *nearest = wg_session_get_nearest(session);
    wg_nearest_ask(nearest, "bank", FALSE);
    g_assert_false(flag_of(nearest, "current"));
    await_idle(session);
    g_assert_cmpstr(spell_items(wg_nearest_get_ranking(nearest)), ==, "Fort (3)=3|Isle (4)=50");

    edit_portal(session, 4, "cost", "1");
    await_idle(session);
    g_assert_cmpstr(chosen_route(session), ==, "1: 4");
    g_assert_cmpstr(text_of(wg_session_get_edit_report(session), "text"), ==, "Edited");

    wg_nearest_choose(nearest, 1);
    edit_portal(session, 4, "cost", "2");
    await_idle(session);
    g_assert_cmpstr(chosen_route(session), ==, "3: 3");
    g_assert_cmpuint(wg_nearest_get_chosen(nearest), ==, 1);

    wg_routing_set_to(wg_session_get_routing(session), "2", WG_NOWHERE);
    g_assert_false(flag_of(nearest, "active"));
}

static void test_nearest_of_the_selected(void)
{
    g_autoptr(WgSession) session = open_town();
    WgNearest *nearest = wg_session_get_nearest(session);
    wg_nearest_ask(nearest, NULL, TRUE);
    g_assert_false(flag_of(nearest, "active"));

    g_autoptr(WgSelection) maps = select_maps("2 4");
    wg_document_select(wg_session_get_document(session), maps);
    wg_nearest_ask(nearest, NULL, TRUE);
    await_idle(session);
    g_assert_cmpstr(chosen_route(session), ==, "2: 2");

    edit_map(session, "2", "id", "road");
    await_idle(session);
    g_assert_cmpstr(spell_items(wg_nearest_get_ranking(nearest)), ==, "Road (road)=2|Isle (4)=10");

    wg_nearest_ask(nearest, "inn", TRUE);
    await_idle(session);
    g_assert_false(flag_of(nearest, "has-rows"));
    g_assert_cmpstr(text_of(nearest, "heading"), ==,
                    "No route joins this map to maps tagged “inn”");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/routing/follows-edits", test_follows_edits);
    add_test("/routing/follows-a-renamed-profile", test_follows_a_renamed_profile);
    add_test("/routing/slow-model", test_slow_model);
    add_test("/routing/long-route-is-cut-short", test_long_route_is_cut_short);
    add_test("/routing/nearest-follows-edits", test_nearest_follows_edits);
    add_test("/routing/nearest-of-the-selected", test_nearest_of_the_selected);
    add_test("/routing/a-missing-start-is-said", test_a_missing_start_is_said);
    return g_test_run();
}
