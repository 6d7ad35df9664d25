#include "base/report.h"

#include "base/markup.h"

static void
item_clear (gpointer item)
{
  g_clear_pointer (&((ReportItem *) item)->table, table_free);
}

Report *
report_new (gboolean is_summary)
{
  Report report = { is_summary, g_array_new (FALSE, FALSE, sizeof (ReportItem)), strings_new () };
  g_array_set_clear_func (report.items, item_clear);
  return g_memdup2 (&report, sizeof report);
}

void
report_free (Report *report)
{
  g_array_unref (report->items);
  g_string_chunk_free (report->strings);
  g_free (report);
}

void
report_add (Report *report, ReportKind kind, const char *label, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  ReportItem item
      = { kind, label, .text = strings_take (report->strings, g_strdup_vprintf (format, args)) };
  va_end (args);
  g_array_append_val (report->items, item);
}

Table *
report_table (Report *report)
{
  ReportItem item = { REPORT_TABLE, .table = table_new () };
  g_array_append_val (report->items, item);
  return item.table;
}

const char *
report_item_text (const ReportItem *item, Strings *strings)
{
  return item->label ? strings_printf (strings, "%s: %s", item->label, item->text)
                     : g_string_chunk_insert (strings, item->text);
}

void
report_write_text (const Report *report, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  for (guint i = 0; i < report->items->len; i++) {
    const ReportItem *item = report_item (report, i);
    if (item->table)
      table_write (item->table, out);
    else
      fprintf (out, "%s\n", markup_plain (report_item_text (item, strings), strings));
  }
}

void
report_write_json (const Report *report, FILE *out)
{
  static const char *const kind_names[]
      = { "headline", "sentence", "fact", "formula", "drawing", "table", "break" };
  Json json = { .stream = out };
  json_open_array (&json, NULL);
  for (guint i = 0; i < report->items->len; i++) {
    const ReportItem *item = report_item (report, i);
    json_open_object (&json, NULL);
    json_string (&json, "kind", kind_names[item->kind]);
    if (item->label)
      json_string (&json, "label", item->label);
    if (item->table)
      table_write_json (item->table, &json);
    else
      json_string (&json, "text", item->text);
    json_close_object (&json);
  }
  json_close_array (&json);
}
