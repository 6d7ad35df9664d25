/* Each event of a search as a sentence that a student can follow. */
#pragma once

#include "games/words.h"
#include "methods/depth-first/search.h"

/* "C: 2 ≤ α = 3, which A already has from B, so I and J are pruned" */
const char *say_step (const Words *words, const SearchResult *search, guint index);

/* The sentence for the cutoff at NODE, from a trace that need not have events. */
const char *say_cutoff (const Words *words, const Trace *trace, const Rules *rules, NodeId node);
