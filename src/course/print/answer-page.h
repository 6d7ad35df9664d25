/* A student's sheet as one HTML file, which works offline and saves an answer file. It is made from
 * the sheet alone, and so knows no answer. */
#pragma once

#include "course/print/booklet.h"

/* ID is NULL on a page for everyone, which asks for it. STEM names the file that is saved. */
void answer_page_write (const Booklet *sheet, const char *id, const char *stem, FILE *out);
