/* The base of the session's objects: a "changed" signal, and properties from a table. Most are
 * derived from the object's state, so that none has to be kept in step by hand. */
#pragma once

#include <glib-object.h>

typedef struct {
    const char *name;
    GType type; /* boolean, uint, double, string, or a type of object */

    /* One of these. The functions take the object; `dup` gives a new string, and `get` lends. */
    GCallback get;
    GCallback dup;
    gsize offset; /* of a member, which can be set unless it is an object */
} WgProperty;

#define WG_TYPE_OBSERVABLE (wg_observable_get_type())
G_DECLARE_DERIVABLE_TYPE(WgObservable, wg_observable, WG, OBSERVABLE, GObject)

struct _WgObservableClass {
    GObjectClass parent_class;
    const WgProperty *properties;
    GParamSpec **specs;
    guint n_properties;
};

/* For class_init. Setting a property to another value counts as wg_observable_changed(). */
void wg_observable_class_install(gpointer klass, const WgProperty *properties, guint n_properties);

/* Notifies of each property whose value differs from the last time. */
void wg_observable_update(gpointer self);

/* The same, and then emits "changed". */
void wg_observable_changed(gpointer self);

/* Connects for as long as `object` lives, and calls `callback` with it first. */
void wg_observe(gpointer source, const char *signal, GCallback callback, gpointer object);
