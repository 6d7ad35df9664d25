/* Mathematics as LaTeX and word processors spell it, in the signs that an answer is read in. */
#pragma once

#include "mark/answer.h"

/* TEXT with "5/13" for "$\frac{5}{13}$", "≤" for "\le" and "7 1/2" for "7½". The result lasts as
 * long as ANSWER, and its errors point to the start of TEXT. */
Span answer_plain_maths (Answer *answer, Span text);
