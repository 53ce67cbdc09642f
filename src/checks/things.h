/* A set of the things that a player can have, each of which has a number. */
#pragma once

#include <glib.h>

#define WG_MOST_THINGS 256
#define WG_THING_WORDS (WG_MOST_THINGS / 64)

typedef struct {
    guint64 words[WG_THING_WORDS];
} WgThings;

static inline gboolean wg_things_have(const WgThings *self, guint thing)
{
    return (self->words[thing / 64] >> thing % 64 & 1) != 0;
}

static inline WgThings wg_things_with(WgThings self, guint thing)
{
    self.words[thing / 64] |= G_GUINT64_CONSTANT(1) << thing % 64;
    return self;
}

static inline WgThings wg_things_without(WgThings self, guint thing)
{
    self.words[thing / 64] &= ~(G_GUINT64_CONSTANT(1) << thing % 64);
    return self;
}

static inline WgThings wg_things_unite(WgThings self, const WgThings *more)
{
    for (int i = 0; i < WG_THING_WORDS; i++)
        self.words[i] |= more->words[i];
    return self;
}

static inline gboolean wg_things_include(const WgThings *self, const WgThings *part)
{
    guint64 lacking = 0;
    for (int i = 0; i < WG_THING_WORDS; i++)
        lacking |= part->words[i] & ~self->words[i];
    return lacking == 0;
}

static inline gboolean wg_things_meet(const WgThings *a, const WgThings *b)
{
    guint64 shared = 0;
    for (int i = 0; i < WG_THING_WORDS; i++)
        shared |= a->words[i] & b->words[i];
    return shared != 0;
}

static inline guint wg_things_count(const WgThings *self)
{
    guint count = 0;
    for (int i = 0; i < WG_THING_WORDS; i++)
        for (guint64 word = self->words[i]; word != 0; word &= word - 1)
            count++;
    return count;
}
