#pragma once

#include "session/autosaver.h"
#include "session/folder-watch.h"
#include "session/project-file.h"

struct _WgProjectFile {
    WgObservable parent_instance;
    WgDocument *document;
    WgWriteQueue *writes;

    WgViewParts view;
    WgAutosaver *autosaver; /* NULL unless it is started */

    WgFileSet *files;        /* the project and its painted grids; NULL if there is none */
    WgFileSet *source_files; /* as they were last merged; NULL if that is to be done again */
    GHashTable *grid_stamps; /* of the attached grids, by path */
    guint grids_hash;        /* of their names */
    WgFolderWatch *watch;    /* NULL unless it is started */
    WgJob *checking;
    WgOpening *newer; /* what is on disk, while the user decides */
    gboolean is_only_copy;

    GPtrArray *warnings;
    GPtrArray *doubts;
    gboolean has_columns;
    char *changed_note;
    char *lost_note;
    char *source_note;
    char *reading_note;
    char *doubt_note;
    char *option_note;
};

/* Says that the project's files, `files`, hold `saved`. Nothing is then amiss on disk. */
void wg_project_file_set_saved(WgProjectFile *self, const WgWorld *saved, const char *path,
                               const WgFileSet *files);

/* These two set the notes. */
void wg_project_file_report_reading(WgProjectFile *self, const WgOpening *opening);
void wg_project_file_report_doubts(WgProjectFile *self, const GPtrArray *doubts);

void wg_project_file_watch(WgProjectFile *self);

/* Has the files looked at soon, if they are being watched. */
void wg_project_file_check_soon(WgProjectFile *self);

/* The same, and the source is merged again even if it has not changed. */
void wg_project_file_check_source_soon(WgProjectFile *self);
