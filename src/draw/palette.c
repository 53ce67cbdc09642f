#include "draw/palette.h"

static const WgPalette LIGHT = {
    .paper = 0xFFFFFF,
    .card = 0xFFFFFF,
    .card_edge = 0xC0BFBC,
    .text = 0x241F31,
    .faint_text = 0x6B6A70,
    .link = 0x9A9996,
    .one_way_link = 0x4F4D55,
    .pill = 0xEDECEB,
    .accent = 0x1C71D8,
    .on_accent = 0xFFFFFF,
    .gate = 0x9C6E03,
    .danger = 0xC01C28,
    .wall = 0x8B8A90,
    .ground = 0xF6F5F4,
};

static const WgPalette DARK = {
    .paper = 0x1E1E1E,
    .card = 0x303030,
    .card_edge = 0x5E5C64,
    .text = 0xFFFFFF,
    .faint_text = 0xB4B3B0,
    .link = 0x7D7C82,
    .one_way_link = 0xCFCECB,
    .pill = 0x3D3D3D,
    .accent = 0x78AEED,
    .on_accent = 0x14233A,
    .gate = 0xF8D35C,
    .danger = 0xFF7B63,
    .wall = 0x111111,
    .ground = 0x5A5860,
};

const WgPalette *wg_palette(gboolean dark)
{
    return dark ? &DARK : &LIGHT;
}

WgColour wg_region_colour(int number)
{
    static const WgColour colours[WG_N_REGION_COLOURS] = {0x3584E4, 0x2EC27E, 0xA347BA, 0xFF7800,
                                                          0xE5A50A, 0xE01B24, 0x19B3C7, 0x986A44,
                                                          0xE86BB0, 0x8BB31D, 0x6A5CE0, 0x1F8A7D};
    return number < 0 ? 0x9A9996 : colours[(guint)number % G_N_ELEMENTS(colours)];
}

WgColour wg_colour_mix(WgColour a, WgColour b, double share)
{
    WgColour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (WgColour)((a >> shift & 0xFF) * (1 - share) + (b >> shift & 0xFF) * share + 0.5)
                 << shift;
    return mixed;
}

WgColour wg_colour_ink_on(WgColour ground)
{
    double luma = 0.299 * (ground >> 16) + 0.587 * (ground >> 8 & 0xFF) + 0.114 * (ground & 0xFF);
    return luma > 175 ? LIGHT.text : DARK.text;
}
