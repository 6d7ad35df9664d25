/* Puts a mistake into words, with the numbers at that moment of the search. */
#pragma once

#include "games/words.h"
#include "methods/depth-first/marking/marking.h"

typedef struct {
  Part part;
  NodeId node;
  Fault fault;
  gboolean follows;
  const char *given; /* NULL if nothing was stated */
  const char *expected;
  const char *why;
} Mistake;

Mistake explain_mark (const Words *words, const Marking *marking, const Mark *mark);

/* "≤2", "α 3, β ∞": what CLAIM states, as it was typed. */
const char *say_claimed_value (const Words *words, const Claim *claim);
const char *say_claimed_window (const Words *words, const Claim *claim);
