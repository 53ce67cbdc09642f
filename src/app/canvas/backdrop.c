#include "app/canvas/backdrop.h"

#include "session/job.h"

#define MOST_CARDS_PAINTED_AT_ONCE 100

/* All that an image is painted from, with references of its own. */
typedef struct {
    WgScene *scene;
    WgMarks *marks;
    WgBadges badges;
    const WgPalette *palette;
    WgCamera camera;
    int scale;
    gboolean dimmed;

    cairo_surface_t *image;
} Layer;

struct WgBackdrop {
    GtkWidget *widget;
    Layer *shown;
    gboolean is_outdated;
    WgJob *job;
};

static void free_layer(gpointer data)
{
    Layer *layer = data;
    wg_scene_unref(layer->scene);
    g_clear_pointer(&layer->marks, wg_marks_unref);
    wg_badges_clear(&layer->badges);
    cairo_surface_destroy(layer->image);
    g_free(layer);
}

static Layer *layer_new(WgBackdrop *self, const WgPainting *painting, gboolean dimmed)
{
    const WgBadges *badges = painting->badges;
    Layer *layer = g_new(Layer, 1);
    *layer = (Layer){wg_scene_ref(painting->scene),
                     painting->marks != NULL ? wg_marks_ref(painting->marks) : NULL,
                     {NULL, NULL},
                     painting->palette,
                     *painting->camera,
                     gtk_widget_get_scale_factor(self->widget),
                     dimmed};
    if (badges->errors != NULL)
        layer->badges =
            (WgBadges){wg_selection_copy(badges->errors), wg_selection_copy(badges->warnings)};
    self->is_outdated = FALSE;
    return layer;
}

static void paint_layer(Layer *layer, WgPen *pen)
{
    const WgCamera *camera = &layer->camera;

    layer->image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)camera->width * layer->scale,
                                              (int)camera->height * layer->scale);
    cairo_t *cr = cairo_create(layer->image);
    cairo_scale(cr, layer->scale, layer->scale);
    wg_pen_begin(pen, cr, camera);
    wg_pen_fill_box(pen, wg_box_grow(wg_camera_sees(camera), 1 / camera->zoom), 0,
                    layer->palette->paper);
    wg_paint_world(
        &(WgPainting){pen, layer->palette, camera, layer->scene, layer->marks, &layer->badges},
        layer->dimmed);
    wg_pen_end(pen);
    cairo_destroy(cr);
}

/* A pen must stay on its thread, and is worth keeping for the text that it has laid out. */
static gboolean paint_work(gpointer data, WgProgress *progress, GError **error)
{
    static GPrivate pen = G_PRIVATE_INIT((GDestroyNotify)wg_pen_free);
    if (g_private_get(&pen) == NULL)
        g_private_set(&pen, wg_pen_new());
    paint_layer(data, g_private_get(&pen));
    return TRUE;
}

/* The job frees the layer that was shown before. */
static void paint_done(gpointer owner, gpointer data, const GError *error)
{
    WgBackdrop *self = owner;
    Layer before = *self->shown;
    *self->shown = *(Layer *)data;
    *(Layer *)data = before;
    gtk_widget_queue_draw(self->widget);
}

static gboolean has_moved(const WgCamera *a, const WgCamera *b)
{
    return a->zoom != b->zoom || a->centre.x != b->centre.x || a->centre.y != b->centre.y ||
           a->width != b->width || a->height != b->height;
}

void wg_backdrop_update(WgBackdrop *self, const WgPainting *painting, gboolean dimmed)
{
    static const WgJobKind kind = {paint_work, paint_done, free_layer};
    const Layer *shown = self->shown;
    gboolean can_stand_in = shown != NULL && shown->palette == painting->palette;
    if (can_stand_in &&
        (self->job != NULL || (!self->is_outdated && shown->scene == painting->scene &&
                               shown->marks == painting->marks && shown->dimmed == dimmed &&
                               shown->scale == gtk_widget_get_scale_factor(self->widget) &&
                               !has_moved(&shown->camera, painting->camera))))
        return;
    Layer *layer = layer_new(self, painting, dimmed);

    if (can_stand_in && painting->scene->n_cards > MOST_CARDS_PAINTED_AT_ONCE) {
        wg_job_start(&self->job, &kind, self, layer);
        return;
    }
    wg_job_cancel(&self->job);
    paint_layer(layer, painting->pen);
    g_clear_pointer(&self->shown, free_layer);
    self->shown = layer;
}

void wg_backdrop_paint(const WgBackdrop *self, const WgPainting *painting)
{
    WgBox seen = wg_camera_sees(painting->camera);
    WgBox covered = wg_camera_sees(&self->shown->camera);
    if (has_moved(&self->shown->camera, painting->camera))
        wg_pen_fill_box(painting->pen, seen, 0, painting->palette->paper);
    wg_pen_image(painting->pen, self->shown->image, covered, FALSE);
}

void wg_backdrop_invalidate(WgBackdrop *self)
{
    self->is_outdated = TRUE;
    gtk_widget_queue_draw(self->widget);
}

WgBackdrop *wg_backdrop_new(GtkWidget *widget)
{
    WgBackdrop *self = g_new0(WgBackdrop, 1);
    self->widget = widget;
    return self;
}

void wg_backdrop_free(WgBackdrop *self)
{
    wg_job_cancel(&self->job);
    g_clear_pointer(&self->shown, free_layer);
    g_free(self);
}
