#pragma once

#include "app/widgets.h"
#include "session/document.h"

/* Whether a field lists things: `gives`, `needs` or `has`. */
gboolean wg_field_lists_things(const WgField *field);

/* Offers the things that the world already names, for the word that is being typed. */
void wg_entry_offer_things(GtkEntry *entry, WgDocument *document);
