#include "base/spelling.h"

#define LONGEST_COMPARED 64
#define SHORTEST_WITH_SLIP 4

char *wg_search_fold(const char *text)
{
    g_autofree char *plain = g_utf8_normalize(text != NULL ? text : "", -1, G_NORMALIZE_NFKC);
    return g_strstrip(g_utf8_casefold(plain, -1));
}

int wg_count_slips(const char *text, const char *folded)
{
    g_autofree char *plain = wg_search_fold(text);
    glong n = 0;
    glong m = 0;
    g_autofree gunichar *a = g_utf8_to_ucs4_fast(plain, -1, &n);
    g_autofree gunichar *b = g_utf8_to_ucs4_fast(folded, -1, &m);
    if (n == 0 || n > LONGEST_COMPARED || m > LONGEST_COMPARED)
        return WG_NO_SLIP;

    int typos[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            int best = i + j;
            if (i > 0 && j > 0)
                best = MIN(MIN(typos[i - 1][j], typos[i][j - 1]) + 1,
                           typos[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, typos[i - 2][j - 2] + 1);
            typos[i][j] = best;
        }
    }
    return typos[n][m] < m && typos[n][m] <= 1 + m / 4 ? typos[n][m] : WG_NO_SLIP;
}

const char *wg_find_near_miss(const char *typed, const char *const *known)
{
    g_autofree char *folded = wg_search_fold(typed);
    const char *best = NULL;
    int fewest = g_utf8_strlen(folded, -1) < SHORTEST_WITH_SLIP ? 1 : 2;
    for (; *known != NULL; known++) {
        int slips = wg_count_slips(*known, folded);
        if (slips < fewest) {
            best = *known;
            fewest = slips;
        }
    }
    return best;
}
