/* A window's header bar: its menus, and the name and files of its document. It also titles the
 * window. */
#pragma once

#include "app/widgets.h"
#include "session/document.h"

#define WG_TYPE_HEADER (wg_header_get_type())
G_DECLARE_FINAL_TYPE(WgHeader, wg_header, WG, HEADER, AdwBin)

/* `document` is borrowed until the next call, and may be NULL. */
void wg_header_show(WgHeader *self, WgDocument *document);
