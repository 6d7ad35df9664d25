/* Marks a UCT update: the counts, then the scores, the selection and the switch points. Each is
 * also held against what the student's own counts and scores would give. */
#include "methods/depth-first/marking/marking.h"
#include "base/limits.h"

enum { AFTER_UPDATES = 2 * LIMIT_DEPTH };

static gboolean
is_possible (const Tree *tree, const Claim *claim)
{
  double wins = value_to_double (claim->value.value);
  return wins <= value_to_double (tree->tally.win) * claim->visits
         && wins >= value_to_double (tree->tally.loss) * claim->visits;
}

/* Nothing follows from counts that cannot be. */
static Tree *
tree_as_stated (const UctResult *uct, const Answer *answer)
{
  Tree *tree = tree_copy (uct->problem.tree);
  for (NodeId id = 0; id < tree->count; id++) {
    const Claim *claim = &answer->claims[id];
    if (claim->relation == RELATION_NONE || !is_possible (tree, claim)
        || (claim->visits == 0 && tree->nodes[id].child_count > 0))
      continue;
    tree->nodes[id].value = claim->value.value;
    tree->nodes[id].visits = claim->visits;
  }
  return tree;
}

static void
mark_counts (Marking *marking, const UctResult *uct)
{
  const Tree *tree = uct->problem.tree;
  g_autoptr (Tree) before = uct_rewind (uct, uct->iterations->len);
  for (NodeId id = 0; id < tree->count; id++) {
    const Claim *claim = &marking->answer->claims[id];
    const Node *node = &tree->nodes[id];
    if (claim->relation != RELATION_NONE)
      marking_add (
          marking, PART_VALUES, id,
          wrong_unless (claim->visits == node->visits && stated_is (claim->value, node->value)),
          LIMIT_DEPTH - node->depth);
    else if (marking_requires (marking, PART_VALUES, id)
             && before->nodes[id].visits != node->visits)
      marking_add (marking, PART_VALUES, id, FAULT_NOT_STATED, 0);
  }
}

static void
mark_scores (Marking *marking, const UctResult *uct, const UctResult *own)
{
  const Tree *tree = uct->problem.tree;
  for (NodeId id = 1; id < tree->count; id++) {
    Stated score = marking->answer->claims[id].score;
    if (value_is_set (score.value)) {
      Mark *mark = marking_add (
          marking, PART_SCORES, id,
          wrong_unless (stated_is_near (score, uct_score (tree, &uct->formula, id).uct)),
          AFTER_UPDATES);
      mark->follows = stated_is_near (score, uct_score (own->problem.tree, &uct->formula, id).uct);
    } else if (tree->nodes[id].parent == ROOT && marking_requires (marking, PART_SCORES, id)) {
      marking_add (marking, PART_SCORES, id, FAULT_NOT_STATED, 0);
    }
  }
}

/* The child of PARENT with the highest score, going by the student's where there are any. */
static NodeId
choice_as_stated (const Answer *answer, const UctResult *own, NodeId parent)
{
  NodeId best = NO_NODE;
  double highest = -INFINITY;
  FOR_EACH_CHILD (child, &own->problem.tree->nodes[parent]) {
    Value stated = answer->claims[child].score.value;
    double score = value_is_set (stated) ? value_to_double (stated)
                                         : uct_score (own->problem.tree, &own->formula, child).uct;
    if (score > highest) {
      highest = score;
      best = child;
    }
  }
  return best;
}

/* The first step alone is an answer too. The mark is at the node where the choice goes wrong. */
static void
mark_selection (Marking *marking, const UctResult *uct, const UctResult *own)
{
  const GArray *stated = marking->answer->selected;
  NodeId at = ROOT, own_at = ROOT;
  guint agreed = 0;
  while (agreed < MIN (stated->len, uct->selected->len)
         && g_array_index (stated, NodeId, agreed) == g_array_index (uct->selected, NodeId, agreed))
    at = g_array_index (stated, NodeId, agreed++);
  Mark *mark = marking_add (
      marking, PART_SELECTED, at,
      wrong_unless (agreed == stated->len && (agreed > 0 || uct->selected->len == 0)),
      AFTER_UPDATES + 1);
  mark->follows = stated->len > 0;
  for (guint i = 0; i < stated->len && mark->follows; i++) {
    own_at = choice_as_stated (marking->answer, own, own_at);
    mark->follows = own_at == g_array_index (stated, NodeId, i);
  }
}

static gboolean
is_switch_of (const UctResult *uct, StatedSwitch stated)
{
  gboolean has_above = stated.direction >= 0 && uct->above.child != NO_NODE,
           has_below = stated.direction <= 0 && uct->below.child != NO_NODE;
  if (!value_is_set (stated.explore.value))
    return !has_above && !has_below;
  return (has_above && stated_is_near (stated.explore, uct->above.explore))
         || (has_below && stated_is_near (stated.explore, uct->below.explore));
}

void
mark_uct (Marking *marking)
{
  const UctResult *uct = marking->reference->uct;
  const Answer *answer = marking->answer;
  g_autoptr (Tree) own_counts = tree_as_stated (uct, answer);
  g_autoptr (UctResult) own
      = uct_by_hand (&(Problem){ own_counts, NULL }, &uct->formula, NO_NODE, (Outcome){ 0 });
  mark_counts (marking, uct);
  mark_scores (marking, uct, own);
  if (answer_states (answer, PART_SELECTED))
    mark_selection (marking, uct, own);
  for (guint i = 0; i < answer->switches->len; i++) {
    StatedSwitch stated = g_array_index (answer->switches, StatedSwitch, i);
    Mark *mark = marking_add (marking, PART_SWITCH, ROOT, wrong_unless (is_switch_of (uct, stated)),
                              AT_THE_END);
    mark->follows = is_switch_of (own, stated);
    mark->index = i;
  }
}
