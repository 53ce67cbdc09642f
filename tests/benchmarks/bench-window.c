/* The real window. A frame is done when it is rendered and with the X server. */
#include "app/input.h"
#include "benchmarks/generate.h"
#include "benchmarks/measure.h"
#include "formats/table.h"
#include "support/editing.h"

#include <sys/resource.h>

#define N_FRAMES 120
#define N_EDITS 200
#define N_KINDS 5
#define SEED 7

typedef struct {
    double began;
    double taken; /* negative until the frame is done */
} Frame;

static void before_paint_cb(Frame *frame)
{
    frame->began = read_clock();
}

static void after_paint_cb(Frame *frame)
{
    frame->taken = MAX(frame->taken, 0) + read_clock() - frame->began;
}

static Frame await_next_frame(void)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(the_window()));
    Frame frame = {0, -1};
    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(before_paint_cb), &frame);
    g_signal_connect_data(clock, "after-paint", G_CALLBACK(after_paint_cb), &frame, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    while (frame.taken < 0)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handlers_disconnect_by_data(clock, &frame);
    return frame;
}

static const char *save_generated(guint n_maps)
{
    g_autoptr(WgWorld) world = generate_world(n_maps, SEED);
    const char *path = scratch_path("generated.waygate");
    g_assert_true(wg_world_save(world, path, &wg_format_waygate, NULL, NULL));
    return path;
}

/* To the map halfway through the file, which gives a route of many steps. */
static void open_generated(guint n_maps)
{
    open_route(save_generated(n_maps), "1", wg_integer_format(n_maps / 2 + n_maps / 50).text);
    g_assert_true(the_route()->reachable);
}

static void pan_and_zoom(const char *world_name, double budget)
{
    WgViewer *viewer = WG_VIEWER(the_part(WG_TYPE_CANVAS));
    const WgCamera *camera = wg_viewer_get_camera(viewer);
    double times[N_FRAMES];
    for (int zooms = FALSE; zooms <= TRUE; zooms++) {
        for (int i = 0; i < N_FRAMES; i++) {
            /* A third each from the whole world, from where names appear, and from 100%. */
            if (i % (N_FRAMES / 3) == 0) {
                wg_viewer_fit(viewer);
                if (i > 0)
                    wg_viewer_look_at(viewer, camera->centre, i < N_FRAMES / 2 ? 0.4 : 1);
                settle();
            }
            double began = read_clock();
            if (zooms)
                wg_viewer_zoom_by(viewer, i < 2 * N_FRAMES / 3 ? 1.03 : 1 / 1.03);
            else
                wg_viewer_centre_on(
                    viewer, wg_viewer_from_pixels(
                                viewer, (WgVector){camera->width / 2 + 9, camera->height / 2 + 4}));
            times[i] = read_clock() - began;
            times[i] += await_next_frame().taken;
        }
        g_autofree char *what = g_strdup_printf("%s, %s", zooms ? "zoom" : "pan", world_name);
        report_percentile(what, times, N_FRAMES, budget);
    }
}

static void edit_a_step(int kind, GRand *random)
{
    g_autoptr(WgWorld) draft = wg_document_draft(the_document());
    const WgPortal *portal =
        the_route()->steps[g_rand_int_range(random, 1, (int)the_route()->n_steps)].portal;
    if (kind == 0)
        wg_edit_portal(draft, portal->id)->cost += 50 * WG_WEIGHT_ONE;
    else if (kind == 1)
        wg_edit_portal(draft, portal->id)->enabled = FALSE;
    else if (kind == 2)
        delete_portal(draft, portal->id);
    else if (kind == 3)
        wg_edit_map(draft, portal->from)->enabled = FALSE;
    else
        delete_map(draft, portal->from);
    wg_document_commit(the_document(), draft, "Edited");
}

