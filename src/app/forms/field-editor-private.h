#pragma once

#include "app/forms/field-editor.h"

typedef struct {
    gboolean (*suits)(const WgRecordType *type, const WgField *field);
    GtkWidget *(*build)(WgFieldEditor *self);
    void (*show)(WgFieldEditor *self, const char *text); /* NULL for several values */
    gboolean (*read)(WgFieldEditor *self, gpointer record, GError **error);
    const char *signal; /* of the control, when it is touched */
} WgControlKind;

struct _WgFieldEditor {
    AdwBin parent_instance;
    WgDocument *document;
    const WgField *field;
    const WgControlKind *kind;
    gboolean is_in_form;
    WgRecord *record;
    const char *hint;
    gboolean is_showing;
    gboolean is_typing;
    gpointer control;
    GtkWidget *problem;
};

/* Chooses the kind of control that suits the field, and builds it. */
void wg_field_editor_build(WgFieldEditor *self, const WgRecordType *type);
