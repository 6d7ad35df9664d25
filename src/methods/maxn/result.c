#include "methods/maxn/result.h"

#include "methods/json.h"
#include "methods/text-tree.h"

enum { MOST_TIES = 100, TIES_LISTED = 8, MOST_COMPARED = 6 };

MaxnResult *
maxn_result_new (const Problem *problem, const char *command, MaxnRules rules, GError **error)
{
  MaxnResult result = { problem, command, .maxn = maxn_run (problem->tree, rules, error) };
  if (!result.maxn)
    return NULL;
  result.ties = maxn_find_ties (result.maxn, MOST_TIES, &result.tie_count);
  return g_memdup2 (&result, sizeof result);
}

static void
result_free (gpointer subject)
{
  MaxnResult *result = subject;
  g_array_unref (result->ties);
  maxn_free (result->maxn);
  g_free (result);
}

GArray *
maxn_best_moves (const Maxn *maxn)
{
  GArray *best = g_array_new (FALSE, FALSE, sizeof (NodeId));
  FOR_EACH_CHILD (child, &maxn->tree->nodes[ROOT]) {
    if (maxn_is_best (maxn, child))
      g_array_append_val (best, child);
  }
  return best;
}

const char *
say_maxn_outcome (const Words *words, const Maxn *maxn)
{
  g_autoptr (GArray) best = maxn_best_moves (maxn);
  const char *value = say_payoffs (words, maxn->values[ROOT]);
  if (best->len <= 1)
    return best->len == 0 ? say (words, "Value %s.", value)
                          : say (words, "Value %s, best move %s.", value,
                                 say_move (words, maxn->chosen[ROOT]));
  return say (words, "Value %s, best moves %s; %s takes the leftmost.", value,
              say_moves (words, NODE_LIST (best), "and"), say_mover (words, ROOT));
}

const char *
say_maxn_options (const Words *words, const Maxn *maxn, NodeId node)
{
  const Node *own = &maxn->tree->nodes[node];
  guint player = tree_details (maxn->tree, node).player,
        count = MIN (own->child_count, MOST_COMPARED);
  const char *terms[MOST_COMPARED + 2] = { NULL };
  for (NodeId child = own->first_child; child < own->first_child + count; child++)
    terms[child - own->first_child]
        = own->kind == NODE_CHANCE
              ? say (words, "%s × %s", say_probability (words, maxn->tree, child),
                     say_payoffs (words, maxn->values[child]))
              : say (words, "%s from %s", say_value (words, maxn->values[child][player]),
                     say_name (words, child));
  if (count < own->child_count)
    terms[count++] = "more";
  if (own->kind == NODE_CHANCE)
    return say (words, "%s averages each payoff: %s", say_name (words, node),
                strings_take (words->strings, g_strjoinv (" + ", (char **) terms)));
  return say (words, "%s, at %s, would get %s", say_mover (words, node), say_name (words, node),
              strings_list (words->strings, terms, count, "or"));
}

const char *
say_maxn_step (const Words *words, gconstpointer subject, NodeId node)
{
  const Maxn *maxn = subject;
  const char *options = say_maxn_options (words, maxn, node),
             *value = say_payoffs (words, maxn->values[node]);
  if (maxn->tree->nodes[node].kind == NODE_CHANCE)
    return say (words, "%s = %s", options, value);
  gboolean is_tied = FALSE;
  FOR_EACH_CHILD (child, &maxn->tree->nodes[node])
    is_tied |= child != maxn->chosen[node] && maxn_is_best (maxn, child);
  return say (words, "%s, and takes %s%s, which gives %s", options,
              say_move (words, maxn->chosen[node]), is_tied ? " as the leftmost of a tie" : "",
              value);
}

NodeSteps
maxn_steps (const Maxn *maxn)
{
  return (NodeSteps){ maxn->tree, .say_step = say_maxn_step, .subject = maxn };
}

static gboolean
tie_matters (const Maxn *maxn, const Tie *tie)
{
  return tie->move != maxn->chosen[ROOT]
         || !payoffs_equal (maxn->tree, tie->result, maxn->values[ROOT]);
}

NodeId
maxn_first_telling_tie (const MaxnResult *result)
{
  for (guint i = 0; i < result->ties->len; i++) {
    const Tie *tie = &g_array_index (result->ties, Tie, i);
    if (tie_matters (result->maxn, tie))
      return result->maxn->tree->nodes[tie->other].parent;
  }
  return NO_NODE;
}

