/* An open world: its history and what is selected. Every change enters here.
 *
 * Properties: "title", "modified", "can-undo" and "can-redo"; and what actions are enabled by, such
 * as "has-maps" and "selects-one-map".
 * Signals: "changed" for another world, "selection-changed", "saved" when the path or the saved
 * state changes, and "notice" with a sentence for the user and whether to offer Undo beside it. */
#pragma once

#include "routes/walker.h"
#include "session/observable.h"
#include "world/selection.h"

#define WG_TYPE_DOCUMENT (wg_document_get_type())
G_DECLARE_FINAL_TYPE(WgDocument, wg_document, WG, DOCUMENT, WgObservable)

/* `path` is NULL for a project that has no file yet. */
WgDocument *wg_document_new(const WgWorld *world, const char *path);

const WgWorld *wg_document_get_world(WgDocument *self);
WgWalker *wg_document_get_walker(WgDocument *self);

WgWorld *wg_document_draft(WgDocument *self);

/* `description` names the step for Undo. FALSE if the draft changes nothing. */
gboolean wg_document_commit(WgDocument *self, const WgWorld *draft, const char *description);

/* The same, and shows the description with a button to undo it. */
gboolean wg_document_commit_and_tell(WgDocument *self, const WgWorld *draft,
                                     const char *description);

/* Commits in a row with the same `gesture` make one undo step. */
gboolean wg_document_commit_gesture(WgDocument *self, const WgWorld *draft, const char *description,
                                    const char *gesture);

/* Sets a field of the `targets` of this type, or of the world, from typed text. */
gboolean wg_document_set_field(WgDocument *self, const WgRecordType *type,
                               const WgSelection *targets, const WgField *field, const char *text,
                               GError **error);

/* These give NULL if there is no such step. */
const char *wg_document_peek_undo(WgDocument *self);
const char *wg_document_peek_redo(WgDocument *self);
void wg_document_undo(WgDocument *self);
void wg_document_redo(WgDocument *self);

/* What the last change was, for the status line; NULL before the first. */
const char *wg_document_get_last_change(WgDocument *self);

/* During "changed": whether this adds to the last undo step. */
gboolean wg_document_continues_gesture(WgDocument *self);

/* During "changed": whether this is no edit, but follows a sync or a move to another folder. */
gboolean wg_document_is_bookkeeping(WgDocument *self);

/* During "changed": whether the world is the same, but the files of its attached grids are not. */
gboolean wg_document_has_new_grids(WgDocument *self);

/* During "changed": these replace the key if the change gave that record another. */
void wg_document_follow_id(WgDocument *self, char **id);
void wg_document_follow_profile(WgDocument *self, char **name);

const WgSelection *wg_document_get_selection(WgDocument *self);

/* NULL selects nothing. */
void wg_document_select(WgDocument *self, const WgSelection *selection);
void wg_document_select_record(WgDocument *self, gconstpointer record);

/* NULL unless exactly one map is selected. */
const WgMap *wg_document_get_selected_map(WgDocument *self);

/* Of the first selected map; NULL if it has none. */
const char *wg_document_get_selected_region(WgDocument *self);

const char *wg_document_get_path(WgDocument *self);

/* The world's name, or else the file's. */
char *wg_document_dup_title(WgDocument *self);
gboolean wg_document_is_modified(WgDocument *self);

/* `saved` is what the file at `path` holds; NULL if no file holds the user's work. */
void wg_document_set_saved(WgDocument *self, const WgWorld *saved, const char *path);

/* These two change the whole history, and are no undo step. The first takes from `in_step` what the
 * source holds, how it is read, and the ids that it has used. */
void wg_document_set_synced(WgDocument *self, const WgWorld *in_step);
void wg_document_rebase(WgDocument *self, const char *folder);

/* Has all that depends on the attached grids worked out again, since their files have changed.
 * Unless that `is_news`, the last change keeps its description. */
void wg_document_renew_grids(WgDocument *self, gboolean is_news);

void wg_document_tell(WgDocument *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
