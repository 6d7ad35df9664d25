#include "course/worksheet/worksheet.h"

#include "course/assignment/asking.h"
#include "course/folder/folder.h"
#include "course/generate/generator.h"
#include "formats/read/request.h"
#include "formats/write/tree-file.h"
#include "methods/uct/options.h"

static const OptionGroup own_options = {
  "Worksheet",
  OPTIONS ({ "output", "FILE.pdf|DIR",
             "one PDF, or a folder with the sheets and all that grade needs", .letter = 'o' },
           { "key", .help = "solve the pages; in a folder, add the keys" },
           { "roster", "FILE.csv", .help = "a variant for each student" },
           { "title", "TEXT", .help = "at the top of the sheet" },
           { "paper", "a4|letter", .help = "the size of the pages (a4)" },
           { "duplex", .help = "add blank pages, so that no two students share a leaf" },
           { "theme", "light|print", .help = "print is black and white" },
           { "seed", "N", .help = "for generated trees (picked and reported)" },
           { "tree", "TEXT", .help = "the tree itself, instead of a file" },
           { "let", "NAME=VALUE", .help = "fill in an unknown leaf of a given tree; repeatable" },
           { "unfold", .help = "in a given graph, copy a state for each of its parents" },
           { "board", "ROWS", .help = "a position of --game, instead of a generated one" },
           { "values", "ROWS", .help = "its cells' values" })
};

static gboolean
add_fixed_tree (const Request *request, const char *path, Supply *supply, GError **error)
{
  static const char *const only_generated[]
      = { "kind",   "unknown", "blanks",      "ragged",      "distinct",    "like",   "empty",
          "pruned", "cutoffs", "deep-cutoff", "unique-best", "unambiguous", "exposes" };
  for (gsize i = 0; i < G_N_ELEMENTS (only_generated); i++) {
    if (request_has (request, only_generated[i]))
      return fail (error,
                   "--%s is for a generated tree, and this one is given\nTo draw new leaves for "
                   "it, write --like before its name.",
                   only_generated[i]);
  }
  g_autoptr (Problem) problem = problem_from_request (request, path, POSITION_EXPANDED, error);
  if (problem)
    g_ptr_array_add (supply->texts, problem_to_text (problem));
  return problem != NULL;
}

static gboolean
add_generator (Generator *generator, Supply *supply)
{
  if (!generator)
    return FALSE;
  generator->index = supply->generators->len;
  g_ptr_array_add (supply->generators, generator);
  return TRUE;
}

static gboolean
read_supply (const Request *request, Supply *supply, GError **error)
{
  gboolean is_typed = request_has (request, "tree") || request_has (request, "board")
                      || (request_has (request, "game")
                          && !g_str_equal (request_value (request, "game"), "misere"));
  if (request_has (request, "values") && !is_typed && request->operand_count == 0)
    return fail (error, "--values needs --board: a generated position has values of its own");
  if (is_typed && request_has (request, "roster"))
    return fail (
        error,
        "--roster varies a tree in a file, or a generated one\nSave this one in a file first.");
  /* A worksheet whose answer is "pruned: none" teaches little, so a generated tree prunes. */
  if (request->operand_count == 0)
    return is_typed ? add_fixed_tree (request, NULL, supply, error)
                    : add_generator (generator_new (request, TRUE, error), supply);
  for (char **path = request->operands; *path; path++) {
    if (path_has_extension (*path, "pdf"))
      return fail (error,
                   "'%s' is not a tree\n--key takes no file: it solves the one that -o names.",
                   *path);
    if (!(request_has (request, "roster")
              ? add_generator (generator_from_file (request, *path, error), supply)
              : add_fixed_tree (request, *path, supply, error)))
      return FALSE;
  }
  return TRUE;
}

static GArray *
read_roster (const Request *request, Strings *strings, GError **error)
{
  g_autoptr (GString) remarks = g_string_new (NULL);
  g_autoptr (Source) source = host_read_source (request->host, request_value (request, "roster"),
                                                source_from_bytes, error);
  GArray *students = source ? roster_read (source, strings, remarks, error) : NULL;
  if (students)
    request->host->note (request->host, remarks->str);
  return students;
}

/* Without STUDENTS there is one paper, which everyone gets. */
static gboolean
set_papers (const Supply *supply, const GArray *students, GPtrArray *papers, GError **error)
{
  for (guint i = 0; i < (students ? students->len : 1); i++) {
    Paper *paper = paper_set (
        supply, students ? g_array_index (students, Student, i) : (Student){ 0 }, error);
    if (!paper)
      return FALSE;
    g_ptr_array_add (papers, paper);
    if (students)
      supply->request->host->progress ("trees", i + 1, students->len);
  }
  return TRUE;
}

