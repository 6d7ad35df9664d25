#include "methods/indifference/indifference.h"

#include "games/words.h"
#include "tree/names.h"

static NodeId
find_first_move (const Problem *problem, const char *text, GError **error)
{
  NodeId found = problem_find_move (problem, ROOT, text);
  FOR_EACH_CHILD (child, &problem->tree->nodes[ROOT]) {
    if (g_str_equal (tree_name (problem->tree, child), text))
      return child;
  }
  if (found == NO_NODE && (found = tree_find (problem->tree, text)) != NO_NODE
      && problem->tree->nodes[found].parent != ROOT)
    found = NO_NODE;
  if (found != NO_NODE)
    return found;
  const Node *root = &problem->tree->nodes[ROOT];
  guint merged = 0;
  g_auto (Words) words = words_new (problem);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (NodeId));
  FOR_EACH_CHILD (child, root) {
    merged += problem->tree->nodes[child].mirrors;
    g_array_append_val (moves, child);
  }
  fail (error, "'%s' is not one of the root's moves\nName %s.%s", text,
        say_moves (&words, NODE_LIST (moves), "or"),
        merged ? " " OPT ("symmetry") " has kept only the first of each set of like moves." : "");
  return NO_NODE;
}

gboolean
find_two_moves (const Problem *problem, const SearchSpec *spec, NodeId *fixed, NodeId *random,
                GError **error)
{
  const Node *nodes = problem->tree->nodes;
  if (nodes[ROOT].kind == NODE_CHANCE || nodes[ROOT].child_count < 2)
    return fail (error, "the root offers no choice between two moves");
  if ((*fixed = find_first_move (problem, spec->fixed, error)) == NO_NODE
      || (*random = find_first_move (problem, spec->random, error)) == NO_NODE)
    return FALSE;
  if (*fixed == *random)
    return fail (error, OPT ("between") " needs two different moves, and both are %s",
                 nodes[*fixed].name);
  if (nodes[*random].kind == nodes[ROOT].kind)
    return fail (error, "at %s the same player moves again, so the opponent has no reply there",
                 nodes[*random].name);
  return TRUE;
}

gboolean
find_indifference_pair (const Problem *problem, NodeId *fixed, NodeId *random)
{
  const Node *nodes = problem->tree->nodes;
  g_autoptr (Trace) trace = trace_new (problem->tree, FALSE, NULL);
  gboolean is_found = FALSE;
  if (!trace || nodes[ROOT].kind == NODE_CHANCE)
    return FALSE;
  FOR_EACH_CHILD (safe, &nodes[ROOT]) {
    FOR_EACH_CHILD (risky, &nodes[ROOT]) {
      gboolean has_lower = FALSE, has_higher = FALSE;
      FOR_EACH_CHILD (reply, &nodes[risky]) {
        has_lower |= value_less (trace->truth[reply], trace->truth[safe])
                     && value_is_finite (trace->truth[reply]);
        has_higher |= value_less (trace->truth[safe], trace->truth[reply])
                      && value_is_finite (trace->truth[reply]);
      }
      /* The best move is the natural one to hold fixed. */
      if (safe == risky || nodes[risky].kind == nodes[ROOT].kind || !has_lower || !has_higher
          || (is_found && trace_is_best (trace, *fixed)))
        continue;
      *fixed = safe;
      *random = risky;
      is_found = TRUE;
    }
  }
  return is_found;
}
