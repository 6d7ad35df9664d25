/* One report is padded for a terminal, and is unpadded data for a page. */
#include "base/report.h"

static void
assert_writes (void (*write) (const Report *, FILE *), const char *expected)
{
  g_autoptr (Report) report = report_new (FALSE);
  report_headline (report, "Value %d.", 3);
  report_fact (report, "Pruned", "%s", "\"I\"");
  report_break (report);
  Table *table = report_table (report);
  table_indent (table);
  table_add_headings (table, "move", "", "value", "");
  table_add_row (table, "囲碁盤", "", "−1", "best");
  table_add_row (table, "B", "", "", "");
  table_add_row (table, "and 20 more moves");
  report_formula (report, "A = max(−1, 3)");

  char *text = NULL;
  size_t length = 0;
  FILE *out = open_memstream (&text, &length);
  write (report, out);
  fclose (out);
  g_assert_cmpstr (text, ==, expected);
  free (text);
}

/* Each of the three ideographs takes two columns, and the minus sign one. */
static void
test_text (void)
{
  assert_writes (report_write_text, "Value 3.\n"
                                    "Pruned: \"I\"\n"
                                    "\n"
                                    "  move    value\n"
                                    "  囲碁盤  −1     best\n"
                                    "  B\n"
                                    "  and 20 more moves\n"
                                    "A = max(−1, 3)\n");
}

static void
test_json (void)
{
  assert_writes (report_write_json,
                 "[\n"
                 "  {\"kind\": \"headline\", \"text\": \"Value 3.\"},\n"
                 "  {\"kind\": \"fact\", \"label\": \"Pruned\", \"text\": \"\\\"I\\\"\"},\n"
                 "  {\"kind\": \"break\", \"text\": \"\"},\n"
                 "  {\"kind\": \"table\", \"hasHeadings\": true, \"rows\": ["
                 "[\"move\", \"value\", \"\"], [\"囲碁盤\", \"−1\", \"best\"], "
                 "[\"B\", \"\", \"\"], [\"and 20 more moves\"]]},\n"
                 "  {\"kind\": \"formula\", \"text\": \"A = max(−1, 3)\"}\n"
                 "]\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/report/text", test_text);
  g_test_add_func ("/report/json", test_json);
  return g_test_run ();
}
