#include "base/program.h"
#include "base/system.h"
#include "cli/command.h"
#include "config.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const WgCommand *const COMMANDS[] = {
    &wg_command_info,    &wg_command_route,    &wg_command_nearest, &wg_command_farthest,
    &wg_command_suggest, &wg_command_progress, &wg_command_check,   &wg_command_bottlenecks,
    &wg_command_diff,    &wg_command_table,    &wg_command_convert, &wg_command_merge,
    &wg_command_export,  &wg_command_render};

static char *describe_program(void)
{
    GString *text = g_string_new(NULL);
    g_string_append_printf(
        text, "%s\n  waygate-cli %s\n\n%s\n\n%s\n", _("Usage:"), _("COMMAND FILE [OPTION…]"),
        _("Shortest routes in game worlds made of maps and one-way portals."), _("Commands:"));
    for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        g_string_append_printf(text, "  %-11s %-16s %s\n", COMMANDS[i]->name, COMMANDS[i]->operands,
                               _(COMMANDS[i]->summary));
    g_string_append_printf(text, "\n%s\n", _("Examples:"));
    for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        g_string_append_printf(text, "%.*s\n", (int)strcspn(COMMANDS[i]->examples, "\n"),
                               COMMANDS[i]->examples);
    g_string_append_printf(text, "\n%s\n", _("FILE is one of these:"));
    for (const WgFormat *const *format = wg_formats; *format != NULL; format++)
        if ((*format)->noun != NULL)
            g_string_append_printf(text, "  %s\n", _((*format)->noun));
    g_string_append_printf(
        text, "\n%s",
        _("“waygate-cli COMMAND --help” lists a command's options.\n"
          "The exit status is 0 when done, 1 when the answer is no, and 2 for bad usage or "
          "input."));
    return g_string_free(text, FALSE);
}

typedef struct {
    gboolean is_asked;
    const char *from; /* these two describe the options that take a format */
    const char *to;
} Help;

