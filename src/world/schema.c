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
#define OPTIONAL .fallback = WG_UNSET, .flags = WG_FIELD_OPTIONAL
#define IDS .flags = WG_FIELD_IDS
#define ANY_WEIGHT .max = (WG_MAX_NUMERIC_ID * WG_WEIGHT_ONE)
#define ANY_MODEL .choices = MODELS, .choice_labels = MODEL_LABELS
#define ALWAYS .flags = WG_FIELD_ALWAYS_WRITTEN
#define VERSION_2 .flags = WG_FIELD_VERSION_2
#define MARK_FLAGS (WG_FIELD_MARK | WG_FIELD_COSMETIC | WG_FIELD_VERSION_2)
#define MARK .flags = MARK_FLAGS
#define COLOUR .flags = WG_FIELD_COLOUR
#define NOTE .flags = (WG_FIELD_COSMETIC | WG_FIELD_LINES)
#define FARTHEST_POSITION 100000000
#define FARTHEST_ORIGIN 1000000

static const char *const KINDS[] = {"border", "teleport", NULL};
static const char *const KIND_LABELS[] = {N_("Border"), N_("Teleport"), NULL};
static const char *const MODELS[] = {"hops", "cost", "start", "walk", NULL};
static const char *const MODEL_LABELS[] = {N_("Hops"), N_("Cost"), N_("From start"), N_("Walking"),
                                           NULL};

#define ICON_NAME(constant, name, label) name,
#define ICON_LABEL(constant, name, label) label,
static const char *const ICONS[] = {WG_ICONS(ICON_NAME) NULL};
static const char *const ICON_LABELS[] = {WG_ICONS(ICON_LABEL) NULL};

static const WgField MAP_FIELDS[] = {
    {FIELD(WgMap, id, N_("Id"), MAP_ID), REQUIRED},
    {FIELD(WgMap, name, N_("Name"), TEXT), COSMETIC},
    {FIELD(WgMap, region, N_("Region"), TEXT), COSMETIC},
    {FIELD(WgMap, tags, N_("Tags"), WORDS), COSMETIC},
    {FIELD(WgMap, gives, N_("Gives"), WORDS), VERSION_2},
    {FIELD(WgMap, start, N_("Start point"), POINT), ANY_CELL},
    {FIELD(WgMap, size, N_("Size"), POINT), .min = 1, .max = G_MAXINT32, COSMETIC},
    {FIELD(WgMap, origin, N_("Position in the world"), POINT), .min = -FARTHEST_ORIGIN,
     .max = FARTHEST_ORIGIN, .flags = WG_FIELD_COSMETIC | WG_FIELD_VERSION_2},
    {FIELD(WgMap, grid, N_("Grid file"), TEXT)},
    {FIELD(WgMap, painted, NULL, GRID), .flags = WG_FIELD_NOT_WRITTEN},
    {FIELD(WgMap, enabled, N_("Enabled"), BOOLEAN), .fallback = TRUE},
    {FIELD(WgMap, icon, N_("Icon"), CHOICE), .choices = ICONS, .choice_labels = ICON_LABELS, MARK},
    {FIELD(WgMap, colour, N_("Colour"), TEXT), .flags = MARK_FLAGS | WG_FIELD_COLOUR},
    {FIELD(WgMap, image, N_("Image"), TEXT), MARK},
    {FIELD(WgMap, note, N_("Note"), TEXT), NOTE},
    {FIELD(WgMap, extra, N_("Extra"), OBJECT), COSMETIC},
};
const WgRecordType wg_map_type = RECORD_TYPE(WgMap, MAP_FIELDS);

static const WgField PORTAL_FIELDS[] = {
    {FIELD(WgPortal, id, NULL, INTEGER), PORTAL_ID, REQUIRED},
    {FIELD(WgPortal, from, N_("From map"), MAP_ID), REQUIRED},
    {FIELD(WgPortal, at, N_("At cell"), POINT), ANY_CELL},
    {FIELD(WgPortal, area, N_("Area"), AREA), .min = -WG_FARTHEST_AREA, .max = WG_FARTHEST_AREA,
     VERSION_2},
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
    {FIELD(WgPortal, seam, N_("Seam"), BOOLEAN), VERSION_2},
    {FIELD(WgPortal, note, N_("Note"), TEXT), NOTE},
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
    {FIELD(WgPlacement, atlas, NULL, POSITION), .min = -FARTHEST_POSITION, .max = FARTHEST_POSITION,
     VERSION_2},
};
const WgRecordType wg_placement_type = RECORD_TYPE(WgPlacement, PLACEMENT_FIELDS);

