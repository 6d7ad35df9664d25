#include "methods/depth-first/sheet.h"

#include "methods/depth-first/defaults.h"
#include "methods/depth-first/outputs.h"
#include "methods/depth-first/summary.h"
#include "methods/revisits/revisits.h"

enum { NAMES_PER_LINE = 16, MOST_VALUES_ASKED = 41, MOST_WORKING = 16 };

static const char *
say_best_path (const Words *words, const Trace *trace)
{
  NodeId end = ROOT;
  while (trace_call (trace, end)->chosen != NO_NODE)
    end = trace_call (trace, end)->chosen;
  return say_path (words, end);
}

/* The room for a list depends on the size of the tree alone, so that it gives nothing away. */
static void
add_list_blanks (GArray *blanks, const Words *words, const Question *question, const Trace *trace)
{
  g_autoptr (GArray) cut = trace_select (trace, trace_is_cut);
  g_autoptr (GArray) incorrect = trace_select (trace, trace_is_incorrect);
  guint lines = 1 + trace->tree->count / NAMES_PER_LINE;
  if (question_asks (question, PART_PATH))
    blanks_add (blanks, words, PART_PATH, say_best_path (words, trace), 1);
  for (Part part = PART_ORDER; part <= PART_VISITED; part++) {
    if (question_asks (question, part))
      blanks_add (blanks, words, part, say_all (words, trace->visited), lines);
  }
  if (question_asks (question, PART_PRUNED))
    blanks_add (blanks, words, PART_PRUNED, say_all (words, cut), (lines + 2) / 3);
  if (question_asks (question, PART_INCORRECT))
    blanks_add (blanks, words, PART_INCORRECT, say_all (words, incorrect), (lines + 2) / 3);
  revisits_add_blanks (blanks, words, question);
  if (question_asks (question, PART_EVALUATED))
    blanks_add (blanks, words, PART_EVALUATED, say (words, "%u", trace->evaluated), 0);
}

/* "3", or with the window on entry, "3 [−∞, 5]". */
static const char *
say_node_answer (const Words *words, const Question *question, const Trace *trace, NodeId id)
{
  Call call = shown_call (trace, id);
  if (trace_is_pruned (trace, id))
    return "pruned";
  const char *value = number_short (words->strings, call.value, trace->tree->notation);
  return question_asks (question, PART_WINDOWS)
             ? say (words, "%s [%s, %s]", value, say_value (words, call.entry.alpha),
                    say_value (words, call.entry.beta))
             : value;
}

void
search_add_blanks (GArray *blanks, const Words *words, const Question *question)
{
  const SearchResult *search = question->key.subject;
  const Trace *trace = search->trace;
  const Tree *tree = trace->tree;
  g_autoptr (GArray) best = trace_best_moves (trace);
  if (question_asks (question, PART_VALUE)) {
    blanks_add (blanks, words, PART_VALUE,
                number_short (words->strings,
                              search_is_conclusive (search) ? shown_truth (trace, ROOT)
                                                            : shown_result (trace, ROOT),
                              tree->notation),
                0);
    g_array_index (blanks, Blank, blanks->len - 1).may_be_bound
        = rules_have_window (&search->spec.rules);
  }
  if (question_asks (question, PART_BEST))
    blanks_add (blanks, words, PART_BEST, say_all (words, best), 0);
  for (NodeId id = question_asks (question, PART_VALUE) && !question_asks (question, PART_WINDOWS);
       question_asks (question, PART_VALUES) && id < tree->count; id++) {
    if (tree->nodes[id].kind != NODE_LEAF)
      blanks_add_entry (blanks, words, PART_VALUES, NULL, id,
                        say_node_answer (words, question, trace, id));
  }
  add_list_blanks (blanks, words, question, trace);
}

Span
search_usual_parts (const Tree *tree, gboolean is_as_written)
{
  NodeKind root = tree->nodes[ROOT].kind;
  gboolean asks_best = root == NODE_MAX || (root == NODE_MIN && is_as_written),
           asks_values
           = is_as_written && tree->count - tree_count_kind (tree, NODE_LEAF) <= MOST_VALUES_ASKED;
  if (asks_best)
    return span_of (asks_values ? "value,best,values" : "value,best");
  return span_of (asks_values ? "value,values" : "value");
}

