/* A student works with a calculator, and writes each term down to two or more decimals. Whatever
 * follows from such terms is right. */
#pragma once

#include "mark/answer.h"
#include "methods/uct/result.h"

/* Whether STATED is the UCT value of CHILD. */
gboolean stated_is_score (Stated stated, const UctResult *uct, NodeId child);

/* Whether STATED is the c at which RIVAL, a child of the root, ties with the leader. */
gboolean stated_is_crossing (Stated stated, const UctResult *uct, NodeId rival);
