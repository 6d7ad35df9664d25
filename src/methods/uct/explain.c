/* Explains UCT on a page: in sentences, and with the candidates of each choice as bars. */
#include "methods/uct/uct.h"

#include "methods/uct/words.h"

typedef struct {
  Figure *figure;
  const Words *words;
  const UctResult *uct;
  const Tree *tree; /* with the counts by which the choices are made */
} Explainer;

/* The tree of a live search has the nodes that later iterations add, with no visits yet. */
static gboolean
is_candidate (const Explainer *explainer, NodeId child, NodeId chosen)
{
  return !uct_is_live (explainer->uct) || explainer->uct->run.expand != EXPAND_ONE
         || explainer->tree->nodes[child].visits > 0 || child == chosen;
}

static Candidate
candidate_of (const Explainer *explainer, NodeId child, NodeId chosen)
{
  const Words *words = explainer->words;
  const Formula *formula = &explainer->uct->formula;
  Score score = uct_score (explainer->tree, formula, child);
  if (isinf (score.uct))
    return (Candidate){ say_move (words, child), "∞", .is_chosen = child == chosen };
  return (Candidate){ say_move (words, child), say_real (words, score.uct),
                      score.rate - value_to_double (explainer->tree->tally.loss),
                      formula->explore * score.novelty, child == chosen };
}

/* CHOSEN is a child of PARENT, or NO_NODE. */
static CandidateTable
table_of (const Explainer *explainer, NodeId parent, NodeId chosen)
{
  const Words *words = explainer->words;
  const Node *node = &explainer->tree->nodes[parent];
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Candidate));
  FOR_EACH_CHILD (child, node) {
    if (!is_candidate (explainer, child, chosen))
      continue;
    Candidate row = candidate_of (explainer, child, chosen);
    g_array_append_val (rows, row);
  }
  return (CandidateTable){
    say (words, "%s’s choices at %s", say_player (words, node->turn), say_name (words, parent)),
    figure_keep (explainer->figure, rows->data, rows->len * sizeof (Candidate)), rows->len,
    chosen == NO_NODE ? NULL : say_name (words, chosen),
    chosen == NO_NODE
        ? NULL
        : markup_plain (say_uct_working (words, explainer->uct, explainer->tree, chosen),
                        words->strings)
  };
}

/* A table for each choice on the way to END, from the root down. The root always has one. */
static void
add_tables (const Explainer *explainer, NodeId end, Explanation *explanation)
{
  const Node *nodes = explainer->tree->nodes;
  g_autoptr (GArray) tables = g_array_new (FALSE, FALSE, sizeof (CandidateTable));
  for (NodeId id = end; id != ROOT || id == end; id = nodes[id].parent) {
    NodeId parent = id == ROOT ? ROOT : nodes[id].parent;
    if (kind_is_player (nodes[parent].kind) && nodes[parent].visits > 0) {
      CandidateTable table = table_of (explainer, parent, id == ROOT ? NO_NODE : id);
      g_array_prepend_val (tables, table);
    }
    if (id == ROOT)
      break;
  }
  explanation->tables
      = figure_keep (explainer->figure, tables->data, tables->len * sizeof (CandidateTable));
  explanation->table_count = tables->len;
}

/* Why the child CHOSEN beats its siblings. */
static const char *
say_merit (const Explainer *explainer, NodeId chosen)
{
  const Tree *tree = explainer->tree;
  const Node *parent = &tree->nodes[tree->nodes[chosen].parent];
  if (parent->kind == NODE_CHANCE)
    return "comes up by chance";
  if (tree->nodes[chosen].visits == 0)
    return "has had no visit yet, and so comes first";
  Score own = uct_score (tree, &explainer->uct->formula, chosen);
  double explore = explainer->uct->formula.explore;
  gboolean has_best_rate = TRUE, has_largest_bonus = TRUE, ties = FALSE;
  FOR_EACH_CHILD (rival, parent) {
    Score other = uct_score (tree, &explainer->uct->formula, rival);
    has_best_rate &= other.rate <= own.rate;
    has_largest_bonus &= explore * other.novelty <= explore * own.novelty;
    ties |= rival != chosen && fabs (other.uct - own.uct) <= UCT_TIE;
  }
  const char *why
      = parent->child_count == 1 ? "is the only move"
        : ties                   ? "ties for the highest score, and the tie goes to it"
        : has_best_rate && has_largest_bonus
            ? "has the best win rate, and no rival has a larger bonus"
        : has_best_rate
            ? "has the best win rate, which outweighs its rivals’ larger bonuses"
            : "lacks the best win rate, but has had so few visits that its bonus puts it ahead";
  return say (explainer->words, "%s: UCT = %s", why, say_real (explainer->words, own.uct));
}

