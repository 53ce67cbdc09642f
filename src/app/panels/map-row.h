/* A map or a region's heading in the list of maps. */
#pragma once

#include "app/widgets.h"
#include "session/session.h"

GtkListItemFactory *wg_map_row_factory_new(WgSession *session);
