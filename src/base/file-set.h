/* The files that a job reads and writes: what each was when it was first looked at, and what it is
 * to become. Whatever was looked at, or looked for in vain, is checked before anything is written.
 *
 * One thread uses a set until it is shared, after which only the functions that take it as const
 * may be called: to go on from a shared set, copy it. Calls that look at the disk block. */
#pragma once

#include "base/file.h"

typedef struct WgFileSet WgFileSet;

WgFileSet *wg_file_set_new(void);
WgFileSet *wg_file_set_copy(const WgFileSet *self);
WgFileSet *wg_file_set_ref(const WgFileSet *self);
void wg_file_set_unref(WgFileSet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgFileSet, wg_file_set_unref)

/* These four see the pending changes, and otherwise answer as they did the first time. */
GBytes *wg_file_set_read(WgFileSet *self, const char *path, GError **error);
WgFileKind wg_file_set_probe(WgFileSet *self, const char *path);

/* The bytes of a plain file that can be read, or else NULL. */
GBytes *wg_file_set_peek(WgFileSet *self, const char *path);

/* The names in a folder, sorted, without hidden ones. None if it is no folder. */
GPtrArray *wg_file_set_list_folder(WgFileSet *self, const char *path);

/* Pending changes, which a commit makes in this order. A file that was never looked at is replaced
 * whatever it holds. NULL `content` deletes the file. */
void wg_file_set_put(WgFileSet *self, const char *path, GBytes *content);
void wg_file_set_put_text(WgFileSet *self, const char *path, const char *text);
void wg_file_set_put_folder(WgFileSet *self, const char *path);
gboolean wg_file_set_has_pending(const WgFileSet *self);

/* Checks every file, stages the pending ones, and only then renames them into place. The set then
 * describes the disk as it is, ready for the next commit. After an error the files are as they
 * were, unless it is WG_ERROR_PARTIAL. WG_ERROR_CONFLICT names those that somebody else changed. */
gboolean wg_file_set_commit(WgFileSet *self, GError **error);

/* Absolute paths: of all the files and folders, missing ones too, and of those that are no longer
 * what they were. A file that was rewritten with the same bytes has not changed. */
GPtrArray *wg_file_set_list_paths(const WgFileSet *self);
GPtrArray *wg_file_set_find_changed(const WgFileSet *self);
gboolean wg_file_set_has(const WgFileSet *self, const char *path);

/* Takes the files that have gone as missing, so that writing them again is no conflict. */
void wg_file_set_accept_deletions(WgFileSet *self);

/* Adds a file of which only a wg_file_stamp() is known. */
void wg_file_set_add_stamp(WgFileSet *self, const char *path, const char *stamp);

/* What a set knows, as lines of ASCII for another run to check against. The first takes a checksum
 * of every file's bytes, so it is for a worker. The second is NULL if a line is damaged. */
GStrv wg_file_set_to_strv(const WgFileSet *self);
WgFileSet *wg_file_set_new_from_strv(const char *const *lines);
