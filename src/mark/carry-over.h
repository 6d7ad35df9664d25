/* A slip in one question is not charged again in a later question about the same tree. */
#pragma once

#include "mark/verdict.h"

/* Marks the answer of MARKING once more, together with the wrong entries of the EARLIER verdicts,
 * and frees the mistakes that then follow. Returns whether there was any such entry. */
gboolean marking_carry_over (Marking *marking, const GPtrArray *earlier);
