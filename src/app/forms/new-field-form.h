/* A popover that asks for the name and the value of a new field of the team's own, and gives it to
 * some records.
 *
 * Signal: "added", with the WgField. */
#pragma once

#include "app/widgets.h"
#include "session/document.h"

#define WG_TYPE_NEW_FIELD_FORM (wg_new_field_form_get_type())
G_DECLARE_FINAL_TYPE(WgNewFieldForm, wg_new_field_form, WG, NEW_FIELD_FORM, GtkPopover)

GtkWidget *wg_new_field_form_new(WgDocument *document, const WgRecordType *type,
                                 const WgSelection *targets);
