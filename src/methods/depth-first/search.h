/* The methods that walk a tree depth first and leave a Trace. Their text, JSON, figures, animation
 * and marking are all made from that trace, so each gives only the parts in which it differs. */
#pragma once

#include "methods/method.h"
#include "search/deepening.h"
#include "search/opponent.h"
#include "search/ordering/ordering.h"
#include "search/revisit.h"
#include "search/viewpoint.h"

typedef struct DepthFirst DepthFirst;

/* The words that users type, by enumeration, and then NULL. */
extern const char *const cutoff_names[],
    *const fail_names[], *const order_names[], *const opponent_names[], *const bound_names[];

/* By Order: what --compare calls each in JSON, and in the words of a page's control for it. */
extern const char *const comparison_names[], *const comparison_labels[];

/* When a program looks for a cut: by v before it narrows the window, by v after that, or by α
 * against β. */
typedef enum { CUT_TEST_FIRST, CUT_TEST_LAST, CUT_TEST_WINDOW, CUT_TESTS } CutTest;

/* Many programs have one function for MAX and another for its opponent. */
typedef enum { BUG_EVERYWHERE, BUG_AT_MAX, BUG_AT_OPPONENT, BUG_PLACES } BugPlace;

/* Choices in writing a program that make no difference until it has a bug. */
typedef struct {
  BugPlace place;
  CutTest test;
  gboolean narrows_by_child; /* the window is narrowed by the child's value, and not by v */
} Coding;

/* What a search is to do. The zeroed fields hold the defaults. */
typedef struct {
  const DepthFirst *method;
  gboolean with_steps;        /* keep the events */
  gboolean lists_steps;       /* and report them */
  gboolean shows_as_searched; /* draw a search from right to left as its mirror image */
  Rules rules;
  Revisits revisits;
  Order order;
  Opponent opponent;
  const char *fixed, *random;    /* the two moves of an indifference question */
  gboolean others_by_expectimax; /* how that question values all other nodes */
  Misconception misconception;   /* one that the method itself must act out, or none */
  Coding coding;                 /* if that is a bug */
  gboolean may_read_unknowns;    /* and take them for 0, which is otherwise an error */
  gboolean deepens;
  Reorder reorder;
  const NodeId
      *start_order; /* as in a Trace, in place of ORDER; or NULL. Read only while it runs. */
} SearchSpec;

typedef struct {
  const Problem *problem;
  SearchSpec spec;  /* with defaults resolved, and without what did not apply */
  const Tree *tree; /* as searched; it has the problem's nodes, but maybe other kinds */
  Trace *trace;     /* NULL if the method searches nothing */

  gboolean is_optimal; /* whether the best or worst ordering is proved so */
  Trace *rival;        /* an equally good ordering that prunes other nodes, or NULL */
  Trace *baseline;     /* holds the minimax values, if MIN was made to play at random; else NULL */
  NodeId valued;       /* the node whose value is the answer: usually the root */
  NodeId random;       /* the node whose children's probabilities were to be found, or NO_NODE */
  GPtrArray *rounds;   /* those before this one, if it deepens (see rounds.h); else NULL */
  Trace *undeepened;   /* and then one search of the whole tree, to compare them with */
  GArray *passes;      /* Pass, of MTD(f); else NULL */
  const Pass *pass;    /* the one of those that the trace is limited to, or NULL */
  gpointer findings;   /* the method's own, or NULL */

  GPtrArray *trees, *traces; /* all that is owned */
} SearchResult;

struct DepthFirst {
  Method method;
  gboolean has_windows;     /* nodes have an α and a β, and can be pruned */
  gboolean lacks_best_move; /* it answers another question than which move to play */

  /* Fills search->trace, which is set up for the problem's tree. */
  gboolean (*search) (SearchResult *search, GError **error);
  /* Its name in a title: "Alpha-beta, left to right". */
  const char *(*say_title) (const Words *words, const SearchResult *search);
  /* What the report says between its headline and the tree. */
  void (*report_details) (Report *report, const Words *words, const SearchResult *search);

  /* The rest may be NULL, which gives what minimax does. */
  gboolean (*read_spec) (const Options *options, const Tree *tree, SearchSpec *spec,
                         GError **error);
  GDestroyNotify free_findings;
  /* The result in one sentence. If BRIEF, a long fraction is rounded. */
  const char *(*say_outcome) (const Words *words, const SearchResult *search, gboolean brief);
  /* The title with the rules that were followed, as a sentence. */
  const char *(*say_rules) (const Words *words, const SearchResult *search);
  /* JSON: the keys within "settings", and those that give the result. */
  void (*write_settings) (Json *json, const Words *words, const SearchSpec *spec);
  void (*write_findings) (Json *json, const Words *words, const SearchResult *search);

  /* The figure: what follows the outcome below its title, with the space or line end before it. */
  const char *(*say_caption) (const Words *words, const SearchResult *search);
  /* Whether the edge to NODE is drawn bold, if the way to its parent is; and what bold then means.
   */
  gboolean (*is_highlighted) (const SearchResult *search, NodeId node);
  const char *highlight_legend;
  gboolean (*has_value) (const SearchResult *search, NodeId node);
  void (*add_legend) (Figure *figure, const Words *words, const SearchResult *search,
                      const View *view);

  /* Marking: the parts of an answer that a trace does not settle. */
  PartSet own_parts;
  void (*mark_own_parts) (Marking *marking);
  Mistake (*explain_own_part) (const Words *words, const Marking *marking, const Mark *mark);
};

/* PROBLEM, and the strings and values of SPEC, must outlive the result. */
SearchResult *search_run (const Problem *problem, const SearchSpec *spec, GError **error);
void search_result_free (SearchResult *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SearchResult, search_result_free)

/* For DepthFirst.search: takes TREE over, and starts a new trace on it. Fails if TREE is NULL. */
gboolean search_replace_tree (SearchResult *search, Tree *tree, GError **error);

static inline gboolean
search_has_windows (const SearchResult *search)
{
  return search->spec.method->has_windows;
}

static inline gboolean
spec_revisits (const SearchSpec *spec)
{
  return spec->revisits.scouts || spec->revisits.has_table;
}

/* Whether it is one of the searches whose calls are listed: it comes back, or its root has a
 * window. */
static inline gboolean
spec_lists_calls (const SearchSpec *spec)
{
  return spec_revisits (spec) || rules_have_window (&spec->rules);
}

/* BOUND_EXACT, unless the root's result is outside its window. */
static inline Bound
search_failure (const SearchResult *search)
{
  return search->passes || !rules_have_window (&search->spec.rules)
             ? BOUND_EXACT
             : window_proves (rules_root_window (&search->spec.rules),
                              trace_call (search->trace, ROOT)->value);
}

/* Whether it has found the root's value, as a window that fails and an early pass have not. */
static inline gboolean
search_is_conclusive (const SearchResult *search)
{
  return search->pass ? !value_less (search->pass->lower, search->pass->upper)
                      : search_failure (search) == BOUND_EXACT;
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
  return search->trace && (search_is_reordered (search) || search->spec.shows_as_searched)
             ? search->trace->order
             : NULL;
}
