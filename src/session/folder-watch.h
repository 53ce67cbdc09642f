/* Notices changes to any number of files, with one monitor for each folder that they are in. */
#pragma once

#include <glib.h>

typedef struct WgFolderWatch WgFolderWatch;

/* `settled` is called once a burst of changes is over. */
WgFolderWatch *wg_folder_watch_new(void (*settled)(gpointer data), gpointer data);
void wg_folder_watch_free(WgFolderWatch *self);

/* What to watch: absolute paths of files and folders, which need not exist. */
typedef struct WgWatchList WgWatchList;

/* Follows symbolic links, so it blocks. */
WgWatchList *wg_watch_list_new(const GPtrArray *paths);
void wg_watch_list_free(WgWatchList *self);

/* Takes `list`. A path that is new counts as changed, since it may have been before it was watched.
 */
void wg_folder_watch_take_list(WgFolderWatch *self, WgWatchList *list);

/* As if something had changed. */
void wg_folder_watch_poke(WgFolderWatch *self);
