#include "figure/fold.h"

/* A tip is a drawn node or wedge with nothing below it, so the tips measure a picture's width.
 *
 * A tree within the MOST_ limits is drawn whole. A larger one has its pruned subtrees folded, which
 * is enough if that leaves COLLAPSED_TIPS. If not, it is cut down to the FOLDED_ limits, which fit
 * a page. */
enum {
  MOST_TIPS = 100,
  MOST_WIDE_TIPS = 64,
  MOST_TALLY_TIPS = 18,
  MOST_STEPPED_TIPS = 28,
  MOST_LEVELS = 30,
  COLLAPSED_TIPS = 48,
  FOLDED_TIPS = 20,
  FOLDED_LEVELS = 10
};

typedef struct {
  const Tree *tree;
  const guint8 *pruned;
  const NodeId *chosen;
  const View *view;
  guint8 *shown;
  gboolean collapse_pruned;
  const guint8 *stubs;
} FoldState;

static guint
level_of (const FoldState *state, NodeId id)
{
  return state->tree->nodes[id].depth - state->tree->nodes[state->view->focus].depth;
}

static gboolean
may_open (const FoldState *state, NodeId id)
{
  if (state->tree->nodes[id].child_count == 0 || (state->stubs && state->stubs[id])
      || (state->view->has_depth && level_of (state, id) >= state->view->depth))
    return FALSE;
  return !state->collapse_pruned || !state->pruned || !state->pruned[id];
}

static void
show_only_focus (const FoldState *state)
{
  memset (state->shown, FALSE, state->tree->count);
  state->shown[state->view->focus] = TRUE;
}

static void
show_children (const FoldState *state, NodeId id, guint count)
{
  memset (state->shown + state->tree->nodes[id].first_child, TRUE, count);
}

/* Shows all that the view allows. Returns whether that has at most MOST_TIPS and MOST_LEVELS. */
static gboolean
open_all (const FoldState *state, guint most_tips)
{
  guint tips = 0, levels = 0;
  show_only_focus (state);
  for (NodeId id = state->view->focus; id < state->tree->count; id++) {
    if (!state->shown[id])
      continue;
    if (may_open (state, id))
      show_children (state, id, state->tree->nodes[id].child_count);
    else
      tips++;
    levels = level_of (state, id);
  }
  return tips <= most_tips && levels <= MOST_LEVELS;
}

/* Opens whole levels while they fit; returns how many more tips there is room for. */
static guint
open_levels (const FoldState *state, guint spare_tips)
{
  const Node *nodes = state->tree->nodes;
  NodeId start = state->view->focus, end = start + 1;
  while (start < end && level_of (state, start) < FOLDED_LEVELS) {
    guint added = 0;
    for (NodeId id = start; id < end; id++)
      added += state->shown[id] && may_open (state, id) ? nodes[id].child_count - 1 : 0;
    if (added > spare_tips)
      break;
    spare_tips -= added;
    for (NodeId id = start; id < end; id++) {
      if (state->shown[id] && may_open (state, id))
        show_children (state, id, nodes[id].child_count);
    }
    start = nodes[start].first_child;
    end = nodes[end - 1].first_child + nodes[end - 1].child_count;
  }
  return spare_tips;
}

static NodeId
best_child (const FoldState *state, NodeId id)
{
  return state->chosen && state->chosen[id] != NO_NODE ? state->chosen[id]
                                                       : state->tree->nodes[id].first_child;
}

/* Opens the principal variation below the levels that are already open. At a node with more than
 * two children only the best is shown, with a wedge on either side; the top node also shows its
 * first children, as SPARE_TIPS allows. Wedges on different levels can stand below one another, so
 * they take less width than other tips and have a budget of their own, SPARE_WEDGES. */
static void
open_best_line (const FoldState *state, guint spare_tips, guint spare_wedges)
{
  for (NodeId id = state->view->focus; may_open (state, id) && level_of (state, id) < FOLDED_LEVELS;
       id = best_child (state, id)) {
    const Node *node = &state->tree->nodes[id];
    if (state->shown[node->first_child])
      continue;
    if (spare_wedges < 2)
      break;
    spare_wedges -= MIN (2, node->child_count - 1);
    if (node->child_count <= 2)
      show_children (state, id, node->child_count);
    else if (id == state->view->focus)
      show_children (state, id, spare_tips / 2);
    state->shown[best_child (state, id)] = TRUE;
  }
}

