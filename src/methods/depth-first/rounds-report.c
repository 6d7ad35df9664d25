/* The rounds of a search that deepens, as text and as JSON. */
#include "methods/depth-first/outputs.h"
#include "methods/depth-first/rounds.h"
#include "methods/depth-first/summary.h"
#include "methods/depth-first/text.h"

enum { MOST_REORDERED = 4, MOST_CHILDREN = 9 };

typedef struct {
  guint evaluated, visited;
} Work;

static Work
work_of (const Trace *trace)
{
  return (Work){ trace->evaluated, trace->visited->len };
}

static Work
total_work (const SearchResult *search)
{
  Work total = { 0 };
  for (guint i = 0; i < rounds_count (search); i++) {
    total.evaluated += round_at (search, i)->trace->evaluated;
    total.visited += round_at (search, i)->trace->visited->len;
  }
  return total;
}

/* The NodeIds whose children the round at INDEX takes in another order than the one before it. */
static GArray *
find_reordered (const SearchResult *search, guint index)
{
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (NodeId));
  const Trace *before = round_at (search, MAX (index, 1) - 1)->trace,
              *after = round_at (search, index)->trace;
  for (NodeId id = 0; id < before->tree->count; id++) {
    const Node *node = &before->tree->nodes[id];
    if (node->child_count > 0
        && memcmp (&before->order[node->first_child], &after->order[node->first_child],
                   node->child_count * sizeof (NodeId))
               != 0)
      g_array_append_val (nodes, id);
  }
  return nodes;
}

/* "at A: C (26), B (21)": the children in their new order, with what each gave its parent. */
static const char *
say_new_order (const Words *words, const Trace *before, const Trace *after, NodeId id)
{
  guint count = before->tree->nodes[id].child_count;
  const char *text = say (words, "at %s:", say_name (words, id));
  for (guint i = 0; i < MIN (count, MOST_CHILDREN); i++) {
    NodeId child = trace_child (after, id, i);
    text = say (words, "%s%s %s (%s)", text, i ? "," : "", say_name (words, child),
                trace_is_pruned (before, child)
                    ? "pruned"
                    : number_short (words->strings,
                                    shown_value (before, id, trace_call (before, child)->value),
                                    before->tree->notation));
  }
  return count > MOST_CHILDREN ? say (words, "%s, …", text) : text;
}

const char *
say_reordering (const Words *words, const SearchResult *search, guint index)
{
  g_autoptr (GArray) nodes = find_reordered (search, index);
  if (nodes->len == 0)
    return index == 0 ? "" : "The order stays.";
  const char *text = "Reordered";
  for (guint i = 0; i < MIN (nodes->len, MOST_REORDERED); i++)
    text = say (words, "%s%s %s", text, i ? ";" : "",
                say_new_order (words, round_at (search, index - 1)->trace,
                               round_at (search, index)->trace, g_array_index (nodes, NodeId, i)));
  if (nodes->len > MOST_REORDERED)
    text = say (words, "%s; and at %s more", text,
                strings_count (words->strings, nodes->len - MOST_REORDERED));
  return say (words, "%s.", text);
}

const char *
say_round_start (const Words *words, const SearchResult *search, guint index)
{
  return say (words, "Round %u, to depth %u.%s%s", index + 1,
              tree_height (round_at (search, index)->tree), index ? " " : "",
              say_reordering (words, search, index));
}

const char *
say_rounds_effort (const Words *words, const SearchResult *search)
{
  return say (words, "%s evaluated in %s, against %s in one full search.",
              strings_quantity (words->strings, total_work (search).evaluated, "leaf", "leaves"),
              strings_quantity (words->strings, rounds_count (search), "round", "rounds"),
              strings_count (words->strings, search->undeepened->evaluated));
}

static void
add_row (Table *table, const Words *words, const char *label, const char *value, const char *move,
         Work work, const char *order)
{
  table_add_row (table, label, value, move, strings_count (words->strings, work.evaluated),
                 strings_count (words->strings, work.visited), order);
}

void
rounds_report (Report *report, const Words *words, const SearchResult *search)
{
  gboolean has_orders = !report->is_summary && !words->problem->is_on_page;
  report_break (report);
  Table *table = report_table (report);
  table_add_headings (table, "Depth", "Value", "Move", "Evaluated", "Visited",
                      has_orders ? "Order" : "");
  for (guint i = 0; i < rounds_count (search); i++) {
    const Trace *trace = round_at (search, i)->trace;
    NodeId chosen = trace_call (trace, ROOT)->chosen;
    const char *order = trace->visited->len <= NODES_LISTED ? say_all (words, trace->visited) : "…";
    add_row (table, words, say (words, "%u", tree_height (trace->tree)),
             say_value (words, shown_truth (trace, ROOT)),
             chosen == NO_NODE ? "" : say_move (words, chosen), work_of (trace),
             has_orders ? order : "");
  }
  add_row (table, words, "All rounds", "", "", total_work (search), "");
  add_row (table, words, "One full search", "", "", work_of (search->undeepened), "");
  report_break (report);
  for (guint i = 1; !report->is_summary && i < rounds_count (search); i++)
    report_sentence (report, "%s", say_round_start (words, search, i));
}

/* The start of each later round is a step too, as it is in the pictures. */
void
rounds_write_steps (const Words *words, const SearchResult *search, FILE *out)
{
  for (guint i = 0, step = 0; i < rounds_count (search); i++) {
    fprintf (out, "\n%s%s", i ? say (words, "%u  ", step) : "", say_round_start (words, search, i));
    search_write_steps (words, round_at (search, i), step, out);
    step += round_at (search, i)->trace->events->len + 1;
  }
}

static void
write_work (Json *json, Work work)
{
  json_integer (json, "evaluated", work.evaluated);
  json_integer (json, "visited", work.visited);
}

static void
write_round (Json *json, const Words *words, const SearchResult *search, guint index,
             gboolean summary)
{
  const Trace *trace = round_at (search, index)->trace;
  json_open_object (json, NULL);
  json_integer (json, "depth", tree_height (trace->tree));
  json_value (json, "value", words, shown_truth (trace, ROOT));
  json_name (json, "chosen", trace->tree, trace_call (trace, ROOT)->chosen);
  write_work (json, work_of (trace));
  if (!summary) {
    g_autoptr (GArray) reordered = find_reordered (search, index);
    json_names (json, "order", trace->tree, NODE_LIST (trace->visited));
    json_names (json, "reordered", trace->tree, NODE_LIST (reordered));
  }
  if (search->spec.lists_steps)
    json_steps (json, words, round_at (search, index));
  json_close_object (json);
}

void
rounds_write_json (Json *json, const Words *words, const SearchResult *search, gboolean summary)
{
  json_open_array (json, "rounds");
  for (guint i = 0; i < rounds_count (search); i++)
    write_round (json, words, search, i, summary);
  json_close_array (json);
  json_open_object (json, "all_rounds");
  write_work (json, total_work (search));
  json_close_object (json);
  json_open_object (json, "full_search");
  write_work (json, work_of (search->undeepened));
  json_close_object (json);
}
