/* Random input that does not wait for jobs, so that edits, writes, reloads and closing overlap.
 * witness.c judges the outcome. Each input is logged. A seed fixes the dice but not the timing, so
 * a failure may take a few runs to come again.
 *
 * WAYGATE_MONKEY_SEEDS ("7" or "100-150") and WAYGATE_MONKEY_STEPS choose other and longer runs. */
#include "app/input.h"
#include "app/witness.h"
#include "support/cli-runner.h"

#include <glib/gstdio.h>

#define USUAL_SEEDS "1-4"
#define USUAL_STEPS "120"
#define MOST_TURNS_TO_CLOSE 12

static GRand *dice;
static guint n_chosen_files;

static int roll(guint n)
{
    return g_rand_int_range(dice, 0, (gint32)n);
}

#define ONE_OF(...) \
    ((const char *[]){__VA_ARGS__})[roll(G_N_ELEMENTS(((const char *[]){__VA_ARGS__})))]

/* With no pause between them. */
static void hit(const char *keys)
{
    g_test_message("keys: %s", keys);
    if (strstr(keys, "ctrl+z") != NULL || strstr(keys, "ctrl+y") != NULL)
        witness_note_undo();
    xdotool("key --delay 0 %s", keys);
}

static WgVector middle_of(GtkWidget *widget)
{
    return (WgVector){gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0};
}

/* Neither disabled, covered nor scrolled away. */
static gboolean is_in_reach(GtkWidget *widget)
{
    GtkWidget *window = GTK_WIDGET(newest_window());
    WgVector point = middle_of(widget);
    if (GTK_WIDGET(gtk_widget_get_native(widget)) != window)
        return FALSE;
    gtk_widget_translate_coordinates(widget, window, point.x, point.y, &point.x, &point.y);
    GtkWidget *top = gtk_widget_pick(window, point.x, point.y, GTK_PICK_DEFAULT);
    return top != NULL && (top == widget || gtk_widget_is_ancestor(top, widget));
}

/* Any widget in reach that `fits`, or NULL. */
static GtkWidget *find_any(gboolean (*fits)(GtkWidget *widget, const char *name), const char *name)
{
    g_autoptr(GPtrArray) widgets = list_widgets();
    g_autoptr(GPtrArray) fitting = g_ptr_array_new();
    guint number = g_rand_int(dice);
    for (guint i = 0; i < widgets->len; i++)
        if (fits(widgets->pdata[i], name) && is_in_reach(widgets->pdata[i]))
            g_ptr_array_add(fitting, widgets->pdata[i]);
    return fitting->len > 0 ? fitting->pdata[number % fitting->len] : NULL;
}

static gboolean has_type(GtkWidget *widget, const char *name)
{
    return g_str_equal(G_OBJECT_TYPE_NAME(widget), name);
}

/* `labels` has a | round each, or is NULL for any. */
static gboolean is_button(GtkWidget *widget, const char *labels)
{
    g_autofree char *label = dup_button_label(widget);
    g_autofree char *listed = g_strconcat("|", label, "|", NULL);
    return label != NULL && (labels == NULL || strstr(labels, listed) != NULL);
}

static gboolean poke(GtkWidget *widget, Click click)
{
    if (widget == NULL)
        return FALSE;
    graphene_rect_t box;
    g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(newest_window()), &box));
    g_test_message("click: the %s at %.0f, %.0f", G_OBJECT_TYPE_NAME(widget), box.origin.x,
                   box.origin.y);
    click_at(widget, middle_of(widget), click);
    return TRUE;
}

/* It is often left unconfirmed. */
static void type_something(void)
{
    g_autofree char *keys = g_strconcat(
        ONE_OF("x", "7", "2 0 0 2", "3 comma 4", "M i l l", "minus 1", "BackSpace"),
        ONE_OF("", "", " Return", " Return", " Tab", " Escape", " ctrl+s", " ctrl+z"), NULL);
    hit(keys);
}

static void edit_on_canvas(void)
{
    g_autofree char *keys =
        g_strconcat(ONE_OF("ctrl+f ctrl+a M i l l Return", "ctrl+f ctrl+a H a r b Return",
                           "alt+0 alt+Right", "alt+0 alt+Left", "alt+0 alt+Down", "alt+0"),
                    ONE_OF(" d", " d", " Delete", " ctrl+d", " Right", " s", " g", " F2 x", " n y",
                           " Return", " Escape", " ctrl+l", " ctrl+c ctrl+v", " ctrl+m", " ctrl+m"),
                    NULL);
    hit(keys);
}

static void edit_cell(void)
{
    hit(ONE_OF("alt+4", "alt+5"));
    if (roll(2) == 0)
        poke(find_any(has_type, "GtkColumnViewCell"), roll(2) == 0 ? CLICK : DOUBLE_CLICK);
    else
        hit(ONE_OF("Right", "Down Right Right", "Down Down Right", "Page_Down Right", "Right F2"));
    type_something();
}

static void edit_field(void)
{
    if (poke(find_any(has_type, "GtkText"), CLICK))
        type_something();
}

