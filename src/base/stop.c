#include "base/stop.h"

void
stop_clear (Stop *stop)
{
  g_free (stop->message);
  g_free (stop->errors);
  g_free (stop->output);
  *stop = (Stop){ 0 };
}

void
stop_report (const Stop *stop, Report *report)
{
  if (stop->hint)
    report_sentence (report, "%s", stop->hint);
  if (stop->output)
    report_fact (report, "Its last output", "%s", stop->output);
  if (!stop->errors)
    return;
  report_break (report);
  report_sentence (report, "Its error output:");
  report_add (report, REPORT_DRAWING, NULL, "%s", stop->errors);
}

void
stop_write_json (const Stop *stop, Json *json)
{
  json_string (json, "cause", stop->cause);
  json_string (json, "message", stop->message);
  json_string (json, "errors", stop->errors);
}
