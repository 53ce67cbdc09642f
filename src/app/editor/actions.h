/* The actions that belong to no one panel. Each table ends with an empty one. */
#pragma once

#include "app/panel.h"

extern const WgAction wg_arrange_actions[];
extern const WgAction wg_colouring_actions[];
extern const WgAction wg_edit_actions[];
extern const WgAction wg_export_actions[];
extern const WgAction wg_filter_actions[];
extern const WgAction wg_finding_actions[];
extern const WgAction wg_mark_actions[];
extern const WgAction wg_picture_actions[];
extern const WgAction wg_question_actions[];
extern const WgAction wg_setting_actions[];
extern const WgAction wg_view_actions[];
