/* A student's sheet as one HTML file, which works offline and saves an answer file. It is made from
 * the sheet alone, and so knows no answer. */
#pragma once

#include "course/print/booklet.h"
#include "course/roster/roster.h"

/* The STUDENT has no id on a page for everyone, which asks for it. The file that is saved has the
 * sheet's CODE. */
void answer_page_write (const Booklet *sheet, const Student *student, const char *code, FILE *out);
