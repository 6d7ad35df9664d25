/* Reads TeX as plain text. It undoes tex_write_text(). */
#pragma once

#include "base/scan.h"

/* What TEX shows, without its markup: $-\frac{1}{2}$ is -1/2. An unknown command is kept. */
char *tex_to_text (Span tex);

/* Skips white space and % comments. */
void tex_skip_blank (Span *rest);

/* Takes all before the first of the STOPS that is not escaped, in braces or in a comment. */
Span tex_take_until (Span *rest, const char *stops);
