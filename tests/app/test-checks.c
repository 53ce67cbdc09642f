/* What an edit does to players: problems, rules, impact, nearest maps and comparisons. */
#include "app/input.h"
#include "app/notes/note-list.h"
#include "support/editing.h"

#define PIT_WORLD                                                                                  \
    "{'waygate': 1, 'home': 1, 'maps': [{'id': 1, 'name': 'Town'}, {'id': 2, 'name': 'Hall'},"     \
    "{'id': 3, 'name': 'Pit'}, {'id': 4, 'name': 'Cave'}], 'portals': ["                           \
    "{'id': 1, 'from': 1, 'to': 2}, {'id': 2, 'from': 2, 'to': 1}, {'id': 3, 'from': 2, 'to': 3}," \
    "{'id': 4, 'from': 3, 'to': 4}, {'id': 5, 'from': 4, 'to': 3},"                                \
    "{'id': 6, 'from': 4, 'to': 1, 'needs': ['rope']}]}"

#define BANK_WORLD                                                                                 \
    "{'waygate': 1, 'maps': [{'id': 1, 'name': 'Town'}, {'id': 2, 'name': 'Road'},"                \
    "{'id': 3, 'name': 'Fort', 'tags': ['bank']}, {'id': 4, 'name': 'Isle', 'tags': ['bank']}],"   \
    "'portals': [{'id': 1, 'from': 1, 'to': 2, 'cost': 2}, {'id': 2, 'from': 2, 'to': 3, 'cost': " \
    "2},"                                                                                          \
    "{'id': 3, 'from': 1, 'to': 4, 'cost': 50}, {'id': 4, 'from': 4, 'to': 1, 'cost': 7},"         \
    "{'id': 5, 'from': 3, 'to': 1, 'cost': 9}]}"

#define DANGLING_WORLD                                                                    \
    "{'waygate': 1, 'maps': [{'id': 'town'}, {'id': 'cave01'}], 'portals': ["             \
    "{'id': 1, 'from': 'town', 'to': 'north'}, {'id': 2, 'from': 'town', 'to': 'cave1'}," \
    "{'id': 3, 'from': 'town', 'to': 'south'}, {'id': 4, 'from': 'town', 'to': 'west'}]," \
    "'rules': [{'name': 'twin', 'to': {'map': 'town'}, 'max': 11},"                       \
    "{'name': 'twin', 'to': {'map': 'town'}, 'max': 22}, {'to': {'map': 'town'}, 'max': 33}]}"

static const char *write_world(const char *json)
{
    g_autofree char *text = requote(json);
    return scratch_write("world.waygate", text);
}

static guint count_findings(WgSeverity severity)
{
    return wg_findings_count(
        wg_analyzer_get_analysis(wg_session_get_analyzer(the_session()))->findings, severity);
}

/* The row whose text holds `part`. */
static GtkWidget *find_note(const char *part)
{
    g_autoptr(GPtrArray) widgets = list_widgets();
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];
        if (GTK_IS_LABEL(widget) && gtk_widget_get_ancestor(widget, WG_TYPE_NOTE_LIST) != NULL &&
            strstr(gtk_label_get_text(GTK_LABEL(widget)), part) != NULL)
            return gtk_widget_get_ancestor(widget, GTK_TYPE_LIST_BOX_ROW);
    }
    g_error("No note says “%s”:%s", part, read_screen());
}

static void click_note(const char *part)
{
    gtk_widget_grab_focus(find_note(part));
    press("Return");
}

static GtkWidget *find_note_button(const char *part, const char *label)
{
    GtkWidget *row = find_note(part);
    g_autoptr(GPtrArray) widgets = list_widgets();
    for (guint i = 0; i < widgets->len; i++) {
        g_autofree char *own = dup_button_label(widgets->pdata[i]);
        if (g_strcmp0(own, label) == 0 && gtk_widget_is_ancestor(widgets->pdata[i], row))
            return widgets->pdata[i];
    }
    g_error("“%s” has no button “%s”:%s", part, label, read_screen());
}

