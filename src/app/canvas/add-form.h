/* A popover that asks for what an addition still lacks: a name, a target, cells.
 *
 * Signal: "added". */
#pragma once

#include "app/widgets.h"
#include "session/addition.h"

#define WG_TYPE_ADD_FORM (wg_add_form_get_type())
G_DECLARE_FINAL_TYPE(WgAddForm, wg_add_form, WG, ADD_FORM, GtkPopover)

GtkWidget *wg_add_form_new(WgDocument *document, const WgAddition *addition);

typedef enum {
    WG_ASK_ALL,
    WG_ASK_DOOR,   /* its target, its kind, and whether it has a return */
    WG_ASK_TARGET, /* only that */
} WgQuestion;

/* With less than all it adds nothing, and emits "answered" with a WgAddition to finish. */
GtkWidget *wg_add_form_new_asking(WgDocument *document, const WgAddition *addition,
                                  WgQuestion question);
