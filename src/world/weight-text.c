#include "world/weight-text.h"

#include "base/error.h"

WgWeight wg_weight_to_seconds(const WgWorld *world, WgWeight weight)
{
    WgWeight whole = weight / world->speed;
    WgWeight rest = weight % world->speed;
    if (whole >= G_MAXINT64 / WG_WEIGHT_ONE - 1)
        return G_MAXINT64 / WG_WEIGHT_ONE * WG_WEIGHT_ONE;
    return whole * WG_WEIGHT_ONE + (rest * WG_WEIGHT_ONE + world->speed / 2) / world->speed;
}

static WgDigits spell_time(const WgWorld *world, WgWeight weight)
{
    gint64 total = (wg_weight_to_seconds(world, weight) + WG_WEIGHT_ONE / 2) / WG_WEIGHT_ONE;
    int seconds = (int)(total % 60);
    int minutes = (int)(total / 60 % 60);
    WgDigits digits;
    if (total < 3600)
        g_snprintf(digits.text, sizeof digits.text, "%d:%02d", minutes, seconds);
    else
        g_snprintf(digits.text, sizeof digits.text, "%" G_GINT64_FORMAT ":%02d:%02d", total / 3600,
                   minutes, seconds);
    return digits;
}

WgDigits wg_weight_spell(const WgWorld *world, WgWeight weight)
{
    return wg_world_is_timed(world) ? spell_time(world, weight) : wg_weight_format(weight);
}

WgDigits wg_weight_show(const WgWorld *world, WgWeight weight)
{
    return wg_weight_spell(world, wg_world_is_timed(world) ? weight : wg_weight_round(weight));
}

const char *wg_weight_unit(const WgWorld *world, WgModel model, WgWeight weight)
{
    if (wg_world_is_timed(world))
        return NULL;
    if (model == WG_MODEL_COST)
        return C_("unit of weight", "cost");
    gboolean is_one = wg_weight_round(weight) == WG_WEIGHT_ONE;
    if (model == WG_MODEL_HOPS)
        return is_one ? C_("unit of weight", "hop") : C_("unit of weight", "hops");
    return is_one ? C_("unit of weight", "cell") : C_("unit of weight", "cells");
}

char *wg_weight_describe(const WgWorld *world, WgModel model, WgWeight weight)
{
    const char *unit = wg_weight_unit(world, model, weight);
    return g_strjoin(" ", wg_weight_show(world, weight).text, unit, NULL);
}
