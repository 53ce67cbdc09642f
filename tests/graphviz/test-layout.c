/* Whatever the layout process does, the caller gets an error and keeps its positions. */
#include "graphviz/layout.h"
#include "support/fake-layout.h"
#include "support/scratch.h"

/* Enough that the request does not fit in a pipe's buffer. */
#define MANY_BOXES 5000
#define LONG_PATIENCE 200

static void assert_fails(guint n_boxes, guint patience, GCancellable *cancellable,
                         const char *message)
{
    g_autoptr(GError) error = NULL;
    g_autofree WgBox *boxes = g_new(WgBox, n_boxes);
    g_autofree gboolean *pinned = g_new0(gboolean, n_boxes);
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(WgEdge));
    for (guint i = 0; i < n_boxes; i++)
        boxes[i] = (WgBox){i, 7, 120, 46};

    WgLayout layout = {WG_ENGINE_AUTO, boxes, pinned, n_boxes, edges, patience};
    g_assert_false(wg_layout_run(&layout, cancellable, &error));
    assert_failed(error, message);
    for (guint i = 0; i < n_boxes; i++)
        g_assert_true(boxes[i].x == i && boxes[i].y == 7);
}

static void test_a_crash(void)
{
    use_fake_layout("cat > /dev/null; kill -KILL $$");
    assert_fails(2, LONG_PATIENCE, NULL, "Graphviz crashed");
}

static void test_a_crash_before_the_request_is_read(void)
{
    use_fake_layout("exit 127");
    assert_fails(MANY_BOXES, LONG_PATIENCE, NULL, "Graphviz crashed");
}

static void test_garbage(void)
{
    /* Nothing, text, all at the origin, not numbers, and too few. */
    static const char *const replies[] = {"true", "echo Warning", "head -c 32 /dev/zero",
                                          "head -c 32 /dev/zero | tr '\\0' '\\377'",
                                          "head -c 16 /dev/zero"};
    for (gsize i = 0; i < G_N_ELEMENTS(replies); i++) {
        g_autofree char *script = g_strconcat("cat > /dev/null; ", replies[i], NULL);
        use_fake_layout(script);
        assert_fails(2, LONG_PATIENCE, NULL, "no usable positions");
    }
}

static void test_a_hang(void)
{
    use_fake_layout("exec sleep 1000");
    assert_fails(MANY_BOXES, 1, NULL, "did not finish within 1 second");
}

static gpointer cancel_once_started(gpointer cancellable)
{
    while (!g_file_test(scratch_path("fake/waygate-layout.started"), G_FILE_TEST_EXISTS))
        g_usleep(1000);
    g_cancellable_cancel(cancellable);
    return NULL;
}

static void test_cancelling(void)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    use_fake_layout("touch \"$0.started\"; exec sleep 1000");
    GThread *thread = g_thread_new("cancel", cancel_once_started, cancellable);
    assert_fails(MANY_BOXES, 1000, cancellable, "cancelled");
    g_thread_join(thread);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/layout/a-crash", test_a_crash);
    add_test("/layout/a-crash-before-the-request-is-read", test_a_crash_before_the_request_is_read);
    add_test("/layout/garbage", test_garbage);
    add_test("/layout/a-hang", test_a_hang);
    add_test("/layout/cancelling", test_cancelling);
    return g_test_run();
}
