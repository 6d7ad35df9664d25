#include "methods/depth-first/marking/marking.h"

#include "methods/depth-first/marking/infer-ordering.h"

static gboolean
bound_is_right (const Claim *claim, const Visit *visit, Value truth, const Rules *rules)
{
  NodeKind side = claim->relation <= RELATION_BELOW ? NODE_MIN : NODE_MAX;
  Value edge = side == NODE_MIN ? visit->entry.alpha : visit->entry.beta,
        bound = claim->value.value;
  if (rules->never_cut || kind_prefers (side, edge, visit->value))
    return FALSE;
  if (claim->relation == RELATION_BELOW || claim->relation == RELATION_ABOVE)
    return kind_prefers (side, truth, bound) && !kind_prefers (side, edge, bound);
  /* A clamped value is a bound even where it falls short of a strict cutoff. */
  gboolean is_returned = stated_is (claim->value, visit->value);
  if (is_returned)
    bound = visit->value;
  return !kind_prefers (side, bound, truth)
         && (rules_reach (rules, side, bound, edge) || (is_returned && rules->fail != FAIL_SOFT));
}

gboolean
claim_has_value (const Claim *claim, const Visit *visit, NodeKind kind, Value truth,
                 const Rules *rules)
{
  if (claim->relation == RELATION_EQUAL)
    return stated_is (claim->value, visit->value);
  return claim->relation != RELATION_PRUNED && kind != NODE_LEAF
         && bound_is_right (claim, visit, truth, rules);
}

static gboolean
states_window (const Claim *claim, Window window)
{
  return (!value_is_set (claim->alpha.value) || stated_is (claim->alpha, window.alpha))
         && (!value_is_set (claim->beta.value) || stated_is (claim->beta, window.beta));
}

Window
window_before_cut (const Visit *visit, NodeKind kind, const Rules *rules)
{
  Window window = visit->exit;
  if ((kind == NODE_MAX || kind == NODE_MIN) && visit->searched > 0
      && rules_reach (rules, kind, visit->running, kind == NODE_MAX ? window.beta : window.alpha))
    *(kind == NODE_MAX ? &window.alpha : &window.beta) = visit->last_bound;
  return window;
}

gboolean
claim_has_window (const Claim *claim, const Visit *visit, NodeKind kind, const Rules *rules)
{
  return states_window (claim, visit->entry) || states_window (claim, visit->exit)
         || states_window (claim, window_before_cut (visit, kind, rules));
}

Mark *
marking_add (Marking *marking, Part part, NodeId node, Fault fault, guint time)
{
  Mark mark = { part, node, fault, fault == FAULT_NOT_STATED ? G_MAXUINT : time, FALSE, 0 };
  return &g_array_index (g_array_append_val (marking->marks, mark), Mark, marking->marks->len - 1);
}

gboolean
marking_requires (const Marking *marking, Part part, NodeId node)
{
  const Rubric *rubric = marking->rubric;
  return (rubric->required & PART_BIT (part)) && (!rubric->nodes || rubric->nodes[node]);
}

guint
marking_count_errors (const Marking *marking)
{
  guint errors = 0;
  for (guint i = 0; i < marking->marks->len; i++) {
    Fault fault = g_array_index (marking->marks, Mark, i).fault;
    errors += fault != FAULT_NONE && fault != FAULT_NOT_STATED;
  }
  return errors;
}

static void
mark_missing_parts (Marking *marking)
{
  PartSet marked = marking->answer->stated;
  for (guint i = 0; i < marking->marks->len; i++)
    marked |= PART_BIT (g_array_index (marking->marks, Mark, i).part);
  for (Part part = 0; part < PART_COUNT; part++) {

    if ((marking->rubric->required & ~marked & PART_BIT (part)) && !part_is_per_node (part))
      marking_add (marking, part, ROOT, FAULT_NOT_STATED, 0);
  }
}

static int
compare_marks (gconstpointer left, gconstpointer right)
{
  const Mark *a = left, *b = right;
  return a->time != b->time ? (a->time > b->time) - (a->time < b->time)
                            : (int) a->part - (int) b->part;
}

static void
mark_all (Marking *marking)
{
  g_array_set_size (marking->marks, 0);
  if (marking->reference->uct)
    mark_uct (marking);
  else
    mark_search (marking);
  if (marking->answer->random != NO_NODE)
    mark_probabilities (marking);
  mark_missing_parts (marking);
  g_array_sort (marking->marks, compare_marks);
}

/* Children that the student does not list come last. */
static int
compare_places (gconstpointer a, gconstpointer b, gpointer data)
{
  const Claim *claims = data;
  guint left = claims[*(const NodeId *) a].place - 1, right = claims[*(const NodeId *) b].place - 1;
  return (left > right) - (left < right);
}

static Trace *
search_as_stated (const Reference *reference, const Answer *answer)
{
  const Trace *key = reference->search->trace;
  g_autofree NodeId *order = g_memdup2 (key->order, key->tree->count * sizeof (NodeId));
  for (const Node *node = key->tree->nodes; node < key->tree->nodes + key->tree->count; node++) {
    if (node->child_count > 1)
      g_qsort_with_data (&order[node->first_child], (int) node->child_count, sizeof (NodeId),
                         compare_places, answer->claims);
  }
  return search_in_order (key, &reference->rules, order);
}

static gboolean
depends_on_ordering (const Marking *marking)
{
  for (guint i = 0; i < marking->marks->len; i++) {
    const Mark *mark = &g_array_index (marking->marks, Mark, i);
    if (mark->fault != FAULT_NONE && mark->part != PART_VALUE && mark->part != PART_BEST
        && mark->part != PART_PATH && (mark->fault != FAULT_NOT_STATED || mark->node != ROOT))
      return TRUE;
  }
  return FALSE;
}

Marking *
marking_new (const Reference *reference, const Answer *answer, const Rubric *rubric)
{
  g_autoptr (Marking) marking = g_new (Marking, 1);
  *marking = (Marking){ reference, answer,
                        rubric,    reference->search ? reference->search->trace : NULL,
                        NULL,      g_array_new (FALSE, FALSE, sizeof (Mark)) };
  if (reference->search && reference->planner && answer_states (answer, PART_ORDER))
    marking->trace = marking->own_trace = search_as_stated (reference, answer);
  mark_all (marking);
  if (reference->planner && !marking->own_trace && depends_on_ordering (marking)) {
    if (!(marking->trace = marking->own_trace = infer_ordering (marking)))
      return NULL;
    mark_all (marking);
  }
  return g_steal_pointer (&marking);
}

void
marking_free (Marking *marking)
{
  g_clear_pointer (&marking->own_trace, trace_free);
  g_array_unref (marking->marks);
  g_free (marking);
}
