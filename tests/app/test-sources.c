/* A project and the game's file that it came from. */
#include "app/input.h"

#include "formats/sync/source.h"
#include "support/editing.h"

#define MAPS "; The coast\n[7 Town]\n[8 Field]\n[9 Cave]\n"
#define OUT "7 1,2 -> 8 3,4\n"
#define BACK "8 5,6 -> 7 7,8\n"

static void assert_world(const char *spelled)
{
    g_assert_cmpstr(spell_world(the_world()), ==, spelled);
}

static void assert_file(const char *name, const char *spelled)
{
    g_autoptr(WgWorld) world = load_world(scratch_path(name));
    g_assert_cmpstr(spell_world(world), ==, spelled);
}

static void assert_source(const char *right)
{
    g_autofree char *text = read_text(scratch_path("MapInfo.txt"));
    g_assert_cmpstr(text, ==, right);
}

static void rename_map(const char *query, const char *name)
{
    find_map(query);
    press("F2");
    enter(name);
}

static void open_as_project(const char *source)
{
    g_autoptr(WgWorld) world = load_world(source);
    const char *project = scratch_path("world.waygate");
    g_assert_true(wg_world_save(world, project, &wg_format_waygate, NULL, NULL));
    open_file(project);
}

static void change_source(const char *text)
{
    scratch_write("MapInfo.txt", text);
    wait_until(screen_says("that this project has not seen"));
    settle();
}

/* A late event from the file monitor makes the banner anew, which would swallow a real click. */
static void review_update(void)
{
    g_signal_emit_by_name(
        gtk_widget_get_ancestor(find_widget("Review and Update…"), GTK_TYPE_BUTTON), "clicked");
    wait_until(screen_says("Update from MapInfo.txt"));
    await_focus();
}

static GtkWidget *find_drop_down(const char *name)
{
    return gtk_widget_get_ancestor(find_widget(name), GTK_TYPE_DROP_DOWN);
}

static void set_choice(const char *name, const char *item)
{
    GtkDropDown *drop_down = GTK_DROP_DOWN(find_drop_down(name));
    GtkStringList *items = GTK_STRING_LIST(gtk_drop_down_get_model(drop_down));
    guint index = 0;
    while (!g_str_equal(gtk_string_list_get_string(items, index), item))
        index++;
    gtk_drop_down_set_selected(drop_down, index);
    settle();
}

static void open_sheet_dialog(const char *name, const char *text)
{
    launch(wg_opening_new(scratch_write(name, text)));
    wait_until(screen_says("Header row"));
    await_focus();
}

static void test_choosing_columns(void)
{
    open_sheet_dialog("doors.csv", "Door list,,\nHere,There,Fare\n7,8,2.5\n8,7,4\n");
    assert_screen_says("Choose the columns that say which map");
    assert_controls_are_named();
    g_assert_false(gtk_widget_is_sensitive(find_widget("Open")));

    click("What the column “Here” is");
    click("From map");
    await_focus();
    GtkWidget *chosen = find_drop_down("What the column “Here” is");
    g_assert_true(gtk_widget_is_ancestor(gtk_root_get_focus(gtk_widget_get_root(chosen)), chosen));
    set_choice("What the column “There” is", "To map");
    set_choice("What the column “Fare” is", "Cost");
    assert_screen_says("Read 2 maps and 2 portals from doors.csv.");
    answer("Open");
    assert_world("7 8 | 1:7>8 2:8>7");
    g_assert_cmpint(wg_world_portal(the_world(), 1)->cost, ==, 2500);

    press("ctrl+s");
    choose_file(scratch_path("doors.waygate"));
    press("ctrl+w");
    wait_until(count_windows() == 0);
    open_file(scratch_path("doors.csv"));
    g_assert_false(screen_says("Header row"));
    assert_contains(spell_record(the_world()->source), "['from=Here', 'to=There', 'cost=Fare']");
}

static void test_a_sheet_without_headings(void)
{
    open_sheet_dialog("doors.csv", "town,cave\ncave,town\n");
    click("Header row");
    press("Down");
    set_choice("What the column “A” is", "From map");
    set_choice("What the column “B” is", "To map");
    answer("Open");
    assert_world("town cave | 1:town>cave 2:cave>town");
}

