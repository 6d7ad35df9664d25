/* Reads the text of an answer, which may stand in a Markdown fence. */
#pragma once

#include "mark/answer.h"

/* These add to ANSWER the lines of TEXT, or what would follow "PART:" on a line. */
gboolean answer_read (Answer *answer, Span text, GError **error);
gboolean answer_read_part (Answer *answer, Part part, Span text, GError **error);

/* Splits TEXT at lines such as "[3]" into the COUNT QUESTIONS, which start out zeroed. With one
 * question no such line is needed. */
gboolean answer_split (Span text, Span *questions, guint count, GError **error);

/* The ID in a first line "student: ID", newly allocated; or NULL. */
char *answer_student (Span text);
