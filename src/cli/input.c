#include "cli/input.h"

#include "cli/example-files.h"
#include "os/files.h"

#include <errno.h>

const OptionGroup tree_options = {
  "Input (a file, - for standard input, or these, which override a file's headers)",
  OPTIONS (
      { "tree", "TEXT", .help = "the tree itself, as in '[[3, 12], [2, 4]]'" },
      { "root", "max|min", .help = "who moves first in it (max)" },
      { "layers", "KINDS", .help = "its kinds by level, repeating, as in max,chance,min" },
      { "players", "MAX,MIN", .help = "names for the two players" },
      { "title", "TEXT", .help = "the picture's title" },
      { "depth", "N", .help = "stop N moves down and evaluate" },
      { "mirror", .help = "flip the tree left to right before lettering it" },
      { "symmetry", .help = "in a game, keep one of each set of mirrored or rotated moves" })
};

const OptionGroup position_options = {
  "Position",
  OPTIONS (
      { "game", "GAME", .help = "misere, tictactoe, mnk:M,N,K, nim:1,2,2, nim:15,take=3 or go:N" },
      { "board", "ROWS", .help = "as in XO./O.X/.XO (empty)" },
      { "to-move", "X|O", .help = "the side with fewer marks, or X" },
      { "values", "ROWS", .help = "misere: the cells' values (2,7,6/9,5,1/4,3,8)" },
      { "line-bonus", "N", .help = "misere: what a line costs (3)" },
      { "komi", "N", .help = "Go: White's bonus (7.5; 0.5 below 7×7)" },
      { "moves", "LIST", .help = "play these first, as in b2,a1" },
      { "until", "N", .help = "play only the first N of them, or of an SGF file's" },
      { "eval", "NAME",
        .help
        = "m,n,k: outcome, quick-win, lines, lines:1,3; Go: area, stones, network[:FILE]" })
};

/* So that the commands of --help and the manual work in any folder. Where there is a trees/, a
 * missing file is more likely the user's own than the example of that name. */
static Source *
open_example (const Example *example, const char *path, GError **error)
{
  if (!g_str_equal (path, example->path) || g_file_test (EXAMPLES_FOLDER, G_FILE_TEST_EXISTS))
    return fail_null (error,
                      "cannot read %s: %s\nFor the example of that name: plytree examples %s -o %s",
                      path, g_strerror (ENOENT), example_name (example), path);
  fprintf (stderr, "Reading the built-in example %s.\n", path);
  return source_from_bytes (path, example->text, strlen (example->text), error);
}

/* Takes over BYTES, which is NULL if reading failed. */
static Source *
decode (const char *name, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) owned = bytes;
  return owned ? problem_source_from_bytes (name, g_bytes_get_data (owned, NULL),
                                            g_bytes_get_size (owned), error)
               : NULL;
}

Source *
input_open (const char *path, Batch *batch, GError **error)
{
  if (g_str_equal (path, "-")) {
    batch_protect_descriptor (batch, fileno (stdin));
    return decode ("<stdin>", stream_read_all ("<stdin>", stdin, error), error);
  }
  const Example *example = example_find (path);
  if (example && !g_file_test (path, G_FILE_TEST_EXISTS))
    return open_example (example, path, error);
  batch_protect (batch, path);
  return decode (path, file_read_all (path, error), error);
}

static gboolean
read_overrides (const Args *args, ReadOptions *options, GError **error)
{
  options->mirror = args_has (args, "mirror");
  options->symmetry = args_has (args, "symmetry");
  for (Header header = 0; header < HEADER_COUNT; header++) {
    /* --cutoff belongs to the search; the header only sets its default. */
    if (header != HEADER_CUTOFF
        && !args_span (args, header_names[header], &options->overrides[header], error))
      return FALSE;
  }
  return TRUE;
}

Problem *
input_parse_problem (const Args *args, const Source *source, PositionUse use, GError **error)
{
  g_autoptr (GString) remarks = g_string_new (NULL);
  ReadOptions options = { .use = use, .remarks = remarks };
  Problem *problem
      = read_overrides (args, &options, error) ? problem_read (source, &options, error) : NULL;
  if (problem)
    fputs (remarks->str, stderr);
  return problem;
}

Problem *
input_read_problem (const Args *args, const char *path, PositionUse use, Batch *batch,
                    GError **error)
{
  Span text = { 0 };
  if (!args_span (args, "tree", &text, error))
    return NULL;
  if (args_count (args, "tree") > 1)
    return fail_null (error, "--tree is given twice");
  if (path && span_is_given (text))
    return fail_null (error,
                      "there are two inputs, %s and --tree\nGive one. The text after --tree needs "
                      "quotes around it.",
                      path);
  if (!path && !span_is_given (text) && !args_has (args, "game"))
    return fail_null (error,
                      "%s needs a tree or a position\nGive a file, - for standard input, --tree "
                      "'[[3, 12], [2, 4]]' or --game tictactoe.",
                      args->command);
  if (path && strchr ("[({", path[0]) && path[0] && !g_file_test (path, G_FILE_TEST_EXISTS))
    return fail_null (
        error, "there is no file called %s\nFor a tree typed here, put --tree before it.", path);

  g_autoptr (Source) file = path ? input_open (path, batch, error) : NULL;
  return path && !file ? NULL : input_parse_problem (args, file ? file : text.source, use, error);
}

Problem *
input_read (const Args *args, PositionUse use, Batch *batch, GError **error)
{
  if (args->operand_count > 1)
    return fail_null (error,
                      "%s takes one input, and '%s' is a second\nAn option's value needs quotes "
                      "around it if it holds spaces.",
                      args->command, args->operands[1]);
  return input_read_problem (args, args->operands[0], use, batch, error);
}
