/* plytree convert: one tree format to another. */
#include "api/command.h"
#include "base/strings.h"
#include "formats/read/request.h"
#include "formats/write/writer.h"

static const OptionGroup own_options = {
  "Output",
  OPTIONS (
      { "output", FIELD (output), "FILE",
        "write a .tree, .json, .dot, .mmd (Mermaid), .efg, .tex (forest) or .py (list); repeatable",
        .letter = 'o' },
      { "json", FIELD (json),
        .help = "short for --to json; without either or -o, the tree is printed as a .tree" })
};

static gboolean
add_file (const Request *request, const Problem *problem, const char *path, Messages *remarks,
          GError **error)
{
  gboolean is_printed = span_is_given (request->options.to) && path_is_printed (path);
  const TreeWriter *writer = is_printed ? tree_writer_called (request->options.to, error)
                                        : tree_writer_for (path, error);
  FILE *out = writer ? request->host->create (request->host, path, error) : NULL;
  return out
         && tree_writer_run (writer, problem, out, is_printed ? STANDARD_OUTPUT : path, remarks,
                             error);
}

static Status
run_convert (Job *job, GError **error)
{
  const Request *request = job->request;
  const TreeWriter *printer = request->options.json               ? &json_writer
                              : request->options.output.count > 0 ? NULL
                                                                  : &tree_file_writer;
  g_autoptr (Messages) remarks = messages_new ();
  if (request->operand_count > 1)
    return status_of (fail (error,
                            "convert takes one input\nPut -o before the file to write: -o %s",
                            request->operands[1]));
  g_autoptr (Problem) problem
      = problem_from_request (request, request->operands[0], POSITION_EXPANDED, error);
  if (!problem)
    return STATUS_FAILED;
  for (guint i = 0; i < request->options.output.count; i++) {
    if (!add_file (request, problem, request->options.output.items[i], remarks, error))
      return STATUS_FAILED;
  }
  if ((printer
       && !tree_writer_run (printer, problem, job->terminal->out, STANDARD_OUTPUT, remarks, error))
      || !request->host->commit (request->host, error))
    return STATUS_FAILED;
  g_autoptr (Strings) strings = strings_new ();
  for (guint i = 0;
       !printer && !span_is_given (request->options.to) && i < request->options.output.count; i++)
    fprintf (job->terminal->out, "Wrote %s to %s.\n",
             strings_quantity (strings, problem->tree->count, "node", "nodes"),
             request->options.output.items[i]);
  host_tell_all (request->host, remarks);
  return STATUS_DONE;
}

const Command convert_command
    = { &(const Usage){ "convert",
                        "one tree format to another: lists, JSON, DOT, Mermaid, Gambit, forest",
                        "[INPUT] [-o FILE]",
                        "plytree convert trees/chance.tree -o chance.efg -o chance.tex\n"
                        "plytree convert trees/pacman.test\n"
                        "plytree convert --game nim:1,2 --to json",
                        .groups = GROUPS (&own_options, &tree_options, &position_options) },
        .perform = run_convert };
