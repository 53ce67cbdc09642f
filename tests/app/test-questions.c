/* Stops, alternatives, suggestions and progression, as a designer asks for them. */
#include "app/input.h"
#include "app/panels/distance-view.h"
#include "support/editing.h"

/* A ring with a teleport across it, and a key in a house. */
static void open_ring(const char *from, const char *to)
{
    g_autofree char *text = requote(
        "{'waygate': 2, 'home': 1, 'maps': [{'id': 1, 'name': 'Town'}, {'id': 2, 'name': 'Road'},"
        "{'id': 3, 'name': 'Fort'}, {'id': 4, 'name': 'Vault'},"
        "{'id': 5, 'name': 'House', 'gives': ['key']}], 'portals': ["
        "{'id': 1, 'from': 1, 'to': 2, 'cost': 100}, {'id': 2, 'from': 2, 'to': 3, 'cost': 100},"
        "{'id': 3, 'from': 3, 'to': 4, 'cost': 100, 'needs': ['key']},"
        "{'id': 4, 'from': 4, 'to': 1, 'cost': 100},"
        "{'id': 5, 'from': 1, 'to': 3, 'kind': 'teleport', 'cost': 10},"
        "{'id': 6, 'from': 2, 'to': 5}, {'id': 7, 'from': 5, 'to': 2}]}");
    open_route(scratch_write("ring.waygate", text), from, to);
}

static void test_stops(void)
{
    open_ring("1", "1");
    click("Add Stop");
    enter("Vault");
    find_map("House");
    choose("editor.stop-here");
    g_assert_cmpstr(route_portals(), ==, "5 3 4 1 6 7 2 3 4");
    assert_controls_are_named();
    g_assert_false(screen_says("Return trip"));
    click("Alternatives");
    assert_screen_says("→ Road\n2\n802 cost, 10 portals, from step 1");
    click("Alternatives");
    GtkWidget *steps = gtk_widget_get_ancestor(find_widget("Steps"), GTK_TYPE_SCROLLED_WINDOW);
    g_assert_cmpint(gtk_widget_get_height(steps), >, 120);
    GtkWidget *stops = find_widget("Stops");
    double height = gtk_widget_get_height(stops);
    drag(stops, (WgVector){60, height * 0.25}, (WgVector){60, height * 0.8}, FALSE);
    g_assert_cmpstr(route_portals(), ==, "1 6 7 2 3 4");
    drag(stops, (WgVector){60, height * 0.75}, (WgVector){60, 2}, FALSE);
    g_assert_cmpint(the_route()->weight, ==, 612000);
    click("Best Order");
    g_assert_cmpstr(route_portals(), ==, "1 6 7 2 3 4");

    find_map("House");
    choose("editor.delete");
    assert_screen_says("Map 5 no longer exists.");
    click("Remove the Stop in 5, which no longer exists");
    g_assert_cmpstr(route_portals(), ==, "5 3 4");
}

static void test_a_rule_stops_by_name(void)
{
    open_ring("1", "3");
    press("alt+3");
    click("Add Rule…");
    await_focus();
    fill_in("Stops in", "Hous");
    wait_until(screen_says("No map has the id or name “Hous”"));
    fill_in("Stops in", "House, 4");
    await_no_dialog();
    const WgRule *rule = the_world()->rules->records[0];
    g_assert_cmpstrv(rule->via, ((const char *[]){"5", "4", NULL}));
}

static void test_time_and_other_ways(void)
{
    open_ring("1", "3");
    g_autoptr(WgWorld) draft = wg_document_draft(the_document());
    draft->speed = 800;
    wg_document_commit(the_document(), draft, "Speed");
    click("Alternatives");
    assert_screen_says("By Road\n4:10, 2 portals, from step 1\n+3:58");
    click("By Road");
    WgAlternatives *alternatives = wg_session_get_alternatives(the_session());
    g_assert_cmpuint(wg_alternatives_get_shown(alternatives)->n_steps, ==, 2);
    click("On Foot");
    g_assert_cmpstr(route_portals(), ==, "1 2");
    assert_screen_says("There is no other way.");
    g_assert_null(wg_alternatives_get_shown(alternatives));
}

static void test_farthest_and_suggestions(void)
{
    open_ring("1", "2");
    press("alt+7");
    click("Farthest Maps");
    assert_screen_says("1. Vault (4): 110 cost, 2 portals");
    click("Routes to It");
    assert_screen_says("1. House (5): 301 cost, 4 portals");

    find_map("Town");
    choose("editor.suggest-for-here");
    assert_screen_says("1. Town (1) ↔ Road (2): saves 198 in all, on 2 routes");
    choose("editor.add-suggestion(('1', '2'))");
    g_assert_cmpstr(route_portals(), ==, "8");
    g_assert_cmpuint(the_world()->portals->length, ==, 9);
    g_assert_false(screen_says("↔ Road"));
    choose("editor.undo");
    g_assert_cmpuint(the_world()->portals->length, ==, 7);

    press("alt+6");
    WgDistanceView *table = WG_DISTANCE_VIEW(the_drawer_page());
    WgVector first = wg_distance_view_locate(table, "1", "1");
    click_at(table, (WgVector){first.x, 10}, CLICK);
    g_assert_cmpfloat(wg_distance_view_locate(table, "5", "1").y, ==, first.y);
}

static GtkWidget *find_offers(void)
{
    GtkWidget *child = gtk_widget_get_first_child(find_widget("Gives"));
    while (!GTK_IS_POPOVER(child))
        child = gtk_widget_get_next_sibling(child);
    return child;
}

static void test_progression(void)
{
    open_ring("1", "2");
    find_map("Vault");
    choose("editor.make-goal");
    choose("editor.ask::stages");
    assert_screen_says("its goal, Vault (4), is in stage 2");
    WgColouring *colouring = wg_session_get_colouring(the_session());
    const WgMap *vault = wg_world_map(the_world(), "4");
    g_assert_cmpstr(wg_marks_find(wg_colouring_get_marks(colouring), vault)->label, ==,
                    "stage 2 · Goal");
    click("Next Stage");
    g_assert_cmpstr(wg_marks_find(wg_colouring_get_marks(colouring), vault)->label, ==,
                    "later · Goal");
    press("alt+1");
    click("A player who takes portal 2, Road (2) → Fort (3), without “key” can no longer finish "
          "the game");
    assert_screen_says("Town → Road → Fort");

    find_map("Fort");
    choose("editor.focus-field::gives");
    type("rope, K");
    wait_until(gtk_widget_get_mapped(find_offers()));
    press("Down Return Return");
    g_assert_cmpstrv(wg_world_map(the_world(), "3")->gives,
                     ((const char *[]){"rope", "key", NULL}));
    g_assert_false(screen_says("takes portal 2"));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/questions/stops", test_stops);
    driver_add("/questions/a-rule-stops-by-name", test_a_rule_stops_by_name);
    driver_add("/questions/time-and-other-ways", test_time_and_other_ways);
    driver_add("/questions/farthest-and-suggestions", test_farthest_and_suggestions);
    driver_add("/questions/progression", test_progression);
    return driver_run();
}