static void
narrate_selection (const Explainer *explainer, const UctStep *step, Explanation *explanation)
{
  const Words *words = explainer->words;
  const char *name = say_name (words, step->node);
  if (!step->compares) {
    explanation->lead = say (words, "The search stays at %s.", name);
    explanation->reason = "Each of its children gets a playout in turn.";
  } else if (step->node == ROOT) {
    explanation->lead = say (words, "The selection stops at %s.", name);
    explanation->reason = "It has a move that was never tried, and such a move comes first.";
  } else {
    explanation->lead = say (words, "%s is selected.", say_move (words, step->node));
    explanation->reason = say (
        words, "At %s it %s.%s", say_name (words, step->tree->nodes[step->node].parent),
        say_merit (explainer, step->node), step->adds_nodes ? " It has a move left to try." : "");
  }
}

static void
narrate_expansion (const Explainer *explainer, const UctStep *step, Explanation *explanation)
{
  const Words *words = explainer->words;
  if (!step->adds_nodes) {
    explanation->lead = "No node is added.";
    explanation->reason
        = say (words, "%s %s.", say_name (words, step->node),
               step->iteration->grew ? "is yet to have its first playout" : "ends the game");
    return;
  }
  NodeId parent = step->tree->nodes[step->node].parent;
  guint children = step->tree->nodes[parent].child_count;
  gboolean is_one = explainer->uct->run.expand == EXPAND_ONE || children == 1;
  explanation->lead = is_one ? say (words, "%s is added.", say_move (words, step->node))
                             : say (words, "All %u children of %s are added.", children,
                                    say_name (words, parent));
  explanation->reason
      = is_one
            ? say (words, "This move at %s is tried for the first time.", say_name (words, parent))
            : say (words, "The first playout is from %s.", say_move (words, step->node));
}

static void
narrate_playout (const Explainer *explainer, const UctStep *step, Explanation *explanation)
{
  const Words *words = explainer->words;
  guint moves = step->iteration->move_count;
  explanation->lead = say (words, "The playout from %s ends: %s.", say_name (words, step->node),
                           say_playout_result (words, explainer->uct, step->iteration->outcome));
  if (uct_is_live (explainer->uct))
    explanation->reason = moves == 0
                              ? "No move was left to play."
                              : say (words, "It took %s at random, which the tree does not keep.",
                                     strings_quantity (words->strings, moves, "move", "moves"));
}

static void
narrate_back_up (const Explainer *explainer, const UctStep *step, Explanation *explanation)
{
  const Words *words = explainer->words;
  const char *counts = "";
  for (NodeId id = step->node; id != NO_NODE; id = step->tree->nodes[id].parent)
    counts = say (words, "%s%s %s has %s", counts, id == step->node ? "" : ",",
                  say_name (words, id), say_counts (words, &step->tree->nodes[id]));
  explanation->lead = "The result is backed up.";
  explanation->reason
      = say (words, "Each node on the way to the root counts one more visit:%s.", counts);
}

const Explanation *
uct_explain_step (Figure *figure, const UctResult *uct, const UctStep *step)
{
  static void (*const narrators[]) (const Explainer *, const UctStep *, Explanation *)
      = { narrate_selection, narrate_expansion, narrate_playout, narrate_back_up };
  Words words = { &uct->problem, figure->strings };
  Explainer explainer = { figure, &words, uct, step->tree };
  Explanation explanation = { .keeps_tables = uct_is_live (uct) && step->phase != PHASE_SELECT };
  if (uct_is_live (uct))
    explanation.progress = say (&words, "Iteration %u of %u", step->number, uct->run.iterations);
  narrators[step->phase](&explainer, step, &explanation);
  if (step->phase == PHASE_SELECT && step->compares)
    add_tables (&explainer, step->node, &explanation);
  return figure_keep (figure, &explanation, sizeof explanation);
}

const Explanation *
uct_explain_next (Figure *figure, const UctResult *uct)
{
  Words words = { &uct->problem, figure->strings };
  Explanation explanation = { .progress = "These are the scores for the next iteration." };
  const GArray *path = uct->selected;
  /* A live search ends with a recommendation, which a marked row would be taken for. */
  NodeId end
      = uct_is_live (uct) || path->len == 0 ? ROOT : g_array_index (path, NodeId, path->len - 1);
  add_tables (&(Explainer){ figure, &words, uct, uct->problem.tree },
              uct->is_expanding ? ROOT : end, &explanation);
  return figure_keep (figure, &explanation, sizeof explanation);
}
