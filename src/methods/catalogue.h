/* The list of methods. */
#pragma once

#include "methods/depth-first/search.h"

extern const DepthFirst draw_method, minimax_method, alphabeta_method, negamax_method, scout_method,
    mtdf_method, expectimax_method, indifference_method;
extern const Method cases_method, prunable_method, maxn_method, uct_method;

/* The method at INDEX in the list; NULL past the last. */
const Method *method_at (gsize index);

/* NULL if there is none of that name. */
const Method *method_called (const char *name);

/* The method that answers CALL: its own, or one that takes over. Fails if the tree has leaves that
 * it cannot work with. */
const Method *method_for_call (const MethodCall *call, GError **error);

/* The method that an answer is marked by if OPTIONS names none. */
const Method *method_usual_for (const Options *options, const Tree *tree);

/* Those of TREE that leave a method's option idle. */
Circumstances tree_circumstances (const Tree *tree);

/* A group that expands to the conventions of every method, for commands that take them all. */
extern const OptionGroup all_conventions;
