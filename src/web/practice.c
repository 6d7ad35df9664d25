/* Works out ahead of time all that the practice page says: the checker is asked to explain each
 * mistake that could be made at each node. */
#include "base/request-line.h"
#include "formats/write/tree-file.h"
#include "mark/hint.h"
#include "methods/depth-first/marking/reference.h"
#include "methods/json.h"
#include "web/page.h"

static void
write_advice (Json *json, const char *key, const Words *words, const Marking *marking, Mark mark)
{
  Mistake mistake = marking_explain (words, marking, &mark);
  json_open_object (json, key);
  json_string (json, "why", mistake.why);
  json_string (json, "hint", say_hint_on_tree (words, &mistake));
  json_close_object (json);
}

static void
write_window (Json *json, const Words *words, Window window)
{
  json_open_array (json, NULL);
  json_value (json, NULL, words, window.alpha);
  json_value (json, NULL, words, window.beta);
  json_close_array (json);
}

static void
write_visit (Json *json, const Words *words, const Marking *marking, NodeId id)
{
  const Trace *trace = marking_trace (marking);
  Visit visit = shown_visit (trace, id);
  Rules rules = shown_rules (trace, id, &marking_way (marking)->rules);
  json_value (json, "value", words, visit.value);
  json_value (json, "truth", words, shown_truth (trace, id));
  json_open_array (json, "extremes");
  json_value (json, NULL, words, rules.low);
  json_value (json, NULL, words, rules.high);
  json_close_array (json);
  json_open_array (json, "windows");
  write_window (json, words, visit.entry);
  write_window (json, words, visit.exit);
  write_window (json, words, window_before_cut (&visit, shown_kind (trace, id), &rules));
  json_close_array (json);
  write_advice (json, "ofValue", words, marking, (Mark){ PART_VALUES, id, .fault = FAULT_WRONG });
  write_advice (json, "ofWindow", words, marking, (Mark){ PART_WINDOWS, id, .fault = FAULT_WRONG });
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

gboolean
practice_write_json (const SearchResult *search, const Request *request, Json *json, GError **error)
{
  if (search_is_reordered (search) || search->rounds || search->spec.method->lacks_best_move)
    return fail (error,
                 OPT ("practice") " is for minimax, expectimax, and alpha-beta in a fixed order");
  g_autoptr (Exercise) exercise
      = search_exercise_new (search->problem, &search->spec, FALSE, error);
  if (!exercise)
    return FALSE;
  g_autoptr (Answer) blank = exercise_new_answer (exercise);
  Rubric none = rubric_default ();
  g_autoptr (Marking) marking = marking_new (exercise_key (exercise), blank, &none, NULL);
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
  json_boolean (json, "isStrict", search->spec.rules.cutoff == CUTOFF_STRICT);
  json_boolean (json, "clamps", search->spec.rules.fail != FAIL_SOFT);
  json_open_array (json, "root");
  write_subtree (json, &words, marking, ROOT);
  json_close_array (json);
  json_close_object (json);
  return TRUE;
}
