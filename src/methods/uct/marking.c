#include "methods/uct/uct.h"

#include "base/limits.h"
#include "methods/uct/words.h"

enum { AFTER_UPDATES = 2 * LIMIT_DEPTH };

typedef struct {
  Reference reference;
  UctResult *uct;
  Tree *own_tree; /* that UCT borrows from, or NULL */
} UctReference;

static const UctResult *
uct_of (const Reference *reference)
{
  return ((const UctReference *) reference)->uct;
}

static gboolean
is_possible (const Tree *tree, const Claim *claim)
{
  double wins = value_to_double (claim->value.value);
  return wins <= value_to_double (tree->tally.win) * claim->visits
         && wins >= value_to_double (tree->tally.loss) * claim->visits;
}

/* The tree with the student's own counts in it. Impossible counts are left out, so that no later
 * mistake can follow from them. */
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

/* Only the nodes that the playout changes are asked for. */
static void
mark_counts (Marking *marking, const UctResult *uct)
{
  const Tree *tree = uct->problem.tree;
  g_autoptr (Tree) before = uct_rewind (uct, uct->iterations->len);
  for (NodeId id = 0; id < tree->count; id++) {
    const Claim *claim = &marking->answer->claims[id];
    const Node *node = &tree->nodes[id];
    gboolean changes = before->nodes[id].visits != node->visits,
             is_stated = claim->relation != RELATION_NONE;
    if (!is_stated && !(changes && marking_requires (marking, PART_VALUES, id)))
      continue;
    Fault fault = is_stated ? wrong_unless (claim->visits == node->visits
                                            && stated_is (claim->value, node->value))
                            : FAULT_NOT_STATED;
    Mark *mark = marking_add (marking, PART_VALUES, id, fault, LIMIT_DEPTH - node->depth);
    mark->worth = changes;
    mark->is_basic = changes || fault != FAULT_NONE;
  }
}

