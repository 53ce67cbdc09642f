#include "session/observable.h"

typedef struct {
    GArray *notified; /* of GValue: each property as observers last heard of it */
} WgObservablePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(WgObservable, wg_observable, G_TYPE_OBJECT)

static guint changed_signal;

#define READ(CType, object, property)                                        \
    ((property)->get != NULL ? ((CType(*)(gpointer))(property)->get)(object) \
                             : G_STRUCT_MEMBER(CType, object, (property)->offset))

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    const WgProperty *property = &WG_OBSERVABLE_GET_CLASS(object)->properties[id - 1];
    if (property->dup != NULL)
        g_value_take_string(value, ((char *(*)(gpointer))property->dup)(object));
    else if (property->type == G_TYPE_STRING)
        g_value_set_string(value, READ(const char *, object, property));
    else if (property->type == G_TYPE_BOOLEAN)
        g_value_set_boolean(value, READ(gboolean, object, property));
    else if (property->type == G_TYPE_UINT)
        g_value_set_uint(value, READ(guint, object, property));
    else if (property->type == G_TYPE_DOUBLE)
        g_value_set_double(value, READ(double, object, property));
    else
        g_value_set_object(value, READ(gpointer, object, property));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    g_auto(GValue) present = G_VALUE_INIT;
    get_property(object, id, g_value_init(&present, spec->value_type), spec);
    if (g_param_values_cmp(spec, &present, value) == 0)
        return;
    gpointer member =
        G_STRUCT_MEMBER_P(object, WG_OBSERVABLE_GET_CLASS(object)->properties[id - 1].offset);
    if (spec->value_type == G_TYPE_STRING) {
        g_free(*(char **)member);
        *(char **)member = g_value_dup_string(value);
    } else if (spec->value_type == G_TYPE_BOOLEAN) {
        *(gboolean *)member = g_value_get_boolean(value);
    } else if (spec->value_type == G_TYPE_UINT) {
        *(guint *)member = g_value_get_uint(value);
    } else {
        *(double *)member = g_value_get_double(value);
    }
    wg_observable_changed(object);
}

static GParamSpec *spec_new(const WgProperty *property)
{
    const char *name = property->name;
    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY;
    if (g_type_is_a(property->type, G_TYPE_OBJECT))
        return g_param_spec_object(name, NULL, NULL, property->type, flags);
    if (property->offset != 0)
        flags |= G_PARAM_WRITABLE;
    if (property->type == G_TYPE_BOOLEAN)
        return g_param_spec_boolean(name, NULL, NULL, FALSE, flags);
    if (property->type == G_TYPE_UINT)
        return g_param_spec_uint(name, NULL, NULL, 0, G_MAXUINT, 0, flags);
    if (property->type == G_TYPE_DOUBLE)
        return g_param_spec_double(name, NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 0, flags);
    return g_param_spec_string(name, NULL, NULL, NULL, flags);
}

void wg_observable_class_install(gpointer klass, const WgProperty *properties, guint n_properties)
{
    WgObservableClass *self = klass;
    self->parent_class.get_property = get_property;
    self->parent_class.set_property = set_property;
    self->properties = g_memdup2(properties, n_properties * sizeof *properties);
    self->n_properties = n_properties;
    self->specs = g_new0(GParamSpec *, n_properties + 1);
    for (guint i = 0; i < n_properties; i++)
        self->specs[i + 1] = spec_new(&properties[i]);
    g_object_class_install_properties(klass, n_properties + 1, self->specs);
}

void wg_observable_update(gpointer self)
{
    WgObservablePrivate *priv = wg_observable_get_instance_private(self);
    WgObservableClass *klass = WG_OBSERVABLE_GET_CLASS(self);
    g_array_set_size(priv->notified, klass->n_properties);
    g_object_freeze_notify(self);
    for (guint i = 0; i < klass->n_properties; i++) {
        GParamSpec *spec = klass->specs[i + 1];
        GValue *last = &g_array_index(priv->notified, GValue, i);
        GValue value = G_VALUE_INIT;
        get_property(self, i + 1, g_value_init(&value, spec->value_type), spec);
        if (!G_IS_VALUE(last) || g_param_values_cmp(spec, last, &value) != 0)
            g_object_notify_by_pspec(self, spec);
        g_value_unset(last);
        *last = value;
    }
    g_object_thaw_notify(self);
}

void wg_observable_changed(gpointer self)
{
    wg_observable_update(self);
    g_signal_emit(self, changed_signal, 0);
}

void wg_observe(gpointer source, const char *signal, GCallback callback, gpointer object)
{
    g_signal_connect_object(source, signal, callback, object, G_CONNECT_SWAPPED);
}

static void finalize(GObject *object)
{
    WgObservablePrivate *priv = wg_observable_get_instance_private(WG_OBSERVABLE(object));
    g_array_unref(priv->notified);
    G_OBJECT_CLASS(wg_observable_parent_class)->finalize(object);
}

static void wg_observable_class_init(WgObservableClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = g_signal_new("changed", WG_TYPE_OBSERVABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void wg_observable_init(WgObservable *self)
{
    WgObservablePrivate *priv = wg_observable_get_instance_private(self);
    priv->notified = g_array_new(FALSE, TRUE, sizeof(GValue));
    g_array_set_clear_func(priv->notified, (GDestroyNotify)g_value_unset);
}
