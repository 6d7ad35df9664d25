#include "figure/result.h"

void
result_write_text (const ResultType *type, gconstpointer subject, gboolean summary, FILE *out)
{
  g_autoptr (Report) report = report_new (summary);
  if (type->report)
    type->report (subject, report);
  report_write_text (report, out);
  if (type->write_listing)
    type->write_listing (subject, summary, out);
}
