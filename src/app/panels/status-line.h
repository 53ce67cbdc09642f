/* What the last edit did, slow work with a way to cancel it, and the size of the world. */
#pragma once

#include "app/panel.h"

#define WG_TYPE_STATUS_LINE (wg_status_line_get_type())
G_DECLARE_FINAL_TYPE(WgStatusLine, wg_status_line, WG, STATUS_LINE, WgPanel)