gboolean
search_pose_as_written (const QuestionType *type G_GNUC_UNUSED, const MethodCall *sheet,
                        QuestionSpec *spec, GError **error G_GNUC_UNUSED)
{
  spec->parts = search_usual_parts (sheet->problem->tree, TRUE);
  return TRUE;
}

const char *
say_parts_asked (const Words *words, const Question *question, PartSet parts)
{
  const SearchSpec *spec = question->method->set_question == search_set_question
                               ? &((const SearchResult *) question->key.subject)->spec
                               : &(SearchSpec){ 0 };
  const struct {
    Part part;
    const char *phrase;
  } phrases[] = {
    { PART_VALUE,
      rules_have_window (&spec->rules) ? "the value that the root returns" : "the root’s value" },
    { PART_BEST, "a best move" },
    { PART_VALUES, question_asks (question, PART_VALUE) ? "the value of every other inner node"
                                                        : "the value of every inner node" },
    { PART_PATH, "a best path from the root" },
    { PART_ORDER, "the nodes in the order of their first visits" },
    { PART_VISITED, "the nodes that are visited" },
    { PART_PRUNED, "the nodes that are pruned" },
    { PART_INCORRECT, "the visited nodes that are not left with their minimax value" },
    { PART_PASSES, "the value that each pass returns" },
    { PART_AGAIN, "the nodes that are searched again after their own test" },
    { PART_HITS, "the nodes that are answered from the table" },
    { PART_EVALUATED, spec_revisits (spec) ? "the number of times that a leaf is read"
                                           : "the number of leaves that are evaluated" },
  };
  const char *asked[G_N_ELEMENTS (phrases)];
  gsize count = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++) {
    if (question->rubric.required & parts & PART_BIT (phrases[i].part))
      asked[count++] = phrases[i].phrase;
  }
  return count > 0 ? say (words, " Give %s.", strings_list (words->strings, asked, count, "and"))
                   : "";
}

const char *
search_say_prompt (const Words *words, const Question *question)
{
  return say (words, "Run %s.%s",
              tree_count_kind (words->problem->tree, NODE_CHANCE) > 0
                  ? "expectiminimax"
                  : question->method->usage.name,
              say_parts_asked (words, question, G_MAXUINT));
}

/* "A = max(3, 2, 2) = 3" */
static const char *
say_choice (const Words *words, const Trace *trace, NodeId id)
{
  const Node *node = &trace->tree->nodes[id];
  GString *values = g_string_new (NULL);
  FOR_EACH_CHILD (child, node)
    g_string_append_printf (values, "%s%s", values->len ? ", " : "",
                            say_value (words, trace->truth[child]));
  return say (words, "%s = %s(%s) = %s", say_name (words, id), node_kind_names[node->kind],
              strings_take (words->strings, g_string_free (values, FALSE)),
              say_result (words, trace->truth[id]));
}

/* Adds what happens at ID and below it that a picture does not spell out. */
static void
add_working_below (Report *report, const Words *words, const SearchResult *search, NodeId id)
{
  const Trace *trace = search->trace;
  const Node *node = &trace->tree->nodes[id];
  if (node->kind == NODE_LEAF)
    return;
  for (guint i = 0; i < trace_call (trace, id)->searched; i++)
    add_working_below (report, words, search, trace_child (trace, id, i));
  if (trace_call (trace, id)->searched < node->child_count)
    report_sentence (report, "Cut %s.", say_cutoff (words, trace, &search->spec.rules, id));
  else if (node->kind == NODE_CHANCE)
    report_formula (report, "%s = %s = %s", say_name (words, id),
                    say_weighted_sum (words, trace, id),
                    say_result (words, trace_call (trace, id)->value));
  else if (id == ROOT && !search_has_windows (search))
    report_formula (report, "%s", say_choice (words, trace, id));
}

/* Of a long search, the last steps tell the most. */
void
search_add_working (Report *report, const Words *words, const Question *question)
{
  const SearchResult *search = question->key.subject;
  if (spec_revisits (&search->spec))
    revisits_add_working (report, words, search);
  else
    add_working_below (report, words, search, ROOT);
  if (report->items->len <= MOST_WORKING)
    return;
  g_array_remove_range (report->items, 0, report->items->len - MOST_WORKING);
  *report_item (report, 0) = (ReportItem){ REPORT_SENTENCE, .text = "…" };
}
