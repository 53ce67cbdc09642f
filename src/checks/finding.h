/* Something that is wrong with a world, or worth knowing. It never changes once it is shared. */
#pragma once

#include "world/selection.h"

typedef enum {
    WG_SEVERITY_ERROR,
    WG_SEVERITY_WARNING,
    WG_SEVERITY_INFO,
} WgSeverity;

/* In the order in which they are listed. */
typedef enum {
    WG_CODE_DANGLING,
    WG_CODE_DUPLICATE_ID,
    WG_CODE_BOUNCE,
    WG_CODE_RULE,
    WG_CODE_UNFINISHABLE,
    WG_CODE_SOFT_LOCK,
    WG_CODE_LOCKED_OUT,
    WG_CODE_NEVER_GIVEN,
    WG_CODE_SEARCH_LIMIT,
    WG_CODE_TRAP,
    WG_CODE_UNREADABLE_LINE,
    WG_CODE_UNKNOWN_MEMBER,
    WG_CODE_UNREACHABLE,
    WG_CODE_WALLED_IN,
    WG_CODE_OUT_OF_BOUNDS,
    WG_CODE_SAME_CELL,
    WG_CODE_LANDS_ON_PORTAL,
    WG_CODE_UNPLACED,
    WG_CODE_MISSING_GRID,
    WG_CODE_LEGACY_CRASH,
    WG_CODE_LEGACY_HOP_LIMIT,
    WG_CODE_LEGACY_NO_EXIT,
    WG_CODE_LEGACY_SELF_PORTAL,
    WG_CODE_LEGACY_ORDER_ID,
    WG_CODE_DEAD_END,
    WG_CODE_NO_ENTRY,
    WG_CODE_ONE_WAY,
    WG_CODE_LANDS_IN_WALL,
    WG_CODE_LEGACY_PARALLEL,
    WG_N_CODES,
} WgCode;

typedef struct {
    const char *name;
    WgSeverity severity;
    const char *label; /* these two are untranslated */
    const char *title; /* for all its findings together */

    /* What tells one of its findings from another, besides the subject, as the world is edited. */
    gboolean is_about_portals;
} WgCodeInfo;

extern const WgCodeInfo wg_codes[WG_N_CODES];

/* A member of the file that no field claims. */
typedef struct {
    const WgRecordType *holder;
    char *name;
    const WgField *meant; /* NULL if none is like it */
    gboolean fits;        /* that field is free in every such record, and takes the value */
} WgStrayMember;

typedef struct {
    WgCode code;
    char *message;
    char *subject;    /* may be NULL */
    GPtrArray *maps;  /* of ids, in file order */
    GArray *portals;  /* of gint64 */
    WgWaiver *waiver; /* the one that silences it, or NULL */

    /* For a broken rule: the rule, and the ends of the worst route; `to` is NULL if there is none.
     */
    WgRule *rule;
    char *from;
    char *to;

    WgStrayMember member; /* for `unknown-member` */
    GArray *landings;     /* for `lands-in-wall`: per portal, the nearest walkable WgPoint if any */
} WgFinding;

/* A GPtrArray that owns its findings. */
GPtrArray *wg_findings_new(void);
WgFinding *wg_findings_add(GPtrArray *findings, WgCode code);
WgFinding *wg_finding_ref(const WgFinding *self);
void wg_finding_unref(WgFinding *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgFinding, wg_finding_unref)

/* These two ignore a repeat of the last one. */
void wg_finding_add_map(WgFinding *self, const char *id);
void wg_finding_add_portal(WgFinding *self, gint64 id);
void wg_finding_say(WgFinding *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* "Pit (3), Cave (4) and 2 more", and "12, 13" */
char *wg_finding_list_maps(const WgFinding *self, const WgWorld *world);
char *wg_finding_list_portals(const WgFinding *self);

static inline WgSeverity wg_finding_severity(const WgFinding *self)
{
    return wg_codes[self->code].severity;
}

/* Those that no waiver silences. */
guint wg_findings_count(const GPtrArray *findings, WgSeverity severity);

const char *wg_severity_name(WgSeverity severity);
WgJson *wg_finding_to_json(const WgFinding *self);
WgSelection *wg_finding_select(const WgFinding *self);

/* Equal for the same finding in two versions of a world. `ids`, which may be NULL, gives the id
 * that a portal had in the other version; both are pointers to gint64. */
char *wg_finding_dup_key(const WgFinding *self, GHashTable *ids);

/* One that silences just this finding, for as long as it stays the same. */
WgWaiver *wg_waiver_new(const WgFinding *finding, const char *reason);

/* One with an unknown member covers nothing: that member may have been meant to narrow it. */
gboolean wg_waiver_covers(const WgWaiver *self, const WgFinding *finding);
