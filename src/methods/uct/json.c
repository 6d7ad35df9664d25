#include "methods/json.h"
#include "methods/uct/steps.h"
#include "methods/uct/uct.h"
#include "methods/uct/words.h"

typedef struct {
  Json *json;
  const Tree *tree;
} StepWriter;

static void
write_settings (Json *json, const Words *words, const UctResult *uct)
{
  const Tally *tally = &uct->problem.tree->tally;
  json_open_object (json, "settings");
  json_real (json, "explore", uct->formula.explore);
  json_string (json, "log", log_names[uct->formula.base]);
  json_string (json, "credit", credit_names[tally->credit]);
  json_open_array (json, "rewards");
  json_value (json, NULL, words, tally->win);
  json_value (json, NULL, words, tally->draw);
  json_value (json, NULL, words, tally->loss);
  json_close_array (json);
  if (uct_is_live (uct))
    json_string (json, "expand", expand_names[uct->run.expand]);
  json_close_object (json);
}

static void
write_counts (Json *json, const Words *words, NodeId id)
{
  const Tree *tree = words->problem->tree;
  json_value (json, "wins", words, tree->nodes[id].value);
  json_integer (json, "visits", tree->nodes[id].visits);
}

static void
write_updates (Json *json, const Words *words, const UctResult *uct)
{
  const Tree *tree = uct->problem.tree;
  const Iteration *iteration = uct_last_iteration (uct);
  json_open_array (json, "updates");
  for (NodeId id = iteration ? iteration->leaf : NO_NODE; id != NO_NODE;
       id = tree->nodes[id].parent) {
    json_open_object (json, NULL);
    json_name (json, "name", tree, id);
    write_counts (json, words, id);
    json_close_object (json);
  }
  json_close_array (json);
}

static void
write_scores (Json *json, const UctResult *uct)
{
  const Tree *tree = uct->problem.tree;
  json_open_array (json, "scores");
  FOR_EACH_CHILD (child, &tree->nodes[ROOT]) {
    json_open_object (json, NULL);
    json_name (json, "name", tree, child);
    json_real (json, "uct", uct_score (tree, &uct->formula, child).uct);
    json_close_object (json);
  }
  json_close_array (json);
}

static void
write_switch (Json *json, const char *key, const Tree *tree, Switch change)
{
  if (change.child == NO_NODE) {
    json_string (json, key, NULL);
    return;
  }
  json_open_object (json, key);
  json_real (json, "explore", change.explore);
  json_name (json, "name", tree, change.child);
  json_close_object (json);
}

static void
write_waits (Json *json, const UctResult *uct)
{
  const Tree *tree = uct->problem.tree;
  NodeId leader = uct_leader (uct);
  json_open_array (json, "waits");
  FOR_EACH_CHILD (child, &tree->nodes[ROOT]) {
    if (leader == NO_NODE || child == leader || tree->nodes[leader].visits == 0)
      continue;
    Wait wait = uct_wait (tree, &uct->formula, leader, child);
    json_open_object (json, NULL);
    json_name (json, "name", tree, child);
    json_real (json, "visits", wait.visits > 0 ? (double) wait.visits : NAN);
    if (wait.visits == 0)
      json_real (json, "more_than_ten_to", wait.exponent);
    json_close_object (json);
  }
  json_close_array (json);
}

static void
write_recommendation (Json *json, const Words *words, const UctResult *uct)
{
  NodeId best = uct_most_visited (uct->problem.tree);
  json_integer (json, "iterations", uct->run.iterations);
  json_integer (json, "seed", (gint64) uct->run.seed);
  json_name (json, "chosen", uct->problem.tree, best);
  json_string (json, "move", problem_move_name (words->problem, best, words->strings));
}

static void
write_nodes (Json *json, const Words *words)
{
  const Tree *tree = words->problem->tree;
  json_open_array (json, "nodes");
  for (NodeId id = 0; id < tree->count && !ferror (json->stream); id++) {
    json_open_object (json, NULL);
    json_node_basics (json, words, tree, NULL, id);
    write_counts (json, words, id);
    json_string (json, "owner", node_kind_names[tally_owner (tree, tree->tally.credit, id)]);
    json_close_object (json);
    g_string_chunk_clear (words->strings);
  }
  json_close_array (json);
}

static void
write_step (const UctStep *step, gpointer data)
{
  static const char *const phase_names[] = { "select", "expand", "simulate", "back up" };
  const StepWriter *writer = data;
  json_open_object (writer->json, NULL);
  json_integer (writer->json, "iteration", step->number);
  json_string (writer->json, "event", phase_names[step->phase]);
  json_name (writer->json, "node", writer->tree, step->node);
  json_string (writer->json, "sentence", step->sentence);
  json_close_object (writer->json);
}

void
uct_write_json (gconstpointer subject, gboolean summary, FILE *out)
{
  const UctResult *uct = subject;
  const Tree *tree = uct->problem.tree;
  g_auto (Words) words = words_new (&uct->problem);
  Json json = { .stream = out };
  json_begin_report (&json, "uct");
  write_settings (&json, &words, uct);
  if (uct_is_live (uct))
    write_recommendation (&json, &words, uct);
  write_updates (&json, &words, uct);
  write_scores (&json, uct);
  json_names (&json, "selected", tree, NODE_LIST (uct->selected));
  json_open_object (&json, "switch");
  write_switch (&json, "above", tree, uct->above);
  write_switch (&json, "below", tree, uct->below);
  json_close_object (&json);
  write_waits (&json, uct);
  if (!summary)
    write_nodes (&json, &words);
  if (uct->lists_steps) {
    json_open_array (&json, "steps");
    uct_replay (uct, write_step, &(StepWriter){ &json, tree });
    json_close_array (&json);
  }
  json_close_object (&json);
}
