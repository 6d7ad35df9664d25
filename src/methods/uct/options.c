#include "methods/uct/uct.h"

#include "base/limits.h"
#include "methods/uct/words.h"
#include "tree/names.h"

const OptionGroup uct_options = {
  "UCT",
  OPTIONS (
      { "winner", FIELD (conventions.winner), "max|min|draw|NAME", .help = "who won the playout",
        .label = "Winner of the playout", .idle_if = ON_PROBLEM },
      { "leaf", FIELD (conventions.leaf), "NAME", .help = "where it began (the only 0/0 node)",
        .label = "Start of the playout", .idle_if = ON_PROBLEM },
      { "explore", FIELD (conventions.explore), "C",
        .help = "the exploration constant: a number or sqrt2 (); also --alpha", .usual = "1",
        .most = MOST_EXPLORE, .label = "Exploration constant", .idle_if = ON_PROBLEM },
      { "alpha", FIELD (conventions.alpha), "C", .help = NULL, .most = MOST_EXPLORE,
        .idle_if = ON_PROBLEM },
      { "symbol", FIELD (conventions.symbol), "LETTER", .help = "what to call that constant (c)",
        .label = "Its letter", .otherwise = "c", .idle_if = ON_PROBLEM },
      { "credit", FIELD (conventions.credit),
        .help
        = "a node counts the wins of its mover (default), of the player to-move, or of the root",
        .choices = credit_names, .label = "A node counts the wins of",
        .labels = WORDS ("The player who moved", "The player to move", "The root’s player"),
        .idle_if = WITHOUT_COUNTS },
      { "rewards", FIELD (conventions.rewards), "W,D,L",
        .help = "what a win, a draw and a loss add (1,0.5,0)", .form = FORM_LIST,
        .label = "A win, a draw and a loss add", .otherwise = "1, 0.5, 0",
        .idle_if = WITHOUT_COUNTS },
      { "log", FIELD (conventions.log), .help = "the base of the logarithm ()",
        .choices = log_names, .label = "Logarithm",
        .labels = WORDS ("Natural, ln", "Base 2", "Base 10"), .idle_if = ON_PROBLEM })
};

gboolean
uct_read_formula (const Conventions *conventions, Formula *formula, GError **error)
{
  Real alpha = conventions->alpha, explore = conventions->explore;
  Span symbol = conventions->symbol;
  *formula = (Formula){ IS_GIVEN (alpha) ? alpha.value : explore.value, conventions->log.index,
                        span_take_char (&symbol) };
  if (span_is_given (symbol)
      && (!g_unichar_isalpha (formula->symbol) || !span_is_empty (symbol) || formula->symbol == 'w'
          || formula->symbol == 'N'))
    return fail_at (conventions->symbol, error,
                    "the symbol must be one letter other than w and N, such as α");
  return !IS_GIVEN (alpha) || !IS_GIVEN (explore)
         || fail (error,
                  OPT ("alpha") " is another name for " OPT ("explore") "\nGive one of them.");
}

static gboolean
names_player (const Tree *tree, Span text, Side side)
{
  return tree->players[side] && span_is (text, tree->players[side]);
}

static gboolean
read_winner (const Tree *tree, Span text, Outcome *outcome, GError **error)
{
  static const char *const winners[] = { "min", "draw", "max", NULL };
  guint level = names_player (tree, text, SIDE_MAX) ? OUTCOME_WIN : OUTCOME_LOSS;
  if (!names_player (tree, text, SIDE_MAX) && !names_player (tree, text, SIDE_MIN)
      && !span_to_choice (text, "winner", winners, &level, error))
    return FALSE;
  *outcome = (Outcome){ value_ratio (tree->pool, (gint32) level, OUTCOME_WIN), FALSE };
  return TRUE;
}

static gboolean
find_new_leaf (const Words *words, NodeId *leaf, GError **error)
{
  const Tree *tree = words->problem->tree;
  g_autoptr (GArray) unvisited = g_array_new (FALSE, FALSE, sizeof (NodeId));
  for (NodeId id = 0; id < tree->count; id++) {
    if (tree->nodes[id].visits == 0 && tree->nodes[id].child_count == 0)
      g_array_append_val (unvisited, id);
  }
  if (unvisited->len != 1)
    return fail (
        error,
        "%s, so it is not clear where the playout began\nName the node with " OPT ("leaf") ".",
        unvisited->len ? say (words, "%s are all 0/0", say_names (words, NODE_LIST (unvisited)))
                       : "no node is 0/0");
  *leaf = g_array_index (unvisited, NodeId, 0);
  return TRUE;
}

static gboolean
read_playout (const Conventions *conventions, const Words *words, NodeId *leaf, Outcome *outcome,
              GError **error)
{
  const Tree *tree = words->problem->tree;
  Span winner = conventions->winner, name = conventions->leaf;
  if (!span_is_given (winner))
    return !span_is_given (name)
           || fail (error, OPT ("leaf") " needs " OPT ("winner") " max, min or draw");
  if (tree->nodes[ROOT].visits == LIMIT_VISITS)
    return fail (error, "the root already has the limit of %d visits", LIMIT_VISITS);
  return read_winner (tree, winner, outcome, error)
         && (span_is_given (name) ? tree_find_named (tree, name, leaf, error)
                                  : find_new_leaf (words, leaf, error));
}

UctResult *
uct_read_by_hand (const MethodCall *call, GError **error)
{
  const Problem *problem = call->problem;
  const Conventions *conventions = &call->options->conventions;
  if (!problem->tree->is_mcts)
    return fail_null (
        error, "this input has no wins/visits\nSearch it live "
               "with " OPT ("iterations N") ", or start a file of counts with 'kind: mcts'.");
  g_auto (Words) words = words_new (problem);
  Formula formula = { 0 };
  NodeId leaf = NO_NODE;
  Outcome outcome = { 0 };
  if (!uct_read_formula (conventions, &formula, error)
      || !read_playout (conventions, &words, &leaf, &outcome, error))
    return NULL;
  const char *doubt = say_credit_doubt (&words, problem->tree);
  if (doubt)
    host_warn (call->host, "%s", doubt);
  return uct_by_hand (problem, &formula, leaf, outcome);
}
