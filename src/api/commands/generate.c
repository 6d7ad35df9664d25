/* plytree generate: trees to order. */
#include "api/command.h"
#include "course/generate/generator.h"

enum { MOST_VARIANTS = 10000 };

static gboolean
write_variants (const Request *request, guint count, GError **error)
{
  g_autoptr (Generator) generator = generator_new (request, FALSE, error);
  return generator
         && generator_write_variants (generator, count, request_value (request, "output"), error);
}

char *
job_generate (const Job *job, GError **error)
{
  if (job->request->usage != &generate_usage)
    return fail_null (error, "only generate makes a tree");
  g_autoptr (Generator) generator = generator_new (job->request, FALSE, error);
  return generator ? generator_text (generator, request_value (job->request, "variant"), error)
                   : NULL;
}

static gboolean
write_tree (const Job *job, GError **error)
{
  const Request *request = job->request;
  for (guint i = 0; i < request_count (request, "output"); i++) {
    if (!g_str_has_suffix (request_nth (request, "output", i), ".tree"))
      return fail (error, "generate writes a .tree file, or with " OPT ("count") " a folder");
  }
  g_autofree char *text = job_generate (job, error);
  if (text && !request_has (request, "output"))
    fputs (text, job->terminal->out);
  for (guint i = 0; text && i < request_count (request, "output"); i++) {
    if (!host_write_text (request->host, request_nth (request, "output", i), text, error))
      return FALSE;
  }
  return text != NULL;
}

static Status
run_generate (Job *job, GError **error)
{
  const Request *request = job->request;
  guint count = 0;
  if (request->operand_count > 0)
    return status_of (
        fail (error, "generate takes no input\nTo keep a tree's shape, write " OPT ("like") " %s.",
              request->operands[0]));
  if (!request_whole (request, "count", 1, MOST_VARIANTS, &count, error))
    return STATUS_FAILED;
  if (count > 0 && (!request_has (request, "output") || request_has (request, "variant")))
    return status_of (fail (error, OPT ("count") " needs -o DIR, and no " OPT ("variant")));
  return status_of ((count > 0 ? write_variants (request, count, error) : write_tree (job, error))
                    && request->host->commit (request->host, error));
}

const Command generate_command = { &generate_usage, .perform = run_generate };
