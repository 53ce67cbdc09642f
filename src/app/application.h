#pragma once

#include "app/widgets.h"

/* Each start is a process of its own, so that one crash cannot take other worlds with it. */
GtkApplication *wg_application_new(void);
