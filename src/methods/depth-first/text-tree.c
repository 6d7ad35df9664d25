#include "methods/text-tree.h"

#include "games/words.h"
#include "methods/depth-first/summary.h"
#include "methods/depth-first/text.h"
#include "methods/revisits/revisits.h"

static const char *
say_node_value (const Words *words, const SearchResult *search, NodeId id)
{
  const Trace *trace = search->trace;
  const Node *node = &search->tree->nodes[id];
  if (search->tree->is_mcts)
    return say_counts (words, node);
  if (node->kind == NODE_LEAF && !value_is_set (node->value))
    return say_leaf (words, id);
  if (!trace || trace_is_pruned (trace, id))
    return node->kind == NODE_LEAF
               ? say_value (words, trace ? shown_truth (trace, id) : node->value)
               : "";
  Call call = shown_call (trace, id);
  return say (words, "%s%s", say_bound (call.bound), say_value (words, call.value));
}

static const char *
say_change (const Words *words, const char *letter, Value entry, Value exit)
{
  if (value_equal (entry, exit))
    return say (words, "%s %s", letter, say_value (words, entry));
  return say (words, "%s %s → %s", letter, say_value (words, entry), say_value (words, exit));
}

static const char *
say_remark (const Words *words, const SearchResult *search, NodeId id)
{
  const Trace *trace = search->trace;
  if (trace_is_pruned (trace, id))
    return trace_is_cut_off (trace, id) ? "pruned" : "not needed";
  if (spec_revisits (&search->spec) && say_calls_at (words, search, id))
    return say_calls_at (words, search, id);
  if (trace_is_incorrect (trace, id))
    return say (words, "true %s", say_value (words, shown_truth (trace, id)));
  if (trace->tree->nodes[id].kind == NODE_LEAF && trace_negates (trace, id))
    return say (words, "%s for %s", say_value (words, trace->truth[id]),
                say_player (words, SIDE_MAX));
  if (trace->tree->nodes[id].kind == NODE_CHANCE && trace_call (trace, id)->bound == BOUND_EXACT
      && trace_call (trace, id)->searched == trace->tree->nodes[id].child_count)
    return say (words, "= %s", say_weighted_sum (words, trace, id));
  return "";
}

static void
add_position (Table *table, const Words *words, NodeId id)
{
  g_autoptr (Game) game = problem_position (words->problem, id);
  gboolean has_sum = game->type->score_sum && words->problem->tree->nodes[id].kind == NODE_LEAF;
  table_add (table, game->type->position_text (game, words->strings));
  table_add (table, has_sum ? game->type->score_sum (game, words->strings) : "");
}

static void
add_row (Table *table, const Words *words, gconstpointer subject, NodeId id, const char *name)
{
  const SearchResult *search = subject;
  const Trace *trace = search->trace;
  NodeKind kind = search->tree->nodes[id].kind;
  gboolean has_window
      = search_has_windows (search) && kind != NODE_LEAF && !trace_is_pruned (trace, id);
  gboolean is_best = trace && search->tree->nodes[id].parent == ROOT && trace_is_best (trace, id)
                     && !search->spec.method->lacks_best_move && search_is_conclusive (search);

  table_add (table, is_best ? say (words, "%s *", name) : name);
  table_add (table, say_edge (words, search->tree, id));
  table_add (table, kind == NODE_LEAF                ? ""
                    : search->tree->player_count > 0 ? say_mover (words, id)
                                                     : say_kind (kind));
  table_add (table, say_node_value (words, search, id));
  Call call = has_window ? shown_call (trace, id) : (Call){ 0 };
  table_add (table, has_window ? say_change (words, "α", call.entry.alpha, call.exit.alpha) : "");
  table_add (table, has_window ? say_change (words, "β", call.entry.beta, call.exit.beta) : "");
  if (words->problem->game)
    add_position (table, words, id);
  table_add_row (table, trace ? say_remark (words, search, id) : "");
}

void
search_report_nodes (Report *report, const SearchResult *search)
{
  report_nodes (report, search->problem, search_shown_order (search), add_row, search);
}
