/* Tells a fresh mistake from one that only follows from earlier ones. The search is replayed with
 * the student's own values, windows and cuts, and an entry that is right in that replay follows. */
#include "methods/depth-first/marking/marking.h"

typedef struct {
  const Answer *answer;
  const Rules *rules;
  Trace *trace;    /* each node's value is what the student's entries below it give */
  Value *passed;   /* by node: what the student hands up */
  guint8 *is_due;  /* by node: whether its parent had to stop before it */
  guint8 *is_used; /* by node: whether the student has been in its subtree */
} Replay;

static gboolean
lists_visits (const Answer *answer)
{
  return answer_states (answer, PART_PRUNED) || answer_states (answer, PART_ORDER)
         || answer_states (answer, PART_VISITED);
}

static guint8 *
find_used (const Answer *answer)
{
  const Tree *tree = answer->problem->tree;
  guint8 *used = g_new0 (guint8, tree->count);
  for (NodeId id = tree->count; id-- > 1;) {
    const Claim *claim = &answer->claims[id];
    if (answer_states (answer, PART_PRUNED))
      used[id] = !claim->is_covered;
    else if (lists_visits (answer))
      used[id] |= claim->place > 0 || claim->in_visited;
    else
      used[id] |= value_is_set (claim->value.value) || claim_states_window (claim);
    used[tree->nodes[id].parent] |= used[id];
  }
  return used;
}

static gboolean
student_visits (const Replay *replay, NodeId id)
{
  if (lists_visits (replay->answer) || replay->is_used[id])
    return replay->is_used[id];
  return !replay->is_due[id] && replay->answer->claims[id].relation != RELATION_PRUNED;
}

/* The window that the student seems to have used. A stated window may be the one on leaving, so a
 * bound is taken from it only if the node cannot have narrowed it to that itself. */
static Window
window_as_stated (const Claim *claim, Window window, NodeKind kind)
{
  if (value_is_set (claim->alpha.value) && !stated_is (claim->alpha, window.alpha)
      && (kind == NODE_MIN || (kind == NODE_MAX && value_less (claim->alpha.value, window.alpha))))
    window.alpha = claim->alpha.value;
  if (value_is_set (claim->beta.value) && !stated_is (claim->beta, window.beta)
      && (kind == NODE_MAX || (kind == NODE_MIN && value_less (window.beta, claim->beta.value))))
    window.beta = claim->beta.value;
  return window;
}

static Value replay_node (const Replay *replay, NodeId id, Window window);

static Value
replay_children (const Replay *replay, NodeId id, Window window)
{
  Trace *trace = replay->trace;
  const Node *node = &trace->tree->nodes[id];
  trace_enter (trace, id, window);
  Frame frame = frame_open (trace, replay->rules, id,
                            window_as_stated (&replay->answer->claims[id], window, node->kind));
  for (guint i = 0; i < node->child_count; i++) {
    NodeId child = trace_child (trace, id, i);
    replay->is_due[child] = trace_call (trace, id)->searched > 0 && frame_is_cut (&frame);
    if (!student_visits (replay, child))
      continue;
    Value value = replay_node (replay, child, frame_child_window (&frame, child));
    /* A wrong ∞ is not carried into an average, which could then be ∞ − ∞ and have no value. */
    frame_update (&frame, child,
                  node->kind != NODE_CHANCE || value_is_finite (value) ? value
                                                                       : trace->truth[child]);
    /* The record keeps the window that was handed down, against which the stated one is judged. */
    Window handed = window;
    if (node->kind == NODE_MAX)
      handed.alpha = value_max (window.alpha, frame.value);
    if (node->kind == NODE_MIN)
      handed.beta = value_min (window.beta, frame.value);
    trace_update (trace, id, child, frame.chosen, frame.value, handed);
  }
  return trace_leave (trace, id, frame_result (&frame));
}

static gboolean
value_follows (const Replay *replay, NodeId id)
{
  const Call *call = trace_call (replay->trace, id);
  return claim_has_value (&replay->answer->claims[id], call, replay->trace->tree->nodes[id].kind,
                          call->value, replay->rules);
}

static Value
replay_node (const Replay *replay, NodeId id, Window window)
{
  Value stated = replay->answer->claims[id].value.value;
  Value value = replay->trace->tree->nodes[id].kind == NODE_LEAF
                    ? trace_evaluate (replay->trace, id, window)
                    : replay_children (replay, id, window);
  return replay->passed[id] = value_is_set (stated) && !value_follows (replay, id) ? stated : value;
}

/* Whether the student, having got to the parent, was right to visit ID or to pass it over. */
static gboolean
decision_follows (const Replay *replay, NodeId id)
{
  if (id == ROOT)
    return FALSE;
  return trace_is_pruned (replay->trace, replay->trace->tree->nodes[id].parent)
         || replay->is_due[id] == trace_is_pruned (replay->trace, id);
}