static void test_choosing_an_encoding_and_maps(void)
{
    open_sheet_dialog("doors.csv", "from,to,name\n7,8,Caf\xE9\n");
    set_choice("Encoding", "WINDOWS-1252");
    assert_screen_says("\nCafé\n");

    click("Choose…");
    choose_file(scratch_write("maps.csv", "id,name\n7,Town\n8,Field\n9,Cave\n"));
    assert_screen_says("Read 3 maps and 1 portal");
    click("Use no file of maps");
    assert_screen_says("Read 2 maps and 1 portal");
    answer("Open");
    g_assert_cmpstr(wg_world_portal(the_world(), 1)->name, ==, "Café");
}

static void test_the_summary_lists_unread_lines(void)
{
    open_file(scratch_write("MapInfo.txt", MAPS OUT "8 5,6-> 7 7,8\n[7 Again]\n"));
    assert_screen_says("Read 3 maps and 1 portal from MapInfo.txt. 2 lines were not read.");
    click("Details");
    await_focus();
    assert_screen_says("MapInfo.txt:6: skipped this line, “8 5,6-> 7 7,8”: the arrow needs");
    assert_screen_says("MapInfo.txt:7: map 7 is declared again");
    answer("Close");
    click("Dismiss");
    g_assert_false(screen_says("were not read"));
}

static void add_dungeon(void)
{
    g_autoptr(WgWorld) draft = wg_document_draft(the_document());
    WgPortal *portal = wg_portal_new("9", "10");
    portal->at = portal->land = WG_POINT(5, 5);
    wg_edit_add_map(draft, wg_map_new("10", "Crypt"), NULL);
    wg_edit_add_portal(draft, portal, NULL);
    wg_document_commit(the_document(), draft, "Added a dungeon");
    settle();
}

#define COLLEAGUES MAPS "8 9,9 -> 9 1,1\n7 11,2 -> 8 3,4 ; moved\n" BACK
#define MERGED "7=Town 8=Field 9=Cave 10=Crypt | 1:7@11,2>8 2:8@5,6>7 3:9@5,5>10 4:8@9,9>9"

static void test_both_peoples_work_is_kept(void)
{
    open_as_project(scratch_write("MapInfo.txt", MAPS OUT BACK));
    add_dungeon();
    change_source(COLLEAGUES);
    assert_screen_says("MapInfo.txt has 2 changes");
    review_update();
    assert_screen_says("Field (8) → Cave (9) at 9, 9 is added");
    assert_screen_says("At cell changes from 1, 2 to 11, 2");
    answer("Cancel");
    g_assert_cmpuint(the_world()->portals->length, ==, 3);

    review_update();
    answer("Update");
    assert_world(MERGED);
    g_assert_false(screen_says("has not seen"));
    assert_source(COLLEAGUES);

    press("ctrl+e");
    assert_source(COLLEAGUES "[10 Crypt]\n9 5,5 -> 10 5,5\n");
    assert_file("world.waygate", MERGED);
    g_assert_false(wg_document_is_modified(the_document()));
}

static void clash_on_two_names(void)
{
    open_as_project(scratch_write("MapInfo.txt", "[7 Town]\n[8 Field]\n" OUT));
    rename_map("Town", "City");
    rename_map("Field", "Lawn");
    change_source("[7 Port]\n[8 Moor]\n" OUT);
    press("ctrl+e");
    await_focus();
    assert_screen_says("2 things were changed both here and there");
}

static void test_each_conflict_is_chosen(void)
{
    clash_on_two_names();
    assert_screen_says("Keep mine: City");
    assert_controls_are_named();
    answer("Cancel");
    assert_source("[7 Port]\n[8 Moor]\n" OUT);

    press("ctrl+e");
    answer("Take the source's: Moor");
    answer("Update, Then Write");
    assert_source("[7 City]\n[8 Moor]\n" OUT);
    assert_file("world.waygate", "7=City 8=Moor | 1:7@1,2>8");
}

