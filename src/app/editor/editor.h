/* Everything below the header bar for one open document. Its parts work on the document and ask for
 * anything else through the "editor." actions. */
#pragma once

#include "app/canvas/canvas.h"
#include "app/canvas/interior-page.h"
#include "app/panels/drawer.h"

#define WG_TYPE_EDITOR (wg_editor_get_type())
G_DECLARE_FINAL_TYPE(WgEditor, wg_editor, WG, EDITOR, AdwBin)

WgEditor *wg_editor_new(WgDocument *document);

WgDocument *wg_editor_get_document(WgEditor *self);
WgRouting *wg_editor_get_routing(WgEditor *self);
WgAnalyzer *wg_editor_get_analyzer(WgEditor *self);
WgColouring *wg_editor_get_colouring(WgEditor *self);
WgCanvas *wg_editor_get_canvas(WgEditor *self);
WgInteriorView *wg_editor_get_interior(WgEditor *self);
WgDrawer *wg_editor_get_drawer(WgEditor *self);

/* For the window to insert as "editor", where its menus can reach them too. */
GActionGroup *wg_editor_get_actions(WgEditor *self);

/* Applies text that has been typed into a field or a cell but not yet confirmed. */
void wg_editor_apply_typing(WgEditor *self);

/* A file for a chooser to propose: beside the project or its source, and named after it. */
char *wg_editor_propose_file(WgEditor *self, const char *extension);

/* Writes the project's route tables again, if it has any. `news`, which may be NULL, is told first.
 */
void wg_editor_repeat_exports(WgEditor *self, const char *news);
