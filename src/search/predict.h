/* Predicts what searching a child will do to its parent, without searching it. */
#pragma once

#include "search/alphabeta.h"

/* By node: the best value that it reaches without passing the turn. Free with g_free(). */
Value *find_overshoots (const Trace *trace, const Rules *rules);

/* A value that does to the parent whatever CHILD's returned value does, in any ordering. That is
 * the true value, except where a strict cutoff can tell a clamped value from one beyond it. */
Value predict_result (const Frame *frame, NodeId child, const Value *overshoot);
