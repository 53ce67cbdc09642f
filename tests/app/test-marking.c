/* A designer's own marks, made in the window. */
#include "app/input.h"
#include "world/stickies.h"

static WgCanvas *canvas(void)
{
    return the_part(WG_TYPE_CANVAS);
}

static const WgSticky *the_sticky(void)
{
    g_assert_cmpuint(the_world()->stickies->length, ==, 1);
    return the_world()->stickies->records[0];
}

static WgVector locate_sticky(void)
{
    return wg_camera_to_pixels(wg_viewer_get_camera(WG_VIEWER(canvas())),
                               wg_box_centre(wg_canvas_get_stickies(canvas())->slips[0].box));
}

static void drag_sticky(void)
{
    WgVector from = locate_sticky();
    WgVector to = {from.x - 30, from.y + 20};
    drag(canvas(), from, to, FALSE);
    g_assert_cmpfloat(wg_vector_distance(locate_sticky(), to), <, 3);
}

static void test_sticky_note(void)
{
    open_file(scratch_copy_sample());
    click_card("2005", CLICK);
    press("t");
    await_focus();
    assert_controls_are_named();
    type("Wolves");
    press("shift+Return");
    enter("at night");
    await_no_dialog();
    g_assert_cmpstr(the_sticky()->text, ==, "Wolves\nat night");
    g_assert_cmpstr(the_sticky()->map, ==, "2005");

    drag_sticky();
    assert_screen_says("Moved 1 sticky note");
    click_at(canvas(), locate_sticky(), DOUBLE_CLICK);
    await_focus();
    press("ctrl+a");
    enter("Bears");
    await_no_dialog();
    g_assert_cmpstr(the_sticky()->text, ==, "Bears");
    press("ctrl+d");
    g_assert_cmpuint(the_world()->stickies->length, ==, 2);
    press("Delete ctrl+z ctrl+z ctrl+z");
    g_assert_cmpstr(the_sticky()->text, ==, "Wolves\nat night");

    WgPoint in_graph = the_sticky()->pos;
    press("ctrl+m ctrl+0");
    g_assert_nonnull(wg_canvas_get_scene(canvas())->atlas);
    drag_sticky();
    g_assert_true(wg_point_equal(the_sticky()->pos, in_graph));
}

static void test_map_and_region(void)
{
    open_file(scratch_copy_sample());
    click_card("1001", CLICK);
    choose("editor.focus-field::colour");
    press("alt+Down");
    click("#2ec27e");
    g_assert_cmpstr(wg_world_map(the_world(), "1001")->colour, ==, "#2ec27e");
    choose("editor.focus-field::image");
    press("alt+Down");
    choose_file(scratch_copy(source_path("tests/data/tiled/positions/t.png"), "art/t.png"));
    g_assert_cmpstr(wg_world_map(the_world(), "1001")->image, ==, "art/t.png");

    choose("editor.style-region");
    await_focus();
    enter("The Shore");
    await_no_dialog();
    assert_screen_says("\nThe Shore\n");

    click_card("2004", SHIFT_CLICK);
    choose("editor.align::top");
    g_assert_cmpint(wg_world_position(the_world(), "2004").y, ==, 0);
    assert_cards_do_not_overlap();
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/marking/sticky-note", test_sticky_note);
    driver_add("/marking/map-and-region", test_map_and_region);
    return driver_run();
}
