/* The text and the JSON of the searches that come back. */
#include "methods/revisits/revisits.h"

#include "methods/depth-first/summary.h"
#include "methods/depth-first/text.h"
#include "methods/json.h"

static void
report_passes (Report *report, const Words *words, const SearchResult *search)
{
  Table *table = report_table (report);
  table_add_headings (table, "Pass", "Window", "Returns", "Leaves read", "So");
  for (guint i = 0; i < search->passes->len; i++) {
    const Pass *pass = &g_array_index (search->passes, Pass, i);
    table_add_row (table, say (words, "%u", i + 1),
                   say_window_pair (words, trace_call_at (search->trace, pass->call)->entry),
                   say_value (words, pass->value), strings_count (words->strings, pass->evaluated),
                   say_known_after (words, pass));
  }
}

static void
report_nodes_that (Report *report, const Words *words, const Trace *trace, const char *label,
                   NodeTest test)
{
  g_autoptr (GArray) nodes = trace_select (trace, test);
  report_fact (report, label, "%s", nodes->len > 0 ? say_names (words, NODE_LIST (nodes)) : "none");
}

void
revisits_report (Report *report, const Words *words, const SearchResult *search)
{
  const Trace *trace = search->trace;
  report_sentence (report, "%s", say_calls (words, search));
  if (!report->is_summary && search->spec.revisits.scouts)
    report_nodes_that (report, words, trace, "Searched again", trace_is_searched_again);
  if (!report->is_summary && trace->lookups)
    report_nodes_that (report, words, trace, "Answered from the table", trace_is_recalled);
  if (!report->is_summary && search_has_windows (search))
    report_nodes_that (report, words, trace, "Pruned", trace_is_cut);
  if (search->passes && !report->is_summary) {
    report_break (report);
    report_passes (report, words, search);
    report_break (report);
  }
  report_sentence (report, "%s.%s", search->spec.method->say_title (words, search),
                   say_revisiting_rules (words, search));
}

const char *
say_calls_at (const Words *words, const SearchResult *search, NodeId id)
{
  const Trace *trace = search->trace;
  CallId last = trace->latest[id];
  const char *text
      = trace_call (trace, id)->is_from_table
            ? say (words, "from the table, by %s", say_entry_place (words, search, last))
            : NULL;
  for (CallId earlier = last; (earlier = trace_earlier (trace, earlier)) != NO_CALL;) {
    const Call *call = trace_call_at (trace, earlier);
    text = say (words, "%s%sbefore, %s%s in %s", text ? text : "", text ? "; " : "",
                say_bound (call->bound), say_value (words, call->value),
                say_window_pair (words, call->entry));
  }
  return text;
}

void
revisits_write_settings (Json *json, const Words *words, const SearchSpec *spec)
{
  if (rules_have_window (&spec->rules)) {
    json_open_array (json, "window");
    json_value (json, NULL, words, spec->rules.alpha);
    json_value (json, NULL, words, spec->rules.beta);
    json_close_array (json);
  }
  if (spec->revisits.scouts)
    json_string (json, "again", again_names[spec->revisits.again]);
  if (spec->revisits.has_table)
    json_boolean (json, "table", TRUE);
  if (value_is_set (spec->revisits.guess))
    json_value (json, "guess", words, spec->revisits.guess);
}

static void
write_passes (Json *json, const Words *words, const GArray *passes)
{
  json_open_array (json, "passes");
  for (guint i = 0; i < passes->len; i++) {
    const Pass *pass = &g_array_index (passes, Pass, i);
    json_open_object (json, NULL);
    json_value (json, "beta", words, pass->beta);
    json_value (json, "value", words, pass->value);
    json_integer (json, "evaluated", pass->evaluated);
    json_value (json, "lower", words, pass->lower);
    json_value (json, "upper", words, pass->upper);
    json_close_object (json);
  }
  json_close_array (json);
}

static void
write_calls (Json *json, const Words *words, const Trace *trace)
{
  static const char *const purposes[] = { [CALL_FULL] = "search",
                                          [CALL_AGAIN] = "again",
                                          [CALL_TEST] = "test",
                                          [CALL_WITHIN_TEST] = "test" };
  json_open_array (json, "calls");
  for (CallId id = FIRST_CALL; id < trace_end (trace) && !ferror (json->stream); id++) {
    const Call *call = trace_call_at (trace, id);
    json_open_object (json, NULL);
    json_name (json, "node", trace->tree, call->node);
    json_value (json, "alpha", words, call->entry.alpha);
    json_value (json, "beta", words, call->entry.beta);
    json_value (json, "value", words, call->value);
    json_boolean (json, "from_table", call->is_from_table);
    json_string (json, "bound", bound_names[call->bound]);
    json_string (json, "purpose", purposes[call->purpose]);
    json_close_object (json);
    g_string_chunk_clear (words->strings);
  }
  json_close_array (json);
}

static void
write_entries (Json *json, const Words *words, const Trace *trace)
{
  g_autoptr (GArray) entries = entries_before (trace, trace_end (trace));
  json_open_array (json, "table");
  for (guint i = 0; i < entries->len && !ferror (json->stream); i++) {
    const TableEntry *entry = &g_array_index (entries, TableEntry, i);
    json_open_object (json, NULL);
    json_name (json, "node", trace->tree, entry->node);
    json_value (json, "lower", words, entry->lower);
    json_value (json, "upper", words, entry->upper);
    json_close_object (json);
    g_string_chunk_clear (words->strings);
  }
  json_close_array (json);
}

void
revisits_write_json (Json *json, const Words *words, const SearchResult *search, gboolean summary)
{
  static const char *const failures[]
      = { [BOUND_EXACT] = NULL, [BOUND_UPPER] = "low", [BOUND_LOWER] = "high" };
  if (rules_have_window (&search->spec.rules))
    json_string (json, "failed", failures[search_failure (search)]);
  if (search->passes)
    write_passes (json, words, search->passes);
  if (!summary)
    write_calls (json, words, search->trace);
  if (!summary && search->trace->lookups)
    write_entries (json, words, search->trace);
}
