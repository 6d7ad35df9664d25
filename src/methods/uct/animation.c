#include "methods/uct/uct.h"

#include "methods/bare-figure.h"
#include "methods/uct/marks.h"
#include "methods/uct/steps.h"
#include "methods/uct/words.h"

typedef struct {
  Figure *figure;
  const UctResult *uct;
  const View *view;
  Words words;
  FigureNode **shown; /* by NodeId, or NULL */
  NodeId marked;      /* the end of the path that the last step to be shown has marked */
} Animator;

static gboolean
leads_to (const Tree *tree, NodeId id, NodeId end)
{
  while (end != NO_NODE && end != id)
    end = tree->nodes[end].parent;
  return end == id;
}

static gboolean
is_in_tree (const UctResult *uct, const UctStep *step, NodeId id)
{
  const Node *nodes = step->tree->nodes;
  if (!uct_is_live (uct) || id == ROOT || nodes[id].visits > 0 || id == step->node)
    return TRUE;
  if (uct->run.expand == EXPAND_ONE)
    return FALSE;
  FOR_EACH_CHILD (sibling, &nodes[nodes[id].parent]) {
    if (nodes[sibling].visits > 0 || sibling == step->node)
      return TRUE;
  }
  return FALSE;
}

/* A live search shows scores only while a selection compares them. Those of all the siblings along
 * the path change with every iteration, and would draw the eye from what happens. */
static const char *
say_edge (const Animator *animator, const UctStep *step, const FigureNode *node)
{
  const Words *words = &animator->words;
  NodeId parent = step->tree->nodes[node->id].parent;
  if (!node->edge_label || step->tree->nodes[parent].kind == NODE_CHANCE
      || !view_shows (animator->view, SHOW_SCORES))
    return NULL;
  const char *end = strrchr (node->edge_label, '\n');
  const char *move
      = say (words, "%.*s", end ? (int) (end - node->edge_label) : 0, node->edge_label);
  gboolean is_candidate
      = step->compares && parent != step->node && leads_to (step->tree, parent, step->node);
  /* A page compares them in a table instead. */
  if (uct_is_live (animator->uct) && (!is_candidate || animator->view->is_on_page))
    return move;
  Score score = uct_score (step->tree, &animator->uct->formula, node->id);
  return say (words, "%s%s%s", move, end ? "\n" : "",
              is_candidate ? say_score_parts (words, animator->uct, score)
                           : say_real (words, score.uct));
}

/* A wedge stands for all the children of its parent. */
static NodeAppearance
wedge_at (const Animator *animator, const UctStep *step, const FigureNode *wedge)
{
  NodeId parent = step->tree->nodes[wedge->id].parent;
  NodeAppearance appearance
      = { .is_absent = TRUE,
          .is_current = parent != step->node && leads_to (step->tree, parent, step->node) };
  FOR_EACH_CHILD (child, &step->tree->nodes[parent])
    appearance.is_absent &= !is_in_tree (animator->uct, step, child);
  return appearance;
}

static NodeAppearance
appearance_at (const Animator *animator, const UctStep *step, const FigureNode *node)
{
  const UctResult *uct = animator->uct;
  if (node->shape == SHAPE_RESULT)
    return (NodeAppearance){ .value = node->appearance.value, .is_absent = step->node == NO_NODE };
  if (node->shape == SHAPE_WEDGE)
    return wedge_at (animator, step, node);
  if (!is_in_tree (uct, step, node->id))
    return (NodeAppearance){ .is_absent = TRUE };
  NodeAppearance appearance
      = { .value = say_counts (&animator->words, &step->tree->nodes[node->id]),
          .is_current = node->id == step->node,
          .edge_label = say_edge (animator, step, node) };
  /* Nothing selected the path to a playout that is given by hand. */
  if (leads_to (step->tree, node->id, step->node))
    uct_mark (&appearance,
              (UctMarks){ .is_selected = step->phase != PHASE_BACK_UP && uct_is_live (uct),
                          .is_backed_up = step->phase == PHASE_BACK_UP },
              animator->view);
  if (appearance.is_current && step->phase >= PHASE_SIMULATE && uct_is_live (uct)) {
    appearance.playout_result
        = say_playout_result (&animator->words, uct, step->iteration->outcome);
    appearance.playout_board
        = uct_final_board (animator->figure, uct, step->iteration, animator->view);
  }
  return appearance;
}

