/* A tree to order: its shape, and what is demanded of it. */
#pragma once

#include "base/random.h"
#include "methods/depth-first/marking/reference.h"

typedef enum { BRIEF_MINIMAX, BRIEF_CHANCE, BRIEF_MCTS, BRIEF_MISERE } BriefKind;

typedef struct {
  int low, high;
} Interval;
#define ANY_COUNT ((Interval){ 0, G_MAXINT })

enum { MOST_GENERATED_LEAVES = 5000 };

typedef struct {
  BriefKind kind;
  guint depth;
  Interval branching, range;
  gboolean ragged, distinct;
  Side root;
  guint most_leaves; /* of an MCTS tree, or 0 */
  const Tree *like;  /* the shape, instead of the above; or NULL */
  guint empty;       /* cells of a misère position */
  guint nodes;       /* in its tree, or 0 for any number */

  Cutoff cutoff;
  Interval pruned, cutoffs; /* leaves that are pruned; nodes that stop early */
  gboolean deep_cutoff, unique_best, unambiguous;
  guint exposes; /* a bit for each Misconception */
} Brief;

/* Of the largest tree of this shape. */
double brief_most_leaves (const Brief *brief);

/* Fails with the demand that cannot be met, if that can be proved. */
gboolean brief_check (const Brief *brief, GError **error);

/* Fails, and says which it is, if a demand cannot be met or was not met within the work limit. */
Problem *generate (const Brief *brief, Random *random, GError **error);

/* BRIEF, narrowed to trees as difficult as MODEL, which must outlive the result: the same shape,
 * the same number of pruned leaves and the same number of cutoffs. */
Brief brief_like (const Brief *brief, const Problem *model);

/* For generate(): one kind each. */
Problem *generate_leaves (const Brief *brief, Random *random, GError **error);
Problem *generate_mcts (const Brief *brief, Random *random, GError **error);
Problem *generate_misere (const Brief *brief, Random *random, GError **error);

/* The two first moves that make the best indifference question; FALSE if no pair has a solution in
 * which two replies have a chance. */
gboolean find_indifference_pair (const Problem *problem, NodeId *fixed, NodeId *random);

/* How far the search RIGHT is from the demands of BRIEF: 0 if it meets them. UNMET is then left
 * alone, and otherwise set to the option of one that it does not. */
guint brief_distance (const Brief *brief, const Reference *right, const char **unmet);
guint count_pruned_leaves (const Trace *trace);
