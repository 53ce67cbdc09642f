/* Reading, writing and patching JSON. */
#include "base/json-patch.h"
#include "base/json-reader.h"
#include "support/scratch.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

static const char *const VALID[] = {
    "{\"a\": [1, -2.5, 0, 1E+2, 3e-1], \"b\": {\"c\": null, \"d\": true}, \"e\": false}",
    "[\"\\u76d0\\ud83d\\ude00\", \"\\\"\\\\\\/\\b\\f\\n\\r\\t\\u0001\", \"\", [], {}]",
    " \r\n\t[[0.0, -0, 10], {\"\": \"x\"}] ",
    "12",
};

static WgJson *read_json(const char *source, WgJsonSyntax syntax, GError **error)
{
    g_autoptr(WgText) text = wg_text_new("f", source);
    return wg_json_read(text, syntax, error);
}

/* Returns whether the text is JSON. */
static gboolean compare_with_jansson(const char *source)
{
    const size_t flags = JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL;
    json_error_t problem;
    g_autoptr(json_t) theirs = json_loads(source, flags, &problem);
    g_autoptr(WgJson) ours = read_json(source, WG_JSON_STRICT, NULL);
    /* Numbers are kept as text here, so none is too large. */
    if (theirs == NULL && json_error_code(&problem) == json_error_numeric_overflow)
        return FALSE;
    if ((ours == NULL) != (theirs == NULL))
        g_error("only one reader takes %s", source);
    if (ours == NULL)
        return FALSE;
    g_autofree char *written = wg_json_to_text(ours);
    g_autoptr(json_t) again = json_loads(written, flags, NULL);
    if (!json_equal(theirs, again))
        g_error("%s is read as %s", source, written);
    return TRUE;
}

static void test_agrees_with_jansson(void)
{
    static const char alphabet[] = "{}[],:\"\\/ \n\t\f0019-+.eEudDtn*";
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (gsize i = 0; i < G_N_ELEMENTS(VALID); i++)
        g_assert_true(compare_with_jansson(VALID[i]));

    guint n_valid = 0;
    for (guint round = 0; round < 40000; round++) {
        g_autoptr(GString) text = g_string_new(VALID[round % G_N_ELEMENTS(VALID)]);
        for (guint i = 0; i <= round % 3 && text->len > 0; i++) {
            int at = g_rand_int_range(rand, 0, (gint32)text->len);
            if (g_rand_boolean(rand))
                g_string_erase(text, at, 1);
            if (g_rand_boolean(rand))
                g_string_insert_c(text, at,
                                  alphabet[g_rand_int_range(rand, 0, sizeof alphabet - 1)]);
        }
        n_valid += compare_with_jansson(text->str);
    }
    g_assert_cmpuint(n_valid, >, 4000);
    g_assert_cmpuint(n_valid, <, 36000);
}

static void test_order_and_spelling_are_kept(void)
{
    const char *source = "{\"b\": 1.50, \"a\": 1E3, \"b\": 123456789012345678901234567890}";
    g_autoptr(WgJson) json = read_json(source, WG_JSON_STRICT, NULL);
    g_autofree char *written = wg_json_to_text(json);
    g_assert_cmpstr(written, ==, source);
}

static void test_errors_cite_the_line(void)
{
    static const char *const cases[][2] = {
        {"[1,\n2\n3]", "f:3: expected “,” or “]”"},
        {"[1,\r\n2,\r\n]", "f:2: the last item"},
        {"[\r\r007]", "f:3: 007 is not a number"},
        {"[\n\"open\n]", "f:2: a text is missing its closing quote"},
        {"{\n<<<<<<< ours", "f:2: a merge conflict"},
        {"[\n// why\n]", "f:2: comments are not allowed"},
        {"[1,\n", "f:1: expected a value, but the file ends"},
    };
    g_autoptr(GError) error = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_null(read_json(cases[i][0], WG_JSON_STRICT, &error));
        assert_failed(error, cases[i][1]);
    }
}

static void test_nesting_limit(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int depth = 1; depth <= 65; depth++) {
        g_string_append_c(g_string_prepend_c(text, '['), ']');
        g_autoptr(GError) error = NULL;
        g_autoptr(WgJson) json = read_json(text->str, WG_JSON_STRICT, &error);
        g_assert_cmpint(json != NULL, ==, depth <= 64);
        if (json == NULL)
            assert_failed(error, "limit of 64");
    }
}

