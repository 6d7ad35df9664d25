#include "methods/depth-first/outputs.h"

#include "methods/bare-figure.h"
#include "methods/depth-first/appearance.h"
#include "methods/depth-first/explain.h"
#include "methods/depth-first/summary.h"

typedef struct {
  Figure *figure;
  const SearchResult *search;
  const View *view;
  FigureNode **shown; /* by NodeId, or NULL */
  Progress *progress; /* by NodeId */
} Animator;

static void
restyle (const Animator *animator, NodeId id, guint step, gboolean is_current)
{
  NodeAppearance appearance
      = appearance_in_progress (animator->figure, animator->search, animator->view,
                                animator->shown[id], animator->progress[id]);
  appearance.is_current = is_current;
  if (is_current)
    appearance.tone = TONE_BEST;
  if (is_current && appearance.edge_tone != TONE_TEST)
    appearance.edge_tone = TONE_BEST;
  node_add_appearance (animator->shown[id], step, appearance);
}

/* A pruned subtree takes on its final appearance at the step of the cut. */
static void
settle_pruned (Figure *figure, FigureNode *node, guint step)
{
  node->appearance.from = step;
  for (guint i = 0; i < node->child_count; i++)
    settle_pruned (figure, figure_node (figure, node->first_child + i), step);
}

/* What lies below a stub goes at the step at which the table first answers there. */
static void
remove_subtree (Figure *figure, FigureNode *node, guint step)
{
  if (!node->appearance.is_absent)
    node->appearance = (NodeAppearance){ .from = step, .is_absent = TRUE };
  for (guint i = 0; i < node->child_count; i++)
    remove_subtree (figure, figure_node (figure, node->first_child + i), step);
}

/* Scout may come back, so its cuts hold only until their node is entered again. This gives NODE and
 * all below it the look of being cut, or else of waiting. */
static void
restyle_subtree (const Animator *animator, FigureNode *node, guint step, gboolean is_pruned,
                 gboolean is_top)
{
  if (node->appearance.is_absent)
    return;
  Progress progress = node->shape == SHAPE_WEDGE ? (Progress){ 0 } : animator->progress[node->id];
  NodeAppearance appearance
      = appearance_in_progress (animator->figure, animator->search, animator->view, node, progress);
  if (is_pruned)
    appearance.tone = appearance.edge_tone = TONE_PRUNED;
  appearance.is_cut = is_pruned && is_top;
  node_add_appearance (node, step, appearance);
  for (guint i = 0; i < node->child_count; i++)
    restyle_subtree (animator, figure_node (animator->figure, node->first_child + i), step,
                     is_pruned, FALSE);
}

/* Whether CHILD is among those that the call of EVENT never gets to. */
static gboolean
is_left_out (const Trace *trace, const Event *event, NodeId child)
{
  for (guint i = 0; i < trace_call_at (trace, event->call)->searched; i++) {
    if (trace_child (trace, event->node, i) == child)
      return FALSE;
  }
  return TRUE;
}

static void
restyle_children (const Animator *animator, const Event *event, const FigureNode *node, guint step)
{
  const Trace *trace = animator->search->trace;
  gboolean scouts = animator->search->spec.revisits.scouts;
  for (guint i = 0; i < node->child_count; i++) {
    FigureNode *child = figure_node (animator->figure, node->first_child + i);
    if (event->kind == EVENT_RECALL && trace_is_stub (trace, event->node))
      remove_subtree (animator->figure, child, step);
    else if (event->kind == EVENT_CUT && !scouts && child->appearance.tone == TONE_PRUNED)
      settle_pruned (animator->figure, child, step);
    else if (event->kind == EVENT_CUT && scouts && view_shows (animator->view, SHOW_CUTS)
             && is_left_out (trace, event, child->id))
      restyle_subtree (animator, child, step, TRUE, TRUE);
    else if (event->kind == EVENT_ENTER
             && trace_call_at (trace, event->call)->purpose == CALL_AGAIN)
      restyle_subtree (animator, child, step, FALSE, TRUE);
  }
}

