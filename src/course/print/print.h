/* What composes a sheet or a key as a booklet, and what gives that a form. */
#pragma once

#include "course/assignment/paper.h"
#include "course/print/booklet.h"
#include "course/roster/roster.h"

/* sheet.c: a student's paper as a sheet to answer, and as its key. PAPER must outlive the booklet.
 */
Booklet *sheet_compose (const Paper *paper, Typesetter *typesetter, GError **error);
Booklet *key_compose (const Paper *paper, Typesetter *typesetter, GError **error);

/* answer-page.c: a student's sheet as one HTML file, which works offline and saves an answer file.
 * It is made from the sheet alone, and so knows no answer. */

/* The STUDENT has no id on a page for everyone, which asks for it. The file that is saved has the
 * sheet's CODE. */
void answer_page_write (const Booklet *sheet, const Student *student, const char *code, FILE *out);

/* block-scene.c: draws the blocks of a booklet that are not pictures. */

/* The scene is as wide as the page's body. HEIGHT is for a block of room alone. */
Scene *block_scene (const Booklet *booklet, const Block *block, double height);

/* The line at the foot of a page. */
Scene *footer_scene (const Booklet *booklet, guint page, guint pages);

/* key-table.c: all the answers of a class as one CSV file, which grade can read. */

/* It has a row for each of the PAPERS, and a column for each blank. */
gboolean key_table_write (const GPtrArray *papers, const char *path, Host *host, GError **error);

/* latex.c: booklets as one LaTeX document of the class exam, for an instructor to edit. */

/* Each booklet starts a page. The instructor's PREAMBLE may be NULL. */
gboolean latex_write (const GPtrArray *booklets, const char *preamble, const char *path, Host *host,
                      GError **error);
