/* The fields of every record, in the order in which they are written and shown. */
#include "world/world.h"

#include "base/error.h"
#include "base/limits.h"

#define FIELD(Record, member, text, kind) \
    .name = #member, .label = (text), .type = WG_FIELD_##kind, .offset = offsetof(Record, member)
#define RECORD_TYPE(Record, fields)                  \
    {                                                \
        sizeof(Record), fields, G_N_ELEMENTS(fields) \
    }
#define ANY_CELL .min = G_MININT32, .max = G_MAXINT32
#define PORTAL_ID .min = 1, .max = WG_MAX_NUMERIC_ID
#define REQUIRED .flags = WG_FIELD_REQUIRED
#define COSMETIC .flags = WG_FIELD_COSMETIC
#define ALWAYS .flags = WG_FIELD_ALWAYS_WRITTEN
#define FARTHEST_POSITION 100000000

static const char *const KINDS[] = {"border", "teleport", NULL};
static const char *const KIND_LABELS[] = {N_("Border"), N_("Teleport"), NULL};
static const char *const MODELS[] = {"hops", "cost", "start", "walk", NULL};
static const char *const MODEL_LABELS[] = {N_("Hops"), N_("Cost"), N_("From start"), N_("Walking"),
                                           NULL};

static const WgField MAP_FIELDS[] = {
    {FIELD(WgMap, id, N_("Id"), MAP_ID), REQUIRED},
    {FIELD(WgMap, name, N_("Name"), TEXT), COSMETIC},
    {FIELD(WgMap, region, N_("Region"), TEXT), COSMETIC},
    {FIELD(WgMap, tags, N_("Tags"), WORDS), COSMETIC},
    {FIELD(WgMap, start, N_("Start point"), POINT), ANY_CELL},
    {FIELD(WgMap, size, N_("Size"), POINT), .min = 1, .max = G_MAXINT32, COSMETIC},
    {FIELD(WgMap, grid, N_("Grid file"), TEXT)},
    {FIELD(WgMap, painted, NULL, GRID), .flags = WG_FIELD_NOT_WRITTEN},
    {FIELD(WgMap, enabled, N_("Enabled"), BOOLEAN), .fallback = TRUE},
    {FIELD(WgMap, note, N_("Note"), TEXT), COSMETIC},
    {FIELD(WgMap, extra, N_("Extra"), OBJECT), COSMETIC},
};
const WgRecordType wg_map_type = RECORD_TYPE(WgMap, MAP_FIELDS);

static const WgField PORTAL_FIELDS[] = {
    {FIELD(WgPortal, id, NULL, INTEGER), PORTAL_ID, REQUIRED},
    {FIELD(WgPortal, from, N_("From map"), MAP_ID), REQUIRED},
    {FIELD(WgPortal, at, N_("At cell"), POINT), ANY_CELL},
    {FIELD(WgPortal, to, N_("To map"), MAP_ID), REQUIRED},
    {FIELD(WgPortal, land, N_("Lands at"), POINT), ANY_CELL},
    {FIELD(WgPortal, name, N_("Name"), TEXT), COSMETIC},
    {FIELD(WgPortal, kind, N_("Kind"), CHOICE), .choices = KINDS, .choice_labels = KIND_LABELS,
     COSMETIC},
    {FIELD(WgPortal, cost, N_("Cost"), WEIGHT), .fallback = WG_WEIGHT_ONE,
     .max = (WG_MAX_COST * WG_WEIGHT_ONE)},
    {FIELD(WgPortal, level, N_("Level"), INTEGER), .max = G_MAXINT32},
    {FIELD(WgPortal, needs, N_("Needs"), WORDS)},
    {FIELD(WgPortal, enabled, N_("Enabled"), BOOLEAN), .fallback = TRUE},
    {FIELD(WgPortal, scripted, N_("Scripted"), BOOLEAN), COSMETIC},
    {FIELD(WgPortal, note, N_("Note"), TEXT), COSMETIC},
    {FIELD(WgPortal, extra, N_("Extra"), OBJECT), COSMETIC},
};
const WgRecordType wg_portal_type = RECORD_TYPE(WgPortal, PORTAL_FIELDS);

static const WgField PROFILE_FIELDS[] = {
    {FIELD(WgProfile, name, N_("Name"), TEXT)},
    {FIELD(WgProfile, level, N_("Level"), INTEGER), .max = G_MAXINT32},
    {FIELD(WgProfile, has, N_("Has"), WORDS)},
};
const WgRecordType wg_profile_type = RECORD_TYPE(WgProfile, PROFILE_FIELDS);

