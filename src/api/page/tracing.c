/* A result in the forms that the page shows. */
#include "api/page/outputs.h"
#include "base/request-line.h"

gboolean
write_report (Job *job, FILE *out, GError **error)
{
  if (!job_result (job, error))
    return FALSE;
  const Result *result = &job->result->result;
  if (!result->type->report)
    return fail (error, "this result has no report");
  g_autoptr (Report) report = report_new (FALSE);
  result->type->report (result->subject, report);
  report_write_json (report, out);
  return TRUE;
}

gboolean
write_brief (Job *job, FILE *out, GError **error)
{
  if (!job_result (job, error))
    return FALSE;
  job->result->result.type->write_json (job->result->result.subject, TRUE, out);
  return TRUE;
}

/* The page says the result itself, so only a title of the user's own is drawn. */
gboolean
write_still (Job *job, FILE *out, GError **error)
{
  if (!job_result (job, error))
    return FALSE;
  Renderer *result = job->result;
  PictureKind kind = result->result.type->make_figure ? PICTURE_STILL_PAGE : PICTURE_STILL;
  const char *title = result->spec.view.title;
  if (!title)
    result->spec.view.hidden |= 1U << SHOW_TITLE;
  const Scene *scene = renderer_scene (result, kind, error);
  const Figure *figure = result->pictures[kind].figure;
  if (figure && figure->folding_note)
    host_note (job->request->host, "%s", figure->folding_note);
  Page page = { figure, scene, .problem = result->result.problem,
                .title = figure && figure->title ? title : NULL, .is_still = TRUE };
  return scene && page_write_data (&page, THEME_LIGHT, out, error);
}

gboolean
write_page (Job *job, FILE *out, GError **error)
{
  Page page;
  return job_result (job, error) && renderer_page (job->result, &page, error)
         && page_write_data (&page, THEME_LIGHT, out, error);
}

/* The tree is quoted apart, since request_to_line() would put it on one line. */
gboolean
write_command_line (Job *job, FILE *out, GError **error)
{
  g_autoptr (Source) source
      = host_read_source (job->request->host, TREE_FILE, source_from_bytes, error);
  if (!source)
    return FALSE;
  g_autofree char *text = g_strchomp (g_strdup (source->text)), *tree = g_shell_quote (text),
                  *options = request_to_line (job->request);
  fprintf (out, "plytree %s --tree %s%s%s", job->request->usage->name, tree, *options ? " " : "",
           options);
  return TRUE;
}
