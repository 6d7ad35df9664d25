#include "api/job.h"

#include "api/commands/deliver.h"
#include "api/page/outputs.h"
#include "base/request-line.h"
#include "methods/catalogue.h"

#include <locale.h>

static const struct {
  const char *name;
  OutputWriter *write;
} outputs[] = {
  { "catalogue", write_catalogue }, { "styles", write_styles },
  { "text", write_text },           { "outline", write_outline },
  { "shortest", write_shortest },   { "generated", write_generated },
  { "edited", write_edited },       { "report", write_report },
  { "brief", write_brief },         { "still", write_still },
  { "page", write_page },           { "line", write_command_line },
  { "question", write_question },   { "verdict", write_verdict },
  { "judgement", write_judgement },
};

static void
restore_locale (const locale_t *before)
{
  freelocale (uselocale (*before));
}

/* Until the block ends, printf() writes a decimal point on this thread, whatever locale the front
 * end has chosen. */
#define USE_C_LOCALE                                                                               \
  __attribute__ ((cleanup (restore_locale), unused)) locale_t before                               \
      = uselocale (newlocale (LC_ALL_MASK, "C", NULL))

static GArray *
list_commands (void)
{
  GArray *commands = g_array_new (FALSE, FALSE, sizeof (Command));
  for (Command command; (command = method_command (commands->len)).usage;)
    g_array_append_val (commands, command);
  for (const Command *const *other = other_commands; *other; other++)
    g_array_append_vals (commands, *other, 1);
  return commands;
}

const Usage **
job_commands (void)
{
  g_autoptr (GArray) commands = list_commands ();
  const Usage **usages = g_new0 (const Usage *, commands->len + 1);
  for (guint i = 0; i < commands->len; i++)
    usages[i] = g_array_index (commands, Command, i).usage;
  return usages;
}

Job *
job_new (const char *command, Host *host)
{
  Job *job = g_new0 (Job, 1);
  job->outputs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free);
  job->strings = strings_new ();
  job->uses = option_uses_new ();
  g_autoptr (GArray) commands = list_commands ();
  g_array_append_vals (commands, (Command[]){ edit_command, move_command }, 2);
  for (guint i = 0; i < commands->len; i++) {
    if (g_str_equal (g_array_index (commands, Command, i).usage->name, command))
      job->command = g_array_index (commands, Command, i);
  }
  job->request = job->command.usage ? request_new (job->command.usage, host)
                                    : fail_null (&job->error, "unknown command '%s'", command);
  return job;
}

void
job_free (Job *job)
{
  g_clear_pointer (&job->result, renderer_free);
  if (job->state)
    job->free_state (job->state);
  g_clear_pointer (&job->problem, problem_free);
  g_clear_pointer (&job->request, request_free);
  g_clear_error (&job->error);
  g_hash_table_unref (job->outputs);
  g_array_unref (job->uses);
  g_string_chunk_free (job->strings);
  g_free (job);
}

void
job_set (Job *job, const char *name, const char *value)
{
  const Option *option
      = job->error ? NULL : usage_find_option (job->request->usage, name, &job->error);
  gboolean is_switched_on
      = option && option->type == OPTION_SWITCH && (!*value || g_str_equal (value, "true"));
  if (option)
    request_set (job->request, name, is_switched_on ? NULL : value, &job->error);
}

void
job_set_words (Job *job, char **words)
{
  if (!job->error)
    request_read_words (job->request, words, &job->error);
}

const Problem *
job_problem (Job *job, GError **error)
{
  if (!job->problem)
    job->problem
        = problem_from_request (job->request, job->input, job->command.position_use, error);
  if (job->problem)
    job->problem->is_on_page = job->is_for_page;
  return job->problem;
}

Renderer *
job_result (Job *job, GError **error)
{
  if (!job->command.make_result)
    return fail_null (error, "%s has no such output", job->request->usage->name);
  if (!job->result && (job->command.takes_no_input || job_problem (job, error)))
    job->result = job->command.make_result (job, error);
  return job->result;
}

static void
warn_idle (Job *job)
{
  if (job->problem)
    job->circumstances |= tree_circumstances (job->problem->tree);
  if (job->uses->len == 0)
    option_uses_add (job->uses, &job->request->options, job->circumstances);
  request_warn_idle (job->request, job->uses);
}