static void sort(void)
{
    poke(find_any(has_type, "GtkColumnViewTitle"), CLICK);
}

static void scroll(void)
{
    if (!poke(find_any(has_type, "GtkColumnViewCell"), CLICK))
        return;
    hit("x");
    g_test_message("scroll");
    xdotool("click --repeat 12 --delay 0 %d", 4 + roll(2));
}

static void undo(void)
{
    hit(ONE_OF("ctrl+z", "ctrl+z ctrl+z ctrl+z", "ctrl+y", "ctrl+z ctrl+y"));
}

static void show_page(void)
{
    hit(ONE_OF("alt+1", "alt+2", "alt+3", "alt+6", "F9", "Escape"));
}

static void write_files(void)
{
    hit(ONE_OF("ctrl+s", "ctrl+s", "ctrl+e", "ctrl+e", "ctrl+s ctrl+s", "ctrl+e ctrl+s",
               "ctrl+s ctrl+e", "ctrl+e ctrl+e", "ctrl+s ctrl+z"));
}

static void write_new_file(void)
{
    hit(ONE_OF("ctrl+shift+e", "ctrl+e ctrl+shift+e", "ctrl+shift+c", "ctrl+s ctrl+shift+s"));
}

static void ask_to_close(void)
{
    hit(ONE_OF("ctrl+w", "ctrl+s ctrl+w", "ctrl+e ctrl+w", "ctrl+w ctrl+w"));
}

static void answer_banner(void)
{
    poke(find_any(is_button, "|Reload|Keep Mine|Review and Update…|Later|Dismiss|"), CLICK);
}

/* After one of the first twenty times that `mark` occurs. */
static void insert_after(GString *text, const char *mark, GRand *rand)
{
    gssize place = -1;
    const char *found = strstr(text->str, mark);
    for (int n = g_rand_int_range(rand, 1, 21); n > 0 && found != NULL; n--) {
        place = found - text->str + (gssize)strlen(mark);
        found = strstr(found + 1, mark);
    }
    if (place >= 0)
        g_string_insert_c(text, place, 'Z');
}

static void change_a_name(GString *text, GRand *rand)
{
    insert_after(text, "\"name\": \"", rand);
}

/* A portal's name follows its kind. */
static void change_a_portal(GString *text, GRand *rand)
{
    insert_after(text, ",border,", rand);
}

static void change_a_cell(GString *text, GRand *rand)
{
    char *cell = &text->str[text->len - (gsize)g_rand_int_range(rand, 2, 40)];
    *cell = *cell == '.' ? '@' : '.';
}

static void change_from_outside(void)
{
    static const struct {
        const char *name;
        void (*change)(GString *text, GRand *rand);
    } changes[] = {{PROJECT, change_a_name}, {SOURCE, change_a_portal}, {GRID, change_a_cell}};
    int i = roll(G_N_ELEMENTS(changes));
    g_test_message("another program changes %s", changes[i].name);
    witness_change_file(changes[i].name, changes[i].change, dice);
}

static void check(void)
{
    g_test_message("pause");
    witness_check();
}

static void do_anything(void)
{
    static const struct {
        void (*act)(void);
        int weight;
    } acts[] = {{edit_on_canvas, 6}, {edit_cell, 6},     {edit_field, 3},
                {sort, 3},           {scroll, 1},        {undo, 3},
                {show_page, 1},      {write_files, 7},   {write_new_file, 2},
                {ask_to_close, 1},   {answer_banner, 4}, {change_from_outside, 5},
                {check, 2}};
    int total = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(acts); i++)
        total += acts[i].weight;
    gsize chosen = 0;
    for (int left = roll(total); left >= acts[chosen].weight; chosen++)
        left -= acts[chosen].weight;
    acts[chosen].act();
}

/* A click that was meant for the dialog before it can select a folder, which Save would open. */
static void focus_file_name(void)
{
    g_autoptr(GPtrArray) widgets = list_widgets();
    for (guint i = 0; i < widgets->len; i++)
        if (has_type(widgets->pdata[i], "GtkFileChooserEntry"))
            g_assert_true(gtk_widget_grab_focus(widgets->pdata[i]));
}

/* Each file gets a new name, with the suffix that the editor proposes. */
static void answer_chooser(GtkFileChooser *chooser, gboolean accepts)
{
    g_autofree char *proposal = gtk_file_chooser_get_current_name(chooser);
    const char *suffix = strrchr(proposal, '.');
    g_autofree char *name = g_strdup_printf("new-%u%s", ++n_chosen_files, suffix ? suffix : "");
    g_test_message("chooser: %s", accepts ? name : "cancelled");
    focus_file_name();
    gtk_file_chooser_set_current_name(chooser, scratch_path(name));
    gtk_dialog_response(GTK_DIALOG(chooser), accepts ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CANCEL);
    wait_until(newest_window() != (GtkWindow *)chooser);
    settle();
}

