/* Decimals, encodings, and the list of files to translate. */
#include "base/decimal.h"
#include "base/system.h"
#include "base/text.h"
#include "support/scratch.h"

static void test_decimals_are_exact(void)
{
    static const struct {
        const char *text;
        gint64 thousandths;
        const char *shortest;
    } cases[] = {{"0", 0, "0"},
                 {"2.50", 2500, "2.5"},
                 {"-0.001", -1, "-0.001"},
                 {"1e2", 100000, "100"},
                 {"1414E-3", 1414, "1.414"},
                 {"+.5000", 500, "0.5"},
                 {"9223372036854775.807", G_MAXINT64, "9223372036854775.807"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        gint64 value = 0;
        g_assert_true(wg_decimal_parse(cases[i].text, 3, &value));
        g_assert_cmpint(value, ==, cases[i].thousandths);
        WgDigits digits = wg_weight_format(value);
        g_assert_cmpstr(digits.text, ==, cases[i].shortest);
    }
}

static void test_integers_are_spelled(void)
{
    static const gint64 cases[] = {0, 9, 10, -1, -10, 1000000, G_MAXINT64, G_MININT64};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *printed = g_strdup_printf("%" G_GINT64_FORMAT, cases[i]);
        WgDigits digits = wg_integer_format(cases[i]);
        g_assert_cmpstr(digits.text, ==, printed);
    }
}

static void test_bad_decimals_are_refused(void)
{
    static const char *const cases[] = {
        "", "-", ".", "1,5", "0.0001", "1e", "1 ", "nan", "0x10", "1e400", "9223372036854775.808"};
    gint64 value = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_false(wg_decimal_parse(cases[i], 3, &value));
}

static GBytes *encode(const char *utf8, const char *encoding)
{
    gsize size = 0;
    char *data = g_convert(utf8, -1, wg_system_name_encoding(encoding), "UTF-8", NULL, &size, NULL);
    g_assert_nonnull(data);
    return g_bytes_new_take(data, size);
}

static void test_encodings_are_recognised_and_kept(void)
{
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "GB18030"};
    /* In GBK the second byte of 衆 is a backslash. */
    const char *plain = "{\"name\": \"比奇省衆\"}\r\n";
    /* Where GBK stands in for GB18030, there is no mark. */
    gboolean has_last_mark = g_str_equal(wg_system_name_encoding("GB18030"), "GB18030");
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(encodings) - !has_last_mark; i++) {
        g_autofree char *marked = g_strconcat(i % 2 == 1 ? "\uFEFF" : "", plain, NULL);
        g_autoptr(GBytes) bytes = encode(marked, encodings[i / 2]);
        g_autoptr(WgText) text = wg_text_decode("f", bytes, NULL, NULL);
        g_assert_cmpstr(text->data, ==, plain);
        g_assert_cmpstr(wg_text_newline(text), ==, "\r\n");
        g_autoptr(GBytes) again = wg_text_encode(text, plain, NULL);
        g_assert_true(g_bytes_equal(again, bytes));
    }
}

static void test_a_named_encoding(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = encode("a\nCafé noir", "WINDOWS-1252");
    g_assert_null(wg_text_decode("f", bytes, NULL, &error));
    assert_failed(error, "f:2: the text is not UTF-8");
    g_assert_null(wg_text_decode("f", bytes, "no-such", &error));
    assert_failed(error, "not a known text encoding");

    g_autoptr(WgText) text = wg_text_decode("f", bytes, "WINDOWS-1252", NULL);
    g_assert_cmpstr(text->data, ==, "a\nCafé noir");
    g_assert_null(wg_text_encode(text, "a盐", &error));
    assert_failed(error, "cannot hold “盐”");
}

static void test_damaged_text_is_refused(void)
{
    static const char zero[] = "one line\nand\0 another";
    static const char cut[] = "比奇省\n盐洞\xE7\x9B";
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) with_zero = g_bytes_new_static(zero, sizeof zero - 1);
    g_assert_null(wg_text_decode("f", with_zero, NULL, &error));
    assert_failed(error, "f:2: this is not a text file");
    g_autoptr(GBytes) cut_short = g_bytes_new_static(cut, sizeof cut - 2);
    g_assert_null(wg_text_decode("f", cut_short, "UTF-8", &error));
    assert_failed(error, "f:2: the text is not valid UTF-8");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/text/decimals-are-exact", test_decimals_are_exact);
    add_test("/text/integers-are-spelled", test_integers_are_spelled);
    add_test("/text/bad-decimals-are-refused", test_bad_decimals_are_refused);
    add_test("/text/encodings-are-recognised-and-kept", test_encodings_are_recognised_and_kept);
    add_test("/text/a-named-encoding", test_a_named_encoding);
    add_test("/text/damaged-text-is-refused", test_damaged_text_is_refused);
    return g_test_run();
}