/* Values are taken as file names so that GLib does not refuse Chinese in the C locale. */
static void add_options(GOptionContext *context, const WgCommand *command, WgRun *run, Help *help)
{
    const GOptionArg text = G_OPTION_ARG_FILENAME;
    const GOptionArg texts = G_OPTION_ARG_FILENAME_ARRAY;
    WgPictureOptions *picture = &run->picture;
    WgQuestionOptions *question = &run->question;
    WgReadOptions *reading = &run->read_options;
    const GOptionEntry entries[] = {
        {"at", 0, 0, text, &run->at, N_("Where the player stands at first (walk)"), "X,Y"},
        {"to-at", 0, 0, text, &run->to_at, N_("The cell to reach in the last map (walk)"), "X,Y"},
        {"via", 0, 0, texts, &question->via, N_("Stop in this map on the way; may repeat"),
         N_("MAP")},
        {"any-order", 0, 0, G_OPTION_ARG_NONE, &question->any_order,
         N_("Make the stops in the best order"), NULL},
        {"alternatives", 0, 0, text, &question->alternatives,
         N_("Also list this many routes through other maps"), N_("NUMBER")},
        {"no-detours", 0, 0, G_OPTION_ARG_NONE, &question->no_detours,
         N_("Leave out alternatives that only step aside and come back (walk)"), NULL},
        {"for", 0, 0, text, &question->origin, N_("Count only the routes from this map"),
         N_("MAP")},
        {"cost", 0, 0, text, &question->cost, N_("What a new teleport costs; 1 unless given"),
         N_("NUMBER")},
        {"top", 0, 0, text, &question->top, N_("How many to list; 10 unless given"), N_("NUMBER")},
        {"goal", 0, 0, text, &run->goal, N_("The map that ends the game"), N_("MAP")},
        {"tag", 0, 0, text, &run->tag, N_("Rank the maps that have this tag"), N_("TAG")},
        {"among", 0, 0, text, &run->among, N_("Rank these maps"), "A,B,C"},
        {"inbound", 0, 0, G_OPTION_ARG_NONE, &run->inbound,
         N_("Rank by the route from each of them instead"), NULL},
        {"strict", 0, 0, G_OPTION_ARG_NONE, &run->strict, N_("Fail on warnings too"), NULL},
        {"legacy", 0, 0, G_OPTION_ARG_NONE, &run->legacy,
         N_("Also find what breaks the classic client"), NULL},
        {"all", 0, 0, G_OPTION_ARG_NONE, &run->all,
         command == &wg_command_render ? N_("Draw every view that the project has")
                                       : N_("Also show notes, such as one-way portals"),
         NULL},
        {"algorithm", 0, 0, text, &run->algorithm, N_("auto, dijkstra or floyd-warshall"),
         N_("NAME")},
        {"to", 0, 0, text, &run->output_format, help->to, N_("FORMAT")},
        {"update", 0, 0, G_OPTION_ARG_NONE, &run->update,
         N_("Merge a project and its source, changing only what differs"), NULL},
        {"prefer", 0, 0, text, &run->prefer,
         command == &wg_command_merge ? N_("Settle conflicts for ours or theirs")
                                      : N_("Settle conflicts for the project or the source"),
         N_("SIDE")},
        {"check", 0, 0, G_OPTION_ARG_NONE, &run->check,
         N_("Write nothing, and exit 1 if a file is stale or missing"), NULL},
        {"force", 0, 0, G_OPTION_ARG_NONE, &run->force, N_("Export even if the world has errors"),
         NULL},
        {"remember", 0, 0, G_OPTION_ARG_NONE, &run->remember,
         N_("Keep this export in the project, to repeat it without OUT"), NULL},
        {"route", 0, 0, text, &picture->lone_route, N_("Show the route between two maps"),
         N_("FROM TO")},
        {"view", 0, 0, text, &picture->view, N_("Begin with a view that the project has"),
         N_("NAME")},
        {"show", 0, 0, text, &picture->show, N_("Frame the world or the route"), "world|route"},
        {"style", 0, 0, text, &picture->style, N_("graph, atlas or strip"), N_("NAME")},
        {"page", 0, 0, text, &picture->page,
         N_("Compose for WIDTHxHEIGHT or for A4, A4-landscape, A3, A3-landscape, Letter or slide"),
         N_("SIZE")},
        {"booklet", 0, 0, G_OPTION_ARG_NONE, &picture->booklet,
         N_("Go on with a page for each region, and an index"), NULL},
        {"hide-notes", 0, 0, G_OPTION_ARG_NONE, &picture->hide_notes,
         N_("Leave notes out of a web page"), NULL},
        {"hide-fields", 0, 0, G_OPTION_ARG_NONE, &picture->hide_fields,
         N_("Leave your own fields out of a web page"), NULL},
        {"compare", 0, 0, text, &picture->compare, N_("Mark the changes since this file"),
         N_("FILE")},
        {"region", 0, 0, text, &picture->region, N_("Show just this region"), N_("NAME")},
        {"inside", 0, 0, text, &picture->inside, N_("Show the inside of this map"), N_("MAP")},
        {"theme", 0, 0, text, &picture->theme, N_("light, dark or transparent"), N_("NAME")},
        {"scale", 0, 0, text, &picture->scale, N_("1 is the size of the editor at 100%"),
         N_("NUMBER")},
        {"title", 0, 0, text, &picture->title, N_("Put a title on top"), N_("TEXT")},
        {"legend", 0, 0, G_OPTION_ARG_NONE, &picture->legend, N_("Add a legend"), NULL},
        {"steps", 0, 0, G_OPTION_ARG_NONE, &picture->steps, N_("List the route's steps"), NULL},
        {"hide-teleports", 0, 0, G_OPTION_ARG_NONE, &picture->hide_teleports,
         N_("Leave out teleports that are not on the route"), NULL},
        {"json", 0, 0, G_OPTION_ARG_NONE, &run->json, N_("Print the result as JSON"), NULL},
        {"model", 0, 0, text, &run->model, N_("hops, cost, start or walk"), N_("MODEL")},
        {"profile", 0, 0, text, &run->profile, N_("Pass only the gates that this profile can"),
         N_("NAME")},
        {"on-foot", 0, 0, G_OPTION_ARG_NONE, &run->on_foot,
         N_("As if every teleport were disabled"), NULL},
        {"speed", 0, 0, text, &run->speed, N_("Weight per second, to show weights as times"),
         N_("NUMBER")},
        {"home", 0, 0, text, &run->home, N_("The map where players begin"), N_("MAP")},
        {"without-map", 0, 0, texts, &run->without_maps, N_("As if it were disabled; may repeat"),
         N_("MAP")},
        {"without-portal", 0, 0, texts, &run->without_portals,
         N_("As if it were disabled; may repeat"), N_("ID")},
        {"from", 0, 0, text, &reading->format, help->from, N_("FORMAT")},
        {"encoding", 0, 0, text, &reading->encoding, N_("The encoding of FILE, such as BIG5"),
         N_("NAME")},
        {"maps", 0, 0, text, &reading->maps,
         N_("A spreadsheet with the maps that FILE's portals join"), N_("FILE")},
        {"sheet", 0, 0, text, &reading->sheet, N_("The workbook's sheet with the portals"),
         N_("NAME")},
        {"header", 0, 0, text, &run->header, N_("The row with the headings; 0 if there is none"),
         N_("ROW")},
        {"column", 0, 0, texts, &reading->columns,
         N_("A column's heading or letter, such as from=Src; may repeat"), N_("NAME=HEADING")},
        {"help", 'h', 0, G_OPTION_ARG_NONE, &help->is_asked, N_("Show this help"), NULL},
        {G_OPTION_REMAINING, 0, 0, texts, &run->operands, NULL, NULL},
    };
    g_autofree char *taken = g_strconcat("help ", command->options, NULL);
    g_auto(GStrv) names = g_strsplit(taken, " ", -1);
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
        if (g_strv_contains((const char **)names, entries[i].long_name))
            g_option_context_add_main_entries(
                context, (GOptionEntry[]){entries[i], G_OPTION_ENTRY_NULL}, GETTEXT_PACKAGE);
}

