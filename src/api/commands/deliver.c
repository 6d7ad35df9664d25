#include "api/commands/deliver.h"

#include "api/slideshow.h"

gboolean
output_add_printed (Job *job, GError **error)
{
  Request *request = job->request;
  const char *format = request_value (request, "to");
  if (!format)
    return TRUE;
  if (request_has (request, "json") || request_has (request, "interactive"))
    return fail (error,
                 OPT ("to") " and " OPT ("%s") " both choose what is printed\nGive one of them.",
                 request_has (request, "json") ? "json" : "interactive");
  if (!*format || strpbrk (format, "./"))
    return fail (error,
                 OPT ("to") " takes a format, such as svg, and not '%s'\nFor a file, use -o.",
                 format);
  if (span_is_among (span_of (format), "png pdf gif") && job->terminal->out_is_screen)
    return fail (error, "a terminal cannot show %s\nPipe it to a program, or use -o FILE.%s.",
                 format, format);
  g_autofree char *path = g_strconcat (STANDARD_OUTPUT ".", format, NULL);
  return request_set (request, "output", path, error);
}

FILE *
output_commentary (const Job *job)
{
  return request_has (job->request, "to") ? job->terminal->err : job->terminal->out;
}

void
output_comment (const Job *job, const ResultType *type, gconstpointer subject)
{
  gboolean summary = request_has (job->request, "summary");
  if (request_has (job->request, "json"))
    type->write_json (subject, summary, output_commentary (job));
  else
    result_write_text (type, subject, summary, output_commentary (job));
}

Renderer *
output_prepare (const Request *request, Result result, GError **error)
{
  g_autoptr (Renderer) renderer = renderer_new (request, result, error);
  return renderer && renderer_check_names (renderer, error) ? g_steal_pointer (&renderer) : NULL;
}

static gboolean
print (const Job *job, Renderer *result, GError **error)
{
  const Request *request = job->request;
  if (request_has (request, "to"))
    return TRUE;
  if (!request_has (request, "interactive"))
    return renderer_write (result, request_has (request, "json") ? "json" : "txt",
                           job->terminal->out, error);
  result->circumstances &= ~(WITHOUT_STEPS | WITHOUT_FRAMES);
  const Figure *figure = renderer_figure (result, PICTURE_PAGE, error);
  return figure && slideshow_present (job->terminal, figure, result->spec.pace, error);
}

Status
output_deliver (Job *job, Renderer *result, GError **error)
{
  if (!result || !renderer_save (result, error) || !print (job, result, error))
    return STATUS_FAILED;
  job->circumstances |= result->circumstances;
  return result->result.is_negative ? STATUS_NO : STATUS_DONE;
}
