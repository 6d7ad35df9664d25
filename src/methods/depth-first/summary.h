/* The sentences that sum a search up, shared by the text and the pictures. */
#pragma once

#include "games/words.h"
#include "methods/depth-first/search.h"

/* "Value 3, best move B." If BRIEF, a long fraction is rounded. */
const char *say_outcome (const Words *words, const SearchResult *search, gboolean brief);

/* "7 of 9 leaves evaluated, 11 of 13 nodes visited." */
const char *say_effort (const Words *words, const Trace *trace);

/* How a random opponent plays, or NULL if there is none. */
const char *say_opponent (const Words *words, const SearchResult *search);

/* "", "≤" or "≥". */
const char *say_bound (Bound bound);

/* The sign of the test that cuts at a MAX node, or else at a MIN node: "≥". And that with its
 * bound: "≥ β". */
const char *say_cut_sign (const Rules *rules, gboolean is_max);
const char *say_cut_comparison (const Words *words, const Rules *rules, gboolean is_max);

/* "5/7 × 2 + 2/7 × (−4)": the children of a chance node that TRACE has searched. */
const char *say_weighted_sum (const Words *words, const Trace *trace, NodeId node);
