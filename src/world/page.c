#include "world/page.h"

#define SHORTEST_SIDE 200
#define LONGEST_SIDE 14400

static const struct {
    const char *name;
    const char *label;
    WgPage page;
} PAGES[] = {
    {"A4", N_("A4"), {595.28, 841.89, TRUE, TRUE}},
    {"A4-landscape", N_("A4, landscape"), {841.89, 595.28, TRUE, TRUE}},
    {"A3", N_("A3"), {841.89, 1190.55, TRUE, TRUE}},
    {"A3-landscape", N_("A3, landscape"), {1190.55, 841.89, TRUE, TRUE}},
    {"Letter", N_("US Letter"), {612, 792, TRUE, TRUE}},
    {"Letter-landscape", N_("US Letter, landscape"), {792, 612, TRUE, TRUE}},
    {"slide", N_("Slide, 16:9"), {960, 540, TRUE, FALSE}},
};

const char *wg_page_label(guint index)
{
    return _(PAGES[index].label);
}

const char *wg_page_name(guint index)
{
    return index < G_N_ELEMENTS(PAGES) ? PAGES[index].name : NULL;
}

static gboolean parse_side(char *text, double *side)
{
    guint64 value = 0;
    gboolean is_good =
        g_ascii_string_to_unsigned(g_strstrip(text), 10, SHORTEST_SIDE, LONGEST_SIDE, &value, NULL);
    *side = (double)value;
    return is_good;
}

gboolean wg_page_parse(const char *text, WgPage *page, GError **error)
{
    g_autofree char *plain = g_strstrip(g_utf8_normalize(text, -1, G_NORMALIZE_NFKC));
    for (gsize i = 0; i < G_N_ELEMENTS(PAGES); i++) {
        *page = PAGES[i].page;
        if (g_ascii_strcasecmp(plain, PAGES[i].name) == 0)
            return TRUE;
    }
    *page = (WgPage){0};
    g_auto(GStrv) sides = g_regex_split_simple("[xX×*]", plain, 0, 0);
    if (g_strv_length(sides) == 2 && parse_side(sides[0], &page->width) &&
        parse_side(sides[1], &page->height))
        return TRUE;
    return wg_fail(error, WG_ERROR_INVALID,
                   _("“%s” is not a page. Give A4, A3 or Letter, with “-landscape” if you like, "
                     "or slide, or a size such as 1200x800 with sides from %d to %d."),
                   text, SHORTEST_SIDE, LONGEST_SIDE);
}
