/* The steps of a route, each with its portal, its cell and its weight. */
#pragma once

#include "app/widgets.h"
#include "session/routing.h"

#define WG_TYPE_STEP_LIST (wg_step_list_get_type())
G_DECLARE_FINAL_TYPE(WgStepList, wg_step_list, WG, STEP_LIST, AdwBin)

GtkWidget *wg_step_list_new(void);
void wg_step_list_show(WgStepList *self, const WgRouteResult *result);