/* This comes before any slow work, so that a run that overlaps with another is noticed. */
static gboolean
watch_folders (const Request *request, GError **error)
{
  for (guint i = 0; i < request_count (request, "output"); i++) {
    const char *path = request_nth (request, "output", i);
    g_autofree char *name = g_path_get_basename (path);
    if (path_has_extension (path, "pdf"))
      continue;
    if (!*path
        || (strchr (name + 1, '.') && !g_file_test (path, G_FILE_TEST_IS_DIR)
            && !g_str_has_suffix (path, "/")))
      return fail (error, "a worksheet is a .pdf file, or a folder\nEnd a folder's name with /.");
    folder_watch (request->host, path);
  }
  return TRUE;
}

static gboolean
print_all (const Supply *supply, const GPtrArray *papers, GError **error)
{
  const Request *request = supply->request;
  static const char *const sizes[] = { "a4", "letter", NULL }, *const themes[]
                                                               = { "light", "print", NULL };
  guint size = 0, theme = 0;
  Span title = { 0 };
  if (!request_choice (request, "paper", sizes, &size, error)
      || !request_choice (request, "theme", themes, &theme, error)
      || !request_span (request, "title", &title, error))
    return FALSE;
  g_autoptr (Typesetter) typesetter = typesetter_new (request->host->measurer);
  SheetPrinter printer = { { .title = span_is_given (title) ? title.start : "Game-tree search",
                             .paper = size ? PAPER_LETTER : PAPER_A4 },
                           theme ? THEME_PRINT : THEME_LIGHT,
                           typesetter,
                           request->host,
                           request_has (request, "roster") && request_has (request, "duplex") };
  g_autoptr (GString) remarks = g_string_new (NULL);
  for (guint i = 0; i < request_count (request, "output"); i++) {
    const char *path = request_nth (request, "output", i);
    if (!(path_has_extension (path, "pdf")
              ? printer_write_pdf (&printer, (Paper *const *) papers->pdata, papers->len,
                                   request_has (request, "key"), path, error)
              : folder_write (path, supply, papers, &printer, remarks, error)))
      return FALSE;
  }
  typesetter_warn (typesetter, request->host);
  if (!request->host->commit (request->host, error))
    return FALSE;
  request->host->note (request->host, remarks->str);
  return TRUE;
}

static void
note_unstated_range (const Supply *supply)
{
  const GeneratorSpec *spec = supply->generators->len > 0
                                  ? &((const Generator *) supply->generators->pdata[0])->spec
                                  : NULL;
  if (spec && request_has (supply->request, "range") && spec->players == 0
      && !EXPOSES (spec, MISCONCEPTION_RANGE_IGNORED))
    host_note (supply->request->host,
               "The new leaves are drawn from --range, which the sheet does not state. To make it "
               "a known bound, add --exposes range-ignored.");
}

gboolean
worksheet_run (const Request *request, FILE *out, GError **error)
{
  if (!request_has (request, "output"))
    return fail (error, "worksheet needs -o sheet.pdf, or -o FOLDER");
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) generators
      = g_ptr_array_new_with_free_func ((GDestroyNotify) generator_free);
  g_autoptr (GPtrArray) papers = g_ptr_array_new_with_free_func ((GDestroyNotify) paper_free);
  Supply supply = { request, texts, generators };
  if (request->operand_count > 1 && request_has (request, "roster")
      && !request_has (request, "seed"))
    return fail (error, "variants of several trees need one --seed");
  g_autoptr (GArray) students = NULL;
  if (!watch_folders (request, error) || !read_supply (request, &supply, error)
      || (request_has (request, "roster") && !(students = read_roster (request, strings, error)))
      || !set_papers (&supply, students, papers, error) || !print_all (&supply, papers, error))
    return FALSE;

  const Paper *first = g_ptr_array_index (papers, 0);
  note_unstated_range (&supply);
  fprintf (out, "Wrote %s of %s to %s.\n",
           strings_quantity (strings, papers->len, "sheet", "sheets"),
           strings_quantity (strings, first->questions->len, "question", "questions"),
           request_value (request, "output"));
  if (generators->len > 0)
    fprintf (out, "--seed %" G_GUINT64_FORMAT " makes the same again.\n",
             ((const Generator *) g_ptr_array_index (generators, 0))->seed);
  return TRUE;
}

const Usage worksheet_usage
    = { "worksheet", "printable problems with their keys, for one student or a class",
        "[INPUT…] -o FILE.pdf|DIR",
        "plytree worksheet trees/misere.tree --key -o key.pdf\n"
        "plytree worksheet --depth 4 --deep-cutoff --seed 7 --roster trees/roster.csv --key -o "
        "hw1",
        .groups = GROUPS (&own_options, &asking_options, &shape_options, &layers_options,
                          &demand_options, &uct_options) };
