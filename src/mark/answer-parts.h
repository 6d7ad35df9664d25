/* The readers of the parts of an answer, for answer-read.c. */
#pragma once

#include "mark/answer.h"

/* answer-cases.c: reads for which values of an unknown something holds: "E pruned: x ≤ 3", "B is
 * best if 2 < x < 6". */

/* TEXT may have several entries, parted by line ends or semicolons. A lenient answer loses only
 * those that cannot be read. */
gboolean answer_read_cases (Answer *answer, Span text, GError **error);

/* answer-claims.c: reads what is stated of single nodes: "D = 2 alpha=3 beta=inf", "B=3, C≤2",
 * "p(G) = 3/5". */

/* TEXT may have several lines. PART is what a plain "G = 3/5" is about. With PART_COUNT that is a
 * value, and a lenient answer leaves out just the entries that cannot be read. */
gboolean answer_read_claims (Answer *answer, Part part, Span text, GError **error);

/* Probabilities without the replies' names, as in "p = 1/6" or "13/15, 2/15", are those of the
 * replies from the left. */
gboolean lists_probabilities (const Answer *answer, Span text);
gboolean answer_read_probabilities (Answer *answer, Span text, GError **error);

/* answer-lists.c: reads lists of nodes: "I, J", "{I J}", "C-I and C->J", "A → B → E", "centre". */
gboolean answer_read_list (Answer *answer, Part part, Span text, GError **error);

/* answer-maths.c: mathematics as LaTeX and word processors spell it, in the signs that an answer is
 * read in. */

/* TEXT with "5/13" for "$\frac{5}{13}$", "≤" for "\le" and "7 1/2" for "7½". The result lasts as
 * long as ANSWER, and its errors point to the start of TEXT. */
Span answer_plain_maths (Answer *answer, Span text);
