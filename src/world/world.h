/* A game world as plain data. Once shared it never changes, so any thread may read it.
 * To edit one, copy it with wg_record_copy(), which shares all its records, and see edit.h. */
#pragma once

#include "world/area.h"
#include "world/grid.h"
#include "world/icon.h"
#include "world/list.h"

#define WG_FILE_VERSION 2 /* the newest; see version.h */

typedef enum {
    WG_MODEL_HOPS,
    WG_MODEL_COST,
    WG_MODEL_START,
    WG_MODEL_WALK,
} WgModel;

typedef enum {
    WG_PORTAL_BORDER,
    WG_PORTAL_TELEPORT,
} WgPortalKind;

typedef struct {
    WgRecord record;
    char *id;
    char *name;
    char *region;
    GStrv tags;
    GStrv gives; /* what a player has once they enter */
    WgPoint start;
    WgPoint size;
    WgPoint origin;  /* where the game has its cell 0,0, in cells; the atlas draws it there */
    char *grid;      /* a file, relative to the world's folder */
    WgGrid *painted; /* cells that belong to the project; they take the place of `grid` */
    gboolean enabled;
    WgIcon icon;
    char *colour; /* "#rrggbb", in place of its region's */
    char *image;  /* a file, relative to the world's folder */
    char *note;
    WgJson *extra;
} WgMap;

typedef struct {
    WgRecord record;
    gint64 id;
    char *from;
    WgPoint at;  /* known whenever `area` is; change either with wg_portal_set_at() or _area() */
    WgArea area; /* any of these cells takes the portal */
    char *to;
    WgPoint land;
    gboolean seam;     /* two maps meet along the area; it is measured through `at` alone */
    gboolean omits_at; /* no field: its file left `at` to be the centre of the area */
    char *name;
    WgPortalKind kind;
    WgWeight cost;
    gint64 level;
    GStrv needs;
    gboolean enabled;
    gboolean scripted;
    char *note;
    WgJson *extra;
} WgPortal;

typedef struct {
    WgRecord record;
    char *name;
    gint64 level;
    GStrv has;
} WgProfile;

/* Some maps: those that fit every member that is set. */
typedef struct {
    WgRecord record;
    char *map;
    char *tag;
    char *region;
} WgMapSet;

#define WG_UNSET (-1)

/* A designer's test of the route from each of some maps to the nearest of some others. */
typedef struct {
    WgRecord record;
    char *name;
    WgMapSet *from; /* NULL for every map */
    WgMapSet *to;
    WgWeight min; /* these two, and `model`, may be WG_UNSET */
    WgWeight max;
    GStrv via; /* maps that the route must stop in, in this order */
    gboolean on_foot;
    char *passes;
    char *avoids;
    gboolean never;
    char *profile;
    int model;
} WgRule;

/* Silences the findings that agree with every member that is set. */
typedef struct {
    WgRecord record;
    char *code;
    char *subject;
    GStrv maps;
    GStrv portals;
    char *reason;
} WgWaiver;

typedef enum {
    WG_SHOW_WORLD,
    WG_SHOW_AREA,
    WG_SHOW_MAPS,
    WG_SHOW_REGION,
    WG_SHOW_ROUTE,
    WG_SHOW_INSIDE,
} WgSubject;

typedef enum {
    WG_THEME_LIGHT,
    WG_THEME_DARK,
    WG_THEME_TRANSPARENT,
} WgTheme;

typedef enum {
    WG_COLOUR_BY_REGION,
    WG_COLOUR_BY_DISTANCE, /* from a map */
    WG_COLOUR_BY_NEAREST,  /* of the maps with a tag */
    WG_COLOUR_BY_BOTTLENECKS,
    WG_COLOUR_BY_STAGES,
    WG_COLOUR_BY_SUGGESTIONS, /* for a map, or for all */
} WgColourBy;

typedef enum {
    WG_STYLE_GRAPH,
    WG_STYLE_ATLAS,
    WG_STYLE_STRIP,
} WgStyle;

