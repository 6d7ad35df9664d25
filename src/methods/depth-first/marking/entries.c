#include "methods/depth-first/marking/marking.h"
/* Marks an answer for minimax, alpha-beta or expectimax. */

typedef struct {
  Marking *marking;
  const Answer *answer;
  const Trace *trace;
  guint *entered, *left;  /* by node: when the search gets there, or would have */
  guint8 *rests_on_entry; /* by node: whether the value of an inner node below it is an entry too */
  guint clock;
} Marker;

static void
tell_times (Marker *marker, NodeId id)
{
  marker->entered[id] = marker->clock++;
  for (guint i = 0; i < marker->trace->tree->nodes[id].child_count; i++)
    tell_times (marker, trace_child (marker->trace, id, i));
  marker->left[id] = marker->clock++;
}

/* Whether ID's value or window takes any work: a leaf is printed, and a pruned node has none. */
static gboolean
takes_work (const Marker *marker, NodeId id)
{
  return !trace_is_pruned (marker->trace, id)
         && (marker->marking->rubric->nodes || marker->trace->tree->nodes[id].kind != NODE_LEAF);
}

static gboolean
is_required (const Marker *marker, Part part, NodeId id)
{
  const Answer *answer = marker->answer;
  if (!marking_requires (marker->marking, part, id) || !takes_work (marker, id))
    return FALSE;
  /* The root's value is not asked for twice. */
  if (part == PART_VALUES && id == ROOT && !marker->marking->rubric->nodes
      && (answer->stated | marker->marking->rubric->required) & PART_BIT (PART_VALUE)
      && marker->trace->tree->nodes[ROOT].child_count > 0)
    return FALSE;
  return answer->random == NO_NODE || (id != ROOT && id != answer->random);
}

/* A part that is not required asks for just the entries that the student has chosen to give. */
static Mark *
add_node_mark (const Marker *marker, Part part, NodeId id, Fault fault, guint time)
{
  Mark *mark = marking_add (marker->marking, part, id, fault, time);
  mark->worth = marker->marking->rubric->required & PART_BIT (part) ? is_required (marker, part, id)
                                                                    : takes_work (marker, id);
  return mark;
}

static Fault
fault_of_value (const Marker *marker, NodeId id)
{
  const Claim *claim = &marker->answer->claims[id];
  const Trace *trace = marker->trace;
  if (claim->relation == RELATION_NONE)
    return FAULT_NOT_STATED;
  if (trace_is_pruned (trace, id))
    return claim->relation == RELATION_PRUNED ? FAULT_NONE : FAULT_IS_PRUNED;
  if (claim->relation == RELATION_PRUNED)
    return FAULT_IS_VISITED;
  return wrong_unless (claim_has_value (claim, trace_call (trace, id), trace->tree->nodes[id].kind,
                                        trace->truth[id], &marking_way (marker->marking)->rules));
}

static gboolean
has_value_entry (const Marker *marker, NodeId id)
{
  return marker->answer->claims[id].relation != RELATION_NONE
         || is_required (marker, PART_VALUES, id);
}

static void
mark_value (const Marker *marker, NodeId id)
{
  if (!has_value_entry (marker, id))
    return;
  Fault fault = fault_of_value (marker, id);
  gboolean is_left = !trace_is_pruned (marker->trace, id) && fault != FAULT_IS_VISITED;
  Mark *mark = add_node_mark (marker, PART_VALUES, id, fault,
                              is_left ? marker->left[id] : marker->entered[id]);
  mark->is_basic = !marker->rests_on_entry[id] && (mark->worth > 0 || fault != FAULT_NONE);
}

/* Whether the window was already wrong when the node was entered: the bound that the node cannot
 * change differs, or the other is looser than it was handed down. */