static void
report_ties (Report *report, const Words *words, const MaxnResult *result)
{
  const Maxn *maxn = result->maxn;
  guint listed = 0;
  for (guint i = 0; i < result->ties->len && listed < TIES_LISTED; i++) {
    const Tie *tie = &g_array_index (result->ties, Tie, i);
    NodeId node = maxn->tree->nodes[tie->other].parent;
    if (!tie_matters (maxn, tie))
      continue;
    listed++;
    report_sentence (
        report,
        "A tie changes the result: at %s, %s could as well take %s. The value would then be "
        "%s%s.",
        say_name (words, node), say_mover (words, node), say_move (words, tie->other),
        say_payoffs (words, tie->result),
        tie->move == maxn->chosen[ROOT] || node == ROOT
            ? ""
            : say (words, ", and the best move %s", say_move (words, tie->move)));
  }
  if (listed < result->tie_count)
    report_sentence (
        report, "%s%s between children with other payoffs%s.", listed > 0 ? "Also " : "",
        strings_quantity (words->strings, result->tie_count - listed, "tie", "ties"),
        listed == TIES_LISTED || result->tie_count > MOST_TIES ? ""
        : result->tie_count - listed == 1 ? ", which does not change the result"
                                          : ", of which none alone changes the result");
}

static void
add_row (Table *table, const Words *words, gconstpointer subject, NodeId id, const char *name)
{
  const Maxn *maxn = subject;
  const Node *node = &maxn->tree->nodes[id];
  gboolean is_taken = id != ROOT && maxn->chosen[node->parent] == id;
  table_add_row (
      table, is_taken ? say (words, "%s *", name) : name, say_edge (words, maxn->tree, id),
      node->kind == NODE_LEAF ? "" : say_mover (words, id), say_payoffs (words, maxn->values[id]));
}

static void
report_maxn (gconstpointer subject, Report *report)
{
  const MaxnResult *result = subject;
  Words words = { result->problem, report->strings };
  report_headline (report, "%s", say_maxn_outcome (&words, result->maxn));
  report_sentence (report, "Max-n: " MAXN_RULES ".");
  report_ties (report, &words, result);
  report_nodes (report, result->problem, NULL, add_row, result->maxn);
}

static void
write_listing (gconstpointer subject, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  const MaxnResult *result = subject;
  if (result->lists_steps)
    node_steps_write_text (result->problem, maxn_steps (result->maxn), out);
}

static void
write_ties_json (Json *json, const Words *words, const MaxnResult *result)
{
  const Tree *tree = result->maxn->tree;
  json_open_array (json, "ties");
  for (guint i = 0; i < result->ties->len; i++) {
    const Tie *tie = &g_array_index (result->ties, Tie, i);
    json_open_object (json, NULL);
    json_name (json, "node", tree, tree->nodes[tie->other].parent);
    json_name (json, "other", tree, tie->other);
    json_boolean (json, "changes_result", tie_matters (result->maxn, tie));
    json_payoffs (json, "value", words, tie->result);
    json_name (json, "chosen", tree, tie->move);
    json_close_object (json);
  }
  json_close_array (json);
}

static void
write_nodes_json (Json *json, const Words *words, const Maxn *maxn)
{
  json_open_array (json, "nodes");
  for (NodeId id = 0; id < maxn->tree->count && !ferror (json->stream); id++) {
    json_open_object (json, NULL);
    json_node_basics (json, words, maxn->tree, NULL, id);
    if (maxn->tree->nodes[id].kind != NODE_LEAF)
      json_payoffs (json, "value", words, maxn->values[id]);
    json_payoffs (json, "minimax", words, maxn->values[id]);
    json_name (json, "chosen", maxn->tree, maxn->chosen[id]);
    json_close_object (json);
    g_string_chunk_clear (words->strings);
  }
  json_close_array (json);
}

static void
write_json (gconstpointer subject, gboolean summary, FILE *out)
{
  const MaxnResult *result = subject;
  const Maxn *maxn = result->maxn;
  const Tree *tree = maxn->tree;
  g_auto (Words) words = words_new (result->problem);
  g_autoptr (GArray) best = maxn_best_moves (maxn);
  Json json = { .stream = out };
  json_begin_tree_report (&json, result->command, tree);
  json_payoffs (&json, "value", &words, maxn->values[ROOT]);
  json_names (&json, "best", tree, NODE_LIST (best));
  json_name (&json, "chosen", tree, maxn->chosen[ROOT]);
  write_ties_json (&json, &words, result);
  json_open_object (&json, "counts");
  json_integer (&json, "nodes", tree->count);
  json_integer (&json, "leaves", tree_count_kind (tree, NODE_LEAF));
  json_integer (&json, "ties", result->tie_count);
  json_close_object (&json);
  if (!summary)
    write_nodes_json (&json, &words, maxn);
  if (result->lists_steps)
    node_steps_write_json (result->problem, maxn_steps (maxn), &json);
  json_close_object (&json);
}

const ResultType maxn_type = { report_maxn,
                               write_json,
                               maxn_figure,
                               .write_listing = write_listing,
                               .json_has_title = TRUE,
                               .free = result_free };
