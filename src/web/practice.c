/* Works out ahead of time all that the practice page says: the checker is asked for advice on each
 * mistake that could be made at each node. */
#include "base/request-line.h"
#include "formats/write/tree-file.h"
#include "mark/advice.h"
#include "methods/depth-first/marking/reference.h"
#include "methods/json.h"
#include "web/forms.h"
#include "web/page.h"

#include <math.h>

static void
write_advice (Json *json, const char *key, const Words *words, const Marking *marking, Mark mark)
{
  Advice advice = marking_advise (words, marking, &mark);
  advice_write_json (json, key, words, &advice);
}

/* A visited node, with its numbers as the page shows them. */
typedef struct {
  Call call;
  NodeKind kind;
  Value truth;
  Rules rules;
  ValuePool *pool;
} Shown;

static gboolean
accepts (const Shown *node, Relation relation, Value number, int places)
{
  Claim claim = { relation, .value = { number, .places = places } };
  return claim_has_value (&claim, &node->call, node->kind, node->truth, &node->rules);
}

/* Whether the checker accepts even the furthest roundings of NUMBER, on both sides. */
static gboolean
accepts_rounded (const Shown *node, Relation relation, Value number)
{
  Value gap = value_ratio (node->pool, 1, (gint32) lround (1 / stated_tolerance ((Stated){ 0 })));
  return accepts (node, relation, value_add (node->pool, number, gap), FEWEST_PLACES)
         && accepts (node, relation, value_subtract (node->pool, number, gap), FEWEST_PLACES);
}

static Value
some_value_between (ValuePool *pool, Value low, Value high)
{
  if (!value_is_finite (low))
    return value_subtract (pool, value_min (high, VALUE_ZERO), VALUE_ONE);
  return value_divide (pool,
                       value_add (pool, low, value_min (high, value_add (pool, low, VALUE_ONE))),
                       value_from_int (2));
}

/* Writes the number FROM, or with TO all that lie strictly between the two. */
static void
write_right (Json *json, const Words *words, Relation relation, Value from, Value to,
             gboolean may_round)
{
  json_open_object (json, NULL);
  json_string (json, "relation", relation_groups[relation]);
  json_value (json, "from", words, from);
  json_value (json, "to", words, to);
  json_boolean (json, "mayRound", may_round);
  json_close_object (json);
}

/* The checker compares a number only with the STOPS below. So it is asked about each of them, and
 * about one number from each stretch between them. */
static void
write_right_values (Json *json, const Words *words, const Shown *node, Relation relation)
{
  const Value stops[]
      = { node->call.value, node->truth, node->call.entry.alpha, node->call.entry.beta };
  for (Value stop = VALUE_MINUS_INF, next;; stop = next) {
    if (accepts (node, relation, stop, 0))
      write_right (json, words, relation, stop, VALUE_NONE, accepts_rounded (node, relation, stop));
    if (value_equal (stop, VALUE_INF))
      return;
    next = VALUE_INF;
    for (gsize i = 0; i < G_N_ELEMENTS (stops); i++)
      next = value_less (stop, stops[i]) ? value_min (next, stops[i]) : next;
    if (accepts (node, relation, some_value_between (node->pool, stop, next), 0))
      write_right (json, words, relation, stop, next, FALSE);
  }
}

static void
write_window (Json *json, const Words *words, Window window)
{
  json_open_array (json, NULL);
  write_right (json, words, RELATION_EQUAL, window.alpha, VALUE_NONE, TRUE);
  write_right (json, words, RELATION_EQUAL, window.beta, VALUE_NONE, TRUE);
  json_close_array (json);
}

static void
write_visit (Json *json, const Words *words, const Marking *marking, NodeId id)
{
  const Trace *trace = marking_trace (marking);
  g_autoptr (ValuePool) pool = value_pool_new ();
  Shown node = { shown_call (trace, id), shown_kind (trace, id), shown_truth (trace, id),
                 shown_rules (trace, id, &marking_way (marking)->rules), pool };
  json_open_array (json, "values");
  for (Relation relation = RELATION_EQUAL; relation < RELATION_PRUNED; relation++)
    write_right_values (json, words, &node, relation);
  json_close_array (json);
  json_open_array (json, "windows");
  write_window (json, words, node.call.entry);
  write_window (json, words, node.call.exit);
  write_window (json, words, window_before_cut (&node.call, node.kind, &node.rules));
  json_close_array (json);
  write_advice (json, "ofValue", words, marking, (Mark){ PART_VALUES, id, .fault = FAULT_WRONG });
  if (search_has_windows (marking_way (marking)->search))
    write_advice (json, "ofWindow", words, marking,
                  (Mark){ PART_WINDOWS, id, .fault = FAULT_WRONG });
}

