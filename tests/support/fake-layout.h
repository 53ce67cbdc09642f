/* A shell script in place of the layout program, until use_real_layout() is called. */
#pragma once

void use_fake_layout(const char *script);
void use_real_layout(void);