static gboolean
is_wrong_on_entry (const Claim *claim, Window entry, NodeKind kind)
{
  gboolean has_alpha = value_is_set (claim->alpha.value),
           has_beta = value_is_set (claim->beta.value);
  return (has_alpha
          && (kind == NODE_MAX ? value_less (claim->alpha.value, entry.alpha)
                               : !stated_is (claim->alpha, entry.alpha)))
         || (has_beta
             && (kind == NODE_MIN ? value_less (entry.beta, claim->beta.value)
                                  : !stated_is (claim->beta, entry.beta)));
}

static Fault
fault_of_window (const Marker *marker, NodeId id)
{
  const Claim *claim = &marker->answer->claims[id];
  if (!claim_states_window (claim))
    return FAULT_NOT_STATED;
  if (trace_is_pruned (marker->trace, id))
    return FAULT_IS_PRUNED;
  if (!claim_has_window (claim, trace_call (marker->trace, id), marker->trace->tree->nodes[id].kind,
                         &marking_way (marker->marking)->rules))
    return FAULT_WRONG;
  gboolean is_half = !value_is_set (claim->alpha.value) || !value_is_set (claim->beta.value);
  return is_half && is_required (marker, PART_WINDOWS, id) ? FAULT_NOT_STATED : FAULT_NONE;
}

/* A first child only inherits its window. Any other's shows whether the student can narrow one. */
static void
mark_window (const Marker *marker, NodeId id)
{
  const Claim *claim = &marker->answer->claims[id];
  const Node *node = &marker->trace->tree->nodes[id];
  if (!claim_states_window (claim) && !is_required (marker, PART_WINDOWS, id))
    return;
  Fault fault = fault_of_window (marker, id);
  gboolean is_on_entry
      = fault == FAULT_IS_PRUNED
        || is_wrong_on_entry (claim, trace_call (marker->trace, id)->entry, node->kind);
  Mark *mark = add_node_mark (marker, PART_WINDOWS, id, fault,
                              is_on_entry ? marker->entered[id] : marker->left[id]);
  if (fault == FAULT_NONE && claim_copies_window (claim))
    mark->worth = 0;
  mark->is_basic
      = mark->worth > 0 && id != ROOT && trace_child (marker->trace, node->parent, 0) != id;
}

static gboolean
covers_any (const Marker *marker, NodeId id)
{
  FOR_EACH_CHILD (child, &marker->trace->tree->nodes[id]) {
    if (covers_any (marker, child))
      return TRUE;
  }
  return marker->answer->claims[id].is_covered;
}

/* If the student has pruned some of the subtree of ID, the first part that is left over. */
static NodeId
first_overlooked (const Marker *marker, NodeId id)
{
  if (!covers_any (marker, id))
    return id;
  NodeId child = marker->trace->tree->nodes[id].first_child;
  while (marker->answer->claims[child].is_covered)
    child++;
  return first_overlooked (marker, child);
}

static guint
count_cuts (const Trace *trace, NodeId id)
{
  if (trace_is_pruned (trace, id))
    return 1;
  guint cuts = 0;
  FOR_EACH_CHILD (child, &trace->tree->nodes[id])
    cuts += count_cuts (trace, child);
  return cuts;
}

/* An entry for each cut, and one for each topmost node that is listed wrongly. The cuts below such
 * a node are lost with it. */
static void
mark_pruned (const Marker *marker, NodeId id)
{
  const Claim *claim = &marker->answer->claims[id];
  if (trace_is_pruned (marker->trace, id)) {
    marking_add (marker->marking, PART_PRUNED,
                 claim->is_covered ? id : first_overlooked (marker, id),
                 claim->is_covered ? FAULT_NONE : FAULT_IS_PRUNED, marker->entered[id])
        ->is_basic
        = TRUE;
  } else if (claim->in_pruned) {
    Mark *mark
        = marking_add (marker->marking, PART_PRUNED, id, FAULT_IS_VISITED, marker->entered[id]);
    mark->worth = count_cuts (marker->trace, id);
    mark->is_surplus = mark->is_basic = TRUE;
  } else {
    FOR_EACH_CHILD (child, &marker->trace->tree->nodes[id])
      mark_pruned (marker, child);
  }
}

