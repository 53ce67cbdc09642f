#include "formats/core/capacity.h"

#define MOST_LISTED 50

WgPortal *wg_capacity_hold_portal(const WgCapacity *capacity, const WgPortal *portal,
                                  const WgPortal *present)
{
    g_autoptr(WgPortal) held = capacity->hold_portal(capacity, portal);
    if (capacity->engine == NULL || present == NULL)
        return g_steal_pointer(&held);
    gboolean is_fixed = capacity->engine->find_fixture(present) != NULL;
    if (!is_fixed && !g_str_equal(portal->from, present->from))
        return g_steal_pointer(&held);
    const WgPortal *way = is_fixed ? portal : held;
    WgPortal *kept = wg_record_copy(present);
    wg_text_set(&kept->from, way->from);
    wg_text_set(&kept->to, way->to);
    kept->at = way->at;
    kept->area = way->area;
    kept->land = way->land;
    return kept;
}

const char *wg_engine_rules_find_map_fault(gboolean is_new)
{
    return is_new ? _("maps are added, and given ids, only in the engine's own editor")
                  : _("maps are deleted, and given ids, only in the engine's own editor; disable "
                      "it instead");
}

const char *wg_engine_rules_find_fault(const WgEngineRules *self, const WgWorld *world,
                                       const WgPortal *held, const WgPortal *present)
{
    const char *fixture = present != NULL ? self->find_fixture(present) : NULL;
    if (fixture != NULL)
        return fixture;
    if (held == NULL)
        return self->find_removal_fault != NULL ? self->find_removal_fault(world, present) : NULL;
    if (wg_world_map(world, held->from) == NULL)
        return _("the map that it stands in does not exist");
    if (!held->at.known)
        return _("it has no cell");
    gboolean keeps_target = present != NULL && g_str_equal(held->to, present->to) &&
                            g_str_equal(held->from, present->from);
    if (!keeps_target && wg_world_map(world, held->to) == NULL)
        return _("the map that it leads to does not exist");
    return self->find_fault(world, held, present);
}

gboolean wg_capacity_check_refused(const WgCapacity *capacity, const GPtrArray *refused,
                                   GError **error)
{
    g_autofree char *list = wg_strings_join(refused, "\n  ", MOST_LISTED);
    return refused->len == 0 ||
           wg_fail(error, WG_ERROR_INVALID, _("the %s format cannot hold these:\n  %s"),
                   capacity->format, list);
}

void wg_extra_add(WgJson **extra, const char *key, WgJson *value)
{
    if (*extra == NULL)
        *extra = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(*extra, key, value);
}

const char *wg_extra_get_text(const WgJson *extra, const char *key)
{
    const WgJson *member = wg_json_get(extra, key);
    return member != NULL && member->type != WG_JSON_NULL ? member->text : NULL;
}
