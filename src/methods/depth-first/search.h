/* Puts a question to a problem: runs the search that it calls for, and keeps all that reports and
 * pictures need to say about it. */
#pragma once

#include "search/indifference.h"
#include "search/opponent.h"
#include "search/ordering.h"

typedef enum {
  METHOD_DRAW,
  METHOD_MINIMAX,
  METHOD_ALPHABETA,
  METHOD_EXPECTIMAX,
  METHOD_INDIFFERENCE
} Method;

/* The words that users type, by enumeration, and then NULL. */
extern const char *const method_names[],
    *const cutoff_names[], *const fail_names[], *const order_names[], *const opponent_names[];

/* The zeroed structure holds the defaults. */
typedef struct {
  Method method;
  gboolean with_steps;        /* keep the events */
  gboolean lists_steps;       /* and report them */
  gboolean shows_as_searched; /* draw a search from right to left as its mirror image */
  Rules rules;
  Order order;
  Opponent opponent;
  const char *fixed, *random;    /* the two moves of an indifference question */
  gboolean others_by_expectimax; /* how that question values all other nodes */
} Question;

typedef struct {
  const Problem *problem;
  Question question; /* with defaults resolved, and without what did not apply */
  const Tree *tree;  /* as searched; it has the problem's nodes, but maybe other kinds */
  Trace *trace;      /* NULL for METHOD_DRAW */

  gboolean is_optimal; /* whether the best or worst ordering is proved so */
  Trace *rival;        /* an equally good ordering that prunes other nodes, or NULL */
  Trace *baseline;     /* holds the minimax values, if MIN was made to play at random; else NULL */
  Indifference indifference;
  GPtrArray *trees, *traces; /* all that is owned */
} Solution;

/* PROBLEM, and the strings and values of QUESTION, must outlive the result. */
Solution *solve (const Problem *problem, const Question *question, GError **error);
void solution_free (Solution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Solution, solution_free)

static inline gboolean
solution_has_windows (const Solution *solution)
{
  return solution->question.method == METHOD_ALPHABETA;
}

static inline gboolean
solution_is_reordered (const Solution *solution)
{
  return solution->question.order == ORDER_BEST || solution->question.order == ORDER_WORST;
}

/* The order in which children are shown: as searched, or NULL for as written. A search from right
 * to left leaves the tree as written. */
static inline const NodeId *
solution_shown_order (const Solution *solution)
{
  return solution_is_reordered (solution) || solution->question.shows_as_searched
             ? solution->trace->order
             : NULL;
}