static void test_all_conflicts_at_once(void)
{
    clash_on_two_names();
    answer("Take All the Source's");
    answer("Update, Then Write");
    assert_source("[7 Port]\n[8 Moor]\n" OUT);
    assert_world("7=Port 8=Moor | 1:7@1,2>8");
    press("ctrl+z");
    assert_world("7=City 8=Lawn | 1:7@1,2>8");
}

static void test_a_colleagues_typo_is_asked_about(void)
{
    open_file(scratch_write("MapInfo.txt", MAPS OUT BACK));
    change_source(MAPS OUT "8 5,6 -> 7 7.8\n");
    review_update();
    assert_screen_says("missing (MapInfo.txt:6 cannot be read)");
    assert_screen_says("“8 5,6 -> 7 7.8”");
    answer("Update");
    g_assert_nonnull(wg_world_portal(the_world(), 2));
}

static void test_removals_are_shown_first(void)
{
    open_file(scratch_write("MapInfo.txt", MAPS OUT BACK));
    find_map("Cave");
    press("Delete ctrl+e");
    assert_screen_says("Map Cave (9)");
    answer("Cancel");
    assert_source(MAPS OUT BACK);
    press("ctrl+e");
    answer("Write");
    assert_source("; The coast\n[7 Town]\n[8 Field]\n" OUT BACK);
}

static gboolean calls_map(const char *path, const char *id, const char *name)
{
    g_autoptr(WgWorld) world = load_world(path);
    return g_str_equal(wg_world_map(world, id)->name, name);
}

static void test_a_workbook_is_written_once_closed(void)
{
    const char *book = scratch_copy(source_path("tests/data/samples/libreoffice.xlsx"), "w.xlsx");
    const char *lock = scratch_write("~$w.xlsx", "owner");
    open_as_project(book);
    rename_map("Town", "City");
    press("ctrl+e");
    await_focus();
    assert_screen_says("is open in Excel");
    press("Escape");
    await_focus();
    g_assert_no_errno(remove(lock));
    press("ctrl+e");
    wait_until(calls_map(book, "7", "City"));
}

static void test_what_blocks_in_ldtk_is_chosen(void)
{
    open_file(scratch_copy(source_path("tests/data/samples/rooms.ldtk"), "rooms.ldtk"));
    g_assert_cmpuint(the_world()->portals->length, ==, 8);
    click("Choose the Walls");
    wait_until(screen_says("Values that block"));
    await_focus();
    click("2 water");
    click("Lever.opens");
    wait_until(screen_says("3 maps and 6 portals"));
    answer("Read Again");
    wait_until(the_world()->portals->length == 6);
    g_assert_cmpstr(the_world()->source->columns[0], ==, "walls=1,2");
}

#define BIG5_MAPS "[7 \xAB\x43\xAB\xB0]\n[8 Field]\n"

static void choose_big5(void)
{
    wait_until(screen_says("Encoding of MapInfo.txt"));
    await_focus();
    assert_controls_are_named();
    set_choice("Encoding", "BIG5");
    assert_screen_says("\n青城\n");
    answer("Read Again");
}

static void test_an_assumed_encoding_is_corrected(void)
{
    open_file(scratch_write("MapInfo.txt", BIG5_MAPS OUT));
    assert_screen_says("\nMapInfo.txt:1: the text is not UTF-8");
    assert_controls_are_named();
    click("Details");
    await_focus();
    click("Choose Another Encoding");
    choose_big5();
    assert_world("7=青城 8=Field | 1:7@1,2>8");
    g_assert_false(screen_says("is not UTF-8"));
    g_assert_false(wg_document_is_modified(the_document()));
}

static void test_a_projects_encoding_is_changed(void)
{
    open_as_project(scratch_write("MapInfo.txt", BIG5_MAPS OUT));
    rename_map("Field", "Lawn");
    const char *before = spell_world(the_world());
    choose("editor.source-settings");
    choose_big5();
    answer("Update");
    assert_world("7=青城 8=Lawn | 1:7@1,2>8");
    press("ctrl+z");
    assert_world(before);
    press("ctrl+y ctrl+e");
    assert_source("[7 \xAB\x43\xAB\xB0]\n[8 Lawn]\n" OUT);
}

