/* What a window shows before it has a world: New, Open, the sample and recent files. */
#pragma once

#include "app/widgets.h"

GtkWidget *wg_start_page_new(void);
