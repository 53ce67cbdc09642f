/* Doors as single things, and the team's own fields, on Mir files. */
#include "app/input.h"

#include "support/editing.h"

static WgInteriorView *view(void)
{
    return the_part(WG_TYPE_INTERIOR_VIEW);
}

static WgVector cell(int x, int y)
{
    return wg_interior_view_locate(view(), WG_POINT(x, y));
}

static void open_as_project(const char *source)
{
    g_autoptr(WgWorld) world = load_world(source);
    const char *project = scratch_path("world.waygate");
    g_assert_true(wg_world_save(world, project, &wg_format_waygate, NULL, NULL));
    open_file(project);
}

static void assert_source(const char *right)
{
    g_autofree char *text = read_text(scratch_path("MapInfo.txt"));
    g_assert_cmpstr(text, ==, right);
}

/* The nearest place below the card that no other card is near. */
static WgVector find_bare_canvas(WgCanvas *canvas, WgBox card)
{
    const WgCamera *camera = wg_viewer_get_camera(WG_VIEWER(canvas));
    const WgScene *scene = wg_canvas_get_scene(canvas);
    for (int y = 20; y < camera->height / 2; y += 10) {
        WgVector pixel = {card.x, card.y + (card.y < camera->height / 2 ? y : -y)};
        WgVector point = wg_camera_from_pixels(camera, pixel);
        gboolean is_bare = TRUE;
        for (guint i = 0; i < scene->n_cards; i++)
            is_bare &= !wg_box_contains(wg_box_grow(scene->cards[i].box, 10 / camera->zoom), point);
        if (is_bare)
            return pixel;
    }
    g_assert_not_reached();
}

/* One drag, and one action for each field that is filled in, with the Tab or Enter after it. */
static int add_floor(const char *from, const char *fields)
{
    WgCanvas *canvas = the_part(WG_TYPE_CANVAS);
    WgBox card = locate_card(from);
    drag(canvas, (WgVector){card.x + card.width / 4, card.y + card.height / 2 + 2},
         find_bare_canvas(canvas, card), FALSE);
    enter(fields);
    g_auto(GStrv) each = g_strsplit(fields, "\t", -1);
    return 1 + (int)g_strv_length(each);
}

static void test_a_dungeon_in_twenty_actions(void)
{
    const char *real = real_world_path("mir/MapInfo.txt");
    if (real == NULL)
        return;
    g_autofree char *before = read_text(real);
    open_as_project(scratch_copy(real, "MapInfo.txt"));
    find_map("D2079");
    int n_actions = 1;
    n_actions += add_floor("D2079", "Crypt1\t\t40 60\t20 10\t3");
    n_actions += add_floor("D2080", "Crypt2\t\t70 80\t30 10");
    n_actions += add_floor("D2081", "Crypt3\t\t50 90\t15 10");
    press("ctrl+e");
    g_assert_cmpint(n_actions + 1, <=, 20);

    g_autofree char *after = read_text(scratch_path("MapInfo.txt"));
    g_assert_true(g_str_has_prefix(after, before));
    g_auto(GStrv) lines = g_regex_split_simple("\\r?\\n", after + strlen(before), 0, 0);
    g_autofree char *added = g_strstrip(g_strjoinv("\n", lines));
    g_assert_cmpstr(
        added, ==,
        "[D2080 Crypt1]\n[D2081 Crypt2]\n[D2082 Crypt3]\n"
        "D2079 39,60 -> D2080 19,11\nD2079 40,60 -> D2080 20,11\nD2079 41,60 -> D2080 21,11\n"
        "D2080 19,10 -> D2079 39,59\nD2080 20,10 -> D2079 40,59\nD2080 21,10 -> D2079 41,59\n"
        "D2080 69,80 -> D2081 29,11\nD2080 70,80 -> D2081 30,11\nD2080 71,80 -> D2081 31,11\n"
        "D2081 29,10 -> D2080 69,79\nD2081 30,10 -> D2080 70,79\nD2081 31,10 -> D2080 71,79\n"
        "D2081 49,90 -> D2082 14,11\nD2081 50,90 -> D2082 15,11\nD2081 51,90 -> D2082 16,11\n"
        "D2082 14,10 -> D2081 49,89\nD2082 15,10 -> D2081 50,89\nD2082 16,10 -> D2081 51,89");
}

#define MAPS "[7 Town] SAFE\n[8 Field]\n[9 Cave] DARK\n"

static void test_inside(void)
{
    open_as_project(
        scratch_write("MapInfo.txt", MAPS "7 4,5 -> 8 3,4\n7 5,5 -> 8 4,4\n8 1,1 -> 7 1,1\n"));
    find_map("Town");
    assert_screen_says("Doors: 1 out, 1 in");
    press("Return");
    drag(view(), cell(4, 5), cell(10, 8), FALSE);
    assert_screen_says("1 door (2 portals)");
    WgVector corner = wg_box_centre(wg_box_between(cell(11, 8), cell(12, 9)));
    corner.y = cell(11, 8).y + MAX(15, corner.y - cell(11, 8).y);
    drag(view(), corner, (WgVector){corner.x + cell(1, 0).x - cell(0, 0).x, corner.y}, FALSE);
    click_at(view(), cell(10, 8), RIGHT_CLICK);
    click("Lead Elsewhere…");
    enter("Cave");
    click_at(view(), cell(6, 7), CLICK);

    drag(view(), cell(20, 20), cell(20, 21), FALSE);
    assert_controls_are_named();
    enter("Field");
    assert_screen_says("Click where the door from Cave (9) lands");
    click_at(view(), cell(15, 15), CLICK);
    press("ctrl+e");
    assert_source(MAPS "7 10,8 -> 9 6,7\n7 11,8 -> 9 6,7\n7 12,8 -> 9 6,7\n8 1,1 -> 7 1,1\n"
                       "9 20,20 -> 8 15,14\n9 20,21 -> 8 15,15\n"
                       "8 16,14 -> 9 21,20\n8 16,15 -> 9 21,21\n");
}

static void test_own_fields(void)
{
    open_as_project(scratch_write("MapInfo.txt", MAPS "7 4,5 -> 8 3,4\n"));
    click_card("7", CLICK);
    click_card("9", SHIFT_CLICK);
    gtk_widget_grab_focus(find_widget("flags"));
    press("alt+Down");
    assert_controls_are_named();
    click("DARK");
    click("DAY");
    press("Escape");
    fill_in("server", "1");
    gtk_widget_grab_focus(find_widget("Add a Field…"));
    press("Return");
    enter("music");
    enter("sea");
    assert_screen_says("“music” has no place");

    press("alt+5");
    g_object_set(the_drawer_page(), "query", "music:sea flags:safe", NULL);
    settle();
    g_autofree char *rows = wg_record_table_copy(WG_RECORD_TABLE(the_drawer_page()));
    g_assert_true(strstr(rows, "Town") != NULL && strstr(rows, "Cave") == NULL);
    press("ctrl+z ctrl+e");
    assert_source("[7 Town 1] SAFE DARK DAY\n[8 Field]\n[9 Cave 1] DARK DAY\n7 4,5 -> 8 3,4\n");
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/doors/a-dungeon-in-twenty-actions", test_a_dungeon_in_twenty_actions);
    driver_add("/doors/inside", test_inside);
    driver_add("/doors/own-fields", test_own_fields);
    return driver_run();
}
