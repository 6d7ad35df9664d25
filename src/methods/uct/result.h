/* A tree of counts with all that `uct` says about it: the playouts that were backed up, and what
 * the next iteration would do. */
#pragma once

#include "games/problem.h"
#include "search/mcts.h"
#include "search/uct.h"

typedef struct {
  NodeId leaf; /* where the playout began */
  Outcome outcome;
  gboolean grew; /* in a live search: whether the leaf was reached for the first time */
  guint first_move, move_count; /* of the playout, in Study.moves */
} Iteration;

typedef struct {
  guint iterations;
  guint64 seed;
  Expand expand;
  gboolean symmetry, mirror;
  gboolean with_steps; /* keep every iteration, and not only the last */
} LiveRun;

typedef struct {
  Problem problem; /* with the counts as they stand at the end */
  Formula formula;
  GArray *iterations;

  GArray *selected; /* NodeId: the next iteration's path, below the root */
  Switch above, below;

  /* Of a live search only. */
  LiveRun run;
  const Tree *walked; /* the tree that was played on, if it was not a game */
  Grades grades;
  GArray *moves;
  guint8 *has_untried; /* by node: whether it has moves that are not in the tree */
} Study;

/* Backs up a playout from LEAF, unless that is NO_NODE. PROBLEM must outlive a study. */
Study *study_by_hand (const Problem *problem, const Formula *formula, NodeId leaf, Outcome outcome);

/* Searches the game of PROBLEM if its tree is a lone root, and otherwise its tree. */
Study *study_live (const Problem *problem, const Formula *formula, const LiveRun *run,
                   GError **error);
void study_free (Study *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Study, study_free)

static inline gboolean
study_is_live (const Study *study)
{
  return study->run.iterations > 0;
}

/* NULL if nothing was backed up. */
const Iteration *study_last_iteration (const Study *study);

/* The child of the root that the next iteration selects, or NO_NODE. */
NodeId study_leader (const Study *study);

/* A copy of the tree as it was COUNT iterations ago. */
Tree *study_rewind (const Study *study, guint count);

/* For the two constructors: an empty study, and its last step. */
Study *study_new (const Problem *problem, const Formula *formula);
void study_select (Study *study);
