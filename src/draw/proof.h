/* Keeps the words on a page legible, whoever paints them. The page is painted twice: first the pen
 * only notes its words, and then it leaves out those that are too small, that the frame would cut,
 * or that lie under later ones. */
#pragma once

#include "graphviz/box.h"

/* In a page's pixels; a little over 7 points on paper. */
#define WG_LEAST_TEXT_SIZE 8.78

typedef struct WgProof WgProof;

WgProof *wg_proof_new(void);
void wg_proof_free(WgProof *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgProof, wg_proof_free)

/* For each text in turn: where it would be, with letters of what size. FALSE while noting. */
gboolean wg_proof_admits(WgProof *self, WgBox box, double size);

/* Ends the noting. The same texts must then be offered again, in the same order. */
void wg_proof_judge(WgProof *self, WgBox frame);
