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
} SearchSpec;

typedef struct {
  const Problem *problem;
  SearchSpec spec;  /* with defaults resolved, and without what did not apply */
  const Tree *tree; /* as searched; it has the problem's nodes, but maybe other kinds */
  Trace *trace;     /* NULL for METHOD_DRAW */

  gboolean is_optimal; /* whether the best or worst ordering is proved so */
  Trace *rival;        /* an equally good ordering that prunes other nodes, or NULL */
  Trace *baseline;     /* holds the minimax values, if MIN was made to play at random; else NULL */
  Indifference indifference;
  GPtrArray *trees, *traces; /* all that is owned */
} SearchResult;

/* PROBLEM, and the strings and values of QUESTION, must outlive the result. */
SearchResult *search_run (const Problem *problem, const SearchSpec *spec, GError **error);
void search_result_free (SearchResult *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SearchResult, search_result_free)

static inline gboolean
search_has_windows (const SearchResult *search)
{
  return search->spec.method == METHOD_ALPHABETA;
}

static inline gboolean
search_is_reordered (const SearchResult *search)
{
  return search->spec.order == ORDER_BEST || search->spec.order == ORDER_WORST;
}

/* The order in which children are shown: as searched, or NULL for as written. A search from right
 * to left leaves the tree as written. */
static inline const NodeId *
search_shown_order (const SearchResult *search)
{
  return search_is_reordered (search) || search->spec.shows_as_searched ? search->trace->order
                                                                        : NULL;
}
