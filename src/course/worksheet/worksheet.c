#include "course/worksheet/worksheet.h"

#include "course/assignment/asking.h"
#include "course/assignment/read.h"
#include "course/bank/bank.h"
#include "course/folder/folder.h"
#include "course/print/press.h"
#include "course/print/print.h"
#include "course/worksheet/guess.h"
#include "course/worksheet/versions.h"
#include "methods/revisits/revisits.h"
#include "methods/uct/uct.h"

/* An assignment file says all the rest itself. */
#define OPTIONS_WITH_A_FILE "output to key roster count title paper duplex theme seed"

enum { MOST_IN_A_POOL = 1000 };

static const OptionGroup own_options = {
  "Worksheet",
  OPTIONS (
      { "output", FIELD (output), "FILE|DIR",
        "one .pdf or .tex; a folder for grade; or a bank for Moodle (.xml) or Canvas (.zip)",
        .letter = 'o' },
      { "key", FIELD (key), .help = "write the key instead; in a folder, add the keys" },
      { "roster", FIELD (roster), "FILE.csv", .help = "a variant for each student" },
      { "count", FIELD (count), "N", .help = "so many variants of each problem, in a bank ()",
        .usual = "20", .least = 1, .most = MOST_IN_A_POOL },
      { "title", FIELD (title), "TEXT", .help = "at the top of the sheet" },
      { "paper", FIELD (paper), .help = "the size of the pages ()", .choices = PAPER_SIZE_NAMES },
      { "duplex", FIELD (duplex), .help = "add blank pages, so that no two students share a leaf",
        .idle_if = WITHOUT_ROSTER },
      { "theme", FIELD (sheet_theme), .help = "print is black and white",
        .choices = SHEET_THEME_NAMES },
      { "seed", FIELD (seed), "N",
        .help = "for generated trees (an assignment's own, or picked and reported)",
        .idle_if = ON_GIVEN_TREE },
      { "tree", FIELD (tree), "TEXT", .help = "the tree itself, instead of a file",
        .if_twice = "" },
      { "let", FIELD (let), "NAME=VALUE",
        .help = "fill in an unknown leaf of a given tree; repeatable",
        .idle_if = ON_GENERATED_TREE },
      { "unfold", FIELD (unfold), .help = "in a given graph, copy a state for each of its parents",
        .idle_if = ON_GENERATED_TREE },
      { "board", FIELD (board), "ROWS", .help = "a position of --game, instead of a generated one",
        .idle_if = ON_GENERATED_TREE },
      { "values", FIELD (values), "ROWS", .help = "its cells' values",
        .idle_if = ON_GENERATED_TREE })
};

typedef struct {
  const GPtrArray *papers;
  Booklet *(*compose) (const Paper *paper, Typesetter *typesetter, GError **error);
} Printing;

/* NULL if the assignment is given by options. */
static const char *
find_assignment_file (const Request *request)
{
  char **path = request->operands;
  while (*path && !path_has_extension (*path, "yaml yml"))
    path++;
  return *path;
}

static Assignment *
read_assignment (const Request *request, gboolean has_variants, GError **error)
{
  const char *file = find_assignment_file (request);
  if (!file)
    return assignment_from_options (request, has_variants, error);
  if (request->operand_count > 1)
    return fail_null (error,
                      "%s is a whole assignment, and takes no other input\nName each tree in one "
                      "of its problems.",
                      file);
  for (guint i = 0; i < request->values->len; i++) {
    const char *name = g_array_index (request->values, OptionValue, i).option->name;
    if (g_str_equal (name, "bounded"))
      return fail_null (
          error,
          OPT (
              "bounded") " does not apply to an assignment file\nGive the problem in %s a 'range'.",
          file);
    if (!span_is_among (span_of (name), OPTIONS_WITH_A_FILE))
      return fail_null (
          error,
          OPT ("%s") " does not apply to an assignment file\nWrite it in %s, as the key '%s'.",
          name, file, name);
  }
  return assignment_from_file (request, file, error);
}

static GArray *
read_roster (const Request *request, Strings *strings, GError **error)
{
  g_autoptr (Messages) remarks = messages_new ();
  g_autoptr (Source) source
      = host_read_source (request->host, request->options.roster, source_from_bytes, error);
  GArray *students = source ? roster_read (source, strings, remarks, error) : NULL;
  if (students)
    host_tell_all (request->host, remarks);
  return students;
}