Status
job_perform (Job *job, const Terminal *terminal)
{
  USE_C_LOCALE;
  job->terminal = terminal;
  if (!job->error && !job->command.perform)
    fail (&job->error, "%s is only for a page", job->request->usage->name);
  if (job->error || !output_add_printed (job, &job->error))
    return STATUS_FAILED;
  Status status = job->command.perform (job, &job->error);
  /* The notes come after the result, where they are seen. */
  if (status != STATUS_FAILED && fflush (terminal->out) == 0 && !ferror (terminal->out))
    warn_idle (job);
  return status;
}

static gboolean
write_output (Job *job, const char *name, FILE *out, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (outputs); i++) {
    if (g_str_equal (name, outputs[i].name))
      return outputs[i].write (job, out, error);
  }
  return job_result (job, error) && renderer_write (job->result, name, out, error);
}

/* A message may advise an option of another search than the job's. */
static const Option *
find_labelled (const Usage *usage, const char *name)
{
  const Option *option = usage ? usage_find_option (usage, name, NULL) : NULL;
  for (gsize i = 0; !option && method_at (i); i++)
    option = usage_find_option (&method_at (i)->usage, name, NULL);
  return option && option->label ? option : NULL;
}

static const char *
label_of_value (const Option *option, const char *value)
{
  for (gsize i = 0; option && option->labels && option_choice (option, i); i++) {
    if (g_str_equal (value, option_choice (option, i)))
      return option->labels[i];
  }
  return value;
}

static void
spell_as_label (GString *out, const char *name, const char *value, gconstpointer usage)
{
  if (g_str_equal (name, COMMAND_MARK)) {
    g_string_append_printf (out, "“%s”",
                            method_called (value) ? method_called (value)->title : "Examples");
    return;
  }
  const Option *option = find_labelled (usage, name);
  /* A value in capitals is only a placeholder, as the N of --depth N is. */
  gboolean has_value = value && !g_ascii_isupper (*value);
  g_string_append_printf (out, "“%s%s%s”", option ? option->label : name, has_value ? ": " : "",
                          has_value ? label_of_value (option, value) : "");
}

const char *
job_spell (Job *job, const char *message)
{
  return message ? strings_take (job->strings,
                                 message_spell (message, spell_as_label, job->command.usage))
                 : NULL;
}

static void
write_error (Job *job, FILE *out)
{
  ErrorParts parts = error_parts (job->error);
  Json json = { .stream = out };
  json_open_object (&json, NULL);
  json_string (&json, "source", job_spell (job, parts.source));
  json_boolean (&json, "isInOption", parts.source && message_is_about (parts.source, NULL));
  json_integer (&json, "line", parts.line);
  json_integer (&json, "column", parts.column);
  json_string (&json, "message", job_spell (job, parts.message));
  json_string (&json, "hint", job_spell (job, parts.hint));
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
    write_error (job, out);
  }
  fclose (out);
  g_hash_table_insert (job->outputs, g_strdup (job->error ? "error" : name), text);
}

static void
prepare_run (Job *job, char **names)
{
  Host *host = job->request->host;
  char **operands = job->request->operands;
  job->input = operands[0] ? operands[0] : host_exists (host, TREE_FILE) ? TREE_FILE : NULL;
  job->answer = operands[0] && operands[1] ? operands[1] : ANSWER_FILE;
  for (; *names; names++) {
    job->keeps_steps |= g_str_equal (*names, "page") || format_holds_steps (*names);
    job->is_for_page |= !span_is_among (span_of (*names), "txt json");
  }
}

void
job_run (Job *job, const char *names)
{
  USE_C_LOCALE;
  g_auto (GStrv) list = g_strsplit (names, " ", -1);
  if (!job->error)
    prepare_run (job, list);
  for (char **name = list; *name && !job_output (job, "error"); name++)
    add_output (job, *name);
  if (job->result && !job->error) {
    /* These wait for an export or for the steps, which are other jobs. */
    job->circumstances |= job->result->circumstances
                          & ~(WITHOUT_COLOURS | WITHOUT_SIZE | WITHOUT_TEX | WITHOUT_FRAMES);
    warn_idle (job);
  }
}

const char *
job_output (const Job *job, const char *name)
{
  return g_hash_table_lookup (job->outputs, name);
}

const GError *
job_error (const Job *job)
{
  return job->error;
}