static const WgField REGION_STYLE_FIELDS[] = {
    {FIELD(WgRegionStyle, name, NULL, TEXT), REQUIRED},
    {FIELD(WgRegionStyle, title, N_("Title"), TEXT)},
    {FIELD(WgRegionStyle, colour, N_("Colour"), TEXT), COLOUR},
};
const WgRecordType wg_region_style_type = RECORD_TYPE(WgRegionStyle, REGION_STYLE_FIELDS);

static const WgField STICKY_FIELDS[] = {
    {FIELD(WgSticky, id, NULL, TEXT), REQUIRED},
    {FIELD(WgSticky, text, N_("Text"), TEXT), NOTE},
    {FIELD(WgSticky, map, N_("Tied to"), MAP_ID)},
    {FIELD(WgSticky, pos, NULL, POSITION), .min = -FARTHEST_POSITION, .max = FARTHEST_POSITION},
    {FIELD(WgSticky, atlas, NULL, POSITION), .min = -FARTHEST_POSITION, .max = FARTHEST_POSITION},
    {FIELD(WgSticky, colour, N_("Colour"), TEXT), COLOUR},
};
const WgRecordType wg_sticky_type = RECORD_TYPE(WgSticky, STICKY_FIELDS);

static const WgField SOURCE_FIELDS[] = {
    {FIELD(WgSource, path, NULL, TEXT)},
    {FIELD(WgSource, format, NULL, TEXT)},
    {FIELD(WgSource, encoding, NULL, TEXT)},
    {FIELD(WgSource, maps, NULL, TEXT)},
    {FIELD(WgSource, sheet, NULL, TEXT)},
    {FIELD(WgSource, header, NULL, INTEGER), .min = -1, .max = G_MAXINT32},
    {FIELD(WgSource, columns, NULL, WORDS)},
};
const WgRecordType wg_source_type = RECORD_TYPE(WgSource, SOURCE_FIELDS);

static const WgField SYNCED_FIELDS[] = {
    {FIELD(WgSynced, maps, NULL, LIST), .element = &wg_map_type, ALWAYS},
    {FIELD(WgSynced, portals, NULL, LIST), .element = &wg_portal_type, ALWAYS},
    {FIELD(WgSynced, unread, NULL, WORDS)},
    {FIELD(WgSynced, places, NULL, WORDS), .flags = WG_FIELD_VERSION_2 | WG_FIELD_LINES},
};
const WgRecordType wg_synced_type = RECORD_TYPE(WgSynced, SYNCED_FIELDS);

static const WgField MAP_SET_FIELDS[] = {
    {FIELD(WgMapSet, map, NULL, MAP_ID)},
    {FIELD(WgMapSet, tag, NULL, TEXT)},
    {FIELD(WgMapSet, region, NULL, TEXT)},
};
const WgRecordType wg_map_set_type = RECORD_TYPE(WgMapSet, MAP_SET_FIELDS);

static const WgField RULE_FIELDS[] = {
    {FIELD(WgRule, name, N_("Name"), TEXT)},
    {FIELD(WgRule, from, N_("From"), RECORD), .element = &wg_map_set_type},
    {FIELD(WgRule, to, N_("To the nearest of"), RECORD), .element = &wg_map_set_type},
    {FIELD(WgRule, min, N_("At least"), WEIGHT), ANY_WEIGHT, OPTIONAL},
    {FIELD(WgRule, max, N_("At most"), WEIGHT), ANY_WEIGHT, OPTIONAL},
    {FIELD(WgRule, via, N_("Stops in"), WORDS), .flags = WG_FIELD_IDS | WG_FIELD_VERSION_2},
    {FIELD(WgRule, on_foot, N_("On foot"), BOOLEAN), VERSION_2},
    {FIELD(WgRule, passes, N_("Passes the map"), MAP_ID)},
    {FIELD(WgRule, avoids, N_("Avoids the tag"), TEXT)},
    {FIELD(WgRule, never, N_("No route may exist"), BOOLEAN)},
    {FIELD(WgRule, profile, N_("Profile"), TEXT)},
    {FIELD(WgRule, model, N_("Model"), CHOICE), ANY_MODEL, OPTIONAL},
};
const WgRecordType wg_rule_type = RECORD_TYPE(WgRule, RULE_FIELDS);

static const WgField WAIVER_FIELDS[] = {
    {FIELD(WgWaiver, code, NULL, TEXT)},           {FIELD(WgWaiver, subject, NULL, TEXT)},
    {FIELD(WgWaiver, maps, NULL, WORDS), IDS},     {FIELD(WgWaiver, portals, NULL, WORDS), IDS},
    {FIELD(WgWaiver, reason, N_("Reason"), TEXT)},
};
const WgRecordType wg_waiver_type = RECORD_TYPE(WgWaiver, WAIVER_FIELDS);

