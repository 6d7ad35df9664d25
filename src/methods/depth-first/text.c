#include "methods/depth-first/text.h"

#include "base/limits.h"
#include "methods/depth-first/steps.h"
#include "methods/depth-first/summary.h"
#include "methods/indifference/equation.h"
#include "methods/text-tree.h"

enum { PATHS_LISTED = 6, NODES_LISTED = 30, DEEPEST_INDENT = 20 };

static void
write_line (FILE *out, const char *line)
{
  if (line)
    fprintf (out, "%s\n", line);
}

static void
write_paths (const Words *words, const Trace *trace, FILE *out)
{
  g_autoptr (GArray) leaves = trace_best_leaves (trace, PATHS_LISTED + 1);
  fputs (leaves->len == 1 ? "Best path: " : "Best paths: ", out);
  for (guint i = 0; i < leaves->len; i++)
    fprintf (out, "%s%s", i ? "; " : "",
             i < PATHS_LISTED ? say_path (words, g_array_index (leaves, NodeId, i)) : "and more");
  fputc ('\n', out);
}

/* "G and K, with 9 nodes below them" */
static const char *
say_pruned (const Words *words, const Trace *trace)
{
  g_autoptr (GArray) cut = trace_select (trace, trace_is_cut);
  guint below = trace->tree->count - trace->visited->len - cut->len;
  if (cut->len == 0)
    return "none";
  if (below == 0)
    return say_names (words, NODE_LIST (cut));
  if (cut->len + below > NODES_LISTED)
    return say (words, "%s, with %s below", say_names (words, NODE_LIST (cut)),
                strings_quantity (words->strings, below, "node", "nodes"));

  g_autoptr (GArray) lower = trace_select (trace, trace_is_pruned);
  for (guint i = lower->len; i-- > 0;) {
    if (trace_is_cut (trace, g_array_index (lower, NodeId, i)))
      g_array_remove_index (lower, i);
  }
  return say (words, "%s (and below %s %s)", say_names (words, NODE_LIST (cut)),
              cut->len == 1 ? "it" : "them", say_names (words, NODE_LIST (lower)));
}

static void
write_incorrect (const Words *words, const Trace *trace, FILE *out)
{
  g_autoptr (GArray) nodes = trace_select (trace, trace_is_incorrect);
  fputs (nodes->len ? "Incorrect values: " : "Incorrect values: none", out);
  guint listed = nodes->len <= NODES_LISTED ? nodes->len : PATHS_LISTED;
  for (guint i = 0; i < listed; i++) {
    NodeId id = g_array_index (nodes, NodeId, i);
    fprintf (out, "%s%s = %s (true %s)", i ? ", " : "", say_name (words, id),
             say_value (words, trace->visits[id].value), say_value (words, trace->truth[id]));
  }
  fprintf (out, "%s\n",
           listed < nodes->len
               ? say (words, " and %s more", strings_count (words->strings, nodes->len - listed))
               : "");
}

static void
write_order (const Words *words, const Trace *trace, FILE *out)
{
  if (trace->visited->len > TEXT_TREE_MOST_NODES)
    return;
  fputs ("Order:", out);
  for (guint i = 0; i < trace->visited->len; i++)
    fprintf (out, " %s", say_name (words, g_array_index (trace->visited, NodeId, i)));
  fputc ('\n', out);
}

/* The topmost nodes that TRACE prunes and OTHER visits. */
static const char *
say_pruned_only_by (const Words *words, const Trace *trace, const Trace *other)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (NodeId));
  for (NodeId id = 0; id < trace->tree->count; id++) {
    if (trace_is_cut (trace, id) && !trace_is_pruned (other, id))
      g_array_append_val (nodes, id);
  }
  return say_names (words, NODE_LIST (nodes));
}

static void
write_ordering_notes (const Words *words, const SearchResult *search, FILE *out)
{
  gboolean is_worst = search->spec.order == ORDER_WORST;
  guint pruned = search->tree->count - search->trace->visited->len;
  if (!search->is_optimal)
    fprintf (out,
             "This ordering may not be the %s: the tree passed the work limit of %d million steps, "
             "so it is the %s one found.\n",
             is_worst ? "worst" : "best", LIMIT_ORDERING_STEPS / 1000000,
             is_worst ? "worst" : "best");
  else if (!is_worst)
    fputs ("No ordering visits fewer nodes.\n", out);
  else if (pruned == 0)
    fputs ("This ordering prunes nothing.\n", out);
  else
    fprintf (out, "No ordering avoids pruning: each prunes at least %s.\n",
             strings_quantity (words->strings, pruned, "node", "nodes"));
  if (search->rival)
    fprintf (out, "Another ordering visits as many nodes, but prunes %s and keeps %s.\n",
             say_pruned_only_by (words, search->rival, search->trace),
             say_pruned_only_by (words, search->trace, search->rival));
}

