/* What a source gives with options that are being tried, worked out in a job. */
#pragma once

#include "base/progress.h"
#include "formats/core/format.h"

typedef struct {
    char *path;
    WgReadOptions options;

    GPtrArray *settings; /* of WgSetting; may be NULL */
    char *outcome;       /* for the user */
    gboolean has_world;
} WgTrialReading;

WgTrialReading *wg_trial_reading_new(const char *path, const WgReadOptions *options);
gboolean wg_trial_reading_run(gpointer data, WgProgress *progress, GError **error);
void wg_trial_reading_free(gpointer data);

/* How many maps and portals there are, and the first few doubts and warnings. */
char *wg_trial_describe(const WgReading *reading);
