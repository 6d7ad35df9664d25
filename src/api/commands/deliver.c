#include "api/commands/deliver.h"

#include "cli/terminal.h"

#include <unistd.h>

gboolean
output_add_printed (Request *request, GError **error)
{
  const char *format = request_value (request, "to");
  if (!format)
    return TRUE;
  if (request_has (request, "json") || request_has (request, "interactive"))
    return fail (error, "--to and --%s both choose what is printed\nGive one of them.",
                 request_has (request, "json") ? "json" : "interactive");
  if (!*format || strpbrk (format, "./"))
    return fail (error, "--to takes a format, such as svg, and not '%s'\nFor a file, use -o.",
                 format);
  if (span_is_among (span_of (format), "png pdf gif") && isatty (STDOUT_FILENO))
    return fail (error, "a terminal cannot show %s\nPipe it to a program, or use -o FILE.%s.",
                 format, format);
  g_autofree char *path = g_strconcat (STANDARD_OUTPUT ".", format, NULL);
  return request_set (request, "output", path, error);
}

FILE *
output_commentary (const Request *request)
{
  return request_has (request, "to") ? stderr : stdout;
}

PlyResult *
output_prepare (const Request *request, Result result, GError **error)
{
  g_autoptr (Renderer) renderer = renderer_new (request, result, error);
  return renderer && renderer_check_names (renderer, error) ? g_steal_pointer (&renderer) : NULL;
}

static gboolean
print (const Request *request, PlyResult *result, GError **error)
{
  if (request_has (request, "to"))
    return TRUE;
  if (!request_has (request, "interactive"))
    return ply_render (result, request_has (request, "json") ? "json" : "txt", stdout, error);
  request_use (request, "steps pace");
  const Figure *figure = renderer_figure (result, PICTURE_PAGE, error);
  return figure && terminal_play (figure, result->spec.pace, error);
}

Status
output_deliver (const Request *request, PlyResult *result, GError **error)
{
  if (!result || !ply_save (result, error) || !print (request, result, error))
    return STATUS_FAILED;
  return ply_is_negative (result) ? STATUS_NO : STATUS_DONE;
}
