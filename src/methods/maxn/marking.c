#include "methods/maxn/marking.h"

typedef struct {
  Reference reference;
  MaxnResult *result;
} MaxnReference;

static const Maxn *
maxn_of (const Reference *reference)
{
  return ((const MaxnReference *) reference)->result->maxn;
}

static gboolean
states_payoffs (const Tree *tree, Stated stated, const Value *payoffs)
{
  guint i = 0;
  while (stated.payoffs && i < tree->player_count && stated_is (stated.payoffs[i], payoffs[i]))
    i++;
  return i == tree->player_count;
}

static gboolean
has_only_leaves (const Tree *tree, const Node *node)
{
  FOR_EACH_CHILD (child, node) {
    if (tree->nodes[child].kind != NODE_LEAF)
      return FALSE;
  }
  return TRUE;
}

/* OWN has been backed up to NODE from what the student gave below it. */
static Mark *
mark_payoffs (Marking *marking, Part part, NodeId node, Stated stated, const Maxn *own, guint time)
{
  const Maxn *key = maxn_of (marking->reference);
  Mark *mark
      = marking_add (marking, part, node,
                     wrong_unless (states_payoffs (key->tree, stated, key->values[node])), time);
  mark->follows
      = mark->fault != FAULT_NONE && states_payoffs (key->tree, stated, own->values[node]);
  return mark;
}

/* Lets the student's numbers for NODE count for the nodes above it. */
static void
adopt (Maxn *own, NodeId node, Stated stated)
{
  Value *payoffs = g_new (Value, own->tree->player_count);
  for (guint i = 0; i < own->tree->player_count; i++)
    payoffs[i] = value_is_finite (stated.payoffs[i].value) ? stated.payoffs[i].value : VALUE_ZERO;
  g_ptr_array_add (own->averages, payoffs);
  own->values[node] = payoffs;
}

static void
mark_node (Marking *marking, Maxn *own, NodeId id, guint time)
{
  const Maxn *key = maxn_of (marking->reference);
  const Node *node = &key->tree->nodes[id];
  const Claim *claim = &marking->answer->claims[id];
  /* The root's value may be given as the part 'value' instead. */
  gboolean is_asked
      = node->kind != NODE_LEAF && marking_requires (marking, PART_VALUES, id)
        && (id != ROOT
            || !((marking->rubric->required | marking->answer->stated) & PART_BIT (PART_VALUE)));
  if (claim->relation == RELATION_NONE) {
    if (is_asked)
      marking_add (marking, PART_VALUES, id, FAULT_NOT_STATED, time)->is_basic
          = has_only_leaves (key->tree, node);
    return;
  }
  Mark *mark = mark_payoffs (marking, PART_VALUES, id, claim->value, own, time);
  mark->worth = node->kind != NODE_LEAF;
  mark->is_basic = mark->worth && has_only_leaves (key->tree, node);
  if (mark->fault != FAULT_NONE && claim->value.payoffs && id != ROOT)
    adopt (own, id, claim->value);
}

static void
mark_best (Marking *marking, const Maxn *own)
{
  const GArray *best = marking->answer->best;
  const Maxn *key = maxn_of (marking->reference);
  Mark *mark
      = marking_add (marking, PART_BEST, ROOT,
                     wrong_unless (best->len > 0 || key->chosen[ROOT] == NO_NODE), AT_THE_END);
  for (guint i = 0; i < best->len && mark->fault == FAULT_NONE; i++) {
    NodeId move = g_array_index (best, NodeId, i);
    gboolean is_move = key->tree->nodes[move].parent == ROOT;
    if (is_move && maxn_is_best (key, move))
      continue;
    mark->fault = FAULT_WRONG;
    mark->node = move;
    mark->follows = is_move && best->len == 1 && maxn_is_best (own, move);
  }
}

