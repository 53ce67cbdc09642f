/* The questions and messages around a session's files. */
#pragma once

#include "app/panel.h"

extern const WgAction wg_open_actions[];
extern const WgAction wg_save_actions[];
extern const WgAction wg_source_actions[];

/* Offers to save the work, and closes the panel's window unless the user cancels or saving fails.
 */
void wg_ask_before_closing(WgPanel *panel);
