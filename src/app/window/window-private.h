#pragma once

#include "app/dialogs.h"
#include "app/window/banners.h"
#include "app/window/window.h"
#include "formats/sync/source.h"
#include "session/autosaver.h"

typedef struct WgUpdating WgUpdating;

struct _WgWindow {
    AdwApplicationWindow parent_instance;
    WgEditor *editor;
    WgDocument *document; /* the editor's */
    WgAutosaver *autosaver;

    WgJob *opening;
    GPtrArray *warnings; /* from reading the file */
    WgJob *finding_drafts;
    GPtrArray *orphans; /* drafts that are still to be offered */

    char *stamp; /* of the project's file, when it was last read or written */
    WgJob *writing;
    gboolean saves_again;
    gboolean closes_after_save;
    WgSourceUpdate *update; /* waiting for the user's consent */
    const WgFormat *format; /* of the new file that is being chosen */
    WgJob *updating;
    WgUpdating *offered; /* while the user looks at it */

    GFileMonitor *monitors[3];
    guint watch_timer;
    WgJob *watching;
    gboolean is_only_copy; /* the file is gone or broken, so closing must ask */
    WgOpening *newer;      /* what is on disk, while the user decides */

    GtkWidget *title;
    GtkWidget *undo;
    GtkWidget *redo;
    GtkWidget *tools[2]; /* the parts of the header bar that need a document */
    GMenu *recent_menu;
    GtkWidget *banners;
    GtkWidget *stack;
};

void wg_window_add_open_actions(WgWindow *self);
void wg_window_add_save_actions(WgWindow *self);
void wg_window_add_source_actions(WgWindow *self);
void wg_window_add_watch_actions(WgWindow *self);

/* "start", "loading" or "editor". */
void wg_window_show_page(WgWindow *self, const char *name);
void wg_window_set_document(WgWindow *self, WgDocument *document, WgAutosaveFile *restored);

/* Takes over the warnings of `opening`. */
void wg_window_report_reading(WgWindow *self, WgOpening *opening);

/* The project, or else the source; NULL if there is neither. */
char *wg_window_dup_own_file(WgWindow *self);

/* Saves to the project's file, asking for one if there is none. */
void wg_window_save(WgWindow *self);
gboolean wg_window_ask_before_closing(WgWindow *self);

/* Watches the document's files, and looks at once whether they have changed. */
void wg_window_watch_files(WgWindow *self);
void wg_window_check_files(WgWindow *self);
void wg_window_stop_watching(WgWindow *self);

/* Shows what the source would change, if anything, and brings it in if the user agrees. */
void wg_window_update_from_source(WgWindow *self, gboolean writes_after);
void wg_updating_free(WgUpdating *self);

/* Notes what the source holds now, if `merge` is of the present `world` and changes nothing. It may
 * be NULL. */
void wg_window_note_agreement(WgWindow *self, const WgWorld *world, const WgMerge *merge);

/* For a project that is up to date with its source. */
void wg_window_write_source(WgWindow *self);