static gboolean
ends_call (const Event *event)
{
  return event->kind == EVENT_EVALUATE || event->kind == EVENT_LEAVE || event->kind == EVENT_RECALL;
}

static void
count_child (const Trace *trace, const Event *event, Progress *progress)
{
  NodeKind kind = trace->tree->nodes[event->node].kind;
  Value reply = trace_call_at (trace, event->reply)->value;
  progress->searched++;
  if (kind != NODE_CHANCE && is_guaranteed (trace, event->reply)
      && (!value_is_set (progress->proved) || kind_prefers (kind, reply, progress->proved)))
    progress->proved = reply;
}

static void
advance (const Animator *animator, const Event *event, guint step)
{
  Progress *progress = &animator->progress[event->node];
  const FigureNode *node = animator->shown[event->node];
  if (progress->call != event->call)
    *progress = (Progress){ .call = event->call };
  progress->stage = ends_call (event) ? STAGE_LEFT : STAGE_OPEN;
  if (event->kind == EVENT_UPDATE)
    count_child (animator->search->trace, event, progress);
  progress->value = event->value;
  if (node
      && (event->kind == EVENT_CUT || event->kind == EVENT_ENTER || event->kind == EVENT_RECALL))
    restyle_children (animator, event, node, step);
}

static AnimationStep
step_of (const Animator *animator, const Words *words, guint index)
{
  const Event *event = &g_array_index (animator->search->trace->events, Event, index);
  Pace pace = event->kind == EVENT_CUT || event->kind == EVENT_AGAIN || event->kind == EVENT_RECALL
                  ? PACE_CUTOFF
              : ends_call (event) ? PACE_NODE
                                  : PACE_FINE;
  gboolean is_hidden = !animator->shown[event->node]
                       || (event->child != NO_NODE && !animator->shown[event->child]);
  return (AnimationStep){ is_hidden ? "" : say_step (words, animator->search, index), event->node,
                          .pace = pace, .is_hidden = is_hidden };
}

void
search_animate (Figure *figure, const SearchResult *search, const View *view)
{
  const GArray *events = search->trace->events;
  g_autofree FigureNode **shown = figure_nodes_by_id (figure, search->tree);
  g_autofree Progress *progress = g_new0 (Progress, search->tree->count);
  Animator animator = { figure, search, view, shown, progress };
  Words words = { search->problem, figure->strings };
  for (guint i = 0; i < figure->nodes->len; i++) {
    FigureNode *node = figure_node (figure, i);

    node_add_appearance (node, 0,
                         appearance_in_progress (figure, search, view, node, (Progress){ 0 }));
    node->appearance.from = events->len;
  }

  g_array_append_vals (figure->animation,
                       &(AnimationStep){ "The search has not begun.", ROOT, .pace = PACE_FINE }, 1);
  NodeId previous = NO_NODE; /* of the last step that is shown */
  for (guint i = 0; i < events->len; i++) {
    const Event *event = &g_array_index (events, Event, i);
    AnimationStep current = step_of (&animator, &words, i);
    if (i + 1 == events->len)
      current = (AnimationStep){ say (&words, "%s. %s", say_step (&words, search, i),
                                      say_outcome (&words, search, TRUE)),
                                 ROOT, .pace = PACE_NODE };
    g_array_append_val (figure->animation, current);
    if (i + 1 == events->len)
      break;
    advance (&animator, event, i + 1);
    if (current.is_hidden)
      continue;
    if (previous != NO_NODE && previous != event->node)
      restyle (&animator, previous, i + 1, FALSE);
    restyle (&animator, event->node, i + 1, TRUE);
    previous = event->node;
  }
  if (spec_revisits (&search->spec))
    figure->landmark
        = search->spec.revisits.scouts ? "cutoff or second search" : "cutoff or table hit";
  if (view->is_on_page)
    explain_steps (figure, search);
}
