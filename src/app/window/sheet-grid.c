#include "app/window/sheet-grid.h"

#include <string.h>

#define MOST_ROWS 14 /* in all grids together */
#define MOST_COLUMNS 60

typedef struct {
    char *key;
    GPtrArray *roles; /* their names in choices; NULL for the first, which is none */
    guint shown;
    GStrv choices;
    WgColumnsFunc callback;
    gpointer data;
} Chooser;

static void free_chooser(gpointer data, GClosure *closure)
{
    Chooser *self = data;
    g_free(self->key);
    g_ptr_array_unref(self->roles);
    g_strfreev(self->choices);
    g_free(self);
}

static gboolean chooses(const char *choice, const char *role)
{
    return role != NULL && g_str_has_prefix(choice, role) && choice[strlen(role)] == '=';
}

/* The role that the column had is chosen to have none, or it would be guessed again. */
static void role_selected_cb(GtkDropDown *drop_down, GParamSpec *property, Chooser *self)
{
    const char *old = self->roles->pdata[self->shown];
    const char *role = self->roles->pdata[gtk_drop_down_get_selected(drop_down)];
    GPtrArray *choices = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (guint i = 0; self->choices != NULL && self->choices[i] != NULL; i++)
        if (!chooses(self->choices[i], old) && !chooses(self->choices[i], role))
            g_ptr_array_add(choices, g_strdup(self->choices[i]));
    if (old != NULL)
        g_ptr_array_add(choices, g_strconcat(old, "=", NULL));
    if (role != NULL)
        g_ptr_array_add(choices, g_strconcat(role, "=", self->key, NULL));
    self->callback(self->data, (GStrv)g_ptr_array_free(choices, FALSE));
}

static GtkWidget *build_chooser(const WgColumns *columns, guint column, Chooser model)
{
    Chooser *self = g_memdup2(&model, sizeof model);
    g_autoptr(GPtrArray) labels = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    gboolean of_maps = columns->shape == WG_SHAPE_MAPS;
    self->key = g_strdup(columns->keys[column]);
    self->choices = g_strdupv(model.choices);
    self->roles = wg_strings_new();
    g_ptr_array_add(self->roles, NULL);
    g_ptr_array_add(labels, N_("Other data"));
    for (const WgRole *role = columns->type == &wg_map_type ? wg_map_roles : wg_portal_roles;
         role->name != NULL; role++) {
        if (of_maps && role->field == NULL)
            continue;
        self->shown = role == columns->roles[column] ? labels->len : self->shown;
        wg_warn(self->roles, "%s%s", of_maps ? "map_" : "", role->name);
        g_ptr_array_add(labels, (char *)role->label);
    }
    if (columns->type == &wg_portal_type) {
        wg_warn(self->roles, "jumpmap");
        g_ptr_array_add(labels, N_("Packed portals"));
    }
    g_autofree char *name = g_strdup_printf(_("What the column “%s” is"), self->key);
    GtkWidget *drop_down = wg_drop_down_new(name, (const char *const *)labels->pdata);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(drop_down), self->shown);
    g_signal_connect_data(drop_down, "notify::selected", G_CALLBACK(role_selected_cb), self,
                          free_chooser, 0);
    return wg_widget_style(drop_down, self->shown > 0 ? "chosen" : NULL);
}

/* They stand left of column 0, and are those that messages cite. */
static void number_rows(GtkGrid *grid, const WgColumns *columns, guint n_rows)
{
    for (guint row = columns->header >= 0 ? 0 : 1; row <= n_rows; row++) {
        guint index = row == 0 ? (guint)columns->header : columns->first_row + row - 1;
        GtkWidget *label =
            gtk_label_new(wg_integer_format(wg_sheet_row(columns->sheet, index)->number).text);
        gtk_label_set_xalign(GTK_LABEL(label), 1);
        gtk_grid_attach(grid, wg_widget_style(label, "dim-label caption"), -1, (int)row + 1, 1, 1);
    }
}

