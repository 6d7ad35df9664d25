#include "cli/output.h"

#include "cli/terminal.h"

gboolean
output_check (const Request *request, const Result *result, GError **error)
{
  g_autoptr (Renderer) renderer = renderer_new (request, *result, error);
  return renderer && renderer_check_names (renderer, error);
}

gboolean
output_save (const Request *request, const Result *result, GError **error)
{
  g_autoptr (Renderer) renderer = renderer_new (request, *result, error);
  return renderer && renderer_save (renderer, error);
}

gboolean
output_deliver (const Request *request, const Result *result, GError **error)
{
  g_autoptr (Renderer) renderer = renderer_new (request, *result, error);
  if (!renderer || !renderer_save (renderer, error))
    return FALSE;
  if (!request_has (request, "interactive"))
    return renderer_write (renderer, request_has (request, "json") ? "json" : "txt", stdout, error);
  const Figure *figure = renderer_figure (renderer, PICTURE_PAGE, error);
  return figure && terminal_play (figure, renderer->spec.pace, error);
}

Status
output_finish (const Request *request, Result *result, GError **error)
{
  if (!result->subject)
    return STATUS_FAILED;
  gboolean is_delivered = output_deliver (request, result, error);
  result->type->free (result->subject);
  return !is_delivered ? STATUS_FAILED : result->is_negative ? STATUS_NO : STATUS_DONE;
}
