/* plytree generate: trees to order. */
#include "api/command.h"
#include "course/generate/generator.h"

static Generator *
open_generator (Job *job, GError **error)
{
  Generator *generator = generator_new (&job->request->options, FALSE, job->request->host, error);
  if (generator)
    job->circumstances |= spec_circumstances (&generator->spec);
  return generator;
}

static gboolean
write_variants (Job *job, GError **error)
{
  const Options *options = &job->request->options;
  if (options->output.count == 0 || options->variant)
    return fail (error, OPT ("count") " needs -o DIR, and no " OPT ("variant"));
  g_autoptr (Generator) generator = open_generator (job, error);
  for (guint i = 0; generator && i < options->output.count; i++) {
    if (!generator_write_variants (generator, options->count.value, options->output.items[i],
                                   job->request->host, error))
      return FALSE;
  }
  return generator != NULL;
}

char *
job_generate (Job *job, GError **error)
{
  if (job->request->usage != &generate_usage)
    return fail_null (error, "only generate makes a tree");
  g_autoptr (Generator) generator = open_generator (job, error);
  return generator ? generator_text (generator, job->request->options.variant, error) : NULL;
}

static gboolean
write_tree (Job *job, GError **error)
{
  Paths outputs = job->request->options.output;
  for (guint i = 0; i < outputs.count; i++) {
    if (!g_str_has_suffix (outputs.items[i], ".tree"))
      return fail (error, "generate writes a .tree file, or with " OPT ("count") " a folder");
  }
  g_autofree char *text = job_generate (job, error);
  if (text && outputs.count == 0)
    fputs (text, job->terminal->out);
  for (guint i = 0; text && i < outputs.count; i++) {
    if (!host_write_text (job->request->host, outputs.items[i], text, error))
      return FALSE;
  }
  return text != NULL;
}

static Status
run_generate (Job *job, GError **error)
{
  const Request *request = job->request;
  if (request->operand_count > 0)
    return status_of (
        fail (error, "generate takes no input\nTo keep a tree's shape, write " OPT ("like") " %s.",
              request->operands[0]));
  return status_of ((IS_GIVEN (request->options.count) ? write_variants : write_tree) (job, error)
                    && request->host->commit (request->host, error));
}

const Command generate_command = { &generate_usage, .perform = run_generate };
