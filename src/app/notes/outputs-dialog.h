/* The route tables and views that a project remembers. */
#pragma once

#include "app/panel.h"

void wg_outputs_dialog_show(WgPanel *parent);
