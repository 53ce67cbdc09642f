/* How the text of a source reads in an encoding. */
#pragma once

#include "base/progress.h"
#include "formats/core/options.h"

/* Those that the editor offers. Ends with NULL. */
extern const char *const wg_offered_encodings[];

typedef struct {
    char *path;
    WgReadOptions options;

    /* The outcome: some of the lines and names that depend on the encoding, or why there are none.
     */
    char *text;
    gboolean is_decoded;
} WgTextSample;

WgTextSample *wg_text_sample_new(const char *path, const WgReadOptions *options);
void wg_text_sample_free(gpointer data);

/* Blocks, and never fails; it fits a WgJobKind. */
gboolean wg_text_sample_run(gpointer data, WgProgress *progress, GError **error);