/* Removes the children whose bits are set in `removed`, and appends 9s. */
static char *patch_list(const char *source, guint removed, guint n_appended)
{
    g_autoptr(WgText) text = wg_text_new("f", source);
    g_autoptr(WgJson) list = wg_json_read(text, WG_JSON_LENIENT, NULL);
    g_autoptr(WgJson) nine = wg_json_new_integer(9);
    g_autoptr(WgJsonPatch) patch = wg_json_patch_new(text);
    for (guint i = 0; i < wg_json_length(list); i++)
        if (removed >> i & 1)
            wg_json_patch_remove(patch, list, wg_json_at(list, i));
    for (guint i = 0; i < n_appended; i++)
        wg_json_patch_append(patch, list, "k", nine);
    return wg_json_patch_finish(patch);
}

static void test_patches_keep_the_style(void)
{
    static const struct {
        const char *before;
        guint removed;
        guint n_appended;
        const char *after;
    } cases[] = {
        {"[1, 2, 3]", 1, 0, "[2, 3]"},
        {"[1, 2, 3]", 6, 0, "[1]"},
        {"[1, 2, 3]", 7, 1, "[9]"},
        {"{}", 0, 1, "{\"k\": 9}"},
        {"[\r\n\t1,\r\n\t2\r\n]", 2, 0, "[\r\n\t1\r\n]"},
        {"[\r\n\t1,\r\n]", 0, 1, "[\r\n\t1,\r\n\t9,\r\n]"},
        {"[\n 1 // one\n]", 0, 1, "[\n 1, // one\n 9\n]"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *after = patch_list(cases[i].before, cases[i].removed, cases[i].n_appended);
        g_assert_cmpstr(after, ==, cases[i].after);
    }
}

static guint count_comments(const char *text)
{
    guint count = 0;
    for (const char *c = strchr(text, 'c'); c != NULL; c = strchr(c + 1, 'c'))
        count++;
    return count;
}

static void append_gap(GString *text, GRand *rand)
{
    static const char *const gaps[] = {"",       "",        " ",       "\n",
                                       "\r\n  ", " // c\n", "/* c */", "\n// c\n "};
    g_string_append(text, gaps[g_rand_int_range(rand, 0, G_N_ELEMENTS(gaps))]);
}

static void test_patches_in_any_layout(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (guint round = 0; round < 20000; round++) {
        guint length = round % 4;
        guint removed = g_rand_int(rand);
        guint n_appended = round % 3;
        g_autoptr(GString) before = g_string_new("[");
        g_autoptr(WgJson) right = wg_json_new(WG_JSON_ARRAY, NULL);
        for (guint i = 0; i < length; i++) {
            append_gap(before, rand);
            g_string_append_printf(before, "%u", i);
            append_gap(before, rand);
            g_string_append(before, i + 1 < length || round % 5 == 0 ? "," : "");
            if (!(removed >> i & 1))
                wg_json_add(right, NULL, wg_json_new_integer(i));
        }
        append_gap(before, rand);
        g_string_append_c(before, ']');
        for (guint i = 0; i < n_appended; i++)
            wg_json_add(right, NULL, wg_json_new_integer(9));

        g_autofree char *after = patch_list(before->str, removed, n_appended);
        g_autoptr(WgJson) strict = read_json(before->str, WG_JSON_STRICT, NULL);
        g_autoptr(WgJson) found =
            read_json(after, strict != NULL ? WG_JSON_STRICT : WG_JSON_LENIENT, NULL);
        if (!wg_json_equal(found, right) || count_comments(after) != count_comments(before->str))
            g_error("%s became %s", before->str, after);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/json/agrees-with-jansson", test_agrees_with_jansson);
    add_test("/json/order-and-spelling-are-kept", test_order_and_spelling_are_kept);
    add_test("/json/errors-cite-the-line", test_errors_cite_the_line);
    add_test("/json/nesting-limit", test_nesting_limit);
    add_test("/json/patches-keep-the-style", test_patches_keep_the_style);
    add_test("/json/patches-in-any-layout", test_patches_in_any_layout);
    return g_test_run();
}
