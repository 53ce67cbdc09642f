/* Laying out a session's maps again, as one undo step once Graphviz has answered. */
#pragma once

#include "graphviz/layout.h"
#include "session/session.h"

/* NULL stands for all maps. Pinned ones stay where they are. */
void wg_session_arrange(WgSession *self, WgEngine engine, const WgSelection *maps);
