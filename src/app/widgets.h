/* Small makers that keep the window's controls alike, and each with an accessible name. */
#pragma once

#include "base/error.h"
#include "session/observable.h"
#include "world/world.h"

#include <adwaita.h>

#define WG_RESOURCES "/io/github/waygate/Waygate"

/* For screen readers. */
void wg_widget_set_label(gpointer widget, const char *label);

/* `classes` has CSS classes with spaces between, or is NULL. Returns `widget`. */
GtkWidget *wg_widget_style(GtkWidget *widget, const char *classes);

/* For a tooltip that changes with edits: GTK's own setter costs a round trip to the display. */
void wg_widget_set_tip(GtkWidget *widget, const char *text);

/* For a tooltip: `name` with the start of `note` under it. Either may be NULL. */
char *wg_describe_with_note(const char *name, const char *note);

void wg_widget_set_class(GtkWidget *widget, const char *name, gboolean has_it);

/* Fades what shows a result for an earlier world, if its successor is slow to come. */
void wg_widget_set_outdated(GtkWidget *widget, gboolean is_outdated);

/* Left-aligned plain text, which is cut short or wrapped when there is no room. */
GtkWidget *wg_label_new(const char *text, const char *classes);
GtkWidget *wg_paragraph_new(const char *text, const char *classes);

/* For a template's closure, to hide what has nothing to say. */
gboolean wg_has_text(gpointer widget, const char *text);

/* Sets the text of a label, and hides it if that is NULL. */
void wg_label_show_text(GtkWidget *label, const char *text);

/* `action` is a detailed name, or NULL. */
GtkWidget *wg_button_new(const char *label, const char *action);
GtkWidget *wg_icon_button_new(const char *icon, const char *label, const char *action);

/* An item whose label is a user's text, in which an underscore is no mnemonic. */
void wg_menu_append_text(GMenu *menu, const char *text, const char *action, GVariant *target);

/* An item for each of the first few tags, which is also its target. */
GMenu *wg_menu_new_for_tags(const WgWorld *world, const char *action);

/* Also names the button for screen readers, and keeps it from holding the focus. */
void wg_menu_button_set_menu(gpointer button, const char *label, GMenuModel *menu);

/* For screen readers, which announce the button within it. */
void wg_drop_down_set_label(gpointer drop_down, const char *label);

/* A box of the children up to a NULL. */
GtkWidget *wg_box_new(GtkOrientation orientation, int spacing, ...) G_GNUC_NULL_TERMINATED;

/* Scrolls up and down only. */
GtkWidget *wg_scroller_new(GtkWidget *child);

/* Opens a popover at a point of `parent`, and destroys it when it closes. */
void wg_popover_show_at(GtkWidget *popover, GtkWidget *parent, double x, double y);
void wg_menu_show_at(GMenuModel *menu, GtkWidget *parent, double x, double y);

/* Adds a key controller that calls `callback` with `data` first. */
void wg_widget_on_key(GtkWidget *widget, GtkPropagationPhase phase, GCallback callback,
                      gpointer data);

/* Makes Tab leave a list, instead of visiting each of its rows. */
void wg_widget_skip_on_tab(GtkWidget *widget);

void wg_list_box_clear(GtkWidget *list_box);

gboolean wg_is_dark(void);