/* Presses one of `labels` if there is one, and otherwise Escape. */
static void answer_dialog(const char *labels)
{
    GtkWindow *dialog = newest_window();
    g_test_message("dialog: %s", ADW_IS_MESSAGE_DIALOG(dialog)
                                     ? adw_message_dialog_get_heading(ADW_MESSAGE_DIALOG(dialog))
                                     : gtk_window_get_title(dialog));
    if (GTK_IS_FILE_CHOOSER(dialog))
        answer_chooser(GTK_FILE_CHOOSER(dialog), labels != NULL || roll(5) > 0);
    else if (!poke(find_any(is_button, labels), CLICK))
        hit("Escape");
}

static void take_step(void)
{
    await_focus();
    if (count_windows() == 0)
        return;
    if (WG_IS_WINDOW(newest_window()))
        do_anything();
    else if (roll(6) == 0)
        change_from_outside();
    else
        answer_dialog(NULL);
}

static gboolean has_dialog_when_settled(void)
{
    set_hasty(FALSE);
    settle();
    await_focus();
    return count_windows() > 0 && !WG_IS_WINDOW(newest_window());
}

/* The table is taken away first, to see whether closing waits for it to be written. */
static void export_and_close(void)
{
    hit("Escape Escape");
    if (has_dialog_when_settled() || count_windows() == 0)
        return;
    g_remove(scratch_path(TABLE));
    witness_expect_file(scratch_path(TABLE));
    hit("ctrl+e ctrl+w");
}

/* As a user would who wants to keep the work. */
static void close_window(void)
{
    for (int turn = 0; count_windows() > 0; turn++) {
        if (turn == MOST_TURNS_TO_CLOSE)
            g_error("The window does not close. The screen says:%s", read_screen());
        if (has_dialog_when_settled())
            answer_dialog("|Save|Overwrite|Write|Export Anyway|");
        else if (count_windows() > 0)
            hit(turn == 0 ? "ctrl+w" : "Escape ctrl+w");
    }
    set_hasty(FALSE);
    settle();
}

/* Arrows and Tab would lead into its menus, and so to other windows and to files outside. */
static void keep_focus_out_of_header(void)
{
    g_autoptr(GPtrArray) widgets = list_widgets();
    for (guint i = 0; i < widgets->len; i++)
        if (ADW_IS_HEADER_BAR(widgets->pdata[i]))
            gtk_widget_set_can_focus(widgets->pdata[i], FALSE);
}

/* One window's life. Returns how many steps it took. */
static guint play(guint most_steps)
{
    guint n_steps = 0;
    g_test_message("open");
    open_file(scratch_path(PROJECT));
    keep_focus_out_of_header();
    witness_begin((gulong)roll(300) * G_TIME_SPAN_MILLISECOND);
    set_hasty(TRUE);
    for (; n_steps < most_steps && count_windows() > 0; n_steps++)
        take_step();
    if (count_windows() > 0)
        (roll(2) == 0 ? export_and_close : ask_to_close)();
    close_window();
    witness_end();
    return n_steps;
}

/* The sample as a project that has a spreadsheet for its source. */
static void give_project_a_source(void)
{
    run_cli(0, "convert " PROJECT " " SOURCE);
    g_assert_no_errno(g_remove(scratch_path(PROJECT)));
    run_cli(0, "convert " SOURCE " " PROJECT);
    g_autofree char *text = read_text(scratch_path(PROJECT));
    g_autoptr(GString) project = g_string_new(text);
    g_assert_cmpuint(
        g_string_replace(project, "\"Harbour\"}", "\"Harbour\", \"grid\": \"" GRID "\"}", 1), ==,
        1);
    scratch_write(PROJECT, project->str);
}

static guint parse_number(const char *text)
{
    g_autoptr(GError) error = NULL;
    guint64 number = 0;
    g_ascii_string_to_unsigned(text, 10, 0, G_MAXINT, &number, &error);
    g_assert_no_error(error);
    return (guint)number;
}

static const char *read_setting(const char *variable, const char *usual)
{
    return g_getenv(variable) != NULL ? g_getenv(variable) : usual;
}

static void test_seed(void)
{
    guint seed = parse_number(strrchr(g_test_get_path(), '-') + 1);
    guint n_left = parse_number(read_setting("WAYGATE_MONKEY_STEPS", USUAL_STEPS));
    g_test_message("To run it again: WAYGATE_MONKEY_SEEDS=%u", seed);
    dice = g_rand_new_with_seed(seed);
    scratch_copy_sample();
    if (seed % 2 == 0)
        give_project_a_source();
    run_cli(0, "export " PROJECT " " TABLE " --model walk --remember");
    while (n_left > 0) {
        guint most_steps = 10 + (guint)roll(40);
        n_left -= play(MIN(n_left, most_steps));
    }
    g_rand_free(dice);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    g_auto(GStrv) ends = g_strsplit(read_setting("WAYGATE_MONKEY_SEEDS", USUAL_SEEDS), "-", 2);
    guint last = parse_number(ends[0] != NULL && ends[1] != NULL ? ends[1] : ends[0]);
    for (guint seed = parse_number(ends[0]); seed <= last; seed++) {
        g_autofree char *path = g_strdup_printf("/monkey/seed-%u", seed);
        driver_add(path, test_seed);
    }
    return driver_run();
}