static const char *const SUBJECTS[] = {"world", "area", "maps", "region", "route", "inside", NULL};
static const char *const SUBJECT_LABELS[] = {N_("The whole world"),
                                             N_("The visible part"),
                                             N_("The selected maps"),
                                             N_("A region"),
                                             N_("The route"),
                                             N_("The inside of the map"),
                                             NULL};
static const char *const STYLES[] = {"graph", "atlas", "strip", NULL};
static const char *const STYLE_LABELS[] = {N_("Graph"), N_("Atlas"), N_("Strip"), NULL};
static const char *const COLOURINGS[] = {"region", "distance",    "nearest", "bottlenecks",
                                         "stages", "suggestions", NULL};
static const char *const THEMES[] = {"light", "dark", "transparent", NULL};
static const char *const THEME_LABELS[] = {N_("Light"), N_("Dark"), N_("Transparent"), NULL};

static const WgField VIEW_FIELDS[] = {
    {FIELD(WgView, name, N_("Name"), TEXT)},
    {FIELD(WgView, path, NULL, TEXT)},
    {FIELD(WgView, show, N_("Show"), CHOICE), .choices = SUBJECTS, .choice_labels = SUBJECT_LABELS},
    {FIELD(WgView, style, N_("Style"), CHOICE), .choices = STYLES, .choice_labels = STYLE_LABELS,
     VERSION_2},
    {FIELD(WgView, maps, NULL, WORDS), IDS},
    {FIELD(WgView, region, N_("Region"), TEXT)},
    {FIELD(WgView, centre, NULL, POSITION), .min = -FARTHEST_POSITION, .max = FARTHEST_POSITION},
    {FIELD(WgView, size, NULL, POSITION), .min = 1, .max = FARTHEST_POSITION},
    {FIELD(WgView, from, NULL, MAP_ID)},
    {FIELD(WgView, to, NULL, MAP_ID)},
    {FIELD(WgView, at, NULL, POINT), ANY_CELL},
    {FIELD(WgView, to_at, NULL, POINT), ANY_CELL},
    {FIELD(WgView, via, NULL, WORDS), .flags = WG_FIELD_IDS | WG_FIELD_VERSION_2},
    {FIELD(WgView, on_foot, NULL, BOOLEAN), VERSION_2},
    {FIELD(WgView, model, NULL, CHOICE), ANY_MODEL, OPTIONAL},
    {FIELD(WgView, profile, NULL, TEXT)},
    {FIELD(WgView, colouring, NULL, CHOICE), .choices = COLOURINGS,
     .first_new_choice = WG_COLOUR_BY_STAGES},
    {FIELD(WgView, colouring_map, N_("Only routes from"), MAP_ID)},
    {FIELD(WgView, colouring_tag, NULL, TEXT)},
    {FIELD(WgView, inbound, NULL, BOOLEAN), VERSION_2},
    {FIELD(WgView, stage, NULL, INTEGER), .max = WG_MAX_MAPS, VERSION_2},
    {FIELD(WgView, soft_lock, NULL, INTEGER), .max = WG_MAX_NUMERIC_ID, VERSION_2},
    {FIELD(WgView, teleport_cost, N_("Cost of a teleport"), WEIGHT), .fallback = WG_WEIGHT_ONE,
     .max = (WG_MAX_COST * WG_WEIGHT_ONE), VERSION_2},
    {FIELD(WgView, theme, N_("Colours"), CHOICE), .choices = THEMES, .choice_labels = THEME_LABELS},
    {FIELD(WgView, scale, N_("Scale"), WEIGHT), .min = 1, .max = 1000 * WG_WEIGHT_ONE, OPTIONAL},
    {FIELD(WgView, page, N_("Size"), TEXT), VERSION_2},
    {FIELD(WgView, booklet, N_("Region pages and an index"), BOOLEAN), VERSION_2},
    {FIELD(WgView, compare, NULL, TEXT), VERSION_2},
    {FIELD(WgView, title, N_("Title"), TEXT)},
    {FIELD(WgView, legend, N_("Legend"), BOOLEAN)},
    {FIELD(WgView, steps, N_("The route's steps"), BOOLEAN)},
    {FIELD(WgView, hide_teleports, N_("Hide teleports"), BOOLEAN)},
    {FIELD(WgView, hide_notes, N_("Leave out notes"), BOOLEAN), VERSION_2},
    {FIELD(WgView, hide_fields, N_("Leave out your own fields"), BOOLEAN), VERSION_2},
    {FIELD(WgView, route_only, N_("Only the route's maps"), BOOLEAN)},
    {FIELD(WgView, around, NULL, MAP_ID)},
    {FIELD(WgView, reach, NULL, INTEGER), .max = 100},
    {FIELD(WgView, folded, NULL, WORDS)},
};
const WgRecordType wg_view_type = RECORD_TYPE(WgView, VIEW_FIELDS);

