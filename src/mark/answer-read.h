/* Reads the text of an answer, which may stand in a Markdown fence. */
#pragma once

#include "mark/answer.h"

/* These add to ANSWER the lines of TEXT, or what would follow "PART:" on a line. */
gboolean answer_read (Answer *answer, Span text, GError **error);
gboolean answer_read_part (Answer *answer, Part part, Span text, GError **error);