/* Each edit changes the route, and is then undone, which counts as an edit too. */
static void edit_the_route(const char *world_name, double budget)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    double to_route[N_EDITS];
    double to_panels[N_EDITS];
    gboolean panels_wait = FALSE;
    choose("editor.zoom-route");
    for (int i = 0; i < N_EDITS; i++) {
        /* Straight after another frame, the edit's would wait for the display's next tick. */
        await_rest();
        double began = read_clock();
        if (i % 2 == 0)
            edit_a_step(i / 2 % N_KINDS, random);
        else
            wg_document_undo(the_document());
        panels_wait = wg_session_awaits_frame(the_session());
        await_next_frame();
        to_route[i] = read_clock() - began;
        if (wg_session_awaits_frame(the_session()))
            await_next_frame();
        to_panels[i] = read_clock() - began;
    }
    g_autofree char *route = g_strdup_printf("edit to the redrawn route, %s", world_name);
    g_autofree char *panels = g_strdup_printf("edit to the panels, a frame later, %s", world_name);
    report_percentile(route, to_route, N_EDITS, budget);
    if (panels_wait)
        report_percentile(panels, to_panels, N_EDITS, 100);
}

static void bench_ragnarok(void)
{
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL)
        return;
    open_route(path, "prontera", "yuno_fild03");
    edit_the_route("ragnarok", 16);
    pan_and_zoom("ragnarok", 16);
}

static gboolean shows_atlas(void)
{
    return wg_canvas_get_scene(the_part(WG_TYPE_CANVAS))->atlas != NULL;
}

static void show_atlas(const char *world_name, double budget)
{
    double began = read_clock();
    wg_viewpoint_set_style(wg_session_get_viewpoint(the_session()), WG_STYLE_ATLAS);
    wait_until(shows_atlas());
    await_next_frame();
    wait_until(wg_job_count_running() == 0);
    g_autofree char *what = g_strdup_printf("atlas to the first picture, %s", world_name);
    report_budget(what, read_clock() - began, budget);
}

static void bench_ragnarok_atlas(void)
{
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL)
        return;
    open_route(path, "prontera", "yuno_fild03");
    show_atlas("ragnarok", 1500);
    edit_the_route("ragnarok's atlas", 16);
    pan_and_zoom("ragnarok's atlas", 16);
}

static void bench_5000_maps_atlas(void)
{
    open_generated(5000);
    show_atlas("5,000 maps", 3000);
    pan_and_zoom("atlas of 5,000 maps", 33);
}

static void bench_1000_maps(void)
{
    const char *path = save_generated(1000);
    double began = read_clock();
    WgWindow *window = wg_window_new(GTK_APPLICATION(g_application_get_default()));
    wg_window_open(window, wg_opening_new(path));
    gtk_window_present(GTK_WINDOW(window));
    wait_until(the_editor() != NULL);
    await_next_frame();
    report_budget("opening to the first picture, 1,000 maps", read_clock() - began, 500);
    gtk_window_destroy(GTK_WINDOW(window));
    open_generated(1000);
    edit_the_route("1,000 maps", 16);
}

static void bench_5000_maps(void)
{
    open_generated(5000);
    edit_the_route("5,000 maps", 16);
    pan_and_zoom("5,000 maps", 33);
}

static void bench_10000_maps(void)
{
    struct rusage usage;
    open_generated(10000);
    edit_the_route("10,000 maps", 100);
    pan_and_zoom("10,000 maps", 100);
    getrusage(RUSAGE_SELF, &usage);
    g_print("peak memory after all of the above: %ld MB (at most 1000)\n", usage.ru_maxrss / 1024);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/window/1000-maps", bench_1000_maps);
    driver_add("/window/ragnarok", bench_ragnarok);
    driver_add("/window/5000-maps", bench_5000_maps);
    driver_add("/window/ragnarok-atlas", bench_ragnarok_atlas);
    driver_add("/window/5000-maps-atlas", bench_5000_maps_atlas);
    driver_add("/window/10000-maps", bench_10000_maps);
    return driver_run();
}
