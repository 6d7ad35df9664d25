/* What the files of the indifference method give to one another. */
#pragma once

#include "mark/marking.h"
#include "methods/depth-first/search.h"

/* marking.c: marks the probabilities of an indifference question. */
void mark_probabilities (Marking *marking);
Mistake explain_probability (const Words *words, const Marking *marking, const Mark *mark);

/* moves.c: finds the two first moves that an indifference question is about. */

/* Those that SPEC names. */
gboolean find_two_moves (const Problem *problem, const SearchSpec *spec, NodeId *fixed,
                         NodeId *random, GError **error);

/* The two first moves that make the best indifference question; FALSE if no pair has a solution in
 * which two replies have a chance. */
gboolean find_indifference_pair (const Problem *problem, NodeId *fixed, NodeId *random);
