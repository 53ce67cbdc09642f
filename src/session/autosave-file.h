/* Unsaved work on disk, apart from the user's files, for the next start to offer back. Each draft
 * is a folder that the running editor holds a lock on. These calls block. */
#pragma once

#include "base/file-set.h"
#include "world/world.h"

typedef struct {
    char *title;
    char *project;    /* the file that the work belongs to, or NULL */
    WgFileSet *files; /* that project and its grids, as they were last read or written */
    char *view;       /* from wg_last_view_capture(); may be NULL */
    char *folder;     /* what the world's relative paths start from */
    gint64 time;      /* in seconds since 1970 */
} WgAutosaveOrigin;

void wg_autosave_origin_clear(WgAutosaveOrigin *self);

/* Any thread may use it. Dropping the last reference leaves the draft on disk, unlocked. */
typedef struct WgAutosaveFile WgAutosaveFile;

WgAutosaveFile *wg_autosave_file_new(void);
WgAutosaveFile *wg_autosave_file_ref(WgAutosaveFile *self);
void wg_autosave_file_unref(WgAutosaveFile *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgAutosaveFile, wg_autosave_file_unref)

/* Calls take effect in the order of their tickets, on whichever threads they are made. */
guint wg_autosave_file_take_ticket(WgAutosaveFile *self);

/* A NULL world deletes the draft. */
gboolean wg_autosave_file_write(WgAutosaveFile *self, guint ticket, const WgWorld *world,
                                const WgAutosaveOrigin *origin, GError **error);

WgWorld *wg_autosave_file_read(WgAutosaveFile *self, GError **error);

/* The drafts that no running editor holds, newest first, now locked. Call it once, at the start. */
GPtrArray *wg_autosave_file_find_orphans(void);

/* Of a draft that was found as an orphan. */
const WgAutosaveOrigin *wg_autosave_file_get_origin(const WgAutosaveFile *self);
