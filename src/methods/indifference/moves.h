/* Finds the two first moves that an indifference question is about. */
#pragma once

#include "methods/depth-first/search.h"

/* Those that SPEC names. */
gboolean find_two_moves (const Problem *problem, const SearchSpec *spec, NodeId *fixed,
                         NodeId *random, GError **error);

/* The two first moves that make the best indifference question; FALSE if no pair has a solution in
 * which two replies have a chance. */
gboolean find_indifference_pair (const Problem *problem, NodeId *fixed, NodeId *random);
