#include "methods/depth-first/marking/marking.h"

/* Children that the student does not list come last. */
static int
compare_places (gconstpointer a, gconstpointer b, gpointer data)
{
  const Claim *claims = data;
  guint left = claims[*(const NodeId *) a].place - 1, right = claims[*(const NodeId *) b].place - 1;
  return (left > right) - (left < right);
}

/* An order that breaks off is completed optimally, so that it is not blamed for what it leaves
 * open. */
static Trace *
search_as_stated (const SearchReference *reference, const Answer *answer)
{
  const Trace *key = reference->search->trace;
  g_autofree NodeId *order = g_memdup2 (key->order, key->tree->count * sizeof (NodeId));
  for (const Node *node = key->tree->nodes; node < key->tree->nodes + key->tree->count; node++) {
    if (node->child_count > 1)
      g_qsort_with_data (&order[node->first_child], (int) node->child_count, sizeof (NodeId),
                         compare_places, answer->claims);
  }
  g_autofree guint8 *is_placed = g_new (guint8, key->tree->count);
  for (NodeId id = 0; id < key->tree->count; id++)
    is_placed[id] = answer->claims[id].place > 0;
  ordering_complete (reference->planner, order, is_placed);
  return search_in_order (key, &reference->rules, order);
}

Trace *
search_by_right_start (const Marking *marking, guint *agreed)
{
  const GArray *order = marking->answer->order;
  guint optimum = marking_way (marking)->search->trace->visited->len;
  Answer *start = answer_copy (marking->answer);
  Trace *trace = search_as_stated (marking_way (marking), start);
  for (*agreed = order->len; *agreed > 0; --*agreed) {
    if (trace->visited->len == optimum && *agreed <= optimum
        && memcmp (order->data, trace->visited->data, *agreed * sizeof (NodeId)) == 0)
      break;
    start->claims[g_array_index (order, NodeId, *agreed - 1)].place = 0;
    trace_free (trace);
    trace = search_as_stated (marking_way (marking), start);
  }
  answer_copy_free (start);
  return trace;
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

gboolean
search_mark (Marking *marking, GError **error)
{
  const SearchReference *way = marking_way (marking);
  marking->free_working = (GDestroyNotify) trace_free;
  if (way->planner && answer_states (marking->answer, PART_ORDER))
    marking->working = search_as_stated (way, marking->answer);
  search_mark_entries (marking);
  if (way->planner && !marking->working && depends_on_ordering (marking)) {
    if (!(marking->working = infer_ordering (marking)))
      return fail (error, "this tree has too many optimal orderings to try them all\nState the one "
                          "that was used, with 'order:'.");
    g_array_set_size (marking->marks, 0);
    search_mark_entries (marking);
  }
  if (way->search->spec.method->mark_own_parts)
    way->search->spec.method->mark_own_parts (marking);
  return TRUE;
}
