/* Unsaved work on disk, apart from the user's files, for the next start to offer back. Each draft
 * is a folder that the running editor holds a lock on. These calls block. */
#pragma once

#include "base/error.h"
#include "world/world.h"

typedef struct {
    char *title;
    char *project; /* the file that the work belongs to, or NULL */
    char *stamp;   /* of that file, or else the source, when it was last read or written */
    char *folder;  /* what the world's relative paths start from */
    gint64 time;   /* in seconds since 1970 */
} WgDraftOrigin;

void wg_draft_origin_clear(WgDraftOrigin *self);

/* Any thread may use it. Dropping the last reference leaves the draft on disk, unlocked. */
typedef struct WgDraftFile WgDraftFile;

WgDraftFile *wg_draft_file_new(void);
WgDraftFile *wg_draft_file_ref(WgDraftFile *self);
void wg_draft_file_unref(WgDraftFile *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgDraftFile, wg_draft_file_unref)

/* Calls take effect in the order of their tickets, on whichever threads they are made. */
guint wg_draft_file_take_ticket(WgDraftFile *self);

/* A NULL world deletes the draft. */
gboolean wg_draft_file_write(WgDraftFile *self, guint ticket, const WgWorld *world,
                             const WgDraftOrigin *origin, GError **error);

WgWorld *wg_draft_file_read(WgDraftFile *self, GError **error);

/* The drafts that no running editor holds, newest first, now locked. Call it once, at the start. */
GPtrArray *wg_draft_file_find_orphans(void);

/* Of a draft that was found as an orphan. */
const WgDraftOrigin *wg_draft_file_get_origin(const WgDraftFile *self);