static void test_a_projects_columns_are_changed(void)
{
    open_as_project(scratch_write("doors.csv", "from,to,x1\n7,8,2.5\n"));
    choose("editor.source-settings");
    wait_until(screen_says("Header row"));
    await_focus();
    set_choice("What the column “x1” is", "Cost");
    answer("Read Again");
    answer("Update");
    g_assert_cmpint(wg_world_portal(the_world(), 1)->cost, ==, 2500);
    assert_contains(spell_record(the_world()->source), "cost=x1");
}

static void test_a_failed_reading_shows_its_doubts(void)
{
    launch(wg_opening_new(scratch_write("world.dot", "digraph { \"\xAB\x43\xAB\xB0\" -> ")));
    assert_screen_says("The File Cannot Be Opened");
    click("Choose Another Encoding");
    wait_until(screen_says("Encoding of world.dot"));
    await_focus();
    set_choice("Encoding", "BIG5");
    assert_screen_says("青城");
    scratch_write("world.dot", "digraph { \"\xAB\x43\xAB\xB0\" -> b }");
    answer("Read Again");
    assert_world("青城 b | 1:青城>b");
}

static void test_a_tiled_map_is_written_and_opened(void)
{
    const char *map = scratch_write("maps/town.tmx", "<map tilewidth='8' tileheight='8'/>");
    scratch_write("maps/cave.tmx", "<map tilewidth='8' tileheight='8'/>");
    g_autofree char *command = g_strdup_printf("sh -c 'ln -s \"$0\" %s'", scratch_path("opened"));
    g_autoptr(GAppInfo) program = g_app_info_create_from_commandline(command, "Editor", 0, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(map);
    g_autoptr(GFileInfo) info = g_file_query_info(file, "standard::content-type", 0, NULL, NULL);
    g_assert_true(
        g_app_info_set_as_default_for_type(program, g_file_info_get_content_type(info), NULL));

    open_as_project(scratch_path("maps"));
    rename_map("town", "Harbour");
    press("ctrl+e");
    assert_file("maps", "cave town=Harbour |");
    choose("editor.open-in-program");
    wait_until(g_file_test(scratch_path("opened"), G_FILE_TEST_IS_SYMLINK));
    g_autofree char *opened = g_file_read_link(scratch_path("opened"), NULL);
    g_assert_cmpstr(opened, ==, map);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/sources/choosing-columns", test_choosing_columns);
    driver_add("/sources/a-sheet-without-headings", test_a_sheet_without_headings);
    driver_add("/sources/choosing-an-encoding-and-maps", test_choosing_an_encoding_and_maps);
    driver_add("/sources/the-summary-lists-unread-lines", test_the_summary_lists_unread_lines);
    driver_add("/sources/both-peoples-work-is-kept", test_both_peoples_work_is_kept);
    driver_add("/sources/each-conflict-is-chosen", test_each_conflict_is_chosen);
    driver_add("/sources/all-conflicts-at-once", test_all_conflicts_at_once);
    driver_add("/sources/a-colleagues-typo-is-asked-about", test_a_colleagues_typo_is_asked_about);
    driver_add("/sources/removals-are-shown-first", test_removals_are_shown_first);
    driver_add("/sources/what-blocks-in-ldtk-is-chosen", test_what_blocks_in_ldtk_is_chosen);
    driver_add("/sources/a-workbook-is-written-once-closed",
               test_a_workbook_is_written_once_closed);
    driver_add("/sources/an-assumed-encoding-is-corrected", test_an_assumed_encoding_is_corrected);
    driver_add("/sources/a-projects-encoding-is-changed", test_a_projects_encoding_is_changed);
    driver_add("/sources/a-projects-columns-are-changed", test_a_projects_columns_are_changed);
    driver_add("/sources/a-failed-reading-shows-its-doubts",
               test_a_failed_reading_shows_its_doubts);
    driver_add("/sources/a-tiled-map-is-written-and-opened",
               test_a_tiled_map_is_written_and_opened);
    return driver_run();
}
