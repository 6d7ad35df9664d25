/* Max-n as a result: its text, JSON and figure. */
#pragma once

#include "figure/result.h"
#include "methods/node-steps.h"
#include "search/maxn.h"

typedef struct {
  const Problem *problem;
  const char *command; /* that was asked */
  Maxn *maxn;
  GArray *ties;    /* Tie */
  guint tie_count; /* with those that are not listed */
  gboolean lists_steps;
} MaxnResult;

extern const ResultType maxn_type;

/* PROBLEM must outlive the result. */
MaxnResult *maxn_result_new (const Problem *problem, const char *command, MaxnRules rules,
                             GError **error);

/* The first node at which another choice among ties would change the result, or NO_NODE. */
NodeId maxn_first_telling_tie (const MaxnResult *result);

/* The root's children that its player likes best, as NodeId. */
GArray *maxn_best_moves (const Maxn *maxn);

/* A step for each inner node. */
NodeSteps maxn_steps (const Maxn *maxn);

/* "Value (4, 8, 0), best move C." */
const char *say_maxn_outcome (const Words *words, const Maxn *maxn);

/* "P2, at B, would get 5 from E or 7 from F": what an inner NODE has to choose from. */
const char *say_maxn_options (const Words *words, const Maxn *maxn, NodeId node);

/* How an inner NODE gets its value in SUBJECT, a Maxn. */
const char *say_maxn_step (const Words *words, gconstpointer subject, NodeId node);

#define MAXN_RULES "each player maximises their own payoff, and ties go to the leftmost"

Figure *maxn_figure (gconstpointer subject, const View *view, GError **error);