static void
write_alphabeta (const Words *words, const SearchResult *search, gboolean summary, FILE *out)
{
  const Trace *trace = search->trace;
  write_line (out, say_effort (words, trace));
  if (!summary) {
    fprintf (out, "Pruned: %s\n", say_pruned (words, trace));
    write_incorrect (words, trace, out);
    write_order (words, trace, out);
    write_paths (words, trace, out);
  }
  if (search_is_reordered (search))
    write_ordering_notes (words, search, out);
  const Rules *rules = &search->spec.rules;
  fprintf (out, "%s: %s (--cutoff %s); %s.\n", say_method (words, search), say_cutoff_rule (rules),
           cutoff_names[rules->cutoff], say_other_rules (words, search));
}

/* A tree that is shown has every sum beside its node. Of a larger one the first are worth seeing.
 */
static void
write_first_sums (const Words *words, const Trace *trace, FILE *out)
{
  for (NodeId id = 0; id <= MIN (trace->tree->nodes[ROOT].child_count, NODES_LISTED); id++) {
    if (trace->tree->nodes[id].kind == NODE_CHANCE
        && trace->tree->nodes[id].child_count <= NODES_LISTED)
      fprintf (out, "%s = %s = %s\n", say_name (words, id), say_weighted_sum (words, trace, id),
               say_value (words, trace->truth[id]));
  }
}

static void
write_minimax (const Words *words, const SearchResult *search, gboolean summary, FILE *out)
{
  if (search->baseline)
    write_line (out, say_baseline (words, search));
  else if (search->spec.method == METHOD_EXPECTIMAX)
    write_line (out, tree_count_kind (search->tree, NODE_CHANCE) > 0
                         ? "The tree has chance nodes, so it is evaluated as written."
                         : "MIN has no move in this tree, so nothing is left to chance.");
  write_line (out, say_effort (words, search->trace));
  if (!summary)
    write_paths (words, search->trace, out);
  if (!summary && search->tree->count > TEXT_TREE_MOST_NODES)
    write_first_sums (words, search->trace, out);
}

static void
write_position (const Words *words, const Game *game, FILE *out)
{
  fputs (game->title, out);
  if (game->type->board) {
    BoardView board = game->type->board (game);
    fprintf (out, " from %s", game->type->position_text (game, words->strings));
    for (guint cell = 0; board.values && cell < board.rows * board.columns; cell++)
      fprintf (out, "%s%s",
               cell == 0              ? " on cells worth "
               : cell % board.columns ? " "
                                      : " / ",
               say_value (words, board.values[cell]));
  }
  fprintf (out, ", %s.\n%s\n",
           words->problem->tree->count > 1
               ? say (words, "%s to move", say_player (words, game->to_move))
               : "with no moves to search",
           game->scoring);
}

static void
write_steps (const Words *words, const SearchResult *search, FILE *out)
{
  const GArray *events = search->trace->events;
  int digits = (int) strlen (say (words, "%u", events->len));
  fputc ('\n', out);
  for (guint i = 0; i < events->len && !ferror (out); i++) {
    guint depth = search->tree->nodes[g_array_index (events, Event, i).node].depth;
    fprintf (out, "%*u  %*s%s\n", digits, i + 1, (int) (2 * MIN (depth, DEEPEST_INDENT)), "",
             say_step (words, search, i));
    g_string_chunk_clear (words->strings);
  }
}

void
search_write_text (gconstpointer subject, gboolean summary, FILE *out)
{
  const SearchResult *search = subject;
  g_auto (Words) words = words_new (search->problem);
  Method method = search->spec.method;
  write_line (out, say_outcome (&words, search, FALSE));
  if (method == METHOD_ALPHABETA)
    write_alphabeta (&words, search, summary, out);
  if (method == METHOD_MINIMAX || method == METHOD_EXPECTIMAX)
    write_minimax (&words, search, summary, out);
  if (method == METHOD_INDIFFERENCE) {
    write_line (out, say_indifference_moves (&words, search));
    write_line (out, say_indifference_working (&words, search));
  }
  write_line (out, say_opponent (&words, search));
  if (search->problem->game)
    write_position (&words, search->problem->game, out);

  if (!summary)
    search_write_text_tree (search, out);
  if (search->spec.lists_steps)
    write_steps (&words, search, out);
}
