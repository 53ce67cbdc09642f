#pragma once

#include "draw/paint.h"

#define WG_CARD_RADIUS 8

/* `fade` is the share of paper that is mixed into every colour. */
void wg_paint_card(const WgPainting *self, const WgCard *card, double fade);
void wg_paint_stop(const WgPainting *self, const WgStop *stop);

const char *wg_card_title(const WgCard *card);

/* That of its mark or, while there are no marks, of its region. */
WgColour wg_card_colour(const WgPainting *self, const WgCard *card);

void wg_paint_home_badge(WgPen *pen, WgVector centre, WgColour ground, WgColour ink);

/* About the origin: a disc for an error, and a triangle for a warning. */
void wg_paint_problem_badge(WgPen *pen, const WgPalette *palette, gboolean is_error, double fade);

/* The badge of the `number`th stop that a route was asked to make. */
void wg_paint_stop_flag(const WgPainting *self, guint number, WgLettering lettering,
                        WgVector centre);
