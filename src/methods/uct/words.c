#include "methods/uct/words.h"

const char *const log_names[] = { "e", "2", "10", NULL };

static const char *
say_decimals (const Words *words, double number, int places)
{
  return say (words, "%s%.*f", number <= -0.5 * pow (10, -places) ? "−" : "", places,
              fabs (number));
}

const char *
say_real (const Words *words, double number)
{
  return isinf (number) ? "∞" : say_decimals (words, number, 4);
}

const char *
say_playout_result (const Words *words, const UctResult *uct, Outcome outcome)
{
  if (!outcome.is_scaled)
    return value_is_integer (outcome.share)
               ? say (words, "%s wins",
                      say_player (words, value_sign (outcome.share) > 0 ? SIDE_MAX : SIDE_MIN))
               : "draw";
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value spread = value_subtract (pool, uct->outcomes.highest, uct->outcomes.lowest);
  Value score
      = value_add (pool, uct->outcomes.lowest, value_multiply (pool, outcome.share, spread));
  return say (words, "score %s",
              number_short (words->strings, score, words->problem->tree->notation));
}

const char *
say_next_selection (const Words *words, const UctResult *uct)
{
  const GArray *selected = uct->selected;
  NodeId last = selected->len > 0 ? g_array_index (selected, NodeId, selected->len - 1) : ROOT;
  if (uct->is_expanding)
    return say (words, "The next iteration goes on with the children of %s, and plays out %s.",
                say_name (words, uct->problem.tree->nodes[last].parent), say_path (words, last));
  const char *ending = "";
  if (uct->problem.tree->nodes[last].kind == NODE_CHANCE)
    ending = ", where chance takes over";
  else if (uct->has_untried && uct->has_untried[last])
    ending = ", which has a move left to try";
  return say (words, "The next iteration selects %s%s.", say_path (words, last), ending);
}

const char *
say_uct_outcome (const Words *words, const UctResult *uct)
{
  if (!uct_is_live (uct))
    return say_next_selection (words, uct);
  const Tree *tree = uct->problem.tree;
  NodeId best = uct_most_visited (tree);
  return say (words, "Recommended move %s, the most visited: %s of %s%s.", say_move (words, best),
              strings_count (words->strings, tree->nodes[best].visits),
              strings_quantity (words->strings, uct->run.iterations, "iteration", "iterations"),
              say_to_terminal (words, " (seed %" G_GUINT64_FORMAT ")", uct->run.seed));
}

const char *
say_symbol (const Words *words, const UctResult *uct)
{
  char letter[8] = "";
  g_unichar_to_utf8 (uct->formula.symbol ? uct->formula.symbol : 'c', letter);
  return say (words, "%s", letter);
}

static const char *
tex_log (const UctResult *uct)
{
  static const char *const names[] = { "\\ln", "\\log_2", "\\log_{10}" };
  return names[uct->formula.base];
}

static const char *
tex_explore (const Words *words, const UctResult *uct)
{
  const char *number = say (words, "%.10g", uct->formula.explore);
  return uct->formula.explore == G_SQRT2 ? "\\sqrt{2}"
         : strchr (number, 'e')          ? say (words, "\\text{%s}", number)
                                         : number;
}

static const char *
tex_terms (const Words *words, const UctResult *uct, const Tree *tree, NodeId child)
{
  const Node *node = &tree->nodes[child];
  const char *counts = say_counts (words, node);
  const char *wins = counts + (g_str_has_prefix (counts, "−") ? strlen ("−") : 0);
  const char *rate = say (words, "%s\\frac{%.*s}{%u}", wins > counts ? "-" : "",
                          (int) (strrchr (wins, '/') - wins), wins, node->visits);
  if (uct_score (tree, &uct->formula, child).is_flipped) {
    g_autoptr (ValuePool) pool = value_pool_new ();
    rate = say (words, value_sign (node->value) < 0 ? "(%s - (%s))" : "(%s - %s)",
                number_exact (words->strings, value_add (pool, tree->tally.win, tree->tally.loss),
                              NOTATION_DECIMAL),
                rate);
  }
  return say (words, "%s + %s \\cdot \\sqrt{\\frac{%s %u}{%u}}", rate, tex_explore (words, uct),
              tex_log (uct), tree->nodes[node->parent].visits, node->visits);
}

const char *
say_uct_terms (const Words *words, const UctResult *uct, const Tree *tree, NodeId child)
{
  return say (words, MATH ("%s"), tex_terms (words, uct, tree, child));
}

const char *
say_uct_working (const Words *words, const UctResult *uct, const Tree *tree, NodeId child)
{
  if (tree->nodes[child].visits == 0)
    return "not visited, so it comes first";
  Score score = uct_score (tree, &uct->formula, child);
  return say (words, MATH ("%s = %s + %s = %s"), tex_terms (words, uct, tree, child),
              say_real (words, score.rate), say_real (words, uct->formula.explore * score.novelty),
              say_real (words, score.uct));
}

