#include "support/fake-layout.h"

#include "base/program.h"
#include "graphviz/protocol.h"
#include "support/scratch.h"

#include <glib/gstdio.h>

void use_fake_layout(const char *script)
{
    g_autofree char *text = g_strdup_printf("#!/bin/sh\n%s\n", script);
    g_assert_no_errno(g_chmod(scratch_write("fake/" WG_LAYOUT_PROGRAM, text), 0700));
    wg_program_init(scratch_path("fake/waygate"));
}

void use_real_layout(void)
{
    wg_program_init(built_path("waygate-cli"));
}
