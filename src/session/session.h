/* An open project: the one owner of its document, and of all that is asked, computed or being
 * written about it. Widgets observe these parts, and reach each other only through here.
 *
 * Properties: each part, named as its getter is; and the WgNotes "problem-notes", "change-notes",
 * "answer-notes", "rule-notes" and "output-notes".
 * Signals: "reveal" with a WgReveal, "apply-typing" and "frame-drawn"; see below. */
#pragma once

#include "session/alternatives.h"
#include "session/atlas-keeper.h"
#include "session/colouring.h"
#include "session/edit-report.h"
#include "session/nearest.h"
#include "session/operations.h"
#include "session/outline.h"
#include "session/project-file.h"
#include "session/route-report.h"
#include "session/view-filter.h"
#include "session/viewpoint.h"
#include "session/write-queue.h"

#define WG_TYPE_SESSION (wg_session_get_type())
G_DECLARE_FINAL_TYPE(WgSession, wg_session, WG, SESSION, WgObservable)

WgSession *wg_session_new(WgDocument *document);

/* For an opening that has run. It begins with the view that the user left, or the route that was
 * asked for, and its file is started. */
WgSession *wg_session_open(const WgOpening *opening);

WgDocument *wg_session_get_document(WgSession *self);
WgWriteQueue *wg_session_get_writes(WgSession *self);
WgProjectFile *wg_session_get_file(WgSession *self);
WgRouting *wg_session_get_routing(WgSession *self);
WgAnalyzer *wg_session_get_analyzer(WgSession *self);
WgEditReport *wg_session_get_edit_report(WgSession *self);
WgOperations *wg_session_get_operations(WgSession *self);
WgNearest *wg_session_get_nearest(WgSession *self);
WgAlternatives *wg_session_get_alternatives(WgSession *self);
WgRouteReport *wg_session_get_route_report(WgSession *self);
WgColouring *wg_session_get_colouring(WgSession *self);
WgViewFilter *wg_session_get_filter(WgSession *self);
WgViewpoint *wg_session_get_viewpoint(WgSession *self);
WgAtlasKeeper *wg_session_get_atlas_keeper(WgSession *self);
WgOutline *wg_session_get_outline(WgSession *self);

/* `type` is that of maps or of portals. */
WgRecordList *wg_session_get_records(WgSession *self, const WgRecordType *type);

/* What the user can ask for; the window inserts them as "editor". */
GSimpleActionGroup *wg_session_get_actions(WgSession *self);
void wg_session_activate(WgSession *self, const char *name, GVariant *parameter);

/* What the world's canvas is asked to bring into view. */
typedef enum {
    WG_REVEAL_ALL,
    WG_REVEAL_SELECTION,         /* only if it is out of view */
    WG_REVEAL_SELECTION_CENTRED, /* near enough to read */
    WG_REVEAL_ROUTE,             /* these two wait until it is found */
    WG_REVEAL_ROUTE_IF_HIDDEN,
} WgReveal;

void wg_session_reveal(WgSession *self, WgReveal what);

/* Selects it, and centres it on the world's canvas. */
void wg_session_point_at(WgSession *self, const WgSelection *selection);

/* Has widgets commit what was typed into them but not yet confirmed, as before any write. */
void wg_session_apply_typing(WgSession *self);

/* Whether an edit to a large world has yet to reach the canvas; "frame-drawn" comes when it has. */
gboolean wg_session_awaits_frame(WgSession *self);

/* Slow work that the user asked for, of which one runs at a time: it cancels the last. The kind's
 * `done` gets the session. */
void wg_session_start_job(WgSession *self, const WgJobKind *kind, gpointer data);

/* A file for a chooser to propose: beside the project or its source, and named after it. */
char *wg_session_propose_file(WgSession *self, const char *extension);
