/* Chooses the reader for what follows the headers of a file. */
#pragma once

#include "formats/read/draft.h"
#include "formats/read/reader.h"

/* READER is that of another program's format, or NULL for a .tree file. */
gboolean body_read (Draft *draft, const TreeReader *reader, GError **error);

/* Call this when a SOURCE that no reader has claimed could not be read as a .tree file either. If
 * it is nothing like one, ERROR is replaced by a message that says so. */
void body_explain_if_foreign (const Source *source, GError **error);

/* outline.c: the outline spelling: a line "[EDGE ->] [NAME] [max|min|chance] [= VALUE]" for each
 * node, with its children indented below it. */
gboolean outline_read (Draft *draft, Span body, GError **error);

/* graph/lines.c: a graph with a line for each node, edge or value: "A: [B, C]", "A -> B", "A B" and
 * "D = 3". */

/* It is FALSE for a header, an outline and a literal. */
gboolean lines_recognise (Span text);
gboolean lines_read (Draft *draft, Span text, GError **error);

/* tex/qtree.c: LaTeX's qtree and tikz-qtree: \Tree [.A [.B 3 12 ] 5 ]. The forest reader hands
 * these over. */
gboolean qtree_recognise (Span text);
gboolean qtree_read (Draft *draft, Span text, GError **error);

/* literal/document.c: a text that is a literal, or several: finds what in it is the tree, and in
 * which form. */

/* Whether TEXT can only be meant as a literal, after what a program puts before one. */
gboolean document_recognise (Span text);
gboolean document_read (Draft *draft, Span text, GError **error);
