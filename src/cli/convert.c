/* plytree convert: one tree format to another. */
#include "base/strings.h"
#include "cli/input.h"
#include "formats/writer.h"

static const OptionGroup own_options = {
  "Output",
  OPTIONS (
      { "output", "FILE",
        "write a .tree, .json, .dot, .efg, .tex (forest) or .py (list); repeatable", 'o' },
      { "to", "FORMAT",
        .help = "print the tree as tree (default without -o), json, dot, efg, forest or list" },
      { "json", .help = "short for --to json" })
};

static gboolean
add_file (const Problem *problem, const char *path, Batch *batch, GString *remarks, GError **error)
{
  const TreeWriter *writer = tree_writer_for (path, error);
  FILE *out = writer ? batch_add (batch, path, error) : NULL;
  return out && tree_writer_run (writer, problem, out, path, remarks, error);
}

/* Leaves WRITER NULL if the tree goes only into files. */
static gboolean
choose_printer (const Args *args, const TreeWriter **writer, GError **error)
{
  Span name = { 0 };
  if (!args_span (args, "to", &name, error))
    return FALSE;
  if (span_is_given (name) && args_has (args, "json"))
    return fail (error, "--to and --json both choose what is printed\nGive one of them.");
  if (span_is_given (name))
    return (*writer = tree_writer_called (name, error)) != NULL;
  *writer = args_has (args, "json")     ? &json_writer
            : args_has (args, "output") ? NULL
                                        : &tree_file_writer;
  return TRUE;
}

static Status
run_convert (const Args *args, GError **error)
{
  const TreeWriter *printer = NULL;
  g_autoptr (Batch) batch = batch_new ();
  g_autoptr (GString) remarks = g_string_new (NULL);
  if (args->operand_count > 1)
    return status_of (fail (error,
                            "convert takes one input\nPut -o before the file to write: -o %s",
                            args->operands[1]));
  g_autoptr (Problem) problem = choose_printer (args, &printer, error)
                                    ? input_read (args, POSITION_EXPANDED, batch, error)
                                    : NULL;
  if (!problem)
    return STATUS_FAILED;
  for (guint i = 0; i < args_count (args, "output"); i++) {
    if (!add_file (problem, args_nth (args, "output", i), batch, remarks, error))
      return STATUS_FAILED;
  }
  if ((printer && !tree_writer_run (printer, problem, stdout, "<stdout>", remarks, error))
      || !batch_commit (batch, error))
    return STATUS_FAILED;
  g_autoptr (Strings) strings = strings_new ();
  for (guint i = 0; !printer && i < args_count (args, "output"); i++)
    printf ("Wrote %s to %s.\n", strings_quantity (strings, problem->tree->count, "node", "nodes"),
            args_nth (args, "output", i));
  fputs (remarks->str, stderr);
  return STATUS_DONE;
}

const Command convert_command = {
  "convert",
  "one tree format to another: lists, JSON, DOT, Gambit, LaTeX forest",
  "[INPUT] [-o FILE]",
  "plytree convert trees/chance.tree -o chance.efg -o chance.tex\n"
  "plytree convert trees/pacman.test\n"
  "plytree convert --game nim:1,2 --to json",
  GROUPS (&own_options, &tree_options, &position_options),
  .run = run_convert,
};