/* The entries of an order are the visited nodes after the root. A bare list of visited nodes says
 * only what is pruned, so its entries are the pruned nodes, which it must leave out. */
static void
mark_membership (const Marker *marker, Part part, NodeId id, gboolean is_listed)
{
  gboolean is_pruned = trace_is_pruned (marker->trace, id),
           is_entry = part == PART_VISITED ? is_pruned : !is_pruned && id != ROOT;
  Fault fault = is_listed != is_pruned ? FAULT_NONE
                : is_pruned            ? FAULT_IS_PRUNED
                                       : FAULT_IS_VISITED;
  if (fault != FAULT_NONE || (part == PART_VISITED && is_entry))
    marking_add (marker->marking, part, id, fault, marker->entered[id])->worth = is_entry;
}

/* Each rightly listed node must have the same predecessor as in the search, passing over nodes that
 * are left out or wrongly listed. */
static void
mark_sequence (const Marker *marker)
{
  const Answer *answer = marker->answer;
  /* To list every node, where some are pruned, is no search at all. */
  gboolean earns = answer->order->len < marker->trace->tree->count
                   || marker->trace->visited->len == marker->trace->tree->count;
  guint previous = 0;
  for (guint i = 0; i < marker->trace->visited->len; i++) {
    NodeId id = g_array_index (marker->trace->visited, NodeId, i);
    guint place = answer->claims[id].place, before = place - 1;
    if (place == 0)
      continue;
    while (before > 0
           && trace_is_pruned (marker->trace, g_array_index (answer->order, NodeId, before - 1)))
      before--;
    Mark *mark
        = marking_add (marker->marking, PART_ORDER, id,
                       before == previous ? FAULT_NONE : FAULT_OUT_OF_ORDER, marker->entered[id]);
    mark->worth = earns && id != ROOT;
    mark->is_surplus = mark->fault != FAULT_NONE;
    previous = place;
  }
}

/* Counts the visits under ID, and sets CULPRIT to the first node whose own order is to blame. */
static Cost
find_waste (const Marker *marker, NodeId id, NodeId *culprit)
{
  const Call *call = trace_call (marker->trace, id);
  Cost visits = 1;
  for (guint i = 0; i < call->searched; i++)
    visits += find_waste (marker, trace_child (marker->trace, id, i), culprit);
  if (*culprit == NO_NODE
      && visits != planner_cost (marking_way (marker->marking)->planner, id, call->entry))
    *culprit = id;
  return visits;
}

/* An ordering that misses the optimum earns nothing for being followed well. */
static void
mark_order (const Marker *marker)
{
  if (marker->trace->visited->len == marking_way (marker->marking)->search->trace->visited->len) {
    mark_sequence (marker);
    return;
  }
  NodeId culprit = NO_NODE;
  planner_renew (marking_way (marker->marking)->planner);
  find_waste (marker, ROOT, &culprit);
  if (culprit == NO_NODE)
    culprit = ROOT;
  marking_add (marker->marking, PART_ORDER, culprit, FAULT_NOT_OPTIMAL, marker->left[culprit])
      ->worth
      = marker->trace->tree->count;
}

static void
mark_nodes (const Marker *marker)
{
  const Answer *answer = marker->answer;
  for (NodeId id = 0; id < marker->trace->tree->count; id++) {
    const Claim *claim = &answer->claims[id];
    mark_value (marker, id);
    mark_window (marker, id);
    if (answer_states (answer, PART_ORDER))
      mark_membership (marker, PART_ORDER, id, claim->place > 0);
    if (answer_states (answer, PART_VISITED))
      mark_membership (marker, PART_VISITED, id, claim->in_visited);
    gboolean is_incorrect = trace_is_incorrect (marker->trace, id);
    if (answer_states (answer, PART_INCORRECT) && (is_incorrect || claim->in_incorrect))
      marking_add (marker->marking, PART_INCORRECT, id,
                   wrong_unless (is_incorrect == claim->in_incorrect), marker->left[id])
          ->worth
          = is_incorrect;
  }
}