/* What that button asks for, to be chosen when the list has moved on. */
static const char *action_of(const char *part, const char *label)
{
    GtkActionable *button = GTK_ACTIONABLE(find_note_button(part, label));
    g_autofree char *action = g_action_print_detailed_name(
        gtk_actionable_get_action_name(button), gtk_actionable_get_action_target_value(button));
    return g_intern_string(action);
}

static void remove_portal(gint64 id)
{
    g_autoptr(WgWorld) draft = wg_document_draft(the_document());
    delete_portal(draft, id);
    wg_document_commit(the_document(), draft, "Deleted a portal");
    settle();
}

static const char *mark_of(const char *id)
{
    const WgMark *mark = g_hash_table_lookup(
        wg_colouring_get_marks(wg_session_get_colouring(the_session()))->maps, id);
    return mark != NULL ? mark->label : NULL;
}

static void add_profile_without_rope(void)
{
    choose("editor.add-profile");
    await_focus();
    assert_controls_are_named();
    press("Return");
    wait_until(screen_says("A profile needs a name."));
    enter("novice");
    await_no_dialog();
    pick("Profile", "novice");
}

static void test_a_trap_is_shown_and_repaired(void)
{
    open_route(write_world(PIT_WORLD), "Cave", "Town");
    g_assert_cmpuint(count_findings(WG_SEVERITY_WARNING), ==, 0);
    add_profile_without_rope();
    g_assert_cmpuint(count_findings(WG_SEVERITY_WARNING), ==, 1);
    assert_screen_says("\nNo route\n");
    assert_contains(the_route()->why, "rope");
    assert_screen_says(the_route()->why);

    press("alt+1");
    assert_controls_are_named();
    click_note("no way back");
    const WgSelection *selection = wg_document_get_selection(the_document());
    g_assert_true(wg_selection_has_map(selection, "3") && wg_selection_has_map(selection, "4"));
    g_assert_true(wg_selection_has_portal(selection, 3));

    click("Add Return Portal");
    g_assert_cmpstr(route_portals(), ==, "5 7 2");
    assert_screen_says("No errors and no warnings.");
    assert_screen_says("4 routes gained · 1 problem gone (trap)");
    press("ctrl+z");
    g_assert_cmpuint(the_world()->portals->length, ==, 6);
    assert_screen_says("4 routes lost · 1 new problem (trap)");
}

static void test_slips_are_shown_and_repaired(void)
{
    open_file(
        write_world("{'waygate': 1, 'maps': [{'id': 1}, {'id': 2}], 'portals': ["
                    "{'id': 1, 'from': 1, 'to': 2, 'cots': 50}, {'id': 2, 'from': 2, 'to': 1}]}"));
    press("alt+1");
    click_note("“cots” means nothing in a portal");
    click("Rename to “cost”");
    g_assert_cmpint(wg_world_portal(the_world(), 1)->cost, ==, 50 * WG_WEIGHT_ONE);
    assert_screen_says("No errors and no warnings.");
    press("ctrl+z");
    g_assert_cmpuint(count_findings(WG_SEVERITY_WARNING), ==, 1);
}

static void test_a_waiver_needs_a_reason_and_lasts(void)
{
    open_file(write_world(PIT_WORLD));
    add_profile_without_rope();
    press("alt+1");
    click("Waive…");
    await_focus();
    press("Return");
    wait_until(screen_says("Give a reason"));
    enter("The pit is a punishment");
    await_no_dialog();
    g_assert_cmpuint(count_findings(WG_SEVERITY_WARNING), ==, 0);

    click_card("1", CLICK);
    fill_in("Name", "Capital");
    g_assert_cmpuint(count_findings(WG_SEVERITY_WARNING), ==, 0);
    click_note("Waived");
    assert_screen_says("The pit is a punishment");
    click("Stop Waiving");
    g_assert_cmpuint(count_findings(WG_SEVERITY_WARNING), ==, 1);
}

