#include "export/pack.h"

#define DIGIT_BITS 6

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void wg_pack_free(WgPack *self)
{
    g_free(self->maps);
    g_free(self->portals);
    g_ptr_array_unref(self->lines);
    g_free(self);
}

static guint digit_value(char digit)
{
    if (digit >= 'a')
        return (guint)(digit - 'a') + 26;
    if (digit >= 'A')
        return (guint)(digit - 'A');
    if (digit >= '0')
        return (guint)(digit - '0') + 52;
    return digit == '+' ? 62 : 63;
}

static guint64 read_bits(const WgPack *self, const WgPackedMap *map, guint64 start, guint n_bits)
{
    guint64 value = 0;
    guint64 digit = start / DIGIT_BITS;
    for (; digit * DIGIT_BITS < start + n_bits; digit++) {
        const char *line = self->lines->pdata[map->first_line + digit / WG_PACK_LINE_LENGTH];
        value = value << DIGIT_BITS | digit_value(line[digit % WG_PACK_LINE_LENGTH]);
    }
    return value >> (digit * DIGIT_BITS - start - n_bits) & ((G_GUINT64_CONSTANT(1) << n_bits) - 1);
}

static guint64 weight_start(const WgPack *self, const WgPackedMap *map, guint64 place, guint32 exit)
{
    return (guint64)self->n_maps * map->pattern_bits +
           (place * map->n_portals + exit) * map->weight_bits;
}

guint32 wg_pack_choice(const WgPack *self, const WgPackedMap *map, guint32 place, guint32 to)
{
    guint64 pattern = read_bits(self, map, (guint64)to * map->pattern_bits, map->pattern_bits);
    guint64 patterns = weight_start(self, map, map->n_places, 0);
    return (guint32)read_bits(self, map,
                              patterns + (pattern * map->n_places + place) * map->choice_bits,
                              map->choice_bits);
}

WgWeight wg_pack_weight(const WgPack *self, const WgPackedMap *map, guint32 place, guint32 exit)
{
    guint64 stored = read_bits(self, map, weight_start(self, map, place, exit), map->weight_bits);
    return stored != 0 ? (WgWeight)stored - 1 : WG_BLOCKED;
}

static void end_line(WgBlockWriter *self)
{
    g_ptr_array_add(self->lines, g_strndup(self->line, self->length));
    self->length = 0;
}

void wg_block_writer_add(WgBlockWriter *self, guint64 value, guint n_bits)
{
    self->pending = self->pending << n_bits | value;
    self->n_pending += n_bits;
    while (self->n_pending >= DIGIT_BITS) {
        self->n_pending -= DIGIT_BITS;
        self->line[self->length++] = DIGITS[self->pending >> self->n_pending & 63];
        if (self->length == WG_PACK_LINE_LENGTH)
            end_line(self);
    }
}

void wg_block_writer_finish(WgBlockWriter *self)
{
    if (self->n_pending > 0)
        wg_block_writer_add(self, 0, DIGIT_BITS - self->n_pending);
    if (self->length > 0)
        end_line(self);
}
