/* Reads what is stated of single nodes: "D = 2 alpha=3 beta=inf", "B=3, C≤2", "p(G) = 3/5". */
#pragma once

#include "mark/answer.h"

/* TEXT may have several lines. PART is what a plain "G = 3/5" is about. With PART_COUNT that is a
 * value, and a lenient answer leaves out just the entries that cannot be read. */
gboolean answer_read_claims (Answer *answer, Part part, Span text, GError **error);

/* Probabilities without the replies' names, as in "p = 1/6" or "13/15, 2/15", are those of the
 * replies from the left. */
gboolean lists_probabilities (const Answer *answer, Span text);
gboolean answer_read_probabilities (Answer *answer, Span text, GError **error);
