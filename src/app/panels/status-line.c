#include "app/panels/status-line.h"

struct _WgStatusLine {
    WgPanel parent_instance;
    GtkWidget *impact;
    GtkProgressBar *bar;
    GtkLabel *counts;
};

G_DEFINE_FINAL_TYPE(WgStatusLine, wg_status_line, WG_TYPE_PANEL)

static void update_impact(WgStatusLine *self, WgEditReport *report)
{
    g_autofree char *text = NULL;
    gboolean is_harmful = FALSE;
    g_object_get(report, "impact", &text, "harmful", &is_harmful, NULL);
    if (text == NULL)
        return;
    wg_widget_set_label(self->impact, text);
    wg_widget_set_class(self->impact, "error", is_harmful);
    wg_widget_set_class(self->impact, "accent", !is_harmful);
}

static void update_counts(WgStatusLine *self)
{
    const WgWorld *world = wg_panel_world(self);
    const WgAnalysis *result =
        wg_analyzer_get_analysis(wg_session_get_analyzer(wg_panel_session(self)));
    g_autoptr(GPtrArray) parts = wg_strings_new();
    wg_warn(parts, ngettext("%u map", "%u maps", world->maps->length), world->maps->length);
    wg_warn(parts, ngettext("%u portal", "%u portals", world->portals->length),
            world->portals->length);
    if (result != NULL && result->weights != NULL)
        wg_warn(parts, ngettext("%s route", "%s routes", (gulong)result->n_pairs),
                wg_integer_format((gint64)result->n_pairs).text);
    g_autofree char *text = wg_strings_join(parts, " · ", G_MAXUINT);
    gtk_label_set_text(self->counts, text);
}

/* A bar that was pulsed asks for every frame, even hidden, until it is given a fraction. */
static void tick_cb(WgStatusLine *self, WgOperations *operations)
{
    double fraction = wg_operations_get_fraction(operations);
    if (fraction >= 0)
        gtk_progress_bar_set_fraction(self->bar, fraction);
    else
        gtk_progress_bar_pulse(self->bar);
}

static void cancel_cb(WgStatusLine *self)
{
    wg_operations_cancel(wg_session_get_operations(wg_panel_session(self)));
}

static void bind(WgPanel *panel, WgSession *session)
{
    wg_observe(wg_session_get_edit_report(session), "changed", G_CALLBACK(update_impact), panel);
    wg_observe(wg_session_get_operations(session), "tick", G_CALLBACK(tick_cb), panel);
    wg_panel_follow(panel, wg_session_get_analyzer(session), "changed", G_CALLBACK(update_counts));
}

static void wg_status_line_class_init(WgStatusLineClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    WG_PANEL_CLASS(klass)->bind = bind;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/status-line.ui");
    gtk_widget_class_bind_template_child(widget_class, WgStatusLine, impact);
    gtk_widget_class_bind_template_child(widget_class, WgStatusLine, bar);
    gtk_widget_class_bind_template_child(widget_class, WgStatusLine, counts);
    gtk_widget_class_bind_template_callback(widget_class, cancel_cb);
    gtk_widget_class_bind_template_callback(widget_class, wg_has_text);
}

static void wg_status_line_init(WgStatusLine *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