static const WgField PLACEMENT_FIELDS[] = {
    {FIELD(WgPlacement, map, NULL, MAP_ID), REQUIRED},
    {FIELD(WgPlacement, pos, NULL, POSITION), .min = -FARTHEST_POSITION, .max = FARTHEST_POSITION},
    {FIELD(WgPlacement, pinned, NULL, BOOLEAN)},
};
const WgRecordType wg_placement_type = RECORD_TYPE(WgPlacement, PLACEMENT_FIELDS);

static const WgField SOURCE_FIELDS[] = {
    {FIELD(WgSource, path, NULL, TEXT)},
    {FIELD(WgSource, format, NULL, TEXT)},
    {FIELD(WgSource, encoding, NULL, TEXT)},
};
const WgRecordType wg_source_type = RECORD_TYPE(WgSource, SOURCE_FIELDS);

static const WgField SYNCED_FIELDS[] = {
    {FIELD(WgSynced, maps, NULL, LIST), .element = &wg_map_type, ALWAYS},
    {FIELD(WgSynced, portals, NULL, LIST), .element = &wg_portal_type, ALWAYS},
};
const WgRecordType wg_synced_type = RECORD_TYPE(WgSynced, SYNCED_FIELDS);

/* A record whose other members are all kept unread. */
typedef struct {
    WgRecord record;
    char *name;
} Opaque;

static const WgField OPAQUE_FIELDS[] = {
    {FIELD(Opaque, name, NULL, TEXT)},
};
static const WgRecordType OPAQUE_TYPE = RECORD_TYPE(Opaque, OPAQUE_FIELDS);

static const WgField WORLD_FIELDS[] = {
    {.name = "waygate",
     .type = WG_FIELD_INTEGER,
     .offset = offsetof(WgWorld, version),
     .fallback = WG_FILE_VERSION,
     .min = 1,
     .max = WG_FILE_VERSION,
     REQUIRED},
    {FIELD(WgWorld, name, N_("Name"), TEXT), COSMETIC},
    {FIELD(WgWorld, home, N_("Home map"), MAP_ID)},
    {FIELD(WgWorld, model, N_("Model"), CHOICE), .choices = MODELS, .choice_labels = MODEL_LABELS,
     .fallback = WG_MODEL_COST, ALWAYS},
    {FIELD(WgWorld, moves, N_("Moves"), INTEGER), .fallback = 8, .min = 4, .max = 8, .step = 4},
    {FIELD(WgWorld, y_up, N_("North is +y"), BOOLEAN), COSMETIC},
    {FIELD(WgWorld, arrival_triggers, NULL, BOOLEAN)},
    {FIELD(WgWorld, next_portal_id, NULL, INTEGER), .fallback = 1, .min = 1,
     .max = WG_MAX_NUMERIC_ID + 1, .flags = WG_FIELD_ALWAYS_WRITTEN | WG_FIELD_COSMETIC},
    {FIELD(WgWorld, source, NULL, RECORD), .element = &wg_source_type, COSMETIC},
    {FIELD(WgWorld, maps, NULL, LIST), .element = &wg_map_type, .max = WG_MAX_MAPS, ALWAYS},
    {FIELD(WgWorld, portals, NULL, LIST), .element = &wg_portal_type, .max = WG_MAX_PORTALS,
     ALWAYS},
    {FIELD(WgWorld, profiles, NULL, LIST), .element = &wg_profile_type},
    {FIELD(WgWorld, rules, NULL, LIST), .element = &OPAQUE_TYPE, COSMETIC},
    {FIELD(WgWorld, waivers, NULL, LIST), .element = &OPAQUE_TYPE, COSMETIC},
    {FIELD(WgWorld, views, NULL, LIST), .element = &OPAQUE_TYPE, COSMETIC},
    {FIELD(WgWorld, exports, NULL, LIST), .element = &OPAQUE_TYPE, COSMETIC},
    {FIELD(WgWorld, layout, NULL, LIST), .element = &wg_placement_type, COSMETIC},
    {FIELD(WgWorld, synced, NULL, RECORD), .element = &wg_synced_type, COSMETIC},
    {FIELD(WgWorld, folder, NULL, TEXT), .flags = WG_FIELD_NOT_WRITTEN},
};
const WgRecordType wg_world_type = RECORD_TYPE(WgWorld, WORLD_FIELDS);

const char *wg_model_name(WgModel model)
{
    return MODELS[model];
}