const char *
say_score_parts (const Words *words, const UctResult *uct, Score score)
{
  if (isinf (score.uct))
    return "∞";
  return say (words, "%s + %s ≈ %s", say_decimals (words, score.rate, 2),
              say_decimals (words, uct->formula.explore * score.novelty, 2),
              say_decimals (words, score.uct, 2));
}

static const char *
say_no_switch (const Words *words, const UctResult *uct, int direction)
{
  const char *leader = say_name (words, uct_leader (uct));
  const char *reason
      = uct->problem.tree->nodes[uct_leader (uct)].visits == 0
            ? say (words, "%s is unvisited", leader)
        : direction > 0 ? say (
              words, "no child has fewer visits than %s, and so none has a larger bonus", leader)
                        : say (words, "no child has a better win rate than %s", leader);
  return say (words, "No %s " MATH ("%s") " changes the choice: %s.",
              direction > 0 ? "higher" : "lower", say_symbol (words, uct), reason);
}

const char *
say_switch (const Words *words, const UctResult *uct, int direction)
{
  const Tree *tree = uct->problem.tree;
  Switch change = direction > 0 ? uct->above : uct->below;
  if (change.child == NO_NODE)
    return say_no_switch (words, uct, direction);
  NodeId leader = uct_leader (uct);
  Score lead = uct_score (tree, &uct->formula, leader),
        other = uct_score (tree, &uct->formula, change.child);
  Score richer = direction > 0 ? lead : other, newer = direction > 0 ? other : lead;
  const char *symbol = say_symbol (words, uct), *name = say_name (words, change.child);
  const char *solved = say (
      words, MATH ("%s = \\frac{%s - %s}{%s - %s} = %s"), symbol, say_real (words, richer.rate),
      say (words, newer.rate < 0 ? "(%s)" : "%s", say_real (words, newer.rate)),
      say_real (words, newer.novelty), say_real (words, richer.novelty),
      say_real (words, change.explore));
  if (direction > 0)
    return say (words,
                "Above %s, %s is selected instead: it has fewer visits than %s, so " MATH (
                    "%s") " must go up for its larger bonus to outweigh %s’s win rate.",
                solved, name, say_name (words, leader), symbol, say_name (words, leader));
  return say (words,
              "Below %s, %s is selected instead: it has a better win rate than %s, so " MATH (
                  "%s") " must go down for that to outweigh %s’s larger bonus.",
              solved, name, say_name (words, leader), symbol, say_name (words, leader));
}

const char *
say_formula (const Words *words, const UctResult *uct)
{
  const char *symbol = say_symbol (words, uct);
  const char *bonus
      = say (words, "%s \\cdot \\sqrt{\\dfrac{%s " PARENT_VISITS "}{N}}", symbol, tex_log (uct));
  return say (words, MATH ("\\text{UCT} = \\dfrac{w}{N} + %s") ", " MATH ("%s = %s"), bonus, symbol,
              tex_explore (words, uct));
}

const char *
say_tally (const Words *words, const UctResult *uct)
{
  static const char *const owners[]
      = { "the player who moved into it", "the player to move there", "the player at the root" };
  const Tally *tally = &uct->problem.tree->tally;
  const char *win = number_exact (words->strings, tally->win, NOTATION_DECIMAL),
             *loss = number_exact (words->strings, tally->loss, NOTATION_DECIMAL);
  const char *rewards
      = uct->outcomes.is_scaled
            ? say (words, "scores from %s to %s count as %s to %s",
                   say_value (words, uct->outcomes.lowest),
                   say_value (words, uct->outcomes.highest), loss, win)
            : say (words, "win %s, draw %s, loss %s", win,
                   number_exact (words->strings, tally->draw, NOTATION_DECIMAL), loss);
  return say (words, "A node counts the wins of %s; %s.", owners[tally->credit], rewards);
}

const char *
say_credit_doubt (const Words *words, const Tree *tree)
{
  NodeId odd = tally_find_mismatch (tree, tree->tally.credit);
  if (odd == NO_NODE)
    return NULL;
  gboolean counts_for_root = tree->tally.credit == CREDIT_ROOT;
  const char *doubt = say (
      words, "the wins of %s (%s) do not follow from its children’s under " OPT ("credit %s"),
      say_name (words, odd), say_counts (words, &tree->nodes[odd]),
      credit_names[tree->tally.credit]);
  if (tally_find_mismatch (tree, counts_for_root ? CREDIT_MOVER : CREDIT_ROOT) != NO_NODE)
    return doubt;
  return say (words, "%s; the counts look like " OPT ("credit %s"), doubt,
              counts_for_root ? "mover or to-move" : "root");
}

const char *
say_switch_points (const Words *words, const UctResult *uct)
{
  const char *above = uct->above.child != NO_NODE ? say_real (words, uct->above.explore) : "none";
  return say (words, "above %s, below %s", above,
              uct->below.child != NO_NODE ? say_real (words, uct->below.explore) : "none");
}

const char *
say_selected_child (const Words *words, const UctResult *uct)
{
  return uct->selected->len > 0 ? say_name (words, g_array_index (uct->selected, NodeId, 0))
                                : "none";
}