/* However many moves are named, they are one entry, so any wrong one loses it. */
static void
mark_best (const Marker *marker)
{
  const GArray *best = marker->answer->best;
  NodeKind root = marker->trace->tree->nodes[ROOT].kind;
  if (best->len == 0)
    marking_add (marker->marking, PART_BEST, ROOT,
                 wrong_unless (root == NODE_CHANCE || root == NODE_LEAF), AT_THE_END);
  for (guint i = 0; i < best->len; i++) {
    NodeId id = g_array_index (best, NodeId, i);
    marking_add (marker->marking, PART_BEST, id,
                 wrong_unless (marker->trace->tree->nodes[id].parent == ROOT
                               && trace_is_best (marker->trace, id)),
                 AT_THE_END)
        ->worth
        = i == 0;
  }
}

/* One entry, at the last node that is still right. A path may end at a chance node. */
static void
mark_path (const Marker *marker)
{
  const Node *nodes = marker->trace->tree->nodes;
  const GArray *path = marker->answer->path;
  NodeId at = ROOT;
  guint steps = 0;
  for (; steps < path->len; at = g_array_index (path, NodeId, steps++)) {
    NodeId next = g_array_index (path, NodeId, steps);
    if (nodes[next].parent != at
        || !(nodes[at].kind == NODE_CHANCE ? value_sign (nodes[next].probability) > 0
                                           : trace_is_best (marker->trace, next)))
      break;
  }
  marking_add (marker->marking, PART_PATH, at,
               wrong_unless (steps == path->len && !kind_is_player (nodes[at].kind)), AT_THE_END);
}

static void
mark_totals (const Marker *marker)
{
  const Answer *answer = marker->answer;
  NodeId valued = marking_way (marker->marking)->search->valued;
  if (answer_states (answer, PART_VALUE))
    marking_add (
        marker->marking, PART_VALUE, valued,
        wrong_unless (stated_has_result (answer->value, trace_call (marker->trace, valued)->value,
                                         search_failure (marking_way (marker->marking)->search))),
        marker->left[valued]);
  else if ((marker->marking->rubric->required & PART_BIT (PART_VALUE))
           && answer->claims[valued].relation == RELATION_EQUAL)
    marking_add (marker->marking, PART_VALUE, valued,
                 wrong_unless (stated_is (answer->claims[valued].value,
                                          trace_call (marker->trace, valued)->value)),
                 marker->left[valued]);
  if (answer_states (answer, PART_BEST))
    mark_best (marker);
  if (answer_states (answer, PART_PATH))
    mark_path (marker);
  if (answer_states (answer, PART_EVALUATED))
    marking_add (marker->marking, PART_EVALUATED, ROOT,
                 wrong_unless (answer->evaluated == marker->trace->evaluated), AT_THE_END);
}

void
search_mark_entries (Marking *marking)
{
  const Tree *tree = marking_trace (marking)->tree;
  g_autofree guint *entered = g_new0 (guint, tree->count);
  g_autofree guint *left = g_new0 (guint, tree->count);
  g_autofree guint8 *rests_on_entry = g_new0 (guint8, tree->count);
  Marker marker
      = { marking, marking->answer, marking_trace (marking), entered, left, rests_on_entry, 0 };
  for (NodeId id = tree->count - 1; id > ROOT; id--)
    rests_on_entry[tree->nodes[id].parent]
        |= rests_on_entry[id]
           || (tree->nodes[id].kind != NODE_LEAF && has_value_entry (&marker, id));
  tell_times (&marker, ROOT);
  mark_nodes (&marker);
  if (answer_states (marking->answer, PART_PRUNED))
    mark_pruned (&marker, ROOT);
  if (answer_states (marking->answer, PART_ORDER))
    mark_order (&marker);
  mark_totals (&marker);
}
