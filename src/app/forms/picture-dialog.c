#include "app/forms/picture-dialog.h"

#include "app/dialog.h"
#include "app/forms/form.h"
#include "project/picture.h"
#include "session/outputs.h"
#include "web/web-page.h"
#include "world/page.h"

#include <math.h>

#define PREVIEW_SIDE 1400.0
#define WEB_PAGE_SIZE "900x680"

G_DECLARE_FINAL_TYPE(WgPictureDialog, wg_picture_dialog, WG, PICTURE_DIALOG, WgDialog)

struct _WgPictureDialog {
    WgDialog parent_instance;
    WgSession *session;
    WgPictureChoice *choice;
    gboolean copies; /* it is being accepted for the clipboard */
    WgJob *job;
    gboolean is_outdated; /* the choices changed while the job ran */

    guint page; /* the one that is previewed, from 1 */
    guint n_pages;

    GtkPicture *preview;
    GtkWidget *pager;
    GtkLabel *page_number;
    GtkWidget *previous;
    GtkWidget *next;
    GtkDropDown *paper;
    AdwBin *fields;
    WgForm *form;
    GtkDropDown *format;
    GtkWidget *size;
    GtkWidget *contents;
    GtkWidget *problem;
    GtkWidget *copy;
};

G_DEFINE_FINAL_TYPE(WgPictureDialog, wg_picture_dialog, WG_TYPE_DIALOG)

