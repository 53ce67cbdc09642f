#include "base/decimal.h"

#include <string.h>

#define DIGITS "0123456789"

static gboolean append_digit(gint64 *value, int digit)
{
    if (*value > (G_MAXINT64 - digit) / 10)
        return FALSE;
    *value = *value * 10 + digit;
    return TRUE;
}

gboolean wg_decimal_parse(const char *text, int places, gint64 *value)
{
    gboolean negative = *text == '-';
    const char *whole = text + (negative || *text == '+');
    gint64 n_whole = (gint64)strspn(whole, DIGITS);
    const char *fraction = whole + n_whole + (whole[n_whole] == '.');
    gint64 n_fraction = (gint64)strspn(fraction, DIGITS);
    const char *rest = fraction + n_fraction;
    gint64 exponent = 0;

    if (n_whole + n_fraction == 0)
        return FALSE;
    if (*rest != '\0' && (g_ascii_tolower(*rest) != 'e' ||
                          !g_ascii_string_to_signed(rest + 1, 10, -400, 400, &exponent, NULL)))
        return FALSE;

    gint64 n_kept = n_whole + exponent + places;
    gint64 result = 0;
    for (gint64 i = 0; i < MAX(n_kept, n_whole + n_fraction); i++) {
        int digit = 0;
        if (i < n_whole + n_fraction)
            digit = (i < n_whole ? whole[i] : fraction[i - n_whole]) - '0';
        if (i < n_kept ? !append_digit(&result, digit) : digit != 0)
            return FALSE;
    }
    *value = negative ? -result : result;
    return TRUE;
}

/* By hand, because reading and writing a world does this for every id and coordinate. */
WgDigits wg_integer_format(gint64 value)
{
    WgDigits digits = {"-"};
    guint64 magnitude = value < 0 ? 0 - (guint64)value : (guint64)value;
    char *end = digits.text + (value < 0) + 1;
    for (guint64 rest = magnitude; rest >= 10; rest /= 10)
        end++;
    do
        *--end = (char)('0' + magnitude % 10);
    while ((magnitude /= 10) > 0);
    return digits;
}

WgDigits wg_weight_format(WgWeight weight)
{
    WgDigits digits;
    int length = g_snprintf(digits.text, sizeof digits.text, "%s%" G_GINT64_FORMAT ".%03d",
                            weight < 0 ? "-" : "", ABS(weight) / WG_WEIGHT_ONE,
                            (int)(ABS(weight) % WG_WEIGHT_ONE));
    while (digits.text[length - 1] == '0')
        length--;
    if (digits.text[length - 1] == '.')
        length--;
    digits.text[length] = '\0';
    return digits;
}

WgWeight wg_weight_round(WgWeight weight)
{
    WgWeight step = 1;
    while (step < WG_WEIGHT_ONE && ABS(weight) >= 1000 * step)
        step *= 10;
    WgWeight rest = weight % step;
    return weight - rest + 2 * rest / step * step;
}
