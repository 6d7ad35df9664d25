/* plytree convert: one tree format to another. */
#include "base/strings.h"
#include "cli/command.h"
#include "formats/read/request.h"
#include "formats/write/writer.h"

static const OptionGroup own_options = {
  "Output",
  OPTIONS (
      { "output", "FILE",
        "write a .tree, .json, .dot, .efg, .tex (forest) or .py (list); repeatable",
        .letter = 'o' },
      { "to", "FORMAT",
        .help = "print the tree as tree (default without -o), json, dot, efg, forest or list" },
      { "json", .help = "short for --to json" })
};

static gboolean
add_file (const Request *request, const Problem *problem, const char *path, GString *remarks,
          GError **error)
{
  const TreeWriter *writer = tree_writer_for (path, error);
  FILE *out = writer ? request->host->create (request->host, path, error) : NULL;
  return out && tree_writer_run (writer, problem, out, path, remarks, error);
}

/* Leaves WRITER NULL if the tree goes only into files. */
static gboolean
choose_printer (const Request *request, const TreeWriter **writer, GError **error)
{
  Span name = { 0 };
  if (!request_span (request, "to", &name, error))
    return FALSE;
  if (span_is_given (name) && request_has (request, "json"))
    return fail (error, "--to and --json both choose what is printed\nGive one of them.");
  if (span_is_given (name))
    return (*writer = tree_writer_called (name, error)) != NULL;
  *writer = request_has (request, "json")     ? &json_writer
            : request_has (request, "output") ? NULL
                                              : &tree_file_writer;
  return TRUE;
}

static Status
run_convert (const Request *request, GError **error)
{
  const TreeWriter *printer = NULL;
  g_autoptr (GString) remarks = g_string_new (NULL);
  if (request->operand_count > 1)
    return status_of (fail (error,
                            "convert takes one input\nPut -o before the file to write: -o %s",
                            request->operands[1]));
  g_autoptr (Problem) problem
      = choose_printer (request, &printer, error)
            ? problem_from_request (request, request->operands[0], POSITION_EXPANDED, error)
            : NULL;
  if (!problem)
    return STATUS_FAILED;
  for (guint i = 0; i < request_count (request, "output"); i++) {
    if (!add_file (request, problem, request_nth (request, "output", i), remarks, error))
      return STATUS_FAILED;
  }
  if ((printer && !tree_writer_run (printer, problem, stdout, "<stdout>", remarks, error))
      || !request->host->commit (request->host, error))
    return STATUS_FAILED;
  g_autoptr (Strings) strings = strings_new ();
  for (guint i = 0; !printer && i < request_count (request, "output"); i++)
    printf ("Wrote %s to %s.\n", strings_quantity (strings, problem->tree->count, "node", "nodes"),
            request_nth (request, "output", i));
  fputs (remarks->str, stderr);
  return STATUS_DONE;
}

const Command convert_command
    = { &(const Usage){ "convert",
                        "one tree format to another: lists, JSON, DOT, Gambit, LaTeX forest",
                        "[INPUT] [-o FILE]",
                        "plytree convert trees/chance.tree -o chance.efg -o chance.tex\n"
                        "plytree convert trees/pacman.test\n"
                        "plytree convert --game nim:1,2 --to json",
                        .groups = GROUPS (&own_options, &tree_options, &position_options) },
        run_convert };
