#include "app/panel.h"

typedef struct {
    WgSession *session;
    GPtrArray *followers;
} WgPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(WgPanel, wg_panel, GTK_TYPE_BOX)

WgSession *wg_panel_session(gpointer self)
{
    return ((WgPanelPrivate *)wg_panel_get_instance_private(self))->session;
}

WgDocument *wg_panel_document(gpointer self)
{
    return wg_session_get_document(wg_panel_session(self));
}

WgRouting *wg_panel_routing(gpointer self)
{
    return wg_session_get_routing(wg_panel_session(self));
}

WgViewpoint *wg_panel_viewpoint(gpointer self)
{
    return wg_session_get_viewpoint(wg_panel_session(self));
}

const WgWorld *wg_panel_world(gpointer self)
{
    return wg_document_get_world(wg_panel_document(self));
}

const WgSelection *wg_panel_selection(gpointer self)
{
    return wg_document_get_selection(wg_panel_document(self));
}

/* Returns the part that `*path` begins with, and leaves only its property's name there. */
static GObject *find_part(WgSession *session, const char **path)
{
    const char *dot = strchr(*path, '.');
    g_autofree char *name = g_strndup(*path, (gsize)(dot - *path));
    g_autoptr(GObject) part = NULL;
    g_object_get(session, name, &part, NULL);
    *path = dot + 1;
    return part;
}

static GVariant *variant_new(const GValue *value)
{
    if (G_VALUE_HOLDS_BOOLEAN(value))
        return g_variant_new_boolean(g_value_get_boolean(value));
    return G_VALUE_HOLDS_UINT(value) ? g_variant_new_uint32(g_value_get_uint(value))
                                     : g_variant_new_string(g_value_get_string(value));
}

static gboolean to_state(GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
    g_value_set_variant(to, variant_new(from));
    return TRUE;
}

static GAction *action_new(WgPanel *self, WgAction entry)
{
    const GVariantType *type = (const GVariantType *)entry.parameter_type;
    GObject *holder = entry.state != NULL ? find_part(wg_panel_session(self), &entry.state) : NULL;
    if (entry.activate == NULL)
        return G_ACTION(g_property_action_new(entry.name, holder, entry.state));

    GSimpleAction *action = NULL;
    if (holder == NULL) {
        action = g_simple_action_new(entry.name, type);
    } else {
        g_auto(GValue) state = G_VALUE_INIT;
        g_object_get_property(holder, entry.state, &state);
        action = g_simple_action_new_stateful(entry.name, type, variant_new(&state));
        g_object_bind_property_full(holder, entry.state, action, "state", G_BINDING_DEFAULT,
                                    to_state, NULL, NULL, NULL);
    }
    if (entry.enabled_by != NULL) {
        GObject *part = find_part(wg_panel_session(self), &entry.enabled_by);
        g_object_bind_property(part, entry.enabled_by, action, "enabled", G_BINDING_SYNC_CREATE);
    }
    wg_observe(action, "activate", G_CALLBACK(entry.activate), self);
    return G_ACTION(action);
}

void wg_panel_add_actions(gpointer self, const WgAction *actions)
{
    for (const WgAction *entry = actions; entry != NULL && entry->name != NULL; entry++) {
        g_autoptr(GAction) action = action_new(self, *entry);
        g_action_map_add_action(G_ACTION_MAP(wg_session_get_actions(wg_panel_session(self))),
                                action);
    }
}

typedef struct {
    WgPanel *panel;
    void (*update)(gpointer panel);
    gboolean is_due;
} Follower;

static void follow_cb(Follower *follower)
{
    follower->is_due = wg_session_awaits_frame(wg_panel_session(follower->panel));
    if (!follower->is_due)
        follower->update(follower->panel);
}

static void frame_drawn_cb(WgPanel *self)
{
    const WgPanelPrivate *priv = wg_panel_get_instance_private(self);
    for (guint i = 0; i < priv->followers->len; i++)
        if (((const Follower *)priv->followers->pdata[i])->is_due)
            follow_cb(priv->followers->pdata[i]);
}

void wg_panel_follow(gpointer self, gpointer source, const char *signal, GCallback update)
{
    const WgPanelPrivate *priv = wg_panel_get_instance_private(self);
    Follower *follower = g_new(Follower, 1);
    *follower = (Follower){.panel = self, .update = (void (*)(gpointer))update};
    g_ptr_array_add(priv->followers, follower);
    GClosure *closure = g_cclosure_new_swap(G_CALLBACK(follow_cb), follower, NULL);
    g_object_watch_closure(self, closure);
    g_signal_connect_closure(source, signal, closure, FALSE);
    follower->update(self);
}

typedef struct {
    WgPanel *panel;
    void (*paste)(WgPanel *panel, const char *text);
} Pasting;

static void text_read_cb(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autofree Pasting *pasting = data;
    g_autoptr(WgPanel) self = pasting->panel;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (gtk_widget_get_root(GTK_WIDGET(self)) == NULL)
        return;
    if (text != NULL)
        pasting->paste(self, text);
    else
        wg_document_tell(wg_panel_document(self), _("The clipboard holds no text"));
}

void wg_panel_read_clipboard(gpointer self, void (*paste)(WgPanel *panel, const char *text))
{
    Pasting *pasting = g_new(Pasting, 1);
    *pasting = (Pasting){.panel = g_object_ref(self), .paste = paste};
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(self), NULL, text_read_cb, pasting);
}

static void hand_on(GtkWidget *widget, WgSession *session)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (WG_IS_PANEL(child))
            g_object_set(child, "session", session, NULL);
        else
            hand_on(child, session);
    }
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    WgPanel *self = WG_PANEL(object);
    WgPanelPrivate *priv = wg_panel_get_instance_private(self);
    g_return_if_fail(priv->session == NULL);
    priv->session = g_value_dup_object(value);
    hand_on(GTK_WIDGET(self), priv->session);
    wg_observe(priv->session, "frame-drawn", G_CALLBACK(frame_drawn_cb), self);
    wg_panel_add_actions(self, WG_PANEL_GET_CLASS(self)->actions);
    WG_PANEL_GET_CLASS(self)->bind(self, priv->session);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_object(value, wg_panel_session(object));
}

static void finalize(GObject *object)
{
    WgPanelPrivate *priv = wg_panel_get_instance_private(WG_PANEL(object));
    g_ptr_array_unref(priv->followers);
    g_clear_object(&priv->session);
    G_OBJECT_CLASS(wg_panel_parent_class)->finalize(object);
}

static void wg_panel_class_init(WgPanelClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->set_property = set_property;
    object_class->get_property = get_property;
    object_class->finalize = finalize;
    g_object_class_install_property(
        object_class, 1,
        g_param_spec_object("session", NULL, NULL, WG_TYPE_SESSION,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void wg_panel_init(WgPanel *self)
{
    WgPanelPrivate *priv = wg_panel_get_instance_private(self);
    priv->followers = g_ptr_array_new_with_free_func(g_free);
}
