#include "app/forms/value-list.h"

#include "session/own-fields.h"

struct _WgValueList {
    GtkPopover parent_instance;
    WgDocument *document;
    const WgRecordType *type;
    WgSelection *targets;
    const WgField *field;
    GArray *offers;
    gboolean holds_words;
    GtkListBox *list;
    GtkWidget *empty;
};

G_DEFINE_FINAL_TYPE(WgValueList, wg_value_list, GTK_TYPE_POPOVER)

gboolean wg_keys_open_value_list(guint key, GdkModifierType state)
{
    return key == GDK_KEY_Down && (state & GDK_ALT_MASK);
}

static void toggle_word(WgValueList *self, GtkListBoxRow *row, const char *word)
{
    GtkWidget *check = gtk_widget_get_first_child(gtk_list_box_row_get_child(row));
    gboolean has_it = !gtk_check_button_get_active(GTK_CHECK_BUTTON(check));
    g_object_set(check, "inconsistent", FALSE, "active", has_it, NULL);
    wg_document_set_word(self->document, self->type, self->targets, self->field, word, has_it);
}

static void row_activated_cb(WgValueList *self, GtkListBoxRow *row)
{
    const char *text = g_array_index(self->offers, WgOffer, gtk_list_box_row_get_index(row)).text;
    g_autoptr(GError) error = NULL;
    if (self->holds_words) {
        toggle_word(self, row, text);
        return;
    }
    gtk_popover_popdown(GTK_POPOVER(self));
    if (!wg_document_set_field(self->document, self->type, self->targets, self->field, text,
                               &error))
        wg_document_tell(self->document, _("“%s” was not changed: %s"), self->field->name,
                         error->message);
}

static void add_row(WgValueList *self, const WgOffer *offer)
{
    gboolean all_have_it = offer->n_targets >= wg_selection_count(self->targets, self->type);
    GtkWidget *label = wg_label_new(offer->text, NULL);
    GtkWidget *uses = wg_label_new(offer->n_uses > 0 ? wg_integer_format(offer->n_uses).text : "",
                                   "dim-label caption numeric");
    GtkWidget *box = wg_box_new(GTK_ORIENTATION_HORIZONTAL, 8, label, uses, NULL);
    g_object_set(label, "hexpand", TRUE, "max-width-chars", 36, NULL);
    if (self->holds_words) {
        /* The row takes the clicks and the keys. */
        GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "active", all_have_it,
                                        "inconsistent", offer->n_targets > 0 && !all_have_it,
                                        "can-target", FALSE, "can-focus", FALSE, NULL);
        wg_widget_set_label(check, offer->text);
        gtk_box_prepend(GTK_BOX(box), check);
    } else {
        wg_widget_set_class(label, "heading", all_have_it);
    }
    gtk_list_box_append(self->list, box);
    wg_widget_set_label(gtk_widget_get_parent(box), offer->text);
}

static void finalize(GObject *object)
{
    WgValueList *self = WG_VALUE_LIST(object);
    wg_selection_free(self->targets);
    g_array_unref(self->offers);
    g_object_unref(self->document);
    G_OBJECT_CLASS(wg_value_list_parent_class)->finalize(object);
}

static void wg_value_list_class_init(WgValueListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/value-list.ui");
    gtk_widget_class_bind_template_child(widget_class, WgValueList, list);
    gtk_widget_class_bind_template_child(widget_class, WgValueList, empty);
    gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
}

static void wg_value_list_init(WgValueList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *wg_value_list_new(WgDocument *document, const WgRecordType *type,
                             const WgSelection *targets, const WgField *field)
{
    WgValueList *self = g_object_new(WG_TYPE_VALUE_LIST, NULL);
    const WgWorld *world = wg_document_get_world(document);
    self->document = g_object_ref(document);
    self->type = type;
    self->targets = wg_selection_copy(targets);
    self->field = field;
    self->holds_words = wg_world_field_holds_words(world, type, field);
    self->offers = wg_world_list_offers(world, type, targets, field);
    for (guint i = 0; i < self->offers->len; i++)
        add_row(self, &g_array_index(self->offers, WgOffer, i));
    gtk_widget_set_visible(self->empty, self->offers->len == 0);
    return GTK_WIDGET(self);
}