/* The choices that make a picture, and where it goes. */
typedef struct {
    WgRecord record;
    char *name;
    char *path;
    WgSubject show;
    WgStyle style;
    GStrv maps; /* those to show, or the one to show the inside of */
    char *region;
    WgPoint centre; /* these two are the area */
    WgPoint size;
    char *from; /* these eight are the route, if there is one */
    char *to;
    WgPoint at;
    WgPoint to_at;
    GStrv via;
    gboolean on_foot;
    int model; /* WG_UNSET for the world's */
    char *profile;
    WgColourBy colouring;
    char *colouring_map;
    char *colouring_tag;
    gboolean inbound;       /* distances are to the map, not from it */
    gint64 stage;           /* the last one that is shown open; 0 for all */
    gint64 soft_lock;       /* a portal whose walk is shown in place of the stages; 0 for none */
    WgWeight teleport_cost; /* of suggestions */
    WgTheme theme;
    WgWeight scale;   /* pixels to a unit of the canvas, in thousandths; WG_UNSET for a good one */
    char *page;       /* see page.h; NULL for a picture as large as it needs to be */
    gboolean booklet; /* a page for each region and an index follow */
    char *compare;    /* an earlier version's file, whose differences take the place of colouring */
    char *title;
    gboolean legend;
    gboolean steps;
    gboolean hide_teleports;
    gboolean hide_notes; /* these two keep what may be private out of a web page */
    gboolean hide_fields;
    gboolean route_only;
    char *around; /* if set, only the maps within `reach` steps of it are shown */
    gint64 reach;
    GStrv folded;

} WgView;

/* A route table that is written for the game. */
typedef struct {
    WgRecord record;
    char *path;
    int model; /* WG_UNSET for the world's */
    char *profile;
} WgExport;

/* Where the centre of a map's card is. */
typedef struct {
    WgRecord record;
    char *map;
    WgPoint pos;
    gboolean pinned;
    WgPoint atlas; /* the same in the atlas, if it was dragged there */
} WgPlacement;

/* How the maps whose `region` is `name` are shown. A region needs no such record. */
typedef struct {
    WgRecord record;
    char *name;
    char *title;
    char *colour;
} WgRegionStyle;

/* A note that lies on the canvas. */
typedef struct {
    WgRecord record;
    char *id; /* random, so that two branches never add the same one */
    char *text;
    char
        *map; /* if set, the note is tied to this map, and its places count from the map's centre */
    WgPoint pos;   /* of its centre in the graph */
    WgPoint atlas; /* and in the atlas; while that is unknown, it follows from `pos` */
    char *colour;
} WgSticky;

/* The game's own config file, which the project is linked to. */
typedef struct {
    WgRecord record;
    char *path;
    char *format;
    char *encoding; /* only if it had to be named */

    /* For a spreadsheet. */
    char *maps;    /* another file, with the sheet of maps */
    char *sheet;   /* the one with the portals */
    gint64 header; /* the row with the headings, from 1; 0 to find it; -1 if there is none */
    GStrv columns; /* choices such as "from=Src"; for Tiled, the names of properties */
} WgSource;

/* What the source held when it was last read or written. */
typedef struct {
    WgRecord record;
    WgList *maps;
    WgList *portals;
    GStrv unread; /* a message on each line that was not understood */
    GStrv places; /* in an engine's project, where each of `portals` is */
} WgSynced;

typedef struct {
    WgRecord record;
    gint64 version; /* 1, except while it is being written */
    char *name;
    char *home;
    char *goal; /* the map that ends the game */
    WgModel model;
    WgWeight speed; /* weight per second, or WG_UNSET */
    gint64 moves;
    gboolean y_up;
    gboolean arrival_triggers;
    gint64 next_portal_id;
    WgSource *source;
    WgList *maps;
    WgList *portals;
    WgList *profiles;
    WgList *rules;
    WgList *waivers;
    WgList *views;
    WgList *exports;
    WgList *regions;
    WgList *stickies;
    WgList *layout;
    WgSynced *synced;
    char *folder; /* absolute; what relative paths start from */
} WgWorld;

