/* The probabilities of the replies to one move that make it as good as another. */
#pragma once

#include "search/trace.h"

typedef enum { SOLUTIONS_NONE, SOLUTIONS_UNIQUE, SOLUTIONS_MANY } Solutions;

typedef struct {
  NodeId fixed, random; /* children of the root */
  Solutions solutions;
  Value *probabilities; /* one solution, by reply, to free with g_free(); or NULL */
  NodeId always_better; /* whatever the probabilities; or NO_NODE */
} Indifference;

/* MOVER chooses at the root. Goes by the true values of TRACE, whose pool holds the result. */
Indifference indifference_solve (const Trace *trace, NodeKind mover, NodeId fixed, NodeId random);
