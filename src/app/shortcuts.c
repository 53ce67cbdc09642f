#include "app/shortcuts.h"

#include "app/dialog.h"

#include <string.h>

typedef struct {
    const char *title;  /* alone, it begins a group */
    const char *keys;   /* accelerators, with spaces between */
    const char *action; /* NULL for a key that a widget handles itself */
    WgScope scopes;
} Shortcut;

#define WINDOW WG_SCOPE_WINDOW
#define LISTS (WG_SCOPE_SELECTION | WG_SCOPE_TABLE)
#define PICTURES (WG_SCOPE_SELECTION | WG_SCOPE_INSIDE)

static const Shortcut SHORTCUTS[] = {
    {N_("Files")},
    {N_("New world"), "<Control>n", "win.new", WINDOW},
    {N_("Open"), "<Control>o", "win.open", WINDOW},
    {N_("Save the project"), "<Control>s", "editor.save", WINDOW},
    {N_("Save as"), "<Control><Shift>s", "editor.save-as", WINDOW},
    {N_("Write to the source file, and repeat exports"), "<Control>e", "editor.write-source",
     WINDOW},
    {N_("Export a picture"), "<Control><Shift>e", "editor.save-picture", WINDOW},
    {N_("Copy a picture of the view"), "<Control><Shift>c", "editor.copy-picture", WINDOW},
    {N_("Close the window"), "<Control>w", "window.close", WINDOW},
    {N_("Quit"), "<Control>q", "app.quit", WINDOW},
    {N_("Keyboard shortcuts"), "<Control>question F1", "win.shortcuts", WINDOW},

    {N_("Editing")},
    {N_("Undo"), "<Control>z", "editor.undo", WINDOW},
    {N_("Redo"), "<Control><Shift>z <Control>y", "editor.redo", WINDOW},
    {N_("Add a map"), "n", "editor.add-map", WG_SCOPE_SELECTION},
    {N_("Add a portal from the selected map"), "p", "editor.add-portal", WG_SCOPE_SELECTION},
    {N_("Add a sticky note"), "t", "editor.add-sticky", WG_SCOPE_SELECTION},
    {N_("Edit the selected sticky note"), "e", "editor.edit-sticky", WG_SCOPE_CANVAS},
    {N_("Rename"), "F2", "editor.rename", PICTURES},
    {N_("Delete"), "Delete", "editor.delete", LISTS | WG_SCOPE_INSIDE},
    {N_("Disable or enable"), "d", "editor.toggle-enabled", PICTURES},
    {N_("Duplicate"), "<Control>d", "editor.duplicate", WINDOW},
    {N_("Copy"), "<Control>c", "editor.copy", WINDOW},
    {N_("Paste"), "<Control>v", "editor.paste", WINDOW},

    {N_("Selecting")},
    {N_("Find a map"), "<Control>f", "editor.find", WINDOW},
    {N_("Select all maps"), "<Control>a", "editor.select-all", WINDOW},
    {N_("Select nothing"), "Escape", "editor.select-none", WG_SCOPE_SELECTION},
    {N_("Select the next map that way"), "<Alt>Left <Alt>Right"},
    {N_("Move the selection; farther with Shift"), "Left Right"},
    {N_("Open the selection's menu"), "<Shift>F10"},
    {N_("Go to the canvas"), "<Alt>0", "editor.focus-canvas", WINDOW},

    {N_("Route")},
    {N_("Type the two ends"), "<Control>r", "editor.focus-route", WINDOW},
    {N_("Start at the selected map"), "s", "editor.route-from", WG_SCOPE_SELECTION},
    {N_("End at the selected map"), "g", "editor.route-to", WG_SCOPE_SELECTION},
    {N_("Zoom to the route"), "<Control>1", "editor.zoom-route", WINDOW},

    {N_("View")},
    {N_("Switch between graph and atlas"), "<Control>m", "editor.other-style", WINDOW},
    {N_("Draw doors in the atlas"), "w", "editor.draw-doors", WG_SCOPE_CANVAS},
    {N_("Zoom in"), "<Control>plus <Control>equal", "editor.zoom-in", WINDOW},
    {N_("Zoom out"), "<Control>minus", "editor.zoom-out", WINDOW},
    {N_("Fit everything"), "<Control>0", "editor.zoom-fit", WINDOW},
    {N_("Pan; or drag with Space or the middle button"), "<Control>Left <Control>Right"},
    {N_("Arrange"), "<Control>l", "editor.arrange::auto", WINDOW},
    {N_("Show the list of maps"), "F9", "editor.sidebar", WINDOW},
    {N_("Main menu"), "F10"},

    {N_("Inside a map")},
    {N_("Look inside the selected map"), "Return", "editor.look-inside", WG_SCOPE_CANVAS},
    {N_("Back to the world"), "Escape", "editor.show-world", WG_SCOPE_INSIDE},
    {N_("Next map on the route"), "Page_Down", "editor.follow-route(1)", WG_SCOPE_INSIDE},
    {N_("Previous map on the route"), "Page_Up", "editor.follow-route(-1)", WG_SCOPE_INSIDE},
    {N_("Move the selected door by a cell"), "Left Right"},
    {N_("Resize the selected door"), "<Shift>Left <Shift>Right"},
    {N_("Follow the selected portal"), "Return"},

    {N_("Drawer")},
    {N_("Problems"), "<Alt>1", "editor.drawer::problems", WINDOW},
    {N_("Changes"), "<Alt>2", "editor.drawer::changes", WINDOW},
    {N_("Rules"), "<Alt>3", "editor.drawer::rules", WINDOW},
    {N_("Portals"), "<Alt>4", "editor.drawer::portals", WINDOW},
    {N_("Maps"), "<Alt>5", "editor.drawer::maps", WINDOW},
    {N_("Distances"), "<Alt>6", "editor.drawer::distances", WINDOW},
    {N_("Questions"), "<Alt>7", "editor.drawer::questions", WINDOW},
    {N_("Edit the cell; or just type"), "Return F2"},
    {N_("List the values of one of your own fields"), "<Alt>Down"},
    {N_("Empty the cells; in the first column, delete the rows"), "Delete"},
    {N_("Copy rows"), "<Control>c", "editor.copy-rows", WG_SCOPE_TABLE},
    {N_("Paste rows, or one value into the selected rows"), "<Control>v", "editor.paste-rows",
     WG_SCOPE_TABLE},
};

