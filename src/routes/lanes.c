#include "routes/lanes.h"

#if defined(__GNUC__) && defined(__x86_64__)
#define HAS_AVX2_KERNELS
#include <immintrin.h>
#endif

static gboolean relax_plainly(WgLanes *rows, guint32 place, const WgLaneArc *links, gsize n_links)
{
    WgLanes best = rows[place];
    for (gsize i = 0; i < n_links; i++) {
        const WgPacked *onward = rows[links[i].to].keys;
        for (int lane = 0; lane < WG_N_LANES; lane++)
            best.keys[lane] = MIN(best.keys[lane], onward[lane] + links[i].key);
    }
    WgPacked difference = 0;
    for (int lane = 0; lane < WG_N_LANES; lane++)
        difference |= best.keys[lane] ^ rows[place].keys[lane];
    rows[place] = best;
    return difference != 0;
}

static void choose_plainly(const WgLanes *rows, guint32 place, const WgLaneArc *links,
                           gsize n_links, guint32 *arcs)
{
    for (int lane = 0; lane < WG_N_LANES; lane++) {
        guint32 chosen = G_MAXUINT32;
        for (gsize i = n_links; i-- > 0;) {
            WgLaneArc link = links[i];
            if (rows[link.to].keys[lane] + link.key == rows[place].keys[lane])
                chosen = link.arc;
        }
        arcs[lane] = chosen;
    }
}

/* WG_PACKED_NONE is a single bit, so without it such a key weighs 0. */
static inline WgLaneTotals total_plainly(const WgLanes *rows, const guint32 *places, gsize n_places,
                                         guint hop_bits)
{
    WgLaneTotals totals = {{0}, {0}, {0}};
    for (gsize i = 0; i < n_places; i++) {
        for (int lane = 0; lane < WG_N_LANES; lane++) {
            guint64 key = (guint64)rows[places[i]].keys[lane];
            gint64 weight = (gint64)((key & (WG_PACKED_NONE - 1)) >> hop_bits);
            totals.n_none[lane] += (gint64)(key >> WG_PACKED_BITS);
            totals.longest[lane] = MAX(totals.longest[lane], weight);
            totals.sum[lane] += weight;
        }
    }
    return totals;
}

const WgKernels wg_plain_kernels = {relax_plainly, choose_plainly, total_plainly};

#ifdef HAS_AVX2_KERNELS

#define AVX2 __attribute__((target("avx2")))
#define N_VECTORS (WG_N_LANES / 4)

/* Unrolled, so that the vectors stay in registers. */
#define FOR_EACH_VECTOR(v) _Pragma("GCC unroll 8") for (gsize v = 0; v < N_VECTORS; v++)

AVX2 static inline __m256i load(const WgLanes *row, gsize vector)
{
    return _mm256_loadu_si256((const void *)&row->keys[4 * vector]);
}

AVX2 static gboolean relax_with_avx2(WgLanes *rows, guint32 place, const WgLaneArc *links,
                                     gsize n_links)
{
    __m256i best[N_VECTORS];
    FOR_EACH_VECTOR(v)
    {
        best[v] = load(&rows[place], v);
    }
    for (gsize i = 0; i < n_links; i++) {
        __m256i key = _mm256_set1_epi64x(links[i].key);
        FOR_EACH_VECTOR(v)
        {
            __m256i offer = _mm256_add_epi64(load(&rows[links[i].to], v), key);
            best[v] = _mm256_blendv_epi8(best[v], offer, _mm256_cmpgt_epi64(best[v], offer));
        }
    }
    __m256i difference = _mm256_setzero_si256();
    FOR_EACH_VECTOR(v)
    {
        difference = _mm256_or_si256(difference, _mm256_xor_si256(best[v], load(&rows[place], v)));
        _mm256_storeu_si256((void *)&rows[place].keys[4 * v], best[v]);
    }
    return !_mm256_testz_si256(difference, difference);
}

AVX2 static void choose_with_avx2(const WgLanes *rows, guint32 place, const WgLaneArc *links,
                                  gsize n_links, guint32 *arcs)
{
    __m256i chosen[N_VECTORS];
    FOR_EACH_VECTOR(v)
    {
        chosen[v] = _mm256_set1_epi32(-1);
    }
    for (gsize i = n_links; i-- > 0;) {
        __m256i key = _mm256_set1_epi64x(links[i].key);
        __m256i arc = _mm256_set1_epi32((int)links[i].arc);
        FOR_EACH_VECTOR(v)
        {
            __m256i offer = _mm256_add_epi64(load(&rows[links[i].to], v), key);
            chosen[v] = _mm256_blendv_epi8(chosen[v], arc,
                                           _mm256_cmpeq_epi64(offer, load(&rows[place], v)));
        }
    }
    __m256i low_halves = _mm256_setr_epi32(0, 2, 4, 6, 0, 2, 4, 6);
    FOR_EACH_VECTOR(v)
    {
        __m256i narrowed = _mm256_permutevar8x32_epi32(chosen[v], low_halves);
        _mm_storeu_si128((void *)&arcs[4 * v], _mm256_castsi256_si128(narrowed));
    }
}

/* The compiler vectorises this one. */
AVX2 __attribute__((flatten)) static WgLaneTotals
total_with_avx2(const WgLanes *rows, const guint32 *places, gsize n_places, guint hop_bits)
{
    return total_plainly(rows, places, n_places, hop_bits);
}

#endif

const WgKernels *wg_best_kernels(void)
{
#ifdef HAS_AVX2_KERNELS
    static const WgKernels avx2_kernels = {relax_with_avx2, choose_with_avx2, total_with_avx2};
    if (__builtin_cpu_supports("avx2"))
        return &avx2_kernels;
#endif
    return &wg_plain_kernels;
}
