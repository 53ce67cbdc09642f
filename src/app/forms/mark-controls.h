/* The controls for a designer's marks. Those for a colour and an image are entries, with a button
 * at their end that fills them in. */
#pragma once

#include "app/forms/field-editor-private.h"

void wg_drop_down_show_icons(GtkDropDown *drop_down, const WgField *field);
void wg_entry_offer_colours(GtkEntry *entry, WgFieldEditor *editor);
void wg_entry_offer_images(GtkEntry *entry, WgFieldEditor *editor);
