#include "draw/proof.h"

typedef struct {
    WgBox box;
    gboolean is_kept;
} Text;

struct WgProof {
    GArray *texts;
    gboolean is_judged;
    guint next;
};

WgProof *wg_proof_new(void)
{
    WgProof *self = g_new0(WgProof, 1);
    self->texts = g_array_new(FALSE, FALSE, sizeof(Text));
    return self;
}

void wg_proof_free(WgProof *self)
{
    g_array_unref(self->texts);
    g_free(self);
}

gboolean wg_proof_admits(WgProof *self, WgBox box, double size)
{
    if (self->is_judged) {
        g_return_val_if_fail(self->next < self->texts->len, FALSE);
        return g_array_index(self->texts, Text, self->next++).is_kept;
    }
    Text text = {box, size >= WG_LEAST_TEXT_SIZE};
    g_array_append_val(self->texts, text);
    return FALSE;
}

void wg_proof_judge(WgProof *self, WgBox frame)
{
    g_autoptr(WgRoom) room = wg_room_new(0, 2 * WG_LEAST_TEXT_SIZE);
    for (guint i = self->texts->len; i-- > 0;) {
        Text *text = &g_array_index(self->texts, Text, i);
        text->is_kept =
            text->is_kept && wg_box_holds(frame, text->box) && wg_room_is_free(room, text->box);
        if (text->is_kept)
            wg_room_take(room, text->box);
    }
    self->is_judged = TRUE;
}
