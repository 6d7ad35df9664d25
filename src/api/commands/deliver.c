#include "api/commands/deliver.h"

#include "api/slideshow.h"

gboolean
output_add_printed (Job *job, GError **error)
{
  Request *request = job->request;
  const char *format = request->options.to.start;
  if (!format)
    return TRUE;
  if (request->options.json || request->options.interactive)
    return fail (error,
                 OPT ("to") " and " OPT ("%s") " both choose what is printed\nGive one of them.",
                 request->options.json ? "json" : "interactive");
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
  return span_is_given (job->request->options.to) ? job->terminal->err : job->terminal->out;
}

void
output_comment (const Job *job, const ResultType *type, gconstpointer subject)
{
  gboolean summary = job->request->options.summary;
  if (job->request->options.json)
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
  if (span_is_given (request->options.to))
    return TRUE;
  if (!request->options.interactive)
    return renderer_write (result, request->options.json ? "json" : "txt", job->terminal->out,
                           error);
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