static void
write_subtree (Json *json, const Words *words, const Marking *marking, NodeId id)
{
  const Trace *trace = marking_trace (marking);
  const Node *node = &trace->tree->nodes[id];
  json_open_object (json, NULL);
  json_integer (json, "id", id);
  json_string (json, "name", say_name (words, id));
  json_boolean (json, "isPruned", trace_is_pruned (trace, id));
  if (id != ROOT && search_has_windows (marking_way (marking)->search))
    write_advice (
        json, "ofCut", words, marking,
        (Mark){ PART_PRUNED, id,
                .fault = trace_is_pruned (trace, id) ? FAULT_IS_PRUNED : FAULT_IS_VISITED });
  if (node->kind != NODE_LEAF && !trace_is_pruned (trace, id))
    write_visit (json, words, marking, id);
  json_open_array (json, "children");
  for (guint i = 0; i < node->child_count; i++)
    write_subtree (json, words, marking, trace_child (trace, id, i));
  json_close_array (json);
  json_close_object (json);
}

/* The command that marks a saved answer as the page does. It names the tree's file without its
 * folder, which is the instructor's own; a tree that had no file stands in it. */
static const char *
say_check_command (const Words *words, const SearchResult *search, const Request *request)
{
  const Method *method = &search->spec.method->method;
  const char *path = request->operand_count > 0 ? request->operands[0] : NULL;
  const Options *options = &request->options;
  g_autoptr (GString) line = g_string_new (NULL);
  gboolean has_file = path && !g_str_equal (path, "-");
  g_autofree char *text
      = has_file ? g_path_get_basename (path) : g_strchomp (problem_to_text (search->problem));
  g_autofree char *input = g_shell_quote (text);
  if (has_file) {
    line_add_group (line, options, &tree_options);
    line_add_group (line, options, &position_options);
  }
  for (const OptionGroup *const *group = method->conventions; *group; group++)
    line_add_group (line, options, *group);
  if (search_has_windows (search) && !IS_GIVEN (options->conventions.fail))
    line_add (line, "fail", fail_names[search->spec.rules.fail]);
  return say (words, "plytree check %s%s answer.txt --search %s --require %svalues%s%s",
              has_file ? "" : "--tree ", input, method->usage.name,
              search_has_windows (search) ? "pruned," : "", line->len > 0 ? " " : "", line->str);
}

static const char *
say_rules (const Words *words, const SearchResult *search)
{
  const Method *method = &search->spec.method->method;
  Question question = { method, .key.subject = (gpointer) search };
  return method->say_sheet_rules ? method->say_sheet_rules (words, &question) : NULL;
}

gboolean
practice_write_json (const SearchResult *search, const Request *request, Json *json, GError **error)
{
  if (search_is_reordered (search) || search->rounds || search->spec.method->lacks_best_move)
    return fail (error, OPT ("practice") " is for minimax, expectimax, and alpha-beta in a fixed "
                                         "order");
  g_autoptr (ReferenceSet) references
      = search_references_new (search->problem, &search->spec, FALSE, error);
  if (!references)
    return FALSE;
  g_autoptr (Answer) blank = reference_set_new_answer (references);
  Rubric none = rubric_default ();
  g_autoptr (Marking) marking = marking_new (reference_set_key (references), blank, &none, NULL);
  g_auto (Words) words = words_new (search->problem);
  const char *command = say_check_command (&words, search, request);
  /* The browser keeps the work under this. */
  g_autofree char *tree = problem_to_text (search->problem);
  g_autofree char *fingerprint = g_compute_checksum_for_string (
      G_CHECKSUM_SHA256, say (&words, "%s\n%s", command, tree), -1);
  json_string (json, "fingerprint", fingerprint);
  json_open_object (json, "practice");
  json_string (json, "command", command);
  json_boolean (json, "prunes", search_has_windows (search));
  json_string (json, "rules", say_rules (&words, search));
  json_string (json, "pattern", practice_entry_pattern);
  json_integer (json, "fewestPlaces", FEWEST_PLACES);
  json_open_array (json, "root");
  write_subtree (json, &words, marking, ROOT);
  json_close_array (json);
  json_close_object (json);
  return TRUE;
}
