#pragma once

#include "draw/paint.h"

#define WG_CARD_RADIUS 8

/* `fade` is the share of paper that is mixed into every colour. */
void wg_paint_card(const WgPainting *self, const WgCard *card, double fade);
void wg_paint_stop(const WgPainting *self, const WgStop *stop);

const char *wg_card_title(const WgCard *card);
