#include "app/forms/picture-dialog.h"

#include "app/forms/form.h"
#include "draw/picture.h"

#include <math.h>

#define PREVIEW_SIDE 1400.0

typedef struct {
    gpointer owner;
    WgPictureChosen chosen;
    WgRouting *routing;
    WgJob *job;
    gboolean is_outdated; /* the choices changed while the job ran */

    GtkWindow *window;
    WgForm *form;
    GtkWidget *format;
    GtkWidget *preview;
    GtkWidget *size;
    GtkWidget *problem;
    GtkWidget *save;
    GtkWidget *copy;
} Dialog;

typedef struct {
    WgRouteContext context;
    WgView *view;
    WgPictureKind kind;
    GdkTexture *texture;
    WgVector size;
} Preview;

static GdkTexture *take_texture(cairo_surface_t *image)
{
    int height = cairo_image_surface_get_height(image);
    gsize stride = (gsize)cairo_image_surface_get_stride(image);
    cairo_surface_flush(image);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(image), stride * (gsize)height,
                                   (GDestroyNotify)cairo_surface_destroy, image);
    return gdk_memory_texture_new(cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT,
                                  pixels, stride);
}

static gboolean preview_work(gpointer data, WgProgress *progress, GError **error)
{
    Preview *preview = data;
    preview->context.progress = progress;
    g_autoptr(WgPicture) picture = wg_picture_new(&preview->context, preview->view, error);
    if (picture == NULL)
        return FALSE;
    WgVector size = wg_picture_get_size(picture);
    double scale = 1;
    cairo_surface_t *image =
        wg_picture_to_image(picture, fmin(1, PREVIEW_SIDE / fmax(size.x, size.y)), error);
    preview->texture = image != NULL ? take_texture(image) : NULL;
    if (image == NULL || !wg_picture_choose_scale(picture, preview->kind, &scale, error))
        return FALSE;
    preview->size = (WgVector){size.x * scale, size.y * scale};
    return TRUE;
}

static void refresh(Dialog *self);

static void allow_finishing(Dialog *self, gboolean allowed)
{
    gtk_widget_set_sensitive(self->save, allowed);
    gtk_widget_set_sensitive(self->copy, allowed);
}

static void preview_done(gpointer owner, gpointer data, const GError *error)
{
    Dialog *self = owner;
    const Preview *preview = data;
    if (self->is_outdated) {
        refresh(self);
        return;
    }
    g_autofree char *size = g_strdup_printf(
        preview->kind == WG_PICTURE_PDF ? _("%.0f × %.0f points") : _("%.0f × %.0f pixels"),
        preview->size.x, preview->size.y);
    gtk_picture_set_paintable(GTK_PICTURE(self->preview), GDK_PAINTABLE(preview->texture));
    wg_label_show_text(self->size, error == NULL ? size : NULL);
    wg_label_show_text(self->problem, error != NULL ? error->message : NULL);
    allow_finishing(self, error == NULL);
}

static void free_preview(gpointer data)
{
    Preview *preview = data;
    wg_route_context_release(&preview->context);
    wg_record_unref(preview->view);
    g_clear_object(&preview->texture);
    g_free(preview);
}

static WgPictureKind get_kind(const Dialog *self)
{
    return (WgPictureKind)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->format));
}

static void show_what_applies(Dialog *self, const WgView *view)
{
    gboolean has_route = view->from != NULL && view->to != NULL;
    gboolean is_chosen =
        view->show == WG_SHOW_MAPS || view->show == WG_SHOW_REGION || view->show == WG_SHOW_INSIDE;
    wg_form_show_field(self->form, "region", view->show == WG_SHOW_REGION);
    wg_form_show_field(self->form, "steps", has_route);
    wg_form_show_field(self->form, "route_only", has_route && !is_chosen);
    wg_form_show_field(self->form, "hide_teleports", view->show != WG_SHOW_INSIDE);
}

/* Painting cannot be stopped halfway, so only one preview is made at a time. */
static void refresh(Dialog *self)
{
    static const WgJobKind kind = {preview_work, preview_done, free_preview};
    g_autoptr(WgView) view = wg_form_read(self->form);
    self->is_outdated = self->job != NULL;
    if (view == NULL) {
        allow_finishing(self, FALSE);
        return;
    }
    show_what_applies(self, view);
    if (self->is_outdated)
        return;
    Preview *preview = g_new(Preview, 1);
    *preview = (Preview){wg_routing_capture(self->routing), g_steal_pointer(&view), get_kind(self)};
    wg_job_start(&self->job, &kind, self, preview);
}

