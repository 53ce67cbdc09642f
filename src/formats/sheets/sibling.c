/* A sheet of maps in a file beside the sheet of portals. */
#include "base/path.h"
#include "formats/sheets/doubts.h"

#include <string.h>

#define MOST_OPENED 6
#define LARGEST_OPENED ((gsize)1024 * 1024)

static gboolean is_candidate(const char *name)
{
    g_autofree char *shown = g_filename_display_name(name);
    return wg_path_has_any_extension(name, ".xlsx .xlsm .csv .tsv") &&
           !g_str_has_prefix(name, "~$") && wg_name_suggests_maps(shown);
}

static guint count_maps(const WgReading *reading, const WgBook *book, WgFileSet *files,
                        const char *path)
{
    WgInput input = {0};
    guint count = 0;
    if (wg_input_load(&input, files, path, &reading->options, NULL) && input.bytes != NULL &&
        g_bytes_get_size(input.bytes) <= LARGEST_OPENED)
        count = wg_book_count_maps_in(book, &input, reading->options.columns);
    wg_input_clear(&input);
    return count;
}

/* Tables of monsters or drops are called "Map…" too, so the shortest name is the likeliest. */
static int compare_lengths(gconstpointer a, gconstpointer b)
{
    return (int)strlen(*(char *const *)a) - (int)strlen(*(char *const *)b);
}

void wg_offer_sibling_maps(WgReading *reading, const WgBook *book)
{
    /* The world does not depend on these files, so they stay out of the set that is watched. */
    g_autoptr(WgFileSet) files = wg_file_set_new();
    g_autofree char *folder = g_path_get_dirname(reading->input.path);
    g_autoptr(GPtrArray) names = wg_file_set_list_folder(files, folder);
    g_autofree char *best = NULL;
    guint most = 0;
    g_ptr_array_sort(names, compare_lengths);
    for (guint i = 0, n_opened = 0; i < names->len && n_opened < MOST_OPENED; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (!is_candidate(names->pdata[i]) || wg_path_is_same(path, reading->input.path))
            continue;
        n_opened++;
        guint count = count_maps(reading, book, files, path);
        if (count > most)
            wg_text_set(&best, g_str_equal(folder, ".") ? names->pdata[i] : path);
        most = MAX(most, count);
    }
    if (best == NULL || !g_utf8_validate(best, -1, NULL))
        return;
    g_autofree char *name = g_filename_display_basename(best);
    g_autofree char *label = g_strdup_printf(_("Use “%s”"), name);
    wg_doubts_add(reading->doubts, (WgOrigin){reading->input.path},
                  &(WgFix){label, WG_READ_MAPS, best},
                  _("“%s” beside it seems to list these maps, but is not read"), name);
}
