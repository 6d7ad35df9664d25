/* Booklets as one LaTeX document, for an instructor to edit. */
#pragma once

#include "course/print/booklet.h"

/* Each booklet starts a page. PATH names the file in a warning to HOST. */
gboolean latex_write (const GPtrArray *booklets, const char *path, Host *host, GError **error);
