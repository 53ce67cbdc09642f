/* The colours of every picture, light and dark. */
#pragma once

#include "world/colour.h"

typedef struct {
    WgColour paper;
    WgColour card;
    WgColour card_edge;
    WgColour text;
    WgColour faint_text;
    WgColour link;
    WgColour one_way_link;
    WgColour pill;
    WgColour accent;
    WgColour on_accent;
    WgColour gate;
    WgColour danger;
    WgColour wall;
    WgColour ground;
} WgPalette;

const WgPalette *wg_palette(gboolean dark);

#define WG_N_REGION_COLOURS 12

/* Grey for a negative number. Colours repeat. */
WgColour wg_region_colour(int number);

/* `a` with this share of `b`. */
WgColour wg_colour_mix(WgColour a, WgColour b, double share);

/* White, or nearly black on a pale ground. */
WgColour wg_colour_ink_on(WgColour ground);
