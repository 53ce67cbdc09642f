#pragma once

#include "app/panel.h"

#define WG_TYPE_ALTERNATIVE_LIST (wg_alternative_list_get_type())
G_DECLARE_FINAL_TYPE(WgAlternativeList, wg_alternative_list, WG, ALTERNATIVE_LIST, WgPanel)
