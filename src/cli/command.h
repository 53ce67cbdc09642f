/* What the commands share: options, loading a world, and output. */
#pragma once

#include "base/json.h"
#include "checks/check.h"
#include "project/project.h"
#include "routes/route.h"

typedef enum {
    WG_EXIT_DONE = 0,
    WG_EXIT_NO = 1, /* the answer is no */
    WG_EXIT_BAD = 2,
} WgExit;

typedef struct {
    char *route[2];
    char *lone_route; /* a --route that did not have its two maps */
    char *view;
    char *show;
    char *region;
    char *inside;
    char *theme;
    char *scale;
    char *title;
    char *style;
    char *page;
    char *compare;
    gboolean booklet;
    gboolean legend;
    gboolean steps;
    gboolean hide_teleports;
    gboolean hide_notes;
    gboolean hide_fields;
} WgPictureOptions;

typedef struct {
    GStrv via;
    gboolean any_order;
    char *alternatives;
    gboolean no_detours;
    char *origin;
    char *cost;
    char *top;
} WgQuestionOptions;

/* One run of a command. Option values are as the system passed them. */
typedef struct {
    GStrv operands;
    gboolean json;
    char *model;
    char *profile;
    char *home;
    char *goal;
    char *speed;
    gboolean on_foot;
    gboolean keeps_teleports; /* from the command */
    WgReadOptions read_options;
    char *header;
    GStrv without_maps;
    GStrv without_portals;
    char *at;
    char *to_at;
    char *algorithm;
    char *output_format;
    gboolean update;
    char *prefer;
    gboolean strict;
    gboolean legacy;
    gboolean all;
    char *tag;
    char *among;
    gboolean inbound;
    gboolean check;
    gboolean force;
    gboolean remember;
    WgPictureOptions picture;
    WgQuestionOptions question;

    /* Set by wg_run_load(). */
    WgProject project;
    WgWorld *world; /* with the options applied */
    WgRouteContext context;
    WgProgress progress;
} WgRun;

typedef struct {
    const char *name;
    const char *operands; /* their names, with spaces between; a last one in [] is optional */
    const char *summary;  /* these two are untranslated */
    const char *examples;
    const char *options; /* the long names of those it takes, each followed by a space */

    /* Sets `error` to have it printed. */
    WgExit (*run)(WgRun *run, GError **error);
    gboolean loads_itself; /* otherwise wg_run_load() is called first */

    /* --on-foot is in the context alone, and disables nothing, so that a cause is named rightly. */
    gboolean keeps_teleports;
} WgCommand;

#define WG_INPUT_OPTIONS "json from encoding maps sheet header column home model "
#define WG_ROUTING_OPTIONS WG_INPUT_OPTIONS "profile on-foot speed without-map without-portal "

extern const WgCommand wg_command_info;
extern const WgCommand wg_command_route;
extern const WgCommand wg_command_nearest;
extern const WgCommand wg_command_farthest;
extern const WgCommand wg_command_suggest;
extern const WgCommand wg_command_progress;
extern const WgCommand wg_command_check;
extern const WgCommand wg_command_bottlenecks;
extern const WgCommand wg_command_diff;
extern const WgCommand wg_command_table;
extern const WgCommand wg_command_convert;
extern const WgCommand wg_command_merge;
extern const WgCommand wg_command_export;
extern const WgCommand wg_command_render;

/* Decodes and checks the options that say how to read a file. */
gboolean wg_run_prepare_reading(WgRun *self, GError **error);

/* Reads the first operand, prints its warnings and applies the options. */
gboolean wg_run_load(WgRun *self, GError **error);

/* Loads `path` into `other`, which must be empty, with the options of `self`. */
gboolean wg_run_load_other(const WgRun *self, WgRun *other, const char *path, GError **error);
void wg_run_clear(WgRun *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WgRun, wg_run_clear)

/* Saves `changed` as the project, unless it is the same or the files have changed meanwhile. */
gboolean wg_run_save(const WgProject *project, const WgWorld *changed, GError **error);

const WgMap *wg_run_find_map(const WgRun *self, const char *argument, GError **error);

/* Leaves `position` as it is if `argument` is NULL. */
gboolean wg_run_read_position(const WgRun *self, const char *option, const char *argument,
                              WgPoint *position, GError **error);

/* Sets `*stops` to the ids of the maps that --via names, if it names any. */
gboolean wg_run_find_stops(const WgRun *self, GStrv *stops, GError **error);

/* From 1 to `most`. Leaves `count` as it is if `argument` is NULL. */
gboolean wg_read_count(const char *option, const char *argument, guint most, guint *count,
                       GError **error);

/* Of maps or of portals. */
WgJson *wg_ids_to_json(const GPtrArray *records);

/* Adds "weight" and, in a world with a speed, "seconds". Both are null for WG_BLOCKED. */
void wg_add_weight(WgJson *object, const WgWorld *world, WgWeight weight);

/* "warning: trap: Players who enter…" */
char *wg_describe_finding(const WgFinding *finding);

/* Output is UTF-8 in every locale. */
void wg_print(const char *format, ...) G_GNUC_PRINTF(1, 2);
void wg_print_json(const WgJson *json);
void wg_print_notice(const char *message);
void wg_print_warnings(const GPtrArray *warnings);
void wg_print_doubts(const GPtrArray *doubts);

/* Warns that this step of the route cannot be walked; with -1, says nothing. */
void wg_print_wall(const WgRoute *route, int step);
