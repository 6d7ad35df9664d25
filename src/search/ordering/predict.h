/* Predicts what searching a child will do to its parent, without searching it.
 *
 * Usually the child's true value tells: a bound that it returns instead narrows the parent's window
 * or causes a cutoff just as that value would. The exception is a strict cutoff with results that
 * are kept within the window. A result that is clamped to a bound does not pass that bound, and so
 * causes no cutoff where the true value would. */
#pragma once

#include "search/alphabeta.h"

/* Under FAIL_WINDOW a node can still return a value beyond its window, if it gets that value
 * unclamped: from a leaf or a chance node, directly or through nodes of its own kind. This finds
 * the best such value, the overshoot, for each MAX or MIN node. Free with g_free(). */
Value *find_overshoots (const Trace *trace, const Rules *rules);

/* A value that does to FRAME what CHILD's result does, in any ordering of CHILD's subtree.
 * OVERSHOOT is needed only if rules_hide_cutoffs(). */
Value predict_result (const Frame *frame, NodeId child, const Value *overshoot);