static const WgField EXPORT_FIELDS[] = {
    {FIELD(WgExport, path, NULL, TEXT)},
    {FIELD(WgExport, model, N_("Model"), CHOICE), ANY_MODEL, OPTIONAL},
    {FIELD(WgExport, profile, N_("Profile"), TEXT)},
};
const WgRecordType wg_export_type = RECORD_TYPE(WgExport, EXPORT_FIELDS);

static const WgField WORLD_FIELDS[] = {
    {.name = "waygate",
     .type = WG_FIELD_INTEGER,
     .offset = offsetof(WgWorld, version),
     .fallback = 1,
     .min = 1,
     .max = WG_FILE_VERSION,
     REQUIRED},
    {FIELD(WgWorld, name, N_("Name"), TEXT), COSMETIC},
    {FIELD(WgWorld, home, N_("Home map"), MAP_ID)},
    {FIELD(WgWorld, goal, N_("Goal map"), MAP_ID), VERSION_2},
    {FIELD(WgWorld, model, N_("Model"), CHOICE), ANY_MODEL, .fallback = WG_MODEL_COST, ALWAYS},
    {FIELD(WgWorld, speed, N_("Speed"), WEIGHT), .min = 1, .max = (WG_MAX_COST * WG_WEIGHT_ONE),
     .fallback = WG_UNSET, .flags = WG_FIELD_OPTIONAL | WG_FIELD_COSMETIC | WG_FIELD_VERSION_2},
    {FIELD(WgWorld, moves, N_("Moves"), INTEGER), .fallback = 8, .min = 4, .max = 8, .step = 4},
    {FIELD(WgWorld, y_up, N_("North is +y"), BOOLEAN), COSMETIC},
    {FIELD(WgWorld, arrival_triggers, N_("Arrival fires doors"), BOOLEAN)},
    {FIELD(WgWorld, next_portal_id, NULL, INTEGER), .fallback = 1, .min = 1,
     .max = WG_MAX_NUMERIC_ID + 1, .flags = WG_FIELD_ALWAYS_WRITTEN | WG_FIELD_COSMETIC},
    {FIELD(WgWorld, source, NULL, RECORD), .element = &wg_source_type, COSMETIC},
    {FIELD(WgWorld, maps, NULL, LIST), .element = &wg_map_type, .max = WG_MAX_MAPS, ALWAYS},
    {FIELD(WgWorld, portals, NULL, LIST), .element = &wg_portal_type, .max = WG_MAX_PORTALS,
     ALWAYS},
    {FIELD(WgWorld, profiles, NULL, LIST), .element = &wg_profile_type},
    {FIELD(WgWorld, rules, NULL, LIST), .element = &wg_rule_type, COSMETIC},
    {FIELD(WgWorld, waivers, NULL, LIST), .element = &wg_waiver_type, COSMETIC},
    {FIELD(WgWorld, views, NULL, LIST), .element = &wg_view_type, COSMETIC},
    {FIELD(WgWorld, exports, NULL, LIST), .element = &wg_export_type, COSMETIC},
    {FIELD(WgWorld, regions, NULL, LIST), .element = &wg_region_style_type, MARK},
    {FIELD(WgWorld, stickies, NULL, LIST), .element = &wg_sticky_type, MARK},
    {FIELD(WgWorld, layout, NULL, LIST), .element = &wg_placement_type, COSMETIC},
    {FIELD(WgWorld, synced, NULL, RECORD), .element = &wg_synced_type, COSMETIC},
    {FIELD(WgWorld, folder, NULL, TEXT), .flags = WG_FIELD_NOT_WRITTEN},
};
const WgRecordType wg_world_type = RECORD_TYPE(WgWorld, WORLD_FIELDS);

const char *wg_model_name(WgModel model)
{
    return MODELS[model];
}

WgPoint wg_position_clamp(WgPoint position)
{
    return WG_POINT(CLAMP(position.x, -FARTHEST_POSITION, FARTHEST_POSITION),
                    CLAMP(position.y, -FARTHEST_POSITION, FARTHEST_POSITION));
}
