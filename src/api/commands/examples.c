/* plytree examples: lists, prints and saves the example files. */
#include "api/commands/deliver.h"
#include "api/example-files.h"
#include "base/json.h"
#include "base/strings.h"
#include "base/suggest.h"
#include "base/table.h"

static const OptionGroup own_options
    = { "Output", OPTIONS ({ "output", FIELD (output), "FILE|DIR",
                             "save the example, or all of them in a folder; no file is replaced",
                             .letter = 'o' },
                           { "json", FIELD (json), .help = "list them as one JSON object" }) };

static void
list_as_text (FILE *out)
{
  g_autoptr (Table) table = table_new ();
  for (const Example *example = example_files; example->path; example++) {
    g_autofree char *description = example_describe (example);
    table_add_row (table, example->path, description);
  }
  table_write (table, out);
  fputs ("\n'plytree examples NAME' prints one, and 'plytree examples -o trees' saves them all.\n",
         out);
}

static void
list_as_json (FILE *out)
{
  Json json = { .stream = out };
  json_begin_report (&json, "examples");
  json_open_array (&json, "examples");
  for (const Example *example = example_files; example->path; example++) {
    g_autofree char *description = example_describe (example);
    json_open_object (&json, NULL);
    json_string (&json, "path", example->path);
    json_string (&json, "description", description);
    json_close_object (&json);
  }
  json_close_array (&json);
  json_close_object (&json);
}

static const Example *
find_example (const char *name, GError **error)
{
  const Example *found = example_find (name);
  if (found)
    return found;
  /* Names without their extensions are candidates too, since that is how most are asked for. */
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  for (const Example *example = example_files; example->path; example++) {
    g_autofree char *stem = g_strdup (example_name (example));
    if (g_str_has_suffix (stem, ".tree")) {
      *strrchr (stem, '.') = '\0';
      g_strv_builder_add (builder, stem);
    }
    g_strv_builder_add (builder, example_name (example));
    g_strv_builder_add (builder, example->path);
  }
  g_auto (GStrv) names = g_strv_builder_end (builder);
  const char *nearest = suggest_nearest (name, (const char *const *) names);
  if (nearest)
    return fail_null (error, "there is no example '%s'\nDid you mean '%s'?", name, nearest);
  return fail_null (error, "there is no example '%s'\n'plytree examples' lists them.", name);
}

/* Students can read the example too, and with its seed could make their own keys. */
static const char *
with_fresh_seed (const Example *example, Strings *strings)
{
  enum { FRESH_SEEDS = 1000000000 };
  const char *line = strstr (example->text, "\nseed: ");
  if (!line || !path_has_extension (example->path, "yaml"))
    return example->text;
  return strings_printf (strings, "%.*s\nseed: %d%s", (int) (line - example->text), example->text,
                         g_random_int_range (1, FRESH_SEEDS), strchr (line + 1, '\n'));
}

/* Saves ONLY, or all if it is NULL. A file that is there may have been edited, and so stays. */
static gboolean
save (const Job *job, const Example *only, const char *place, GError **error)
{
  const Request *request = job->request;
  g_autoptr (Strings) strings = strings_new ();
  gboolean is_folder
      = !only || g_str_has_suffix (place, "/") || host_is_folder (request->host, place);
  guint saved = 0, kept = 0;
  for (const Example *example = example_files; example->path; example++) {
    if (only && example != only)
      continue;
    g_autofree char *path
        = g_build_filename (place, is_folder ? example_name (example) : NULL, NULL);
    if (host_exists (request->host, path))
      kept++;
    else if (host_write_text (request->host, path,
                              only ? with_fresh_seed (only, strings) : example->text, error))
      saved++;
    else
      return FALSE;
  }
  if (!request->host->commit (request->host, error))
    return FALSE;
  fprintf (output_commentary (job), "Wrote %s to %s.\n",
           strings_quantity (strings, saved, "example", "examples"), place);
  if (kept > 0)
    fprintf (output_commentary (job), "Kept %s there already.\n",
             strings_quantity (strings, kept, "file that was", "files that were"));
  return TRUE;
}

static Status
run_examples (Job *job, GError **error)
{
  const Request *request = job->request;
  if (request->operand_count > 1)
    return status_of (
        fail (error, "examples takes one name, and '%s' is a second", request->operands[1]));
  if (request->options.json && (request->operand_count > 0 || request->options.output.count > 0))
    return status_of (fail (error, OPT ("json") " is for the list, without a name or -o"));
  const Example *example = NULL;
  if (request->operand_count > 0 && !(example = find_example (request->operands[0], error)))
    return STATUS_FAILED;

  const char *format = request->options.to.start;
  if (format && !(example && path_has_extension (example->path, format)))
    return status_of (fail (error, "examples prints one example, in its own format\nFor another "
                                   "format, use 'plytree convert'."));

  for (guint i = 0; i < request->options.output.count; i++) {
    const char *place = request->options.output.items[i];
    if (!path_is_printed (place) && !save (job, example, place, error))
      return STATUS_FAILED;
  }
  if (request->options.output.count > 0 && !format)
    return STATUS_DONE;
  if (example)
    fputs (example->text, job->terminal->out);
  else
    (request->options.json ? list_as_json : list_as_text) (job->terminal->out);
  return STATUS_DONE;
}

const Command examples_command
    = { &(const Usage){ "examples", "list, print or save the example files", "[EXAMPLE]",
                        "plytree examples\n"
                        "plytree examples three-replies\n"
                        "plytree examples -o trees",
                        .groups = GROUPS (&own_options),
                        .details
                        = "In a folder that has no trees/, every command reads a path such as\n"
                          "trees/tie.tree from the built-in examples." },
        .perform = run_examples };