static void test_errors_are_repaired_in_one_step(void)
{
    open_file(write_world(
        "{'waygate': 1, 'maps': [{'id': 'town'}, {'id': 'cave01'}], 'portals': ["
        "{'id': 1, 'from': 'town', 'to': 'cave1'}, {'id': 2, 'from': 'cave01', 'to': 'town'},"
        "{'id': 2, 'from': 'town', 'to': 'town'}]}"));
    press("alt+1");
    g_assert_cmpuint(count_findings(WG_SEVERITY_ERROR), ==, 2);
    click("Renumber");
    click("Retarget to cave01");
    g_assert_cmpuint(count_findings(WG_SEVERITY_ERROR), ==, 0);
    g_assert_cmpstr(wg_world_portal(the_world(), 1)->to, ==, "cave01");
    press("ctrl+z");
    click("Choose Map…");
    enter("town");
    g_assert_cmpstr(wg_world_portal(the_world(), 1)->to, ==, "town");
    choose("editor.undo");
    click("Delete");
    g_assert_null(wg_world_portal(the_world(), 1));
    press("ctrl+z ctrl+z");
    g_assert_false(wg_document_is_modified(the_document()));
}

static void test_a_late_click_finds_its_own_problem_or_none(void)
{
    open_file(write_world(DANGLING_WORLD));
    press("alt+1");
    const char *delete_south = action_of("south", "Delete");
    const char *retarget = action_of("cave1", "Retarget to cave01");
    remove_portal(1);
    choose(delete_south);
    g_assert_cmpstr(spell_world(the_world()), ==, "town cave01 | 2:town>cave1 4:town>west");
    choose(delete_south);
    g_assert_cmpuint(the_world()->portals->length, ==, 2);

    click_card("cave01", CLICK);
    fill_in("Id", "cave2");
    assert_screen_says("Retarget to cave2");
    choose(retarget);
    g_assert_cmpstr(wg_world_portal(the_world(), 2)->to, ==, "cave1");
}

static void test_a_late_click_finds_its_own_rule_or_none(void)
{
    open_file(write_world(DANGLING_WORLD));
    press("alt+3");
    const char *remove_first = action_of("11", "Remove");
    const char *remove_second = action_of("22", "Remove");
    const char *edit_second = action_of("22", "Edit…");
    choose(remove_first);
    choose(remove_first);
    g_assert_cmpuint(the_world()->rules->length, ==, 2);
    choose(remove_second);
    g_assert_cmpstr(spell_record(the_world()->rules->records[0]), ==,
                    "{'to': {'map': 'town'}, 'max': 33}");
    choose(edit_second);
    g_assert_true(newest_window() == GTK_WINDOW(the_window()));
}

static void test_rows_and_focus_outlast_a_refresh(void)
{
    open_file(write_world(DANGLING_WORLD));
    press("alt+1");
    GtkRoot *window = GTK_ROOT(the_window());
    g_autoptr(GtkWidget) button = g_object_ref(find_note_button("south", "Delete"));
    gtk_widget_grab_focus(button);
    remove_portal(1);
    g_assert_true(gtk_root_get_focus(window) == button);
    remove_portal(3);
    g_assert_true(gtk_root_get_focus(window) == find_note("west"));

    click_note("Portals that name a missing map");
    g_assert_false(screen_says("Choose Map…"));
    press("Return");
    assert_screen_says("Choose Map…");
}

static void test_each_page_keeps_its_filter(void)
{
    open_file(write_world(DANGLING_WORLD));
    press("alt+1");
    fill_in("Filter rows", "south");
    g_assert_false(screen_says("north"));
    press("alt+3");
    find_note("twin");
    press("alt+1");
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(find_widget("Filter rows"))), ==, "south");
    find_note("south");
    g_assert_false(screen_says("north"));
}

static void test_outputs_are_listed_and_make_way(void)
{
    open_file(write_world("{'waygate': 1, 'maps': [{'id': 1}], 'exports': [{'path': 'a.json'}],"
                          "'views': [{'name': 'v', 'path': 'v.png'}]}"));
    choose("editor.outputs");
    await_focus();
    assert_controls_are_named();
    click("Remove");
    g_assert_cmpuint(the_world()->views->length, ==, 0);
    g_assert_false(screen_says("v.png"));
    click("Edit…");
    await_focus();
    g_assert_cmpstr(gtk_window_get_title(newest_window()), ==, "Route Table");
    press("Escape");
    await_no_dialog();

    choose("editor.undo");
    choose("editor.outputs");
    await_focus();
    assert_screen_says("v.png");
    press("Escape");
    await_no_dialog();
}

