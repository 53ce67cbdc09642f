/* What a kind of output must say about itself. Each is defined in a file of its own. */
#pragma once

#include "project/output.h"

struct WgOutputKind {
    const char *saved;   /* the world's list of its settings */
    const char *refusal; /* untranslated: why it cannot go to a file that the world is read from */

    /* All are written or none, errors in the world stop them, and their folders must exist. */
    gboolean goes_together;

    /* Completes a draft of the world before the first is made. NULL if they go together. */
    void (*complete_world)(WgWorld *draft, WgWalker *walker, GCancellable *cancellable,
                           GPtrArray *warnings);

    /* Settles the output's path and context, and refuses what it can without slow work. */
    gboolean (*prepare)(const WgOutputs *outputs, WgOutput *output, GError **error);
    GBytes *(*make)(WgOutput *output, GError **error);

    /* Says in its error which output failed, for a kind whose outputs do not go together. */
    void (*locate_error)(const WgOutputs *outputs, WgOutput *output);
};
