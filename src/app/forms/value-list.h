/* A popover with the values that one of the team's own fields has, to give one to some records.
 * For a field of words it has a check box for each. */
#pragma once

#include "app/widgets.h"
#include "session/document.h"

#define WG_TYPE_VALUE_LIST (wg_value_list_get_type())
G_DECLARE_FINAL_TYPE(WgValueList, wg_value_list, WG, VALUE_LIST, GtkPopover)

GtkWidget *wg_value_list_new(WgDocument *document, const WgRecordType *type,
                             const WgSelection *targets, const WgField *field);

/* Whether these are Alt and Down, which open the list. */
gboolean wg_keys_open_value_list(guint key, GdkModifierType state);