static gboolean
looks_alike (const NodeAppearance *a, const NodeAppearance *b)
{
  return a->is_absent == b->is_absent && a->edge_tone == b->edge_tone
         && a->is_current == b->is_current && g_strcmp0 (a->value, b->value) == 0
         && g_strcmp0 (a->edge_label, b->edge_label) == 0
         && g_strcmp0 (a->playout_result, b->playout_result) == 0;
}

static void
restyle (const Animator *animator, const UctStep *step, FigureNode *node)
{
  NodeAppearance appearance = appearance_at (animator, step, node);
  if (!node->earlier || !looks_alike (&appearance, node_appearance (node, node->earlier->len - 1)))
    node_add_appearance (node, animator->figure->animation->len, appearance);
}

/* A step changes only the top node and the children of the nodes on the path to END. */
static void
restyle_path (const Animator *animator, const UctStep *step, NodeId end)
{
  restyle (animator, step, figure_node (animator->figure, 0));
  for (NodeId id = end; id != NO_NODE; id = step->tree->nodes[id].parent) {
    const FigureNode *parent = animator->shown[id];
    for (guint i = 0; parent && i < parent->child_count; i++)
      restyle (animator, step, figure_node (animator->figure, parent->first_child + i));
  }
}

/* An iteration that ends in a folded part is shown as one step, which names only what is drawn. */
static void
add_step (const UctStep *step, gpointer data)
{
  Animator *animator = data;
  const Words *words = &animator->words;
  NodeId leaf = step->iteration->leaf, drawn = leaf;
  while (drawn != NO_NODE && !animator->shown[drawn])
    drawn = step->tree->nodes[drawn].parent;
  gboolean is_end = step->phase == PHASE_BACK_UP;
  AnimationStep current
      = { "", drawn == leaf ? step->node : drawn, 2 + step->phase, is_end ? PACE_CUTOFF : PACE_FINE,
          .is_hidden = drawn == NO_NODE || (drawn != leaf && !is_end) };
  if (!current.is_hidden) {
    current.sentence
        = drawn == leaf ? say (words, "Iteration %u: %s", step->number, step->sentence)
                        : say (words, "Iteration %u: back up from the folded part below %s: %s",
                               step->number, say_name (words, drawn),
                               say_playout_result (words, animator->uct, step->iteration->outcome));
    if (animator->view->is_on_page && drawn == leaf)
      current.explanation = uct_explain_step (animator->figure, animator->uct, step);
    if (animator->marked != leaf)
      restyle_path (animator, step, animator->marked);
    restyle_path (animator, step, leaf);
    animator->marked = leaf;
  }
  figure_add_step (animator->figure, current);
}

void
uct_animate (Figure *figure, const UctResult *uct, const View *view)
{
  g_autofree FigureNode **shown = figure_nodes_by_id (figure, uct->problem.tree);
  Animator animator = { figure, uct, view, { &uct->problem, figure->strings }, shown, NO_NODE };
  g_autoptr (Tree) start = uct_rewind (uct, uct->iterations->len);
  for (guint i = 0; i < figure->nodes->len; i++)
    restyle (&animator, &(UctStep){ .node = NO_NODE, .tree = start }, figure_node (figure, i));
  figure_add_step (figure, (AnimationStep){ "The search has not begun.", ROOT, .pace = PACE_FINE });
  uct_replay (uct, add_step, &animator);
  for (guint i = 0; i < figure->nodes->len; i++) {
    FigureNode *node = figure_node (figure, i);
    node->appearance.from = figure->animation->len;
    /* A wedge's size is true only at the end. */
    if (node->shape == SHAPE_WEDGE && uct_is_live (uct))
      node->caption = NULL;
  }
  figure_add_step (figure,
                   (AnimationStep){ say_uct_outcome (&animator.words, uct),
                                    uct_is_live (uct) ? uct_most_visited (uct->problem.tree) : ROOT,
                                    .line = uct_is_live (uct) ? 6 : 2,
                                    .explanation = figure->explanation });
  static const char *const expansions[] = { [EXPAND_ONE] = "add an untried move",
                                            [EXPAND_ALL] = "add all moves, and take the first",
                                            [EXPAND_EACH] = "add all moves, and for each in turn" };
  const char *indent = uct->run.expand == EXPAND_EACH ? "    " : "  ";
  figure->pseudocode = say (
      &animator.words,
      "repeat:\n  select: go down by the highest UCT\n  expand: %s\n%ssimulate: "
      "play on at random\n%sback up: count the result on the way\nplay the most visited move",
      expansions[uct->run.expand], indent, indent);
}
