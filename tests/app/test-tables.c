/* The tables below the canvas. */
#include "app/input.h"
#include "app/panels/distance-view.h"

static GtkWidget *page(void)
{
    return the_drawer_page();
}

/* "9 10": the first cell of each row, in the order shown. */
static const char *shown_ids(void)
{
    wg_document_select(the_document(), NULL);
    g_autofree char *text = wg_record_table_copy(WG_RECORD_TABLE(page()));
    g_auto(GStrv) rows = g_strsplit(g_strchomp(text), "\n", -1);
    for (guint i = 0; rows[i] != NULL; i++)
        rows[i][strcspn(rows[i], "\t")] = '\0';
    g_autofree char *ids = g_strjoinv(" ", rows + 1);
    return g_intern_string(ids);
}

static GdkClipboard *clipboard(void)
{
    return gtk_widget_get_clipboard(GTK_WIDGET(the_window()));
}

static void test_filter_and_sort(void)
{
    open_file(scratch_copy_sample());
    click("Portals");
    assert_controls_are_named();
    fill_in("Filter rows", "from:1004");
    g_assert_cmpstr(shown_ids(), ==, "10 11 21 23");
    click("To name");
    g_assert_cmpstr(shown_ids(), ==, "23 10 21 11");
}

static void test_edit_in_place(void)
{
    open_route(scratch_copy_sample(), "Harbour", "Monastery");
    press("alt+4");
    fill_in("Filter rows", "from:1001 to:1004");
    press("Right Right Right");
    enter("far");
    assert_screen_says("At cell: ");
    g_assert_false(wg_document_is_modified(the_document()));
    press("Escape Right Right");
    enter("Old Wood");
    g_assert_cmpstr(route_portals(), ==, "9 35 37 39");
}

static void test_selection_is_shared(void)
{
    open_file(scratch_copy_sample());
    click_card("5004", CLICK);
    press("alt+5");
    g_autofree char *copied = wg_record_table_copy(WG_RECORD_TABLE(page()));
    assert_contains(copied, "\n5004\tSmugglers’ Den\tIsles\t");
    g_assert_null(strstr(copied, "Harbour"));

    click_at(page(), (WgVector){40, 80}, CLICK);
    g_assert_nonnull(wg_document_get_selected_map(the_document()));
    g_assert_cmpstr(wg_document_get_selected_map(the_document())->region, !=, "Coast");
}

static void test_paste_rows(void)
{
    open_file(scratch_copy_sample());
    press("alt+4");
    gdk_clipboard_set_text(clipboard(),
                           "from\tto\tcost\r\n1001\t3003\t0.5\r\n1002\t3003\tcheap\r\n");
    press("ctrl+v");
    wait_until(screen_says("Nothing was pasted"));
    g_assert_cmpuint(the_world()->portals->length, ==, 78);

    gdk_clipboard_set_text(clipboard(),
                           "id\tfrom\tto\tcost\r\n\t1001\t3003\t0.5\r\n9\t1001\t1004\t7\r\n");
    press("ctrl+v");
    wait_until(the_world()->portals->length == 79);
    g_assert_cmpint(wg_world_portal(the_world(), 79)->cost, ==, 500);
    g_assert_cmpint(wg_world_portal(the_world(), 9)->cost, ==, 7000);
    press("ctrl+c");
    assert_screen_says("Copied 2 rows");
}

static void test_distances(void)
{
    open_file(scratch_copy_sample());
    press("alt+6");
    click_at(page(), wg_distance_view_locate(WG_DISTANCE_VIEW(page()), "1003", "2001"), CLICK);
    g_assert_cmpstr(route_portals(), ==, "8 9 21");
    press("Down Return");
    g_assert_cmpstr(route_portals(), ==, "21");
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/tables/filter-and-sort", test_filter_and_sort);
    driver_add("/tables/edit-in-place", test_edit_in_place);
    driver_add("/tables/selection-is-shared", test_selection_is_shared);
    driver_add("/tables/paste-rows", test_paste_rows);
    driver_add("/tables/distances", test_distances);
    return driver_run();
}
