/* Marks a UCT update: the counts, then the scores, the selection and the switch points. Each is
 * also held against what the student's own counts and scores would give. */
#pragma once

#include "mark/marking.h"
#include "methods/uct/result.h"

/* Takes UCT over. */
Reference *uct_reference_new (UctResult *uct);