typedef struct {
    WgRouteContext context;
    WgView *view;
    WgPictureKind kind;
    guint page;
    guint n_pages;
    GdkTexture *texture;
    WgVector size;
    char *contents; /* of a web page */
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

/* A web page is previewed as the picture that it opens on. */
static gboolean imitate_web_page(Preview *preview, GError **error)
{
    if (!wg_web_page_check(&preview->context, preview->view, error))
        return FALSE;
    g_autoptr(WgWorld) world = (WgWorld *)preview->context.world;
    preview->contents = wg_web_page_describe(world, preview->view);
    preview->context.world = wg_web_page_censor(world, preview->view);
    wg_text_set(&preview->view->page, WEB_PAGE_SIZE);
    preview->view->steps = TRUE;
    return TRUE;
}

static gboolean preview_work(gpointer data, WgProgress *progress, GError **error)
{
    Preview *preview = data;
    preview->context.progress = progress;
    g_autoptr(GPtrArray) warnings = wg_strings_new();
    if (preview->kind == WG_PICTURE_HTML && !imitate_web_page(preview, error))
        return FALSE;
    g_autoptr(WgPicture) picture =
        wg_project_draw(&preview->context, preview->view, warnings, error);
    if (picture == NULL)
        return FALSE;
    WgVector size = wg_picture_get_size(picture);
    double scale = 1;
    double finest = preview->view->page != NULL || preview->view->booklet ? 2 : 1;
    preview->n_pages = wg_picture_count_pages(picture);
    preview->page = CLAMP(preview->page, 1, preview->n_pages);
    cairo_surface_t *image = wg_picture_to_image(
        picture, preview->page, fmin(finest, PREVIEW_SIDE / fmax(size.x, size.y)), error);
    preview->texture = image != NULL ? take_texture(image) : NULL;
    if (image == NULL || !wg_picture_choose_scale(picture, preview->kind, &scale, error))
        return FALSE;
    preview->size = (WgVector){round(size.x * scale), round(size.y * scale)};
    return TRUE;
}

static void refresh(WgPictureDialog *self);

static void allow_finishing(WgPictureDialog *self, gboolean allowed)
{
    wg_dialog_set_can_accept(self, allowed);
    gtk_widget_set_sensitive(self->copy, allowed);
}

static void show_pager(WgPictureDialog *self, const Preview *preview)
{
    g_autofree char *number = g_strdup_printf(_("Page %u of %u"), preview->page, preview->n_pages);
    self->page = preview->page;
    self->n_pages = preview->n_pages;
    gtk_label_set_text(self->page_number, number);
    gtk_widget_set_visible(self->pager, self->n_pages > 1);
    gtk_widget_set_sensitive(self->previous, self->page > 1);
    gtk_widget_set_sensitive(self->next, self->page < self->n_pages);
}

static void turn_page_cb(WgPictureDialog *self, GtkWidget *button)
{
    self->page = button == self->next ? MIN(self->page + 1, self->n_pages) : MAX(self->page, 2) - 1;
    refresh(self);
}

static void preview_done(gpointer owner, gpointer data, const GError *error)
{
    WgPictureDialog *self = owner;
    const Preview *preview = data;
    if (self->is_outdated) {
        refresh(self);
        return;
    }
    g_autofree char *size = g_strdup_printf(
        preview->kind == WG_PICTURE_PDF ? _("%.0f × %.0f points") : _("%.0f × %.0f pixels"),
        preview->size.x, preview->size.y);
    gtk_picture_set_paintable(self->preview, GDK_PAINTABLE(preview->texture));
    wg_label_show_text(self->size, error == NULL && preview->contents == NULL ? size : NULL);
    wg_label_show_text(self->contents, preview->contents);
    wg_label_show_text(self->problem, error != NULL ? error->message : NULL);
    show_pager(self, preview);
    allow_finishing(self, error == NULL);
}

static void free_preview(gpointer data)
{
    Preview *preview = data;
    wg_route_context_release(&preview->context);
    wg_record_unref(preview->view);
    g_clear_object(&preview->texture);
    g_free(preview->contents);
    g_free(preview);
}

static WgPictureKind get_kind(const WgPictureDialog *self)
{
    return (WgPictureKind)gtk_drop_down_get_selected(self->format);
}

/* The list of papers has none, then those that have names, and then one for a size that is typed.
 */
static gboolean is_typing_page(const WgPictureDialog *self)
{
    return gtk_drop_down_get_selected(self->paper) + 1 ==
           g_list_model_get_n_items(gtk_drop_down_get_model(self->paper));
}

static gboolean may_be_booklet(const WgPictureDialog *self, const WgView *view)
{
    return view->style != WG_STYLE_STRIP && view->show == WG_SHOW_WORLD &&
           get_kind(self) == WG_PICTURE_PDF;
}

static WgView *read_view(WgPictureDialog *self)
{
    guint paper = gtk_drop_down_get_selected(self->paper);
    WgView *view = wg_form_read(self->form);
    if (view == NULL)
        return NULL;
    if (!is_typing_page(self))
        wg_text_set(&view->page, paper > 0 ? wg_page_name(paper - 1) : NULL);
    view->booklet &= may_be_booklet(self, view) && !self->copies;
    if (get_kind(self) == WG_PICTURE_HTML)
        wg_web_page_trim_view(view);
    else
        view->hide_notes = view->hide_fields = FALSE;
    return view;
}

static void show_what_applies(WgPictureDialog *self, const WgView *view)
{
    gboolean is_strip = view->style == WG_STYLE_STRIP;
    gboolean is_web = get_kind(self) == WG_PICTURE_HTML;
    gboolean has_route = view->from != NULL && view->to != NULL && !is_strip && !is_web;
    gboolean is_chosen =
        view->show == WG_SHOW_MAPS || view->show == WG_SHOW_REGION || view->show == WG_SHOW_INSIDE;
    gboolean has_page = view->page != NULL || view->booklet;
    /* The visible part is a place in one style only. */
    wg_form_show_field(self->form, "style", view->show != WG_SHOW_AREA || is_strip);
    wg_form_show_field(self->form, "show", !is_strip && !is_web);
    wg_form_show_field(self->form, "region", view->show == WG_SHOW_REGION && !is_strip);
    wg_form_show_field(self->form, "legend", !is_strip && !is_web);
    wg_form_show_field(self->form, "steps", has_route);
    wg_form_show_field(self->form, "route_only", has_route && !is_chosen);
    wg_form_show_field(self->form, "hide_teleports", view->show != WG_SHOW_INSIDE && !is_strip);
    wg_form_show_field(self->form, "page", is_typing_page(self) && !is_web);
    wg_form_show_field(self->form, "booklet", may_be_booklet(self, view));
    wg_form_show_field(self->form, "scale",
                       !is_web && (!has_page || get_kind(self) == WG_PICTURE_PNG));
    wg_form_show_field(self->form, "hide_notes", is_web);
    wg_form_show_field(self->form, "hide_fields", is_web);
    gtk_widget_set_visible(GTK_WIDGET(self->paper), !is_web);
    gtk_widget_set_visible(self->copy, !is_web);
    gtk_window_set_title(GTK_WINDOW(self), is_web ? _("Export a Web Page") : _("Export a Picture"));
}

/* Painting cannot be stopped halfway, so only one preview is made at a time. */
static void refresh(WgPictureDialog *self)
{
    static const WgJobKind kind = {
        .work = preview_work, .done = preview_done, .free_data = free_preview};
    /* A hidden field is not read, and one that comes into sight may bring another. */
    g_autoptr(WgView) view = read_view(self);
    for (int round = 0; round < 2 && view != NULL; round++) {
        show_what_applies(self, view);
        wg_record_unref(view);
        view = read_view(self);
    }
    if (view != NULL && view->booklet && gtk_drop_down_get_selected(self->paper) == 0) {
        gtk_drop_down_set_selected(self->paper, 1); /* which comes back here */
        return;
    }
    self->is_outdated = self->job != NULL;
    if (view == NULL) {
        allow_finishing(self, FALSE);
        return;
    }
    if (self->is_outdated)
        return;
    WgRouteContext context = wg_session_get_output_context(self->session);
    Preview *preview = g_new(Preview, 1);
    *preview = (Preview){.context = wg_route_context_retain(&context),
                         .view = g_steal_pointer(&view),
                         .kind = get_kind(self),
                         .page = self->page};
    wg_job_start(&self->job, &kind, self, preview);
}

static gboolean accept(WgDialog *dialog)
{
    WgPictureDialog *self = WG_PICTURE_DIALOG(dialog);
    self->choice->view = read_view(self);
    self->choice->extension = self->copies ? NULL : wg_picture_extension(get_kind(self));
    self->copies = FALSE;
    return self->choice->view != NULL;
}

static void copy_cb(WgPictureDialog *self)
{
    self->copies = TRUE;
    wg_dialog_accept(self);
}

static void list_papers(WgPictureDialog *self, const WgView *view)
{
    GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(self->paper));
    guint n_named = 0;
    guint chosen = 0;
    for (const char *name = NULL; (name = wg_page_name(n_named)) != NULL; n_named++) {
        gtk_string_list_append(list, wg_page_label(n_named));
        if (view->page != NULL && g_ascii_strcasecmp(name, view->page) == 0)
            chosen = n_named + 1;
    }
    gtk_string_list_append(list, _("Another size"));
    gtk_drop_down_set_selected(self->paper,
                               view->page != NULL && chosen == 0 ? n_named + 1 : chosen);
}