Folding
fold_tree (const Tree *tree, const guint8 *pruned, const guint8 *stubs, const NodeId *chosen,
           const View *view, gboolean wide)
{
  FoldState state
      = { tree, pruned, chosen, view, g_new (guint8, tree->count), view->collapse_pruned, stubs };
  guint most_tips = wide ? MOST_WIDE_TIPS : MOST_TIPS;
  if (view->most_tips > 0)
    most_tips = CLAMP (view->most_tips, FEWEST_TIPS, most_tips);
  if (open_all (&state, most_tips) || view->has_depth)
    return (Folding){ state.shown, FALSE };

  state.collapse_pruned = TRUE;
  if (!open_all (&state, MIN (most_tips, COLLAPSED_TIPS))) {
    show_only_focus (&state);
    guint width = MIN (most_tips, FOLDED_TIPS), spare_tips = open_levels (&state, width - 1);
    open_best_line (&state, spare_tips, most_tips - (width - spare_tips));
  }
  return (Folding){ state.shown, TRUE };
}

static int
compare_visits (gconstpointer a, gconstpointer b, gpointer data)
{
  const Node *nodes = data;
  guint left = nodes[*(const NodeId *) a].visits, right = nodes[*(const NodeId *) b].visits;
  return (left < right) - (left > right);
}

Folding
fold_by_visits (const Tree *tree, const View *view, const NodeId *kept, guint count)
{
  FoldState state = { tree, NULL, NULL, view, g_new (guint8, tree->count), FALSE, NULL };
  guint most_tips = view->most_tips > 0 ? CLAMP (view->most_tips, FEWEST_TIPS, MOST_TALLY_TIPS)
                                        : MOST_TALLY_TIPS;
  if (open_all (&state, most_tips) || view->has_depth)
    return (Folding){ state.shown, FALSE };

  /* The sort is stable, so a parent comes before any child with as many visits. */
  g_autoptr (GArray) ranking = g_array_new (FALSE, FALSE, sizeof (NodeId));
  for (NodeId id = 0; id < tree->count; id++) {
    if (state.shown[id])
      g_array_append_val (ranking, id);
  }
  g_array_sort_with_data (ranking, compare_visits, tree->nodes);
  show_only_focus (&state);
  if (tree->nodes[view->focus].child_count <= most_tips / 2)
    show_children (&state, view->focus, tree->nodes[view->focus].child_count);
  for (guint i = 0; i < MIN (ranking->len, most_tips * 2 / 3); i++)
    state.shown[g_array_index (ranking, NodeId, i)] = TRUE;
  for (guint i = 0; i < count; i++) {
    for (NodeId id = kept[i]; id != NO_NODE; id = tree->nodes[id].parent)
      state.shown[id] |= tree->nodes[id].depth <= tree->nodes[view->focus].depth + MOST_LEVELS;
  }
  return (Folding){ state.shown, TRUE };
}

/* Counts the tips that showing ID and the siblings along its path would add. */
static guint
tips_to_reach (const FoldState *state, NodeId id)
{
  guint tips = 0;
  for (; id != ROOT && !state->shown[id]; id = state->tree->nodes[id].parent)
    tips += state->tree->nodes[state->tree->nodes[id].parent].child_count - 1;
  return tips;
}

static gboolean
is_below_focus (const FoldState *state, NodeId id)
{
  while (id > state->view->focus)
    id = state->tree->nodes[id].parent;
  return id == state->view->focus;
}

Folding
fold_by_paths (const Tree *tree, const View *view, const NodeId *wanted, guint count, guint needed)
{
  FoldState state = { tree, NULL, NULL, view, g_new (guint8, tree->count), FALSE, NULL };
  guint most_tips = view->most_tips > 0 ? CLAMP (view->most_tips, FEWEST_TIPS, MOST_STEPPED_TIPS)
                                        : MOST_STEPPED_TIPS;
  if (open_all (&state, most_tips) || view->has_depth)
    return (Folding){ state.shown, FALSE };

  show_only_focus (&state);
  for (guint i = 0, tips = 1; i < count; i++) {
    if (!is_below_focus (&state, wanted[i]))
      continue;
    tips += tips_to_reach (&state, wanted[i]);
    if (i >= needed && (tips > most_tips || level_of (&state, wanted[i]) > MOST_LEVELS))
      break;
    for (NodeId id = wanted[i]; !state.shown[id]; id = tree->nodes[id].parent)
      show_children (&state, tree->nodes[id].parent,
                     tree->nodes[tree->nodes[id].parent].child_count);
  }
  return (Folding){ state.shown, TRUE };
}

void
folding_clear (Folding *folding)
{
  g_free (folding->shown);
}
