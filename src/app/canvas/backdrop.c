#include "app/canvas/backdrop.h"

#include "draw/stickies.h"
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
    WgDrawnRoute *route; /* may be NULL */
    WgStickies *stickies;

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
    g_clear_pointer(&layer->route, wg_drawn_route_unref);
    g_clear_pointer(&layer->stickies, wg_stickies_unref);
    g_clear_pointer(&layer->scene, wg_scene_unref);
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
    layer->route = painting->route != NULL ? wg_drawn_route_ref(painting->route) : NULL;
    layer->stickies = wg_stickies_ref(painting->stickies);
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
    wg_paint_world(&(WgPainting){pen, layer->palette, camera, layer->scene, layer->marks,
                                 &layer->badges, .route = layer->route,
                                 .stickies = layer->stickies},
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

static void paint_done(gpointer owner, gpointer data, const GError *error)
{
    WgBackdrop *self = owner;
    g_clear_pointer(&self->shown, free_layer);
    self->shown = g_memdup2(data, sizeof(Layer));
    *(Layer *)data = (Layer){0};
    gtk_widget_queue_draw(self->widget);
}

static gboolean has_moved(const WgCamera *a, const WgCamera *b)
{
    return a->zoom != b->zoom || a->centre.x != b->centre.x || a->centre.y != b->centre.y ||
           a->width != b->width || a->height != b->height;
}

static gboolean can_stand_in(const Layer *layer, const WgPainting *painting)
{
    return layer != NULL && layer->palette == painting->palette &&
           (layer->scene->atlas != NULL) == (painting->scene->atlas != NULL);
}

static gboolean is_current(const WgBackdrop *self, const WgPainting *painting, gboolean dimmed)
{
    const Layer *shown = self->shown;
    return !self->is_outdated && shown->scene == painting->scene &&
           shown->marks == painting->marks && shown->route == painting->route &&
           shown->dimmed == dimmed && shown->scale == gtk_widget_get_scale_factor(self->widget) &&
           !has_moved(&shown->camera, painting->camera);
}

void wg_backdrop_update(WgBackdrop *self, const WgPainting *painting, gboolean dimmed)
{
    static const WgJobKind kind = {paint_work, paint_done, free_layer};
    if (!can_stand_in(self->shown, painting))
        g_clear_pointer(&self->shown, free_layer);
    /* Terrain may have to be read from disk, however few the tiles. */
    gboolean can_wait = self->shown != NULL || painting->scene->atlas != NULL;
    if ((can_wait && self->job != NULL) ||
        (self->shown != NULL && is_current(self, painting, dimmed)))
        return;
    Layer *layer = layer_new(self, painting, dimmed);
    if (can_wait &&
        (painting->scene->atlas != NULL || painting->scene->n_cards > MOST_CARDS_PAINTED_AT_ONCE)) {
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
    const Layer *shown = self->shown;
    if (shown == NULL || has_moved(&shown->camera, painting->camera))
        wg_pen_fill_box(painting->pen, wg_camera_sees(painting->camera), 0,
                        painting->palette->paper);
    if (shown != NULL)
        wg_pen_image(painting->pen, shown->image, wg_camera_sees(&shown->camera), FALSE);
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
