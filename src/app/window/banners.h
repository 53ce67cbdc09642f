/* Messages across the top of a window that wait for an answer, one for each subject. */
#pragma once

#include "app/widgets.h"

GtkWidget *wg_banners_new(void);

/* Replaces the banner on `subject`. After `text` come labels and detailed actions in pairs, up to a
 * NULL. A NULL action only closes the banner, and an empty label leaves its button out. */
void wg_banners_show(GtkWidget *banners, const char *subject, const char *text,
                     ...) G_GNUC_NULL_TERMINATED;
void wg_banners_hide(GtkWidget *banners, const char *subject);
