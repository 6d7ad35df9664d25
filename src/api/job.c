#include "api/job.h"

#include "api/page/outputs.h"
#include "methods/check/check.h"

static const struct {
  const char *name;
  OutputWriter *write;
} outputs[] = {
  { "catalogue", write_catalogue }, { "styles", write_styles },
  { "text", write_text },           { "outline", write_outline },
  { "shortest", write_shortest },   { "generated", write_generated },
  { "edited", write_edited },       { "summary", write_summary },
  { "brief", write_brief },         { "still", write_still },
  { "page", write_page },           { "line", write_command_line },
  { "question", write_question },   { "verdict", write_verdict },
};

static PathKind
inspect_path (Host *host, const char *path)
{
  gboolean exists = g_hash_table_contains (((Job *) host)->files, path);
  return (PathKind){ .exists = exists, .is_regular = exists };
}

static GBytes *
read_file (Host *host, const char *path, GError **error)
{
  GBytes *bytes = g_hash_table_lookup (((Job *) host)->files, path);
  return bytes ? g_bytes_ref (bytes)
               : fail_null (error, "the playground cannot open %s\nUse the command line.", path);
}

static void
keep_note (Host *host, const char *lines)
{
  g_string_append (((Job *) host)->notes, lines);
}

Job *
job_new (const char *command, const TextMeasurer *measurer)
{
  Job *job = g_new (Job, 1);
  *job = (Job){ { inspect_path, .read = read_file, .note = keep_note, .measurer = measurer },
                g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                       (GDestroyNotify) g_bytes_unref),
                g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free),
                .notes = g_string_new (NULL) };
  job->request = g_str_equal (command, analyze_usage.name)
                     ? request_new (&analyze_usage, &job->host)
                 : g_str_equal (command, edit_usage.name)
                     ? request_new (&edit_usage, &job->host)
                     : ply_request_new (command, &job->host, &job->error);
  return job;
}

void
job_free (Job *job)
{
  g_clear_pointer (&job->result, ply_result_free);
  decision_clear (&job->analysis.decision);
  if (job->analysis.agent)
    agent_free ((Agent *) job->analysis.agent);
  g_clear_pointer (&job->problem, ply_problem_free);
  g_clear_pointer (&job->request, ply_request_free);
  g_clear_error (&job->error);
  g_string_free (job->notes, TRUE);
  g_hash_table_unref (job->outputs);
  g_hash_table_unref (job->files);
  g_free (job);
}

void
job_set (Job *job, const char *name, const char *value)
{
  const Option *option
      = job->error ? NULL : usage_find_option (job->request->usage, name, &job->error);
  gboolean is_switched_on = option && !option->argument && (!*value || g_str_equal (value, "true"));
  if (option)
    ply_request_set (job->request, name, is_switched_on ? NULL : value, &job->error);
}

void
job_add_file (Job *job, const char *name, const char *bytes, gsize length)
{
  g_hash_table_insert (job->files, g_strdup (name), g_bytes_new (bytes, length));
}

const char *
job_tree_path (const Job *job)
{
  return g_hash_table_contains (job->files, TREE_FILE) ? TREE_FILE : NULL;
}

PlyProblem *
job_problem (Job *job, GError **error)
{
  if (!job->problem)
    job->problem
        = job->request->usage == &analyze_usage
              ? problem_from_request (job->request, job_tree_path (job), POSITION_TO_PLAY, error)
              : ply_parse (job->request, job_tree_path (job), error);
  return job->problem;
}

PlyResult *
job_result (Job *job, GError **error)
{
  const Usage *usage = job->request->usage;
  if (!job->result && job_problem (job, error))
    job->result = usage == &analyze_usage ? run_analysis (job, error)
                  : usage == &check_usage
                      ? ply_check (job->request, job->problem, ANSWER_FILE, error)
                      : ply_run (job->request, job->problem, error);
  return job->result;
}

static gboolean
write_output (Job *job, const char *name, FILE *out, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (outputs); i++) {
    if (g_str_equal (name, outputs[i].name))
      return outputs[i].write (job, out, error);
  }
  return job_result (job, error) && ply_render (job->result, name, out, error);
}

static void
write_error (const GError *error, FILE *out)
{
  ErrorParts parts = error_parts (error);
  Json json = { .stream = out };
  json_open_object (&json, NULL);
  json_string (&json, "source", parts.source);
  json_integer (&json, "line", parts.line);
  json_integer (&json, "column", parts.column);
  json_string (&json, "message", parts.message);
  json_string (&json, "hint", parts.hint);
  json_close_object (&json);
}

/* Makes the output NAME or, if that fails, "error". */
static void
add_output (Job *job, const char *name)
{
  char *text = NULL;
  size_t length = 0;
  FILE *out = open_memstream (&text, &length);
  if (job->error || !write_output (job, name, out, &job->error)) {
    fclose (out);
    free (text);
    out = open_memstream (&text, &length);
    write_error (job->error, out);
  }
  fclose (out);
  g_hash_table_insert (job->outputs, g_strdup (job->error ? "error" : name), text);
}

void
job_run (Job *job, const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);
  for (char **name = list; *name && !job_output (job, "error"); name++)
    add_output (job, *name);
  if (job->result && !job->error) {
    /* These wait for an export or for the steps, which are other jobs. */
    request_use (job->request, "theme scale width standalone pace");
    ply_finish (job->request);
  }
  g_hash_table_insert (job->outputs, g_strdup ("notes"), strdup (job->notes->str));
}

const char *
job_output (const Job *job, const char *name)
{
  return g_hash_table_lookup (job->outputs, name);
}
