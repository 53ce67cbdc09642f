/* All that ties a document to files: what was read, whether that has changed since, and the writes,
 * which stand in the session's queue and take the world as it is when their turn comes.
 *
 * Properties: "has-source", "has-settings" for a source that can be read in other ways,
 * "has-warnings", "has-columns" and "fix-label", which is that of the first doubt or NULL; and the
 * notes, each a sentence for the user or NULL, which setting to NULL dismisses: "changed-note"  the
 * project has changed on disk, and so has the document "lost-note"     the file is gone, or can no
 * longer be read "source-note"   the source has changes that the project has not seen
 *   "reading-note"  how reading went
 *   "doubt-note"    the first of the doubts
 *   "option-note"   what the command line asked for in vain */
#pragma once

#include "project/sync.h"
#include "session/last-view.h"
#include "session/opening.h"
#include "session/write-queue.h"

#define WG_TYPE_PROJECT_FILE (wg_project_file_get_type())
G_DECLARE_FINAL_TYPE(WgProjectFile, wg_project_file, WG, PROJECT_FILE, WgObservable)

WgProjectFile *wg_project_file_new(WgDocument *document, WgWriteQueue *writes);

/* Watches what `opening` read, which gave the document, and keeps a draft. A document without
 * unsaved changes follows its files by itself. The parts of `view` must live until it is stopped.
 */
void wg_project_file_start(WgProjectFile *self, const WgOpening *opening, const WgViewParts *view);

/* Deletes the draft, and remembers the view. Writes that are in the queue go on. */
void wg_project_file_stop(WgProjectFile *self);

/* The project, or else the source; NULL if there is neither. */
char *wg_project_file_dup_own_path(WgProjectFile *self);

/* Of the last reading that the user asked for. Doubts with a fix come first. */
const GPtrArray *wg_project_file_get_warnings(WgProjectFile *self);
const GPtrArray *wg_project_file_get_doubts(WgProjectFile *self);

/* Whether the document holds what no file does: unsaved changes, or a world whose file is lost. */
gboolean wg_project_file_has_unsaved_work(WgProjectFile *self);

/* The answers to "changed-note". Undo takes back the first. After the second, the next save
 * replaces the change that the user was told of, but no later one. */
void wg_project_file_reload(WgProjectFile *self);
void wg_project_file_keep_mine(WgProjectFile *self);

/* For a document that has a path. WG_ERROR_CONFLICT if any of the project's files has changed. */
void wg_project_file_save_async(WgProjectFile *self, GAsyncReadyCallback callback, gpointer data);

/* The same check is made if `path` is the project's own, unless it `overwrites`. */
void wg_project_file_save_as_async(WgProjectFile *self, const char *path, gboolean overwrites,
                                   GAsyncReadyCallback callback, gpointer data);

/* For both. The path that it went to, or should have, lives as long as `result`. */
gboolean wg_project_file_save_finish(GAsyncResult *result, const char **path, GError **error);

/* How far an exchange with the source got. */
typedef enum {
    WG_SYNC_UNREAD,        /* with an error: the source cannot be read */
    WG_SYNC_ASKS_MERGE,    /* `sync->merge` awaits the user's consent */
    WG_SYNC_UPDATED,       /* the document has all that the source holds */
    WG_SYNC_REPLACED,      /* an import was read anew */
    WG_SYNC_UNWRITTEN,     /* with an error, of which only WG_ERROR_PARTIAL has changed a file */
    WG_SYNC_ASKS_REMOVALS, /* `sync->update->removals` await consent */
    WG_SYNC_WRITTEN,       /* the project should now be saved, to remember what the source holds */
    WG_SYNC_WRITTEN_NEW,
} WgSyncStage;

typedef struct {
    WgSyncStage stage;
    gboolean writes;
    WgSync *sync; /* NULL for a new file, or an import that is replaced */
    char *news;   /* what the user was told of a write */
} WgSyncState;

/* A heading for the error that an exchange ended with. */
const char *wg_sync_state_name_failure(const WgSyncState *self, const GError *error);

/* These two are for a document that has a source. The second updates first. */
void wg_project_file_update_async(WgProjectFile *self, GAsyncReadyCallback callback, gpointer data);
void wg_project_file_write_source_async(WgProjectFile *self, GAsyncReadyCallback callback,
                                        gpointer data);

/* An update that reads the source with just these options, which the project then keeps. An import
 * that was not edited is replaced by the new reading. Either is one undo step. */
void wg_project_file_read_again_async(WgProjectFile *self, const WgReadOptions *options,
                                      GAsyncReadyCallback callback, gpointer data);

/* If `path` is the source, that is updated in place, which keeps its comments and other tables. */
void wg_project_file_write_new_async(WgProjectFile *self, const char *path, const WgFormat *format,
                                     GAsyncReadyCallback callback, gpointer data);

/* Goes on from a result that `asked`. The source wins the conflicts whose keys are in `yielded`,
 * which may be NULL. If the document has changed meanwhile, the question comes again. */
void wg_project_file_consent_async(WgProjectFile *self, GAsyncResult *asked, GHashTable *yielded,
                                   GAsyncReadyCallback callback, gpointer data);

/* For these five. Even after an error it gives the state, which lives as long as `result`. */
const WgSyncState *wg_project_file_sync_finish(GAsyncResult *result, GError **error);