static WgExit run_command(const WgCommand *command, int argc, char **argv, GError **error)
{
    g_auto(WgRun) run = {0};
    g_autofree char *readable = wg_formats_join_names(WG_FORMATS_READ);
    g_autofree char *writable = wg_formats_join_names(WG_FORMATS_WRITTEN);
    g_autofree char *from = g_strdup_printf(_("Read one of %s"), readable);
    g_autofree char *to = g_strdup_printf(_("Write one of %s"), writable);
    Help help = {.from = from, .to = to};
    g_autofree char *program = g_strconcat("waygate-cli ", command->name, NULL);
    g_autofree char *examples = g_strconcat(_("Examples:"), "\n", command->examples, NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(command->operands);
    g_set_prgname(program);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_summary(context, _(command->summary));
    g_option_context_set_description(context, examples);
    add_options(context, command, &run, &help);

    g_auto(GStrv) operands = g_strsplit(command->operands, " ", -1);
    gboolean parsed = (command != &wg_command_render ||
                       wg_program_take_route(&argc, argv, run.picture.route, error)) &&
                      wg_program_parse(context, argv, error);
    if (parsed && help.is_asked) {
        g_autofree char *text = g_option_context_get_help(context, TRUE, NULL);
        wg_print("%s\n", g_strchomp(text));
        return WG_EXIT_DONE;
    }
    guint n_given = run.operands != NULL ? g_strv_length(run.operands) : 0;
    guint n_optional = g_str_has_suffix(command->operands, "]") ? 1 : 0;
    guint n_named = g_strv_length(operands);
    if (parsed && (n_given > n_named || n_given + n_optional < n_named))
        parsed = wg_fail(error, WG_ERROR_INVALID, _("Expected %s"), command->operands);
    if (!parsed) {
        g_prefix_error(error, _("%s (see --help): "), program);
        return WG_EXIT_BAD;
    }
    /* What a program reads is the same in every language. */
    if (run.json)
        wg_system_stop_translating();
    if (!wg_run_prepare_reading(&run, error))
        return WG_EXIT_BAD;
    run.keeps_teleports = command->keeps_teleports;
    if (command->loads_itself)
        return command->run(&run, error);
    if (!wg_run_load(&run, error))
        return WG_EXIT_BAD;

    const char *lack = wg_model_describe_lack(run.world, run.context.model);
    if (lack != NULL && run.at == NULL && run.to_at == NULL)
        wg_print_notice(lack);
    WgExit status = command->run(&run, error);
    g_autoptr(GPtrArray) problems = wg_walker_list_problems(run.context.walker, run.world);
    if (command != &wg_command_check)
        wg_print_warnings(problems);
    return status;
}

static WgExit dispatch(int argc, char **argv, GError **error)
{
    const char *word = argc > 1 ? argv[1] : "";
    for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        if (g_str_equal(word, COMMANDS[i]->name))
            return run_command(COMMANDS[i], argc - 1, argv + 1, error);

    g_autofree char *help = describe_program();
    if (g_str_equal(word, "--version")) {
        wg_print("waygate-cli %s\n", WG_VERSION);
        return WG_EXIT_DONE;
    }
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, word)) {
        wg_print("%s\n", help);
        return WG_EXIT_DONE;
    }
    g_autofree char *name = wg_program_decode_argument(word);
    if (argc > 1)
        wg_fail(error, WG_ERROR_INVALID, _("“%s” is not a command.\n\n%s"), name, help);
    else
        wg_print_notice(help);
    return WG_EXIT_BAD;
}

int main(int argc, char **argv)
{
    wg_program_start(&argc, &argv);
    g_autoptr(GError) error = NULL;
    WgExit status = dispatch(argc, argv, &error);
    if (error == NULL && (fflush(stdout) != 0 || ferror(stdout))) {
        wg_fail(&error, WG_ERROR_FAILED, _("The output cannot be written: %s"),
                wg_system_describe_error(errno));
        status = WG_EXIT_BAD;
    }
    if (error != NULL)
        wg_print_notice(error->message);
    return (int)status;
}