static void
mark_scores (Marking *marking, const UctResult *uct, const UctResult *own)
{
  const Tree *tree = uct->problem.tree;
  for (NodeId id = 1; id < tree->count; id++) {
    Stated score = marking->answer->claims[id].score;
    gboolean is_stated = value_is_set (score.value),
             is_required = (tree->nodes[id].parent == ROOT || marking->rubric->nodes)
                           && marking_requires (marking, PART_SCORES, id);
    if (!is_stated && !is_required)
      continue;
    Fault fault = is_stated ? wrong_unless (stated_is_score (score, uct, id)) : FAULT_NOT_STATED;
    Mark *mark = marking_add (marking, PART_SCORES, id, fault, AFTER_UPDATES);
    mark->follows = is_stated && stated_is_score (score, own, id);
    mark->worth = is_required || !(marking->rubric->required & PART_BIT (PART_SCORES));
    mark->is_basic = !answer_states (marking->answer, PART_VALUES);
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

/* Whether the student's path is the one that their own counts and scores select. */
static gboolean
selection_follows (const Answer *answer, const UctResult *own, gboolean needs_whole)
{
  NodeId at = ROOT;
  for (guint i = 0; i < answer->selected->len; i++) {
    if ((at = choice_as_stated (answer, own, at)) != g_array_index (answer->selected, NodeId, i))
      return FALSE;
  }
  return at != ROOT
         && (!needs_whole || uct_choose (own->problem.tree, &own->formula, at) == NO_NODE);
}

static gboolean
is_path (const Tree *tree, const GArray *nodes)
{
  NodeId at = ROOT;
  for (guint i = 0; i < nodes->len; at = g_array_index (nodes, NodeId, i++)) {
    if (tree->nodes[g_array_index (nodes, NodeId, i)].parent != at)
      return FALSE;
  }
  return TRUE;
}

/* Each step of the path is an entry, but a list that is no path earns none. Unless the path is
 * required, any start of it is an answer. A mistake is marked at the node where the choice goes
 * wrong. */
static void
mark_selection (Marking *marking, const UctResult *uct, const UctResult *own)
{
  const GArray *stated = marking->answer->selected, *right = uct->selected;
  gboolean needs_whole = (marking->rubric->required & PART_BIT (PART_SELECTED)) != 0;
  guint agreed = 0, asked = needs_whole ? right->len : MIN (MAX (stated->len, 1), right->len);
  NodeId at = ROOT;
  while (agreed < MIN (stated->len, right->len)
         && g_array_index (stated, NodeId, agreed) == g_array_index (right, NodeId, agreed))
    at = g_array_index (stated, NodeId, agreed++);
  gboolean is_right = agreed == stated->len && agreed == asked;
  guint earned = is_path (uct->problem.tree, stated) ? agreed : 0;
  if (agreed > 0 || is_right)
    marking_add (marking, PART_SELECTED, at, FAULT_NONE, AFTER_UPDATES + 1)->worth = earned;
  if (is_right)
    return;
  Mark *mark = marking_add (marking, PART_SELECTED, at, FAULT_WRONG, AFTER_UPDATES + 1);
  mark->worth = asked - earned;
  mark->follows = selection_follows (marking->answer, own, needs_whole);
}

/* A student who goes on down the path has still named its first step. */
static void
mark_child (Marking *marking, const UctResult *uct, const UctResult *own)
{
  const GArray *stated = marking->answer->child;
  const Tree *tree = uct->problem.tree;
  NodeId child = stated->len > 0 ? g_array_index (stated, NodeId, 0) : NO_NODE;
  gboolean is_one = is_path (tree, stated);
  Fault fault = wrong_unless (is_one && child == uct_choose (tree, &uct->formula, ROOT));
  marking_add (marking, PART_CHILD, ROOT, fault, AFTER_UPDATES + 1)->follows
      = is_one && child == choice_as_stated (marking->answer, own, ROOT);
}

static gboolean
is_point (const UctResult *uct, Stated stated, Switch point)
{
  return stated_is_near (stated, point.explore) || stated_is_crossing (stated, uct, point.child);
}

static gboolean
is_switch_of (const UctResult *uct, StatedSwitch stated)
{
  gboolean has_above = stated.direction >= 0 && uct->above.child != NO_NODE,
           has_below = stated.direction <= 0 && uct->below.child != NO_NODE;
  if (!value_is_set (stated.explore.value))
    return !has_above && !has_below;
  return (has_above && is_point (uct, stated.explore, uct->above))
         || (has_below && is_point (uct, stated.explore, uct->below));
}

/* The points that are named are one entry. "above none" is true where there is only a point below,
 * but it is no answer to a question that requires one. */
static void
mark_switches (Marking *marking, const UctResult *uct, const UctResult *own)
{
  const GArray *switches = marking->answer->switches;
  gboolean names_point = FALSE;
  for (guint i = 0; i < switches->len; i++)
    names_point |= value_is_set (g_array_index (switches, StatedSwitch, i).explore.value);
  for (guint i = 0; i < switches->len; i++) {
    StatedSwitch stated = g_array_index (switches, StatedSwitch, i);
    if (!names_point && marking->rubric->required & PART_BIT (PART_SWITCH))
      stated.direction = 0;
    Mark *mark = marking_add (marking, PART_SWITCH, ROOT, wrong_unless (is_switch_of (uct, stated)),
                              AT_THE_END);
    mark->follows = is_switch_of (own, stated);
    mark->index = i;
    mark->worth = i == 0;
  }
}

static gboolean
mark_uct (Marking *marking, GError **error G_GNUC_UNUSED)
{
  const UctResult *uct = uct_of (marking->reference);
  const Answer *answer = marking->answer;
  g_autoptr (Tree) own_counts = tree_as_stated (uct, answer);
  g_autoptr (UctResult) own
      = uct_by_hand (&(Problem){ .tree = own_counts }, &uct->formula, NO_NODE, (Outcome){ 0 });
  mark_counts (marking, uct);
  mark_scores (marking, uct, own);
  if (answer_states (answer, PART_CHILD))
    mark_child (marking, uct, own);
  if (answer_states (answer, PART_SELECTED))
    mark_selection (marking, uct, own);
  mark_switches (marking, uct, own);
  return TRUE;
}

static const char *
why_counts (const Words *words, const UctResult *uct, NodeId id)
{
  g_autoptr (Tree) before = uct_rewind (uct, uct->iterations->len);
  const Node *was = &before->nodes[id], *now = &uct->problem.tree->nodes[id];
  if (was->visits == now->visits)
    return say (words, "%s is not on the way from the playout to the root, so it stays %s",
                say_name (words, id), say_counts (words, now));
  return say (words, "%s counts %s and had %s; %s, which adds %s to its wins and 1 to its visits",
              say_name (words, id), say_owner (words, id), say_counts (words, was),
              say (words, "the result is “%s”",
                   say_playout_result (words, uct, uct_last_iteration (uct)->outcome)),
              number_exact (words->strings, value_subtract (before->pool, now->value, was->value),
                            NOTATION_DECIMAL));
}

static const char *
why_selected (const Words *words, const UctResult *uct, NodeId id)
{
  NodeId chosen = uct_choose (uct->problem.tree, &uct->formula, id);
  if (chosen == NO_NODE)
    return say (words, "the selection ends at %s", say_name (words, id));
  return say (words, "at %s the highest, or the leftmost of those that tie, is %s: %s",
              say_name (words, id), say_name (words, chosen),
              say_uct_working (words, uct, uct->problem.tree, chosen));
}

static Mistake
explain (const Words *words, const Marking *marking, const Mark *mark)
{
  const UctResult *uct = uct_of (marking->reference);
  const Tree *tree = uct->problem.tree;
  const Answer *answer = marking->answer;
  NodeId id = mark->node;
  if (mark->part == PART_VALUES)
    return (Mistake){ .given = answer->claims[id].value.text,
                      .expected = say_counts (words, &tree->nodes[id]),
                      .why = why_counts (words, uct, id) };
  if (mark->part == PART_SCORES)
    return (Mistake){ .given = answer->claims[id].score.text,
                      .expected = say_real (words, uct_score (tree, &uct->formula, id).uct),
                      .why = say_uct_working (words, uct, tree, id) };
  if (mark->part == PART_CHILD)
    return (Mistake){ .given = say_all (words, answer->child),
                      .expected = say_selected_child (words, uct),
                      .why = why_selected (words, uct, id) };
  if (mark->part == PART_SELECTED)
    return (Mistake){ .given = say_steps (words, answer->selected),
                      .expected = say_steps (words, uct->selected),
                      .why = why_selected (words, uct, id) };
  const char *given = g_array_index (answer->switches, StatedSwitch, mark->index).explore.text;
  return (Mistake){ .given = given ? given : "none",
                    .expected = say_switch_points (words, uct),
                    .why = uct_leader (uct) == NO_NODE
                               ? "the root has nothing to choose"
                               : say (words, "%s %s", say_switch (words, uct, 1),
                                      say_switch (words, uct, -1)) };
}

static void
advise (const Words *words, const Marking *marking, const Mark *mark, Advice *advice)
{
  const UctResult *uct = uct_of (marking->reference);
  const Tree *tree = uct->problem.tree;
  NodeId id = mark->node;
  if (mark->part == PART_VALUES) {
    advice->question = "Did the playout pass through it? Whose wins does it count, and who won?";
    advice->rule = say (words, "Only the nodes that led to a playout learn from it: %s.",
                        why_counts (words, uct, id));
  } else if (mark->part == PART_SCORES) {
    advice->question
        = "With any playout backed up, what are its wins and visits, and how many "
          "visits has its parent? Mind which logarithm is asked for, and the rounding.";
    advice->formula = tree->nodes[id].visits > 0 ? say_uct_terms (words, uct, tree, id) : NULL;
    advice->rule = advice->formula ? "A move is worth trying if it has won often, or has seldom "
                                     "been tried. So add a bonus to its win rate:"
                                   : "A move that was never tried comes first: its bonus is ∞.";
  } else if (mark->part == PART_CHILD || mark->part == PART_SELECTED) {
    advice->rule = say (words, "Each player tries the child with the highest UCT value: %s.",
                        why_selected (words, uct, id));
  }
}

static Reference *
mistaken_update (const Reference *right, Misconception misconception)
{
  const Iteration *playout = uct_last_iteration (uct_of (right));
  if (!playout)
    return NULL;
  Outcome outcome = playout->outcome;
  if ((misconception == MISCONCEPTION_DRAW_AS_LOSS) == value_is_integer (outcome.share))
    return NULL;

  Problem problem = { uct_rewind (uct_of (right), 1), .game = uct_of (right)->problem.game };
  Tally *tally = &problem.tree->tally, usual = *tally;
  if (misconception == MISCONCEPTION_WRONG_PLAYER_CREDITED)
    outcome.share = value_subtract (problem.tree->pool, VALUE_ONE, outcome.share);
  if (misconception == MISCONCEPTION_ALL_CREDITED)
    tally->loss = tally->win;
  if (misconception == MISCONCEPTION_DRAW_AS_LOSS)
    tally->draw = tally->loss;
  tally_back_up (problem.tree, playout->leaf, outcome, 1);
  *tally = usual;

  Reference *reference
      = uct_reference_new (uct_by_hand (&problem, &uct_of (right)->formula, NO_NODE, outcome));
  ((UctReference *) reference)->own_tree = problem.tree;
  return reference;
}

static const char *
say_rules (const Words *words, const Reference *reference)
{
  return say (words, "%s. %s", say_formula (words, uct_of (reference)),
              say_tally (words, uct_of (reference)));
}

static void
free_reference (Reference *reference)
{
  UctReference *own = (UctReference *) reference;
  uct_result_free (own->uct);
  g_clear_pointer (&own->own_tree, tree_free);
  g_free (own);
}

/* Counts carry over if the playout is the same, and scores if the formula is too. */
static PartSet
shared_parts (const Reference *one, const Reference *other)
{
  const UctResult *a = uct_of (one), *b = uct_of (other);
  for (NodeId id = 0; id < a->problem.tree->count; id++) {
    const Node *node = &a->problem.tree->nodes[id], *twin = &b->problem.tree->nodes[id];
    if (node->visits != twin->visits || !value_equal (node->value, twin->value))
      return 0;
  }
  return a->formula.explore == b->formula.explore && a->formula.base == b->formula.base
             ? G_MAXUINT
             : PART_BIT (PART_VALUES);
}

Reference *
uct_reference_new (UctResult *uct)
{
  static const ReferenceType type = { mark_uct,
                                      .explain = explain,
                                      .advise = advise,
                                      .mistaken = mistaken_update,
                                      .say_rules = say_rules,
                                      .free = free_reference,
                                      .shared_parts = shared_parts };
  return g_memdup2 (&(UctReference){ { .type = &type }, uct, NULL }, sizeof (UctReference));
}
