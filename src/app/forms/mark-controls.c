#include "app/forms/mark-controls.h"

#include "app/dialogs.h"
#include "draw/icons.h"

#define ICON_SIDE 18
#define SWATCH_SIDE 32
#define SWATCH_COLUMNS 6
#define N_SWATCHES 12

/* An icon on its disc, or with none a square of the colour. */
static GdkPaintable *paint(int side, WgIcon icon, WgColour colour)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cr = cairo_create(surface);
    g_autoptr(WgPen) pen = wg_pen_new();
    WgBox box = {side / 2.0, side / 2.0, side, side};
    wg_pen_begin(pen, cr, NULL);
    if (icon == WG_ICON_NONE)
        wg_pen_fill_box(pen, box, side / 4.0, colour);
    wg_paint_icon_badge(pen, icon, wg_box_centre(box), side, colour);
    wg_pen_end(pen);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) bytes = g_bytes_new(cairo_image_surface_get_data(surface), stride * side);
    cairo_surface_destroy(surface);
    return GDK_PAINTABLE(gdk_memory_texture_new(side, side, GDK_MEMORY_DEFAULT, bytes, stride));
}

static void set_up_icon_cb(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *image = g_object_new(GTK_TYPE_IMAGE, "pixel-size", ICON_SIDE, NULL);
    gtk_list_item_set_child(
        item, wg_box_new(GTK_ORIENTATION_HORIZONTAL, 8, image, wg_label_new("", NULL), NULL));
}

static void bind_icon_cb(GtkListItemFactory *factory, GtkListItem *item, const WgField *field)
{
    const char *label = gtk_string_object_get_string(gtk_list_item_get_item(item));
    GtkWidget *image = gtk_widget_get_first_child(gtk_list_item_get_child(item));
    WgIcon icon = WG_N_ICONS - 1;
    while (icon > WG_ICON_NONE && !g_str_equal(label, _(field->choice_labels[icon])))
        icon--;
    g_autoptr(GdkPaintable) picture =
        icon != WG_ICON_NONE ? paint(2 * ICON_SIDE, icon, wg_region_colour(0)) : NULL;
    gtk_image_set_from_paintable(GTK_IMAGE(image), picture);
    gtk_widget_set_visible(image, picture != NULL);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(image)), label);
}

void wg_drop_down_show_icons(GtkDropDown *drop_down, const WgField *field)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_icon_cb), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_icon_cb), (gpointer)field);
    gtk_drop_down_set_factory(drop_down, factory);
}

static void enter(WgFieldEditor *editor, const char *text)
{
    gtk_editable_set_text(editor->control, text);
    g_signal_emit_by_name(editor, "activated");
}

static void show_swatch(GtkEntry *entry)
{
    WgColour colour = 0;
    if (!wg_colour_parse(gtk_editable_get_text(GTK_EDITABLE(entry)), &colour)) {
        gtk_entry_set_icon_from_icon_name(entry, GTK_ENTRY_ICON_SECONDARY, "pan-down-symbolic");
        return;
    }
    g_autoptr(GdkPaintable) swatch = paint(SWATCH_SIDE, WG_ICON_NONE, colour);
    gtk_entry_set_icon_from_paintable(entry, GTK_ENTRY_ICON_SECONDARY, swatch);
}

/* A button's name is the colour that it gives. */
static void swatch_clicked_cb(WgFieldEditor *editor, GtkWidget *button)
{
    g_autofree char *name = g_strdup(gtk_widget_get_name(button));
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(button, GTK_TYPE_POPOVER)));
    enter(editor, *name == '#' ? name : "");
}

static GtkWidget *swatch_new(WgColour colour)
{
    g_autofree char *name = g_strdup_printf("#%06x", colour);
    g_autoptr(GdkPaintable) swatch = paint(SWATCH_SIDE, WG_ICON_NONE, colour);
    GtkWidget *image = g_object_new(GTK_TYPE_IMAGE, "paintable", swatch, "pixel-size", 22, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", image, "name", name, NULL);
    wg_widget_set_label(button, name);
    return wg_widget_style(button, "flat");
}

static void choose_colour(WgFieldEditor *editor)
{
    GtkGrid *grid = GTK_GRID(gtk_grid_new());
    for (int i = 0; i <= N_SWATCHES; i++) {
        GtkWidget *button =
            i < N_SWATCHES ? swatch_new(wg_region_colour(i)) : wg_button_new(_("Automatic"), NULL);
        wg_observe(button, "clicked", G_CALLBACK(swatch_clicked_cb), editor);
        gtk_grid_attach(grid, button, i % SWATCH_COLUMNS, i / SWATCH_COLUMNS,
                        i < N_SWATCHES ? 1 : SWATCH_COLUMNS, 1);
    }
    GtkWidget *parent = GTK_WIDGET(editor);
    wg_popover_show_at(g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL), parent,
                       gtk_widget_get_width(parent) / 2.0, gtk_widget_get_height(parent));
}

/* Alt+Down does what the button does, as in a list that drops down. */
static gboolean key_pressed_cb(GtkEntry *entry, guint key, guint code, GdkModifierType state)
{
    if (key != GDK_KEY_Down || !(state & GDK_ALT_MASK))
        return FALSE;
    g_signal_emit_by_name(entry, "icon-release", GTK_ENTRY_ICON_SECONDARY);
    return TRUE;
}

static void add_button(GtkEntry *entry, const char *icon, const char *tip, GCallback choose,
                       WgFieldEditor *editor)
{
    g_object_set(entry, "secondary-icon-name", icon, "secondary-icon-tooltip-text", tip, NULL);
    wg_observe(entry, "icon-release", choose, editor);
    wg_widget_on_key(GTK_WIDGET(entry), GTK_PHASE_CAPTURE, G_CALLBACK(key_pressed_cb), entry);
}

void wg_entry_offer_colours(GtkEntry *entry, WgFieldEditor *editor)
{
    add_button(entry, "pan-down-symbolic", _("Choose a colour (Alt+Down)"),
               G_CALLBACK(choose_colour), editor);
    g_signal_connect(entry, "changed", G_CALLBACK(show_swatch), NULL);
}

static void image_chosen_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    WgFieldEditor *editor = WG_FIELD_EDITOR(source);
    g_autofree char *path = wg_dialog_choose_file_finish(result);
    if (path == NULL)
        return;
    g_autofree char *relative = wg_world_refer_to(wg_document_get_world(editor->document), path);
    enter(editor, relative);
}

static void choose_image(WgFieldEditor *editor)
{
    const WgWorld *world = wg_document_get_world(editor->document);
    const char *present = gtk_editable_get_text(editor->control);
    g_autofree char *path = wg_world_resolve_path(world, *present != '\0' ? present : "image");
    g_autofree char *folder = g_path_get_dirname(path);
    WgFileQuestion question = {.title = _("Choose the Map's Image"),
                               .folder = folder,
                               .kind = _("PNG and JPEG images"),
                               .suffixes = "png jpg jpeg"};
    wg_dialog_choose_file_async(editor, &question, image_chosen_cb, NULL);
}

void wg_entry_offer_images(GtkEntry *entry, WgFieldEditor *editor)
{
    add_button(entry, "document-open-symbolic", _("Choose an image (Alt+Down)"),
               G_CALLBACK(choose_image), editor);
}