/* Without a ROSTER or versions there is one paper, which everyone gets. */
static gboolean
set_papers (const Assignment *assignment, const GArray *roster, GPtrArray *papers, GError **error)
{
  if (assignment->versions && roster)
    return fail (error, "this assignment has 'versions', which take the place of a " OPT (
                            "roster") "\nLeave one of them out.");
  if (assignment->versions)
    return versions_set (assignment, papers, error);
  return papers_set (assignment, roster ? (const Student *) roster->data : &(Student){ 0 },
                     roster ? roster->len : 1, papers, error);
}

static gboolean
is_file (Host *host, const char *path, const char *extensions)
{
  return path_has_extension (path, extensions) && !host_is_folder (host, path);
}

/* A bank has variants of its own, so it is not written in one run with sheets. */
static gboolean
choose_bank (const Request *request, gboolean *is_bank, GError **error)
{
  const Options *options = &request->options;
  guint banks = 0;
  for (guint i = 0; i < options->output.count; i++)
    banks += is_file (request->host, options->output.items[i], "xml zip");
  *is_bank = banks > 0;
  if (banks == 0)
    return !IS_GIVEN (options->count)
           || fail (error,
                    OPT ("count") " is for a bank\nGive -o bank.xml for Moodle, or -o bank.zip for "
                                  "Canvas. For sheets, give a " OPT ("roster") " or 'versions'.");
  if (banks < options->output.count)
    return fail (error,
                 "a bank and sheets cannot be written together\nGive each a run of its own.");
  if (options->roster)
    return fail (
        error,
        "a bank takes no " OPT ("roster") ", since the site hands out its variants\nGive " OPT (
            "count") " instead.");
  if (options->key)
    host_warn (request->host, OPT ("key") " has no effect on a bank, which always has its answers");
  return TRUE;
}

/* LaTeX is given a formula as it was typed, and may know more commands than plytree does. */
static gboolean
check_settable (const Request *request, const Assignment *assignment, GError **error)
{
  for (guint i = 0; assignment->unsettable && i < request->options.output.count; i++) {
    if (!is_file (request->host, request->options.output.items[i], "tex")) {
      g_propagate_error (error, g_error_copy (assignment->unsettable));
      return FALSE;
    }
  }
  return TRUE;
}

/* This comes before any slow work, so that a run that overlaps with another is noticed. */
static gboolean
watch_folders (const Request *request, GError **error)
{
  for (guint i = 0; i < request->options.output.count; i++) {
    const char *path = request->options.output.items[i];
    g_autofree char *name = g_path_get_basename (path);
    if (is_file (request->host, path, "pdf tex"))
      continue;
    if (!*path
        || (strchr (name + 1, '.') && !host_is_folder (request->host, path)
            && !g_str_has_suffix (path, "/")))
      return fail (error, "a worksheet is a .pdf, .tex, .xml or .zip file, or a folder\nEnd a "
                          "folder's name with /.");
    folder_watch (request->host, path);
  }
  return TRUE;
}

static gboolean
print_paper (gconstpointer data, guint index, Typesetter *typesetter, PressOutput *output,
             GError **error)
{
  const Printing *printing = data;
  Booklet *booklet = printing->compose (printing->papers->pdata[index], typesetter, error);
  return press_output_add_pages (output, pages_new (booklet, error), 0, NULL, error);
}

static gboolean
write_latex (const Printing *printing, const char *path, Host *host, GError **error)
{
  g_autoptr (Typesetter) typesetter = typesetter_new (host->measurer);
  g_autoptr (GPtrArray) booklets = g_ptr_array_new_with_free_func ((GDestroyNotify) booklet_free);
  for (guint i = 0; i < printing->papers->len; i++) {
    Booklet *booklet = printing->compose (printing->papers->pdata[i], typesetter, error);
    if (!booklet)
      return FALSE;
    g_ptr_array_add (booklets, booklet);
  }
  return latex_write (booklets, ((const Paper *) printing->papers->pdata[0])->assignment->preamble,
                      path, host, error);
}

static gboolean
write_outputs (const Request *request, const Assignment *assignment, const GPtrArray *papers,
               GError **error)
{
  Host *host = request->host;
  Printing printing = { papers, request->options.key ? key_compose : sheet_compose };
  g_autoptr (Messages) remarks = messages_new ();
  /* The folders come first, since the papers may take trees from them. */
  for (guint i = 0; i < request->options.output.count; i++) {
    const char *path = request->options.output.items[i];
    if (!is_file (request->host, path, "pdf tex")
        && !folder_write (path, request, papers, remarks, error))
      return FALSE;
  }
  for (guint i = 0; i < request->options.output.count; i++) {
    const char *path = request->options.output.items[i];
    PressRun run = { "sheets", papers->len, .stationery = assignment->stationery,
                     .volumes = { path }, .job = print_paper };
    if ((is_file (request->host, path, "pdf") && !press_run (&run, &printing, host, error))
        || (is_file (request->host, path, "tex") && !write_latex (&printing, path, host, error)))
      return FALSE;
  }
  if (!host->commit (host, error))
    return FALSE;
  host_tell_all (host, remarks);
  return TRUE;
}