static gboolean activate_cb(GtkWidget *widget, GVariant *arguments, gpointer detailed_name)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    /* Keys typed into a popover's form or a table's cell are not meant for what lies behind. */
    if (!GTK_IS_WINDOW(widget) && focus != NULL &&
        (GTK_IS_TEXT(focus) || gtk_widget_get_native(focus) != gtk_widget_get_native(widget)))
        return FALSE;
    /* GTK's texts sometimes pass Ctrl+A on, and what was then typed would go to every map. */
    if (GTK_IS_TEXT(focus) && g_str_equal(detailed_name, "editor.select-all"))
        return TRUE;
    g_action_parse_detailed_name(detailed_name, &name, &target, NULL);
    return gtk_widget_activate_action_variant(widget, name, target);
}

void wg_shortcuts_attach(GtkWidget *widget, WgScope scopes)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    for (const Shortcut *shortcut = SHORTCUTS; shortcut < SHORTCUTS + G_N_ELEMENTS(SHORTCUTS);
         shortcut++) {
        if (!(shortcut->scopes & scopes))
            continue;
        g_auto(GStrv) keys = g_strsplit(shortcut->keys, " ", -1);
        for (guint i = 0; keys[i] != NULL; i++)
            gtk_shortcut_controller_add_shortcut(
                GTK_SHORTCUT_CONTROLLER(controller),
                gtk_shortcut_new(
                    gtk_shortcut_trigger_parse_string(keys[i]),
                    gtk_callback_action_new(activate_cb, (gpointer)shortcut->action, NULL)));
    }
    gtk_widget_add_controller(widget, controller);
}

/* The first accelerator of a detailed action, or NULL. */
static char *dup_keys(const char *action)
{
    for (gsize i = 0; i < G_N_ELEMENTS(SHORTCUTS); i++)
        if (g_strcmp0(SHORTCUTS[i].action, action) == 0)
            return g_strndup(SHORTCUTS[i].keys, strcspn(SHORTCUTS[i].keys, " "));
    return NULL;
}

static void label_with_shortcut(GMenu *menu, int index)
{
    g_autoptr(GMenuItem) item = g_menu_item_new_from_model(G_MENU_MODEL(menu), index);
    g_autoptr(GVariant) target = g_menu_item_get_attribute_value(item, "target", NULL);
    g_autofree char *name = NULL;
    if (!g_menu_item_get_attribute(item, "action", "s", &name))
        return;
    g_autofree char *action = g_action_print_detailed_name(name, target);
    g_autofree char *keys = dup_keys(action);
    if (keys == NULL)
        return;
    g_menu_item_set_attribute(item, "accel", "s", keys);
    g_menu_remove(menu, index);
    g_menu_insert_item(menu, index, item);
}

static void label_with_shortcuts(GMenuModel *menu)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(menu, i);
        for (GMenuModel *linked = NULL; g_menu_link_iter_get_next(links, NULL, &linked);) {
            label_with_shortcuts(linked);
            g_object_unref(linked);
        }
        label_with_shortcut(G_MENU(menu), i);
    }
}

GMenuModel *wg_menu_get(const char *id)
{
    static GtkBuilder *menus;
    if (menus == NULL) {
        menus = gtk_builder_new_from_resource(WG_RESOURCES "/menus.ui");
        g_autoptr(GSList) objects = gtk_builder_get_objects(menus);
        for (const GSList *link = objects; link != NULL; link = link->next)
            label_with_shortcuts(link->data);
    }
    return G_MENU_MODEL(gtk_builder_get_object(menus, id));
}

static void add_row(GtkBox *column, const Shortcut *shortcut)
{
    g_autoptr(GtkBuilder) row = gtk_builder_new_from_resource(WG_RESOURCES "/shortcut-row.ui");
    GtkWidget *title = GTK_WIDGET(gtk_builder_get_object(row, "title"));
    gtk_label_set_text(GTK_LABEL(title), _(shortcut->title));
    if (shortcut->keys != NULL)
        g_object_set(gtk_builder_get_object(row, "keys"), "accelerator", shortcut->keys, NULL);
    else
        gtk_widget_add_css_class(title, "heading");
    gtk_box_append(column, GTK_WIDGET(gtk_builder_get_object(row, "row")));
}

void wg_shortcuts_show(gpointer parent)
{
    g_type_ensure(WG_TYPE_DIALOG);
    g_autoptr(GtkBuilder) ui = gtk_builder_new_from_resource(WG_RESOURCES "/shortcuts-dialog.ui");
    const char *column = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(SHORTCUTS); i++) {
        if (SHORTCUTS[i].keys == NULL)
            column = 2 * i < G_N_ELEMENTS(SHORTCUTS) ? "left" : "right";
        add_row(GTK_BOX(gtk_builder_get_object(ui, column)), &SHORTCUTS[i]);
    }
    wg_dialog_run_async(gtk_builder_get_object(ui, "dialog"), parent, NULL, NULL);
}