extern const WgRecordType wg_map_type;
extern const WgRecordType wg_portal_type;
extern const WgRecordType wg_profile_type;
extern const WgRecordType wg_map_set_type;
extern const WgRecordType wg_rule_type;
extern const WgRecordType wg_waiver_type;
extern const WgRecordType wg_view_type;
extern const WgRecordType wg_export_type;
extern const WgRecordType wg_placement_type;
extern const WgRecordType wg_region_style_type;
extern const WgRecordType wg_sticky_type;
extern const WgRecordType wg_source_type;
extern const WgRecordType wg_synced_type;
extern const WgRecordType wg_world_type;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgMap, wg_record_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgPortal, wg_record_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgProfile, wg_record_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgMapSet, wg_record_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgRule, wg_record_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgWaiver, wg_record_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgView, wg_record_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgExport, wg_record_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgRegionStyle, wg_record_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgSticky, wg_record_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgSource, wg_record_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgSynced, wg_record_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgWorld, wg_record_unref)

WgWorld *wg_world_new(void);
WgWorld *wg_world_new_beside(const char *path); /* its paths start from that file's folder */
WgSynced *wg_synced_new(const WgWorld *held);
WgMap *wg_map_new(const char *id, const char *name);
WgPortal *wg_portal_new(const char *from, const char *to); /* its id is 0 until it is added */

/* The field of a world that lists records of this type; NULL if none does. */
const WgField *wg_world_find_list_field(const WgRecordType *type);

/* NULL if there is none. */
const WgMap *wg_world_map(const WgWorld *self, const char *id);
const WgPortal *wg_world_portal(const WgWorld *self, gint64 id);
WgPoint wg_world_position(const WgWorld *self, const char *id);

/* The nearest place on the canvas that a file can hold. */
WgPoint wg_position_clamp(WgPoint position);

gboolean wg_world_is_pinned(const WgWorld *self, const char *id);
gboolean wg_world_is_pinned_in_atlas(const WgWorld *self, const char *id);

/* The absolute name of a file that the world refers to. */
char *wg_world_resolve_path(const WgWorld *self, const char *path);

/* How the world should refer to a file. */
char *wg_world_refer_to(const WgWorld *self, const char *path);

/* The name, or else the id. */
const char *wg_map_title(const WgMap *self);

/* "Name (id)", or the bare id for a map that has no name or does not exist. */
char *wg_map_describe(const WgMap *self);
char *wg_world_describe_map(const WgWorld *self, const char *id);

/* The first `most` of some maps in that form, and how many more there are. */
char *wg_list_maps(const GPtrArray *maps, guint most);

/* As wg_world_describe_map(), with a long name cut to keep the id within about `columns` of Latin
 * text. */
char *wg_world_describe_map_briefly(const WgWorld *self, const char *id, int columns);

/* "Harbour (1001) → Market (1002) at 12, 30" */
char *wg_world_describe_portal(const WgWorld *self, const WgPortal *portal);

/* Of maps or of portals: "Harbour (1001)", "portal 12", "3 maps". NULL for none. */
char *wg_world_describe_records(const WgWorld *self, const GPtrArray *records);

/* Where an engine's project has this portal, such as "npc/warps/town.txt:16 gate01"; else NULL. */
const char *wg_world_find_portal_place(const WgWorld *self, gint64 id);

/* Its area, else its one cell, else no area. */
WgArea wg_portal_cells(const WgPortal *self);

/* A cell outside the area carries the area along; an unknown one becomes its centre. */
void wg_portal_set_at(WgPortal *self, WgPoint at);

/* `area` is valid, or no area. If it does not hold `at`, that becomes its centre. */
void wg_portal_set_area(WgPortal *self, WgArea area);

/* The same after the members were assigned. If both changed, they stay as given. */
void wg_portal_settle(WgPortal *self, WgPoint old_at, WgArea old_area);

/* "+ rope, lantern", "Goal" or both; NULL for a map that gives nothing and is not the goal. */
char *wg_world_describe_gifts(const WgWorld *self, const WgMap *map);

gboolean wg_portal_is_gated(const WgPortal *self);

/* "border 4 at 12, 30 · Old Door · rope" */
char *wg_portal_describe_briefly(const WgPortal *portal);

/* "level 20, rope" */
char *wg_portal_describe_gate(const WgPortal *self);

/* With a NULL profile every gate is open. */
gboolean wg_profile_passes(const WgProfile *self, const WgPortal *portal);

/* A NULL set has every map. */
gboolean wg_map_set_has(const WgMapSet *self, const WgMap *map);

const char *wg_model_name(WgModel model);

/* The portal id that a field's text or a command line names; 0 if it is none. */
gint64 wg_portal_id_parse(const char *text);