/* Whether the student's own numbers call for a cut somewhere above ID. */
static gboolean
is_under_due_cut (const Replay *replay, NodeId id)
{
  while (id != ROOT && !replay->is_due[id])
    id = replay->trace->tree->nodes[id].parent;
  return id != ROOT;
}

/* Whether a wrong visit or cut only follows. If another part, such as the list of pruned nodes, has
 * decided the matter, the mistake is charged there and is free here. */
static gboolean
visit_follows (const Replay *replay, const Mark *mark)
{
  const Answer *answer = replay->answer;
  if (mark->part == PART_PRUNED)
    return mark->fault == FAULT_IS_PRUNED ? !is_under_due_cut (replay, mark->node)
                                          : decision_follows (replay, mark->node);
  gboolean is_in_list = mark->part == PART_ORDER || mark->part == PART_VISITED,
           is_omitted = mark->fault == FAULT_IS_VISITED;
  if (trace_is_pruned (replay->trace, mark->node) != is_omitted)
    return FALSE;
  if (is_in_list ? answer_states (answer, PART_PRUNED) : lists_visits (answer))
    return TRUE;
  /* Only the student's numbers can account for it now. A list cannot excuse itself, or else leaving
   * a node out would earn all below it. */
  gboolean has_numbers
      = answer_states (answer, PART_VALUES) || answer_states (answer, PART_WINDOWS);
  return has_numbers && is_under_due_cut (replay, mark->node) == is_omitted;
}

/* The student may have chosen by the children's values, or by the value stated for the parent. */
static gboolean
choice_follows (const Replay *replay, NodeId parent, NodeId child)
{
  const Trace *trace = replay->trace;
  if (trace->tree->nodes[child].parent != parent || trace_is_pruned (trace, child))
    return FALSE;
  return trace->tree->nodes[parent].kind == NODE_CHANCE
         || trace_call (trace, parent)->chosen == child
         || (value_equal (replay->passed[child], replay->passed[parent])
             && !value_equal (replay->passed[parent], trace->truth[parent]));
}

static gboolean
path_follows (const Replay *replay)
{
  const GArray *path = replay->answer->path;
  NodeId at = ROOT;
  for (guint i = 0; i < path->len; at = g_array_index (path, NodeId, i++)) {
    if (!choice_follows (replay, at, g_array_index (path, NodeId, i)))
      return FALSE;
  }
  return !kind_is_player (replay->trace->tree->nodes[at].kind);
}

static gboolean
follows (const Replay *replay, const Mark *mark)
{
  const Answer *answer = replay->answer;
  const Trace *trace = replay->trace;
  NodeId id = mark->node;
  gboolean is_visited = !trace_is_pruned (trace, id);
  if (mark->fault == FAULT_IS_PRUNED || mark->fault == FAULT_IS_VISITED)
    return visit_follows (replay, mark);
  if (mark->fault != FAULT_WRONG)
    return mark->fault == FAULT_NOT_STATED && !is_visited && is_under_due_cut (replay, id)
           && answer_states (answer, mark->part);
  switch (mark->part) {
  case PART_VALUES:
    return is_visited && value_follows (replay, id);
  case PART_WINDOWS:
    return is_visited
           && claim_has_window (&answer->claims[id], trace_call (trace, id),
                                trace->tree->nodes[id].kind, replay->rules);
  case PART_VALUE:
    return answer_states (answer, PART_VALUE)
           && stated_has_result (
               answer->value, replay->passed[id],
               window_proves (rules_root_window (replay->rules), replay->passed[id]));
  case PART_BEST:
    return id != ROOT && trace->tree->nodes[ROOT].kind != NODE_CHANCE
           && choice_follows (replay, ROOT, id);
  case PART_PATH:
    return path_follows (replay);
  case PART_INCORRECT:
    return answer->claims[id].in_incorrect
           == (is_visited && !value_equal (replay->passed[id], trace->truth[id]));
  case PART_EVALUATED:
    return answer->evaluated == trace->evaluated;
  default:
    return mark->follows;
  }
}

void
search_carry_errors (Marking *marking)
{
  guint count = marking_trace (marking)->tree->count;
  g_autoptr (Trace) trace = trace_new_like (marking_trace (marking), FALSE);
  g_autofree Value *passed = g_new0 (Value, count);
  g_autofree guint8 *is_due = g_new0 (guint8, count);
  g_autofree guint8 *is_used = find_used (marking->answer);
  Replay replay
      = { marking->answer, &marking_way (marking)->rules, trace, passed, is_due, is_used };
  memcpy (trace->order, marking_trace (marking)->order, count * sizeof (NodeId));
  replay_node (&replay, ROOT, rules_root_window (replay.rules));
  for (guint i = 0; i < marking->marks->len; i++) {
    Mark *mark = &g_array_index (marking->marks, Mark, i);
    mark->follows = follows (&replay, mark);
    if (mark->follows && mark->part == PART_WINDOWS
        && claim_copies_window (&marking->answer->claims[mark->node]))
      mark->worth = 0;
  }
}