static void test_a_rule_is_written_in_the_window(void)
{
    open_route(write_world(BANK_WORLD), "Town", "Fort");
    add_profile_without_rope();
    click("Add Rule…");
    await_focus();
    assert_controls_are_named();
    type("Banks are near");
    pick("From", "Every map");
    pick("To the nearest of", "Maps tagged");
    pick("To the nearest of: Maps tagged", "bank");
    pick("Profile", "novice");
    fill_in("At most", "three");
    wait_until(screen_says("This must be"));
    fill_in("At most", "3");
    await_no_dialog();
    g_assert_cmpstr(
        spell_record(the_world()->rules->records[0]), ==,
        "{'name': 'Banks are near', 'to': {'tag': 'bank'}, 'max': 3, 'profile': 'novice'}");
    assert_screen_says("1 new problem (broken rule)");

    choose("editor.clear-route");
    click_note("Banks are near");
    g_assert_cmpstr(route_portals(), ==, "1 2");
    choose(action_of("Banks are near", "Edit…"));
    await_focus();
    fill_in("At most", "4");
    await_no_dialog();
    assert_screen_says("Rules that hold");
    g_autoptr(WgWorld) draft = wg_document_draft(the_document());
    WgRule *slip = wg_record_copy(draft->rules->records[0]);
    wg_text_set(&slip->avoids, "pvp");
    wg_list_append(&draft->rules, slip);
    wg_document_commit(the_document(), draft, "Added a rule");
    settle();
    assert_screen_says("Rules that may test nothing\n1\nBanks are near\nNo map is tagged “pvp”.");

    choose(action_of("Passes no gate", "Remove"));
    assert_screen_says("still uses the profile");
    choose(action_of("Passes no gate", "Edit…"));
    await_focus();
    fill_in("Name", "pauper");
    await_no_dialog();
    g_assert_cmpstr(((const WgRule *)the_world()->rules->records[0])->profile, ==, "pauper");
    g_assert_cmpstr(wg_routing_get_profile(wg_session_get_routing(the_session()))->name, ==,
                    "pauper");
}

static void test_impact_shows_before_and_after(void)
{
    open_file(write_world(BANK_WORLD));
    wg_document_select_record(the_document(), wg_world_portal(the_world(), 2));
    settle();
    fill_in("Cost", "6");
    click("5 routes longer · +1.67 on average");
    click_note("to Fort (3): was 2, now 6");
    g_assert_cmpint(the_route()->weight, ==, 6000);
    g_assert_cmpint(wg_colouring_get_former_route(wg_session_get_colouring(the_session()))->weight,
                    ==, 2000);

    click_card("1", CLICK);
    press("Left");
    g_assert_false(screen_says("on average\n4 maps"));
    assert_screen_says("was 2, now 6");
    press("d");
    g_assert_null(wg_colouring_get_former_route(wg_session_get_colouring(the_session())));
}

static void test_the_nearest_follows_edits(void)
{
    open_file(write_world(BANK_WORLD));
    click_card("1", CLICK);
    choose("editor.nearest::bank");
    assert_screen_says("\nFort (3)\n4\nIsle (4)\n50\n");
    g_assert_cmpstr(route_portals(), ==, "1 2");
    click_card("2", CLICK);
    press("d");
    g_assert_cmpstr(route_portals(), ==, "3");
    press("d");
    g_assert_cmpstr(route_portals(), ==, "1 2");

    choose("editor.clear-route");
    g_assert_false(screen_says("Nearest of"));
    click_card("1", CLICK);
    click("Nearest…");
    click("bank");
    assert_screen_says("\nIsle (4)\n7\nFort (3)\n9\n");
    g_assert_cmpstr(route_portals(), ==, "4");
    click("Fort (3)");
    g_assert_cmpstr(route_portals(), ==, "5");
}

