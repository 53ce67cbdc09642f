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

typedef struct {
    char *const *line; /* the next one */
    const char *digit;
    guint64 pending; /* its lowest `n_pending` bits */
    guint n_pending;
} BlockReader;

static inline guint64 read_bits(BlockReader *self, guint n_bits)
{
    for (; self->n_pending < n_bits; self->n_pending += DIGIT_BITS) {
        if (*self->digit == '\0' && *self->line != NULL)
            self->digit = *self->line++;
        guint value = *self->digit != '\0' ? digit_value(*self->digit++) : 0;
        self->pending = self->pending << DIGIT_BITS | value;
    }
    self->n_pending -= n_bits;
    return self->pending >> self->n_pending & ((G_GUINT64_CONSTANT(1) << n_bits) - 1);
}

WgUnpackedMap wg_pack_unpack(const WgPack *self, const WgPackedMap *map)
{
    guint32 end = map + 1 < self->maps + self->n_maps ? map[1].first_line : self->lines->len;
    g_autofree char **lines = g_new0(char *, end - map->first_line + 1);
    for (guint32 i = map->first_line; i < end; i++)
        lines[i - map->first_line] = self->lines->pdata[i];
    BlockReader reader = {.line = lines, .digit = ""};
    gsize n_arcs = (gsize)map->n_places * map->n_portals;
    WgUnpackedMap block = {.patterns = g_new0(guint16, self->n_maps + 1),
                           .weights = g_new0(WgWeight, n_arcs + 1)};
    guint16 last_pattern = 0;
    for (guint32 to = 0; to < self->n_maps; to++) {
        block.patterns[to] = (guint16)read_bits(&reader, map->pattern_bits);
        last_pattern = MAX(last_pattern, block.patterns[to]);
    }
    for (gsize i = 0; i < n_arcs; i++)
        block.weights[i] = (WgWeight)read_bits(&reader, map->weight_bits) + WG_BLOCKED;
    gsize n_choices = ((gsize)last_pattern + 1) * map->n_places;
    block.choices = g_new0(guint16, n_choices + 1);
    for (gsize i = 0; i < n_choices; i++)
        block.choices[i] = (guint16)read_bits(&reader, map->choice_bits);
    return block;
}

void wg_unpacked_map_clear(gpointer self)
{
    WgUnpackedMap *block = self;
    g_free(block->patterns);
    g_free(block->weights);
    g_free(block->choices);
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
