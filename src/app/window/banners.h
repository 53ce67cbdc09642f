/* The notes of a session's file, each in a banner with its answers. */
#pragma once

#include "app/panel.h"

GtkWidget *wg_banners_new(WgSession *session);