static gboolean
mark_answer (Marking *marking, GError **error)
{
  const Maxn *key = maxn_of (marking->reference);
  const Answer *answer = marking->answer;
  g_autoptr (Maxn) own = maxn_run (key->tree, key->rules, error);
  g_autoptr (GArray) order = node_steps_list (maxn_steps (key));
  if (!own)
    return FALSE;
  for (guint time = 0; time < order->len; time++) {
    NodeId id = g_array_index (order, NodeId, time);
    FOR_EACH_CHILD (child, &key->tree->nodes[id]) {
      if (key->tree->nodes[child].kind == NODE_LEAF)
        mark_node (marking, own, child, time);
    }
    maxn_back_up (own, id);
    mark_node (marking, own, id, time);
  }
  if (answer_states (answer, PART_VALUE))
    mark_payoffs (marking, PART_VALUE, ROOT, answer->value, own, AT_THE_END);
  if (answer_states (answer, PART_BEST))
    mark_best (marking, own);
  return TRUE;
}

static Mistake
explain (const Words *words, const Marking *marking, const Mark *mark)
{
  const Maxn *key = maxn_of (marking->reference);
  const Answer *answer = marking->answer;
  NodeId node = mark->part == PART_VALUES ? mark->node : ROOT;
  const char *why = key->tree->nodes[node].kind == NODE_LEAF
                        ? say (words, "%s is a leaf", say_name (words, node))
                        : say_maxn_step (words, key, node);
  g_autoptr (GArray) best = maxn_best_moves (key);
  if (mark->part == PART_BEST)
    return (Mistake){ .given = say_all (words, answer->best),
                      .expected = say_all (words, best),
                      .why = why };
  return (Mistake){ .given = mark->part == PART_VALUE
                                 ? answer->value.text
                                 : say_claimed_value (words, &answer->claims[node]),
                    .expected = say_payoffs (words, key->values[node]),
                    .why = why };
}

static void
advise (const Words *words, const Marking *marking, const Mark *mark, Advice *advice)
{
  advice->place = mark->part == PART_VALUES ? mark->node : ROOT;
  const char *options = say_maxn_options (words, maxn_of (marking->reference), advice->place);
  if (words->problem->tree->nodes[advice->place].kind == NODE_CHANCE) {
    advice->question = "Nobody chooses there. How likely is each outcome, and what does it pay?";
    advice->rule = say (words, "%s.", options);
    return;
  }
  advice->question
      = "Who moves there, and which of the payoffs in each child is that player’s own?";
  advice->rule = say (words,
                      "A player takes the child that pays them most, the leftmost in a tie, and "
                      "all its payoffs move up: %s.",
                      options);
}

MaxnRules
maxn_rules_of (Misconception misconception)
{
  return (MaxnRules){ misconception == MISCONCEPTION_OPPONENT_MINIMISED ? AIM_HARM
                      : misconception == MISCONCEPTION_PARANOID         ? AIM_PARANOID
                      : misconception == MISCONCEPTION_FIRST_PAYOFF     ? AIM_FIRST
                                                                        : AIM_OWN,
                      misconception == MISCONCEPTION_RIGHT_TO_LEFT,
                      misconception == MISCONCEPTION_UNWEIGHTED_AVERAGE };
}

static Reference *reference_new (MaxnResult *result);

static Reference *
mistaken (const Reference *right, Misconception misconception)
{
  const MaxnResult *key = ((const MaxnReference *) right)->result;
  return reference_new (
      maxn_result_new (key->problem, key->command, maxn_rules_of (misconception), NULL));
}

static const char *
say_rules (const Words *words G_GNUC_UNUSED, const Reference *reference G_GNUC_UNUSED)
{
  return "Max-n: " MAXN_RULES ".";
}

static void
free_reference (Reference *reference)
{
  maxn_type.free (((MaxnReference *) reference)->result);
  g_free (reference);
}

/* NULL if RESULT is. */
static Reference *
reference_new (MaxnResult *result)
{
  static const ReferenceType type
      = { mark_answer,          .explain = explain,     .advise = advise,
          .mistaken = mistaken, .say_rules = say_rules, .free = free_reference };
  return result ? g_memdup2 (&(MaxnReference){ { .type = &type }, result }, sizeof (MaxnReference))
                : NULL;
}

ReferenceSet *
maxn_references_new (MaxnResult *key)
{
  return reference_set_new (key->problem, reference_new (key), MAXN_PARTS, MAXN_MISCONCEPTIONS);
}
