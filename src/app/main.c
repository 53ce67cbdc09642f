#include "app/application.h"
#include "app/window/window.h"
#include "base/program.h"
#include "config.h"

#include <stdio.h>

#define EXIT_BAD_USAGE 2

/* Adds what is to be opened to `openings`. Sets `*is_done` if the request needs no window. */
static gboolean parse(int argc, char **argv, GPtrArray *openings, gboolean *is_done, GError **error)
{
    g_autoptr(WgOpening) first = wg_opening_new(NULL);
    g_auto(GStrv) files = NULL;
    g_autofree char *lone_route = NULL;
    gboolean sample = FALSE;
    gboolean version = FALSE;
    g_autofree char *readable = wg_formats_join_names(WG_FORMATS_READ);
    g_autofree char *from = g_strdup_printf(_("Read one of %s"), readable);
    const GOptionArg text = G_OPTION_ARG_FILENAME;
    const GOptionEntry entries[] = {
        {"route", 0, 0, text, &lone_route, N_("Show the route between two maps"), N_("FROM TO")},
        {"model", 0, 0, text, &first->model, N_("hops, cost, start or walk"), N_("MODEL")},
        {"profile", 0, 0, text, &first->profile, N_("Pass only the gates that this profile can"),
         N_("NAME")},
        {"from", 0, 0, text, &first->options.format, from, N_("FORMAT")},
        {"encoding", 0, 0, text, &first->options.encoding, N_("The encoding of FILE, such as BIG5"),
         N_("NAME")},
        {"maps", 0, 0, text, &first->options.maps,
         N_("A spreadsheet with the maps that FILE's portals join"), N_("FILE")},
        {"column", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &first->options.columns,
         N_("A column's heading or letter, such as from=Src; may repeat"), N_("NAME=HEADING")},
        {"sample", 0, 0, G_OPTION_ARG_NONE, &sample, N_("Open the sample world"), NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, N_("Show the version"), NULL},
        {"help", 'h', 0, G_OPTION_ARG_NONE, is_done, N_("Show this help"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, N_("[FILE…]")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autofree char *examples =
        g_strconcat(_("Examples:"),
                    "\n  waygate MapConfig.json --route 1001 1186"
                    "\n  waygate --sample --route Harbour Monastery --model walk\n",
                    NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_summary(context, _("Edit game worlds made of maps and one-way portals"));
    g_option_context_set_description(context, examples);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    if (!wg_program_take_route(&argc, argv, first->route, error) ||
        !wg_program_parse(context, argv, error))
        return FALSE;
    if (lone_route != NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("--route takes two maps: FROM TO"));
    if (*is_done || version) {
        g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
        fputs(version ? "waygate " WG_VERSION "\n" : help, stdout);
        *is_done = TRUE;
        return TRUE;
    }
    if (files == NULL && !sample)
        return first->route[0] == NULL ||
               wg_fail(error, WG_ERROR_INVALID, _("--route needs a FILE"));

    g_autoptr(WgOpening) named = files != NULL ? wg_opening_new(files[0]) : wg_opening_new_sample();
    first->path = g_steal_pointer(&named->path);
    first->as_copy = named->as_copy;
    wg_program_decode_option(&first->model);
    wg_program_decode_option(&first->profile);
    for (guint i = 0; first->options.columns != NULL && first->options.columns[i] != NULL; i++)
        wg_program_decode_option(&first->options.columns[i]);
    g_ptr_array_add(openings, g_steal_pointer(&first));
    for (guint i = 1; files != NULL && files[i] != NULL; i++)
        g_ptr_array_add(openings, wg_opening_new(files[i]));
    return TRUE;
}

static void activate_cb(GtkApplication *application, GPtrArray *openings)
{
    WgWindow *window = wg_window_new(application);
    while (openings->len > 0)
        wg_window_open(window, g_ptr_array_steal_index(openings, 0));
    wg_window_offer_drafts(window);
    gtk_window_present(GTK_WINDOW(window));
}

int main(int argc, char **argv)
{
    wg_program_start(&argc, &argv);
    g_set_prgname("waygate");
    g_set_application_name("Waygate");
    g_autoptr(GPtrArray) openings = g_ptr_array_new_with_free_func(wg_opening_free);
    g_autoptr(GError) error = NULL;
    gboolean is_done = FALSE;
    if (parse(argc, argv, openings, &is_done, &error) && !is_done && !gtk_init_check())
        wg_fail(&error, WG_ERROR_FAILED,
                _("There is no display to open a window on. waygate-cli needs none."));
    if (error != NULL)
        fprintf(stderr, "waygate: %s\n", error->message);
    if (error != NULL || is_done)
        return error != NULL ? EXIT_BAD_USAGE : 0;

    g_autoptr(GtkApplication) application = wg_application_new();
    g_signal_connect(application, "activate", G_CALLBACK(activate_cb), openings);
    return g_application_run(G_APPLICATION(application), 1, argv);
}
