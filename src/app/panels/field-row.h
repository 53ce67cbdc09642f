/* One field of the selected records, or of the world, with a control to change it. */
#pragma once

#include "app/widgets.h"
#include "session/document.h"

typedef struct WgFieldRow WgFieldRow;

/* Takes two rows of `grid`, starting at `top`: the second explains a bad value. It lives as long as
 * the grid. */
WgFieldRow *wg_field_row_new(WgDocument *document, const WgRecordType *type, const WgField *field,
                             GtkGrid *grid, int top);

/* Shows the field of `records`, which are those in `targets`. Text that is being typed stays if the
 * targets do; otherwise it is first applied to the records that it was typed for. */
void wg_field_row_show(WgFieldRow *self, const WgSelection *targets, const GPtrArray *records);

/* Applies text that has been typed but not yet confirmed. FALSE if it is refused. */
gboolean wg_field_row_apply(WgFieldRow *self);

/* FALSE if this row is for another field. */
gboolean wg_field_row_focus(WgFieldRow *self, const char *name);