static void add_form(WgPictureDialog *self, const WgView *view)
{
    static const char *const fields[] = {"style",  "show",  "region",     "theme",         "title",
                                         "legend", "steps", "route_only", "hide_teleports"};
    WgForm *form = self->form = wg_form_new(wg_session_get_document(self->session), view);
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
        wg_form_add_field(form, fields[i], NULL);
    wg_form_add_row(form, _("Format"), GTK_WIDGET(self->format));
    wg_form_add_row(form, _("Page"), GTK_WIDGET(self->paper));
    wg_form_add_field(form, "page", "1200x800");
    wg_form_add_field(form, "booklet", NULL);
    wg_form_add_field(form, "scale", _("Automatic"));
    wg_form_add_field(form, "hide_notes", NULL);
    wg_form_add_field(form, "hide_fields", NULL);
    wg_form_add_row(form, NULL, self->contents);
    wg_form_add_row(form, NULL, self->size);
    wg_form_add_field(form, "name", _("To keep it as a view"));
    wg_form_add_row(form, NULL, self->problem);
    wg_form_add_row(form, NULL, self->copy);
    adw_bin_set_child(self->fields, GTK_WIDGET(form));
}

void wg_picture_dialog_ask_async(WgPanel *parent, const WgView *view, const WgView *saved,
                                 const char *extension, GAsyncReadyCallback callback, gpointer data)
{
    WgPictureDialog *self = g_object_new(wg_picture_dialog_get_type(), NULL);
    self->session = g_object_ref(wg_panel_session(parent));
    self->choice->saved = saved != NULL ? wg_record_ref(saved) : NULL;
    list_papers(self, view);
    add_form(self, view);
    WgPictureKind kind = WG_PICTURE_PDF;
    g_autofree char *name =
        extension != NULL ? g_strconcat("picture", extension, NULL) : g_strdup(view->path);
    if (view->booklet || (name != NULL && wg_picture_kind_for(name, &kind, NULL)))
        gtk_drop_down_set_selected(self->format, kind);
    wg_observe(self->form, "changed", G_CALLBACK(refresh), self);
    wg_observe(self->format, "notify::selected", G_CALLBACK(refresh), self);
    wg_observe(self->paper, "notify::selected", G_CALLBACK(refresh), self);
    refresh(self);
    wg_dialog_run_async(self, parent, callback, data);
}

