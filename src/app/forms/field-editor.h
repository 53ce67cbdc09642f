/* The control that suits one field of a record, in the inspector or in a form. A new kind of
 * control is an entry of KINDS in field-controls.c.
 *
 * Signals: "changed" whenever the user touches it, "activated" for Enter in a text, and "browse"
 * when the user asks for the values that one of the team's own fields has. */
#pragma once

#include "app/widgets.h"
#include "session/document.h"

#define WG_TYPE_FIELD_EDITOR (wg_field_editor_get_type())
G_DECLARE_FINAL_TYPE(WgFieldEditor, wg_field_editor, WG, FIELD_EDITOR, AdwBin)

/* In a form, a check box carries its own label and Enter presses the default button. */
WgFieldEditor *wg_field_editor_new(WgDocument *document, const WgRecordType *type,
                                   const WgField *field, gboolean is_in_form);
const WgField *wg_field_editor_get_field(WgFieldEditor *self);

/* Takes two rows of `grid`, from `top`: the second explains a bad value. */
void wg_field_editor_attach(WgFieldEditor *self, GtkGrid *grid, int top);

/* `record` is NULL for several that differ. `hint` says what an empty field means, and may be NULL;
 * it is not copied. Text that is being typed stays. */
void wg_field_editor_show(WgFieldEditor *self, gconstpointer record, const char *hint);

/* Sets the field of `record` to what the user has entered. */
gboolean wg_field_editor_read(WgFieldEditor *self, gpointer record, GError **error);

/* What the user has entered, as wg_document_set_field() takes it. NULL on an error. */
char *wg_field_editor_dup_text(WgFieldEditor *self, const WgRecordType *type, GError **error);

/* Marks one of the team's own fields with why the source may not keep it. NULL for no mark. */
void wg_field_editor_set_misfit(WgFieldEditor *self, const char *misfit);

/* NULL for none. */
void wg_field_editor_set_problem(WgFieldEditor *self, const char *problem);

gboolean wg_field_editor_takes_text(WgFieldEditor *self);

/* Whether it holds typed text that has been neither applied nor reverted. */
gboolean wg_field_editor_is_typing(WgFieldEditor *self);
void wg_field_editor_mark_applied(WgFieldEditor *self);
void wg_field_editor_revert(WgFieldEditor *self);

/* Puts a field's name in the first column of `grid`, for as long as `control` is visible. */
void wg_grid_attach_title(GtkGrid *grid, const char *title, GtkWidget *control, int top);
