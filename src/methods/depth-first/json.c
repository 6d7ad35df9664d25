#include "methods/depth-first/outputs.h"

#include "base/limits.h"
#include "methods/depth-first/rounds.h"
#include "methods/revisits/revisits.h"
#include "search/unknowns.h"

void
json_settings (Json *json, const Words *words, const SearchSpec *spec)
{
  json_open_object (json, "settings");
  if (spec->method->write_settings)
    spec->method->write_settings (json, words, spec);
  revisits_write_settings (json, words, spec);
  if (spec->opponent != OPPONENT_DEFAULT)
    json_string (json, "opponent", opponent_names[spec->opponent]);
  json_close_object (json);
}

static void
write_selection (Json *json, const char *key, const Trace *trace, NodeTest test)
{
  g_autoptr (GArray) nodes = trace_select (trace, test);
  json_names (json, key, trace->tree, NODE_LIST (nodes));
}

static void
write_value_and_best (Json *json, const Words *words, const Trace *trace, Value value)
{
  g_autoptr (GArray) best = trace_best_moves (trace);
  json_value (json, "value", words, value);
  json_names (json, "best", trace->tree, NODE_LIST (best));
}

static void
write_paths (Json *json, const Trace *trace)
{
  const Tree *tree = trace->tree;
  g_autoptr (GArray) leaves = trace_best_leaves (trace, LIMIT_PATHS);
  g_autofree NodeId *path = g_new0 (NodeId, tree_height (tree) + 1);
  json_open_array (json, "paths");
  for (guint i = 0; i < leaves->len; i++) {
    NodeId leaf = g_array_index (leaves, NodeId, i);
    for (NodeId id = leaf; id != NO_NODE; id = tree->nodes[id].parent)
      path[tree->nodes[id].depth] = id;
    json_names (json, NULL, tree, path, tree->nodes[leaf].depth + 1);
  }
  json_close_array (json);
}

static void
write_search (Json *json, const Words *words, const SearchResult *search, gboolean summary)
{
  const Trace *trace = search->trace;
  gboolean is_conclusive = search_is_conclusive (search);
  write_value_and_best (json, words, trace,
                        is_conclusive ? shown_truth (trace, ROOT) : shown_result (trace, ROOT));
  json_name (json, "chosen", trace->tree,
             is_conclusive ? trace_call (trace, ROOT)->chosen : NO_NODE);
  if (trace->least)
    write_selection (json, "maybe_best", trace, trace_may_be_best);
  if (search_is_reordered (search) && !spec_lists_calls (&search->spec)) {
    json_boolean (json, "optimal", search->is_optimal);
    json_boolean (json, "other_pruning", search->rival != NULL);
  }
  if (search->baseline) {
    json_open_object (json, "minimax");
    write_value_and_best (json, words, search->baseline, search->baseline->truth[ROOT]);
    json_close_object (json);
  }
  if (summary)
    return;
  write_paths (json, trace);
  json_names (json, "order", trace->tree, NODE_LIST (trace->visited));
  write_selection (json, "pruned", trace, trace_is_cut_off);
  write_selection (json, "incorrect", trace, trace_is_incorrect);
}

static void
write_counts (Json *json, const SearchResult *search)
{
  json_open_object (json, "counts");
  json_integer (json, "nodes", search->tree->count);
  if (search->trace)
    json_integer (json, "visited", search->trace->visited->len);
  json_integer (json, "leaves", tree_count_kind (search->tree, NODE_LEAF));
  if (search->trace)
    json_integer (json, "evaluated", search->trace->evaluated);
  if (search->trace && spec_lists_calls (&search->spec)) {
    json_integer (json, "calls", search->trace->calls->len - FIRST_CALL);
    json_integer (json, "hits", trace_count_hits (search->trace));
  }
  json_close_object (json);
}

static void
write_visit (Json *json, const Words *words, const SearchResult *search, NodeId id)
{
  const Trace *trace = search->trace;
  Call call = shown_call (trace, id);
  gboolean is_open = trace_is_open (trace, id);
  json_value (json, "minimax", words,
              is_open ? VALUE_NONE : (search->baseline ? search->baseline : trace)->truth[id]);
  if (trace->from_mover)
    json_value (json, "negamax", words, is_open ? VALUE_NONE : shown_truth (trace, id));
  json_boolean (json, "pruned", trace_is_cut_off (trace, id));
  json_value (json, "value", words, call.value);
  json_string (json, "bound", trace_is_pruned (trace, id) ? NULL : bound_names[call.bound]);
  if (!search_has_windows (search))
    return;
  json_value (json, "alpha", words, call.entry.alpha);
  json_value (json, "beta", words, call.entry.beta);
  json_value (json, "alpha_out", words, call.exit.alpha);
  json_value (json, "beta_out", words, call.exit.beta);
}

static void
write_nodes (Json *json, const Words *words, const SearchResult *search)
{
  const Tree *tree = search->tree;
  json_open_array (json, "nodes");
  for (NodeId id = 0; id < tree->count && !ferror (json->stream); id++) {
    const Node *node = &tree->nodes[id];
    json_open_object (json, NULL);
    json_node_basics (json, words, tree, search->trace ? search->trace->order : NULL, id);
    if (value_is_set (node->value) && (node->kind != NODE_LEAF || !search->trace))
      json_value (json,
                  tree->is_mcts             ? "wins"
                  : node->kind == NODE_LEAF ? "value"
                                            : "evaluation",
                  words, node->value);
    if (tree->is_mcts)
      json_integer (json, "visits", node->visits);
    if (search->trace)
      write_visit (json, words, search, id);
    json_close_object (json);
    g_string_chunk_clear (words->strings);
  }
  json_close_array (json);
}

void
json_steps (Json *json, const Words *words, const SearchResult *search)
{
  static const char *const event_names[]
      = { "enter", "evaluate", "update", "cut", "leave", "recall", "again", "pass" };
  const GArray *events = search->trace->events;
  json_open_array (json, "steps");
  for (guint i = 0; i < events->len && !ferror (json->stream); i++) {
    Event event = shown_event (search->trace, &g_array_index (events, Event, i));
    json_open_object (json, NULL);
    json_string (json, "event", event_names[event.kind]);
    json_name (json, "node", search->tree, event.node);
    if (event.child != NO_NODE)
      json_name (json, "child", search->tree, event.child);
    json_value (json, "value", words, event.value);
    if (search_has_windows (search)) {
      json_value (json, "alpha", words, event.window.alpha);
      json_value (json, "beta", words, event.window.beta);
    }
    json_string (json, "sentence", say_step (words, search, i));
    json_close_object (json);
    g_string_chunk_clear (words->strings);
  }
  json_close_array (json);
}

void
search_write_json (gconstpointer subject, gboolean summary, FILE *out)
{
  const SearchResult *search = subject;
  g_auto (Words) words = words_new (search->problem);
  Json json = { .stream = out };
  json_begin_tree_report (&json, search->spec.method->method.usage.name, search->tree);
  json_settings (&json, &words, &search->spec);
  if (search->spec.method->write_findings)
    search->spec.method->write_findings (&json, &words, search);
  else if (search->trace)
    write_search (&json, &words, search, summary);
  if (search->rounds)
    rounds_write_json (&json, &words, search, summary);
  if (spec_lists_calls (&search->spec))
    revisits_write_json (&json, &words, search, summary);
  write_counts (&json, search);
  if (!summary)
    write_nodes (&json, &words, search);
  if (search->trace && search->spec.lists_steps)
    json_steps (&json, &words, search);
  json_close_object (&json);
}