void wg_picture_choice_free(WgPictureChoice *self)
{
    g_clear_pointer(&self->view, wg_record_unref);
    g_clear_pointer(&self->saved, wg_record_unref);
    g_free(self);
}

WgPictureChoice *wg_picture_dialog_ask_finish(GAsyncResult *result)
{
    WgPictureDialog *self = wg_dialog_run_finish(result);
    return self != NULL ? g_steal_pointer(&self->choice) : NULL;
}

static void unrealize(GtkWidget *widget)
{
    WgPictureDialog *self = WG_PICTURE_DIALOG(widget);
    g_signal_handlers_disconnect_by_data(self->form, self);
    g_signal_handlers_disconnect_by_data(self->format, self);
    g_signal_handlers_disconnect_by_data(self->paper, self);
    wg_job_cancel(&self->job);
    GTK_WIDGET_CLASS(wg_picture_dialog_parent_class)->unrealize(widget);
}

static void finalize(GObject *object)
{
    WgPictureDialog *self = WG_PICTURE_DIALOG(object);
    g_object_unref(self->session);
    g_clear_pointer(&self->choice, wg_picture_choice_free);
    G_OBJECT_CLASS(wg_picture_dialog_parent_class)->finalize(object);
}

static void wg_picture_dialog_class_init(WgPictureDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->unrealize = unrealize;
    WG_DIALOG_CLASS(klass)->accept = accept;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/picture-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, WgPictureDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, WgPictureDialog, fields);
    gtk_widget_class_bind_template_child(widget_class, WgPictureDialog, format);
    gtk_widget_class_bind_template_child(widget_class, WgPictureDialog, size);
    gtk_widget_class_bind_template_child(widget_class, WgPictureDialog, contents);
    gtk_widget_class_bind_template_child(widget_class, WgPictureDialog, problem);
    gtk_widget_class_bind_template_child(widget_class, WgPictureDialog, copy);
    gtk_widget_class_bind_template_child(widget_class, WgPictureDialog, pager);
    gtk_widget_class_bind_template_child(widget_class, WgPictureDialog, page_number);
    gtk_widget_class_bind_template_child(widget_class, WgPictureDialog, previous);
    gtk_widget_class_bind_template_child(widget_class, WgPictureDialog, next);
    gtk_widget_class_bind_template_child(widget_class, WgPictureDialog, paper);
    gtk_widget_class_bind_template_callback(widget_class, turn_page_cb);
    gtk_widget_class_bind_template_callback(widget_class, copy_cb);
}

static void wg_picture_dialog_init(WgPictureDialog *self)
{
    self->choice = g_new0(WgPictureChoice, 1);
    gtk_widget_init_template(GTK_WIDGET(self));
    wg_drop_down_set_label(self->format, _("Format"));
    wg_drop_down_set_label(self->paper, _("Page"));
}