static void finish_cb(Dialog *self, GtkWidget *button)
{
    g_autoptr(WgView) view = wg_form_read(self->form);
    const char *extension = button == self->save ? wg_picture_extension(get_kind(self)) : NULL;
    Dialog finished = *self;
    if (view == NULL)
        return;
    gtk_window_destroy(self->window);
    finished.chosen(finished.owner, view, extension);
}

static void build_form(Dialog *self, const WgView *view)
{
    WgForm *form = self->form = wg_form_new(wg_routing_get_document(self->routing), view);
    static const char *const fields[] = {"show",   "region", "theme",      "title",
                                         "legend", "steps",  "route_only", "hide_teleports"};
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
        wg_form_add_field(form, fields[i], NULL);
    self->format =
        wg_form_add_row(form, _("Format"),
                        wg_drop_down_new(_("Format"), (const char *[]){"PNG", "SVG", "PDF", NULL}));
    WgPictureKind kind = WG_PICTURE_PNG;
    if (view->path != NULL && wg_picture_kind_for(view->path, &kind, NULL))
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->format), kind);
    wg_form_add_field(form, "scale", _("Automatic"));
    self->size = wg_form_add_row(form, NULL, wg_paragraph_new(NULL, "dim-label caption numeric"));
    wg_form_add_field(form, "name", _("To keep it as a view"));
    self->problem = wg_form_add_row(form, NULL, wg_paragraph_new(NULL, "error"));
    self->copy = wg_form_add_row(form, NULL, wg_button_new(_("Copy to the Clipboard"), NULL));
    g_signal_connect_swapped(form, "changed", G_CALLBACK(refresh), self);
    g_signal_connect_swapped(self->format, "notify::selected", G_CALLBACK(refresh), self);
    g_signal_connect_swapped(self->copy, "clicked", G_CALLBACK(finish_cb), self);
}

static void closed_cb(Dialog *self)
{
    wg_job_cancel(&self->job);
    g_signal_handlers_disconnect_by_data(self->form, self);
    g_signal_handlers_disconnect_by_data(self->format, self);
    g_free(self);
}

void wg_picture_dialog_show(gpointer owner, WgRouting *routing, const WgView *view,
                            WgPictureChosen chosen)
{
    Dialog *self = g_new(Dialog, 1);
    *self = (Dialog){.owner = owner, .chosen = chosen, .routing = routing};
    build_form(self, view);
    self->preview = wg_widget_style(g_object_new(GTK_TYPE_PICTURE, "hexpand", TRUE, "content-fit",
                                                 GTK_CONTENT_FIT_SCALE_DOWN, "alternative-text",
                                                 _("Preview"), NULL),
                                    "preview");
    self->save = wg_button_new(_("Save…"), NULL);
    g_signal_connect_swapped(self->save, "clicked", G_CALLBACK(finish_cb), self);
    GtkWidget *choices = wg_scroller_new(wg_widget_style(GTK_WIDGET(self->form), "dialog-body"));
    g_object_set(choices, "hexpand", FALSE, "width-request", 350, NULL);
    /* In an overlay the picture's own size does not count. */
    GtkWidget *frame =
        wg_widget_style(g_object_new(GTK_TYPE_OVERLAY, "hexpand", TRUE, "width-request", 300, NULL),
                        "preview-ground");
    gtk_overlay_add_overlay(GTK_OVERLAY(frame), self->preview);
    self->window = wg_dialog_form_new(
        GTK_WINDOW(gtk_widget_get_root(owner)), _("Export a Picture"),
        wg_box_new(GTK_ORIENTATION_HORIZONTAL, 0, frame, choices, NULL), self->save);
    gtk_window_set_default_size(self->window, 1120, 660);
    g_signal_connect_swapped(self->window, "unrealize", G_CALLBACK(closed_cb), self);
    wg_observe(owner, "unrealize", G_CALLBACK(gtk_window_destroy), self->window);
    refresh(self);
    gtk_window_present(self->window);
}