static void
report_seed (const Request *request, const Assignment *assignment, FILE *out)
{
  const Generator *generator = assignment_problem (assignment, 0)->generator;
  if (generator && !find_assignment_file (request))
    fprintf (out, "--seed %" G_GUINT64_FORMAT " makes the same again.\n", generator->seed);
}

static void
report (const Request *request, const Assignment *assignment, const GPtrArray *papers, FILE *out)
{
  Strings *strings = assignment->strings;
  fprintf (out, "Wrote %s of %s to %s.\n",
           strings_quantity (strings, papers->len, "sheet", "sheets"),
           strings_quantity (strings, assignment->questions->len, "question", "questions"),
           request->options.output.items[request->options.output.count - 1]);
  report_seed (request, assignment, out);
  if (!request->options.roster)
    return;
  g_auto (GuessReport) guesses = guess_report_new (papers);
  guess_report_write (&guesses, assignment, out);
  fflush (out);
  guess_report_warn (&guesses, assignment);
}

static void
note_uses (const Paper *paper, OptionUses *uses)
{
  g_array_append_vals (uses, paper->assignment->uses->data, paper->assignment->uses->len);
  for (guint i = 0; i < paper->specs->len; i++) {
    const Problem *problem = paper->problems->pdata[paper_tree_of (paper, i)];
    asking_note_use (uses, paper_spec (paper, i), problem->tree);
  }
}

static gboolean
make_sheets (const Request *request, Assignment *assignment, GPtrArray *papers, FILE *out,
             GError **error)
{
  g_autoptr (GArray) roster = NULL;
  if (request->options.roster && !(roster = read_roster (request, assignment->strings, error)))
    return FALSE;
  if (!roster)
    assignment->stationery.is_duplex = FALSE;
  if (!check_settable (request, assignment, error)
      || !set_papers (assignment, roster, papers, error)
      || !write_outputs (request, assignment, papers, error))
    return FALSE;
  report (request, assignment, papers, out);
  return TRUE;
}

static gboolean
make_bank (const Request *request, const Assignment *assignment, GPtrArray *papers, FILE *out,
           GError **error)
{
  guint count = request->options.count.value;
  g_autofree Student *variants = g_new0 (Student, count);
  for (guint i = 0; i < count; i++)
    variants[i].id = strings_printf (assignment->strings, "%u", i + 1);
  if (!papers_set (assignment, variants, count, papers, error)
      || !bank_write (assignment, papers, request->options.output, out, error))
    return FALSE;
  report_seed (request, assignment, out);
  return TRUE;
}

gboolean
worksheet_run (const Request *request, FILE *out, OptionUses *uses, GError **error)
{
  gboolean is_bank;
  if (request->options.output.count == 0)
    return fail (error, "worksheet needs -o sheet.pdf, or -o FOLDER");
  if (!choose_bank (request, &is_bank, error) || (!is_bank && !watch_folders (request, error)))
    return FALSE;
  g_autoptr (Assignment) assignment
      = read_assignment (request, is_bank || request->options.roster, error);
  g_autoptr (GPtrArray) papers = paper_list_new ();
  if (!assignment
      || !(is_bank ? make_bank (request, assignment, papers, out, error)
                   : make_sheets (request, assignment, papers, out, error)))
    return FALSE;
  if (find_assignment_file (request))
    option_uses_add (uses, &request->options, assignment->heeds_seed ? 0 : ON_GIVEN_TREE);
  else
    note_uses (papers->pdata[0], uses);
  return TRUE;
}

const Usage worksheet_usage
    = { "worksheet", "an assignment's sheets, keys and answer pages, for one student or a class",
        "[FILE.yaml | INPUT…] -o FILE|DIR",
        "plytree worksheet trees/homework.yaml --roster trees/roster.csv --key -o homework\n"
        "plytree worksheet trees/homework.yaml --count 20 -o bank.xml\n"
        "plytree worksheet trees/misere.tree --key -o key.pdf\n"
        "plytree worksheet --depth 4 --deep-cutoff --seed 7 --roster trees/roster.csv --key -o "
        "hw1",
        .groups = GROUPS (&own_options, &asking_options, &shape_options, &layers_options,
                          &demand_options, &uct_options, REVISITING_GROUPS) };
