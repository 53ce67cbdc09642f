/* The fields of the selected records of one type, or of the world, each with an editor that changes
 * the document. */
#pragma once

#include "app/widgets.h"
#include "session/document.h"

#define WG_TYPE_INSPECTOR_SECTION (wg_inspector_section_get_type())
G_DECLARE_FINAL_TYPE(WgInspectorSection, wg_inspector_section, WG, INSPECTOR_SECTION, GtkBox)

/* Once, before anything else. */
void wg_inspector_section_bind(WgInspectorSection *self, WgDocument *document,
                               const WgRecordType *type);

/* `records` are those of its type in `targets`; with none it is hidden. Text that is being typed
 * stays if the targets do; otherwise it is first applied to the records that it was typed for. */
void wg_inspector_section_show(WgInspectorSection *self, const WgSelection *targets,
                               const GPtrArray *records, const char *title);

/* Applies text that has been typed but not yet confirmed. */
void wg_inspector_section_apply(WgInspectorSection *self);

/* FALSE if it shows no such field. */
gboolean wg_inspector_section_focus(WgInspectorSection *self, const char *field_name);
