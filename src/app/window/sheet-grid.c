#include "app/window/sheet-grid.h"

#define MOST_COLUMNS 60

struct _WgSheetGrid {
    GtkBox parent_instance;
    GPtrArray *roles; /* their names, as the drop-downs list them; NULL for the first */
    GStrv keys;       /* of the columns */
    guint shown[MOST_COLUMNS];
    GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE(WgSheetGrid, wg_sheet_grid, GTK_TYPE_BOX)

/* Of the cell that holds `widget`, or -1. */
static int find_column(WgSheetGrid *self, GtkWidget *widget)
{
    int column = -1;
    while (widget != NULL && gtk_widget_get_parent(widget) != GTK_WIDGET(self->grid))
        widget = gtk_widget_get_parent(widget);
    if (widget != NULL)
        gtk_grid_query_child(self->grid, widget, &column, NULL, NULL, NULL);
    return column;
}

static void role_selected_cb(WgSheetGrid *self, GParamSpec *property, GtkDropDown *drop_down)
{
    int column = find_column(self, GTK_WIDGET(drop_down));
    guint old = self->shown[column];
    self->shown[column] = gtk_drop_down_get_selected(drop_down);
    g_signal_emit_by_name(self, "role-chosen", self->keys[column], self->roles->pdata[old],
                          self->roles->pdata[self->shown[column]]);
}

static GtkStringList *list_roles(WgSheetGrid *self, const WgColumns *columns)
{
    gboolean of_maps = columns->shape == WG_SHAPE_MAPS;
    GtkStringList *labels = gtk_string_list_new((const char *[]){_("Other data"), NULL});
    memset(self->shown, 0, sizeof self->shown);
    g_ptr_array_set_size(self->roles, 1);
    for (const WgRole *role = columns->type == &wg_map_type ? wg_map_roles : wg_portal_roles;
         role->name != NULL; role++) {
        if (of_maps && role->field == NULL)
            continue;
        for (guint i = 0; i < MIN(columns->n_columns, MOST_COLUMNS); i++)
            if (columns->roles[i] == role)
                self->shown[i] = self->roles->len;
        wg_warn(self->roles, "%s%s", of_maps ? "map_" : "", role->name);
        gtk_string_list_append(labels, _(role->label));
    }
    if (columns->type == &wg_portal_type) {
        wg_warn(self->roles, "jumpmap");
        gtk_string_list_append(labels, _("Packed portals"));
    }
    return labels;
}

static void add_chooser(WgSheetGrid *self, GtkStringList *labels, int column)
{
    g_autofree char *name = g_strdup_printf(_("What the column “%s” is"), self->keys[column]);
    GtkWidget *drop_down =
        g_object_new(GTK_TYPE_DROP_DOWN, "model", labels, "selected", self->shown[column], NULL);
    wg_drop_down_set_label(drop_down, name);
    wg_widget_set_class(drop_down, "chosen", self->shown[column] > 0);
    g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(role_selected_cb), self);
    gtk_grid_attach(self->grid, drop_down, column, 0, 1, 1);
}

static void add_cell(WgSheetGrid *self, int column, int row, const char *text, const char *style)
{
    GtkWidget *label = g_object_new(
        GTK_TYPE_LABEL, "label", text, "xalign", column < 0 ? 1.0 : 0.0, "ellipsize",
        column < 0 ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
        "max-width-chars", 12, "css-classes", (const char *[]){style, NULL}, NULL);
    gtk_grid_attach(self->grid, label, column, row, 1, 1);
}

/* It stands left of column 0, and is the one that messages cite. */
static void number_row(WgSheetGrid *self, int row, const WgSheet *sheet, guint index)
{
    add_cell(self, -1, row, wg_integer_format(wg_sheet_row(sheet, index)->number).text,
             "dim-label");
}

void wg_sheet_grid_show(WgSheetGrid *self, const WgColumns *columns, guint most_rows)
{
    int focused = find_column(self, gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self))));
    for (GtkWidget *cell = NULL;
         (cell = gtk_widget_get_first_child(GTK_WIDGET(self->grid))) != NULL;)
        gtk_grid_remove(self->grid, cell);
    gtk_widget_set_visible(GTK_WIDGET(self), columns != NULL);
    if (columns == NULL)
        return;

    const WgSheet *sheet = columns->sheet;
    int n_columns = (int)MIN(columns->n_columns, MOST_COLUMNS);
    g_autoptr(GtkStringList) labels = list_roles(self, columns);
    g_strfreev(self->keys);
    self->keys = g_new0(char *, n_columns + 1);
    for (int column = 0; column < n_columns; column++) {
        self->keys[column] = g_strdup(columns->keys[column]);
        add_chooser(self, labels, column);
        add_cell(self, column, 1, columns->keys[column], "heading");
    }
    if (columns->header >= 0)
        number_row(self, 1, sheet, (guint)columns->header);
    for (guint i = columns->first_row; i < MIN(sheet->rows->len, columns->first_row + most_rows);
         i++) {
        int row = (int)(i - columns->first_row) + 2;
        number_row(self, row, sheet, i);
        for (int column = 0; column < n_columns; column++)
            add_cell(self, column, row, wg_row_cell(wg_sheet_row(sheet, i), column),
                     columns->roles[column] == NULL ? "dim-label" : NULL);
    }
    /* The column that was just chosen keeps the focus. */
    if (focused >= 0 && focused < n_columns)
        gtk_widget_grab_focus(gtk_grid_get_child_at(self->grid, focused, 0));
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(WG_SHEET_GRID(object)->roles);
    g_strfreev(WG_SHEET_GRID(object)->keys);
    G_OBJECT_CLASS(wg_sheet_grid_parent_class)->finalize(object);
}

static void wg_sheet_grid_class_init(WgSheetGridClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("role-chosen", WG_TYPE_SHEET_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING);
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/sheet-grid.ui");
    gtk_widget_class_bind_template_child(widget_class, WgSheetGrid, grid);
}

static void wg_sheet_grid_init(WgSheetGrid *self)
{
    self->roles = wg_strings_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