static GtkWidget *build_grid(const WgColumns *columns, guint most_rows, Chooser model)
{
    const WgSheet *sheet = columns->sheet;
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 6, NULL);
    guint n_rows = MIN(most_rows, sheet->rows->len - MIN(columns->first_row, sheet->rows->len));
    number_rows(grid, columns, n_rows);
    for (int column = 0; column < (int)MIN(columns->n_columns, MOST_COLUMNS); column++) {
        gtk_grid_attach(grid, build_chooser(columns, (guint)column, model), column, 0, 1, 1);
        for (guint row = 0; row <= n_rows; row++) {
            const char *text =
                row == 0 ? columns->keys[column]
                         : wg_row_cell(wg_sheet_row(sheet, columns->first_row + row - 1), column);
            GtkWidget *label = wg_label_new(text, row == 0                         ? "heading"
                                                  : columns->roles[column] == NULL ? "dim-label"
                                                                                   : NULL);
            gtk_label_set_max_width_chars(GTK_LABEL(label), 12);
            gtk_grid_attach(grid, label, column, (int)row + 1, 1, 1);
        }
    }
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy",
                                       GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "child",
                                       wg_widget_style(GTK_WIDGET(grid), "sheet-grid"), NULL);
    return wg_widget_style(scroller, "rows");
}

static GtkAdjustment *scrolling_of(GtkWidget *grid)
{
    return gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(grid));
}

static GtkGrid *cells_of(GtkWidget *grid)
{
    GtkWidget *viewport = gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(grid));
    return GTK_GRID(gtk_viewport_get_child(GTK_VIEWPORT(viewport)));
}

/* The column that was just chosen stays in view, and keeps the focus. */
static void keep_place(GtkWidget *old, GtkWidget *grid)
{
    GtkAdjustment *before = scrolling_of(old);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(old));
    while (focus != NULL && gtk_widget_get_parent(focus) != GTK_WIDGET(cells_of(old)))
        focus = gtk_widget_get_parent(focus);
    int column = 0;
    if (focus != NULL) {
        gtk_grid_query_child(cells_of(old), focus, &column, NULL, NULL, NULL);
        focus = gtk_grid_get_child_at(cells_of(grid), column, 0);
    }
    if (focus != NULL)
        gtk_widget_grab_focus(focus);
    gtk_adjustment_configure(scrolling_of(grid), gtk_adjustment_get_value(before), 0,
                             gtk_adjustment_get_upper(before), 0, 0,
                             gtk_adjustment_get_page_size(before));
}

void wg_sheet_grids_show(GtkWidget *grids, const WgBook *book, char *const *choices,
                         WgColumnsFunc callback, gpointer data)
{
    const WgColumns *shown[] = {book != NULL ? book->portals : NULL,
                                book != NULL && book->maps != book->portals ? book->maps : NULL};
    g_autoptr(GPtrArray) old = g_ptr_array_new();
    for (GtkWidget *child = gtk_widget_get_first_child(grids); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        g_ptr_array_add(old, child);
    for (guint i = 0; i < G_N_ELEMENTS(shown) && shown[i] != NULL; i++) {
        GtkWidget *grid =
            build_grid(shown[i], shown[1] != NULL ? MOST_ROWS / 2 - 2 : MOST_ROWS,
                       (Chooser){.choices = (GStrv)choices, .callback = callback, .data = data});
        gtk_box_append(GTK_BOX(grids),
                       wg_box_new(GTK_ORIENTATION_VERTICAL, 4,
                                  wg_label_new(i == 0 ? _("Portals") : _("Maps"), "heading"), grid,
                                  NULL));
        if (i < old->len)
            keep_place(gtk_widget_get_last_child(old->pdata[i]), grid);
    }
    for (guint i = 0; i < old->len; i++)
        gtk_box_remove(GTK_BOX(grids), old->pdata[i]);
}
