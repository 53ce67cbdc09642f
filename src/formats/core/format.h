/* What a format of world files brings, and what it is given to read, write and update with. */
#pragma once

#include "base/file-set.h"
#include "formats/core/capacity.h"
#include "formats/core/encoding.h"
#include "formats/core/setting.h"
#include "world/selection.h"

#define WG_PROJECT_EXTENSION ".waygate"

typedef struct WgFormat WgFormat;

typedef struct {
    char *path;
    char *name;    /* what messages call it */
    GBytes *bytes; /* NULL for a folder */
    WgText *text;  /* NULL for a folder or an archive */
} WgInput;

gboolean wg_input_load(WgInput *self, WgFileSet *files, const char *path,
                       const WgReadOptions *options, GError **error);
void wg_input_clear(WgInput *self);

/* A zip file, or one of Microsoft's older compound files. `bytes` may be NULL. */
gboolean wg_bytes_are_archive(GBytes *bytes);

typedef struct {
    WgFileSet *files; /* a reader opens no file but through this */
    const WgFormat *format;
    WgReadOptions options;
    WgInput input; /* the file or folder that was named */
    WgWorld *world;
    GPtrArray *warnings;        /* those that cite a line become findings: it was not read */
    GPtrArray *doubts;          /* of WgDoubt; kept after an error too */
    GPtrArray *settings;        /* of WgSetting, if the format has any */
    WgSelection *numbered;      /* the portals whose ids are the file's own */
    WgList *reserved;           /* see wg_reading_reserve_id(); NULL if there are none */
    gboolean is_uncertain;      /* a spreadsheet's columns could be taken in another way */
    const WgCapacity *capacity; /* NULL if the format is only read, or holds everything */

    /* For wg_reading_find_origin(). */
    GArray *map_origins;
    GArray *portal_origins;
    GStringChunk *paths;
    GStrvBuilder *places; /* see WgSynced; NULL if the format gives none */

    /* The format's own account of the file, for its update function. */
    gpointer parsed;
    GDestroyNotify free_parsed;
} WgReading;

void wg_reading_clear(WgReading *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WgReading, wg_reading_clear)

/* For readers: adds `portal`, which it takes, and whichever of its maps the world lacks. */
gboolean wg_reading_add_with_maps(WgReading *self, WgPortal *portal, GError **error);

/* For readers: a row that is no portal has this id, so no portal may, but for one that would take
 * the row over by standing at `spot`, which may be NULL. Ignores an `id` of 0. */
void wg_reading_reserve_id(WgReading *self, gint64 id, const WgPortal *spot);

/* Whether any of the file's rows has a portal id. */
gboolean wg_reading_uses_ids(const WgReading *self);

/* For readers: gives the portals the ids that the file has for them, by index. Those with 0 or a
 * repeated id get ids past all of these, those reserved, and `highest`. */
void wg_reading_number_portals(WgReading *self, const GArray *ids, gint64 highest);

/* For readers: says where the records that were added since the last call are. */
void wg_reading_note_origin(WgReading *self, const char *path, guint line);

/* Where one of the maps or portals of the reading's world is. */
WgOrigin wg_reading_find_origin(const WgReading *self, gconstpointer record);

/* A whole new file. */
typedef struct {
    const WgWorld *world;
    const char *path;
    const char *maps; /* NULL, or a file for the maps if the format `splits_maps` */
    WgFileSet *files; /* a writer puts its files here, and writes nothing itself */
    GPtrArray *warnings;
} WgWriting;

/* An update in place. The first two hold just what the file has a place for, under the project's
 * portal ids. The files must read back as `after`, so an update puts there what they will add to a
 * record, such as the defaults of a class. */
typedef struct {
    const WgWorld *before; /* its portals are in the file's order */
    WgWorld *after;
    WgWorld *project;
    GHashTable *renamed; /* old id to new, for the maps of `before` that now have another */

    /* The outcome: any changed files, and what the user should know about them. */
    WgFileSet *files;
    GPtrArray *warnings;
    GPtrArray *refused; /* if there are any, nothing is written */
} WgRevision;

/* `reason` has no full stop, and `sentence` has one. */
void wg_revision_refuse(WgRevision *self, const WgPortal *portal, const char *reason);
void wg_revision_warn(WgRevision *self, const WgPortal *portal, const char *sentence);

/* For what the game makes follow from an edit. These change `after` and `project` alike, so portals
 * that were found in them earlier may be freed. The second takes `portal`, and gives it an id. */
void wg_revision_redirect(WgRevision *self, gint64 id, WgPoint at, const char *to, WgPoint land);
gboolean wg_revision_add(WgRevision *self, WgPortal *portal, GError **error);
void wg_revision_remove(WgRevision *self, gint64 id);

/* Takes a new text for `input`, and puts it in the same encoding unless nothing has changed. */
gboolean wg_revision_take_text(WgRevision *self, const WgInput *input, char *text, GError **error);

/* A member of `extra` that a format's files have a place for. */
typedef struct {
    const WgRecordType *type;
    const char *key;
    gboolean is_inherited;    /* a new map takes it from the one that it is joined to */
    gboolean holds_words;     /* with spaces between, in any letter case */
    const char *const *words; /* to offer besides those in use; may be NULL */
} WgKnownField;

struct WgFormat {
    const char *name;
    const char *title; /* untranslated, for the menu of new files; NULL to stay out of it */
    const char *noun;  /* untranslated, for "FILE is …"; NULL if another format's covers it */
    const char *extensions; /* with their dots, and spaces between; the first is for new files */
    const char *stem; /* if the extension does not tell, what names begin with, in lower case */

    gboolean is_project;   /* it holds everything, and is nobody's source */
    gboolean is_binary;    /* it also reads what has no text, and is tried before the others */
    gboolean is_sheet;     /* it has columns to choose, and its maps may be in another file */
    gboolean has_settings; /* its readings list choices that the user can make */
    gboolean splits_maps;  /* it can write the maps to a file of their own */

    /* The fields of maps that come from files around the one that is named. May be NULL. */
    const char *const *nearby_fields;

    /* Untranslated: a sentence on the ways of travel that the reader does not see. May be NULL. */
    const char *unseen;

    /* For an engine's project. If `path` is its folder or one of its main files, what to read in
     * its place, and else NULL. It may add to `options`. These formats need no `recognize`. */
    char *(*find_root)(WgFileSet *files, const char *path, WgReadOptions *options);
    gboolean is_game_folder; /* that root, which is then likely to be a repository's too */

    /* Up to one without a key. May be NULL. */
    const WgKnownField *known_fields;

    /* The encoding that a file names within itself, if it is of this format. May be NULL. */
    const char *(*find_encoding)(const char *path, GBytes *bytes);

    /* These two are NULL for a format that is only written. The second fills the reading's world;
     * what it cannot understand goes to the reading's warnings. */
    gboolean (*recognize)(const WgInput *input);
    gboolean (*read)(WgReading *reading, const WgReadOptions *options, GError **error);

    /* Given only what `capacity` holds, if that is set. NULL for a format that is only read. */
    gboolean (*write)(const WgWriting *writing, GError **error);
    const WgCapacity *capacity;

    /* NULL for a format that cannot be updated in place. */
    gboolean (*update)(const WgReading *reading, WgRevision *revision, GError **error);
};