static void test_colourings(void)
{
    open_file(write_world(BANK_WORLD));
    click_card("1", CLICK);
    choose("editor.colour::distance");
    g_assert_cmpstr(mark_of("3"), ==, "4");
    fill_in("Id", "10");
    assert_screen_says("Distance from Town (10)");

    choose("editor.colour::nearest");
    click("bank");
    g_assert_cmpstr(mark_of("10"), ==, "4 · Fort");
    choose("editor.colour::bottlenecks");
    g_assert_cmpstr(mark_of("2"), ==, "cuts off 1");
    g_assert_null(mark_of("4"));
    click("Back to the Regions' Colours");
    g_assert_null(wg_colouring_get_marks(wg_session_get_colouring(the_session())));
}

static void test_compare_with(void)
{
    const char *path = write_world(BANK_WORLD);
    const char *old = scratch_copy(path, "old.waygate");
    open_file(path);
    click_card("4", CLICK);
    press("Delete");
    choose("editor.compare");
    choose_file(old);
    g_assert_cmpstr(mark_of("4"), ==, "removed");
    assert_screen_says("Changes since old.waygate");
    assert_screen_says("Removed map Isle (4)");
    press("ctrl+z");
    g_assert_null(mark_of("4"));

    choose("editor.compare");
    choose_file(scratch_write("broken.waygate", "{\"waygate\": 1,\n\"maps\": 7}"));
    assert_screen_says("broken.waygate:2: ");
    g_assert_null(wg_colouring_get_marks(wg_session_get_colouring(the_session())));
}

static void test_an_edited_record_is_pointed_at(void)
{
    open_file(write_world(BANK_WORLD));
    press("alt+2");
    remove_portal(2);
    click_note("Removed portal");
    g_autoptr(WgSelection) ends = select_maps("2 3");
    g_assert_true(wg_selection_equal(wg_document_get_selection(the_document()), ends));
    choose("editor.undo");
    click_note("Added portal");
    g_assert_true(wg_selection_has_portal(wg_document_get_selection(the_document()), 2));
    g_assert_cmpuint(wg_selection_n_maps(wg_document_get_selection(the_document())), ==, 0);
}

static void test_real_worlds_give_a_short_list(void)
{
    static const char *const names[] = {"mir/MapInfo.txt", "ragnarok/tables/portals.txt"};
    for (gsize i = 0; i < G_N_ELEMENTS(names) && real_world_path(names[i]) != NULL; i++) {
        open_file(real_world_path(names[i]));
        press("alt+1");
        assert_screen_says("Traps with no way home");
        GtkListBox *list = GTK_LIST_BOX(
            gtk_widget_get_ancestor(find_widget("Traps with no way home"), GTK_TYPE_LIST_BOX));
        g_assert_null(gtk_list_box_get_row_at_index(list, 10));
    }
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/checks/slips-are-shown-and-repaired", test_slips_are_shown_and_repaired);
    driver_add("/checks/a-trap-is-shown-and-repaired", test_a_trap_is_shown_and_repaired);
    driver_add("/checks/a-waiver-needs-a-reason-and-lasts", test_a_waiver_needs_a_reason_and_lasts);
    driver_add("/checks/errors-are-repaired-in-one-step", test_errors_are_repaired_in_one_step);
    driver_add("/checks/a-late-click-finds-its-own-problem-or-none",
               test_a_late_click_finds_its_own_problem_or_none);
    driver_add("/checks/a-late-click-finds-its-own-rule-or-none",
               test_a_late_click_finds_its_own_rule_or_none);
    driver_add("/checks/rows-and-focus-outlast-a-refresh", test_rows_and_focus_outlast_a_refresh);
    driver_add("/checks/each-page-keeps-its-filter", test_each_page_keeps_its_filter);
    driver_add("/checks/outputs-are-listed-and-make-way", test_outputs_are_listed_and_make_way);
    driver_add("/checks/a-rule-is-written-in-the-window", test_a_rule_is_written_in_the_window);
    driver_add("/checks/impact-shows-before-and-after", test_impact_shows_before_and_after);
    driver_add("/checks/the-nearest-follows-edits", test_the_nearest_follows_edits);
    driver_add("/checks/colourings", test_colourings);
    driver_add("/checks/compare-with", test_compare_with);
    driver_add("/checks/an-edited-record-is-pointed-at", test_an_edited_record_is_pointed_at);
    driver_add("/checks/real-worlds-give-a-short-list", test_real_worlds_give_a_short_list);
    return driver_run();
}
