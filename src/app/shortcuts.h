/* One table of keys, which binds them, labels the menus and fills the shortcuts window. */
#pragma once

#include "app/widgets.h"

typedef enum {
    WG_SCOPE_WINDOW = 1 << 0,    /* anywhere, unless a focused text field takes the key first */
    WG_SCOPE_SELECTION = 1 << 1, /* the canvas, the list of maps and the steps */
    WG_SCOPE_CANVAS = 1 << 2,
    WG_SCOPE_INSIDE = 1 << 3,
    WG_SCOPE_TABLE = 1 << 4,
} WgScope;

/* Binds the keys of these scopes while the focus is within `widget`. */
void wg_shortcuts_attach(GtkWidget *widget, WgScope scopes);

/* A menu from menus.ui, with the keys beside its items. */
GMenuModel *wg_menu_get(const char *id);

/* Lists them all in a dialog. */
void wg_shortcuts_show(gpointer parent);
