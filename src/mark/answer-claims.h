/* Reads what is stated of single nodes: "D = 2 alpha=3 beta=inf", "B=3, C≤2", "p(G) = 3/5". */
#pragma once

#include "mark/answer.h"

/* TEXT may have several lines. PART is what a plain "G = 3/5" is about. */
gboolean answer_read_claims (Answer *answer, Part part, Span text, GError **error);

/* Reads a bare number for p, which is the probability of the first reply. */
gboolean answer_read_first_probability (Answer *answer, Span text, GError **error);
