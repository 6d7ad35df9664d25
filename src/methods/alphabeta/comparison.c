#include "methods/alphabeta/comparison.h"

#include "base/table.h"
#include "methods/depth-first/json.h"
#include "methods/depth-first/summary.h"

const char *const comparison_names[ORDER_COUNT] = { "given", "mirrored", "best", "worst" };

gboolean
comparison_init (Comparison *comparison, const Problem *problem, const SearchSpec *spec,
                 GError **error)
{
  SearchSpec variant = *spec;
  variant.shows_as_searched = TRUE;
  for (variant.order = ORDER_GIVEN; variant.order <= ORDER_WORST; variant.order++) {
    if (!(comparison->solutions[variant.order] = search_run (problem, &variant, error)))
      return FALSE;
  }
  return TRUE;
}

void
comparison_clear (Comparison *comparison)
{
  for (int order = 0; order < ORDER_COUNT; order++)
    g_clear_pointer (&comparison->solutions[order], search_result_free);
}

void
comparison_write_text (gconstpointer subject, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  const Comparison *comparison = subject;
  static const char *const headers[]
      = { "Ordering", "Leaves evaluated", "Nodes visited", "Nodes pruned" };
  const SearchResult *given = comparison->solutions[ORDER_GIVEN];
  g_auto (Words) words = words_new (given->problem);
  g_autoptr (Table) table = table_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (headers); i++)
    table_add (table, headers[i]);
  table_end_row (table);
  for (int order = 0; order < ORDER_COUNT; order++) {
    const Trace *trace = comparison->solutions[order]->trace;
    table_add (table, say (&words, "%s%s", comparison_names[order],
                           comparison->solutions[order]->is_optimal ? "" : " found"));
    table_add (table,
               say (&words, "%s of %s", strings_count (words.strings, trace->evaluated),
                    strings_count (words.strings, tree_count_kind (trace->tree, NODE_LEAF))));
    table_add (table, strings_count (words.strings, trace->visited->len));
    table_add (table, strings_count (words.strings, trace->tree->count - trace->visited->len));
    table_end_row (table);
  }
  fprintf (out, "Value %s in every ordering.\n\n", say_result (&words, given->trace->truth[ROOT]));
  table_write (table, out);
  fprintf (out, "\nAlpha-beta: %s (--cutoff %s); %s.\n", say_cutoff_rule (&given->spec.rules),
           cutoff_names[given->spec.rules.cutoff], say_other_rules (&words, given));
}

void
comparison_write_json (gconstpointer subject, gboolean summary, FILE *out)
{
  const Comparison *comparison = subject;
  const SearchResult *given = comparison->solutions[ORDER_GIVEN];
  g_auto (Words) words = words_new (given->problem);
  Json json = { .stream = out };
  json_begin_report (&json, "alphabeta");
  json_settings (&json, &words, &given->spec);
  json_value (&json, "value", &words, given->trace->truth[ROOT]);
  json_open_array (&json, "compare");
  for (int order = 0; order < ORDER_COUNT; order++) {
    const Trace *trace = comparison->solutions[order]->trace;
    json_open_object (&json, NULL);
    json_string (&json, "name", comparison_names[order]);
    json_integer (&json, "visited", trace->visited->len);
    json_integer (&json, "evaluated", trace->evaluated);
    if (order >= ORDER_BEST)
      json_boolean (&json, "optimal", comparison->solutions[order]->is_optimal);
    if (!summary)
      json_names (&json, "order", trace->tree, NODE_LIST (trace->visited));
    json_close_object (&json);
  }
  json_close_array (&json);
  json_close_object (&json);
}
