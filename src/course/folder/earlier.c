#include "course/folder/folder.h"

#include "methods/question.h"

#define REPEAT_THE_RUN                                                                             \
  "To add students, repeat that run's options and " OPT (                                          \
      "seed") ". For other sheets, choose another folder."

/* One recipe can be spelled in many ways, so it is the trees that are compared. */
static const char *
skip_recipe (const char *text)
{
  return g_str_has_prefix (text, RECIPE_START) ? text + strcspn (text, "\n") : text;
}

gboolean
tree_file_check_unchanged (Host *host, const char *path, const char *text, GError **error)
{
  g_autoptr (Source) old = host_read_source (host, path, source_from_bytes, error);
  if (!old)
    return FALSE;
  const char *body = skip_recipe (old->text);
  if (g_str_equal (body, skip_recipe (text)))
    return TRUE;
  return fail (error, "%s holds another tree, from an earlier run\n%s%.*s%s" REPEAT_THE_RUN, path,
               body > old->text ? "Its first line is: " : "", (int) (body - old->text), old->text,
               body > old->text ? "\n" : "");
}

/* All that the sheet says of QUESTION. */
static const char *
say_question (const Words *words, const Question *question)
{
  const Method *method = question->method;
  return say (words, "%s %s", question_say (words, question, NULL),
              method->say_sheet_rules ? method->say_sheet_rules (words, question) : "");
}

/* Options that differ may still ask the same, as when one line spells out a default. So what counts
 * is whether the sheet reads the same and the marks are given in the same way. */
static gboolean
asks_the_same (const char *options, const Question *question, Host *host)
{
  const Problem *problem = question->references->problem;
  Question old;
  if (!question_from_line (options, problem, host, &old, NULL))
    return FALSE;
  g_auto (Words) words = words_new (problem);
  gboolean is_same = old.method == question->method
                     && old.rubric.required == question->rubric.required
                     && old.rubric.optional == question->rubric.optional
                     && g_str_equal (say_question (&words, &old), say_question (&words, question));
  question_clear (&old);
  return is_same;
}

static gboolean
check_question (const char *old, const Paper *paper, guint index, const char *folder,
                GError **error)
{
  g_autofree char *line = question_to_line (paper_spec (paper, index));
  if (g_str_equal (old, line)
      || asks_the_same (old, paper_question (paper, index), paper->assignment->host))
    return TRUE;
  return fail (error,
               "%s has another question %u, from an earlier run\nIt is:       %s\nIt would be: "
               "%s\n" REPEAT_THE_RUN,
               folder, index + 1, old, line);
}

static gboolean
check_tree (const char *old, const Paper *paper, guint question, const char *folder, GError **error)
{
  g_autoptr (Strings) strings = strings_new ();
  guint tree = paper_tree_of (paper, question);
  const char *name = paper_tree_path (paper, tree, strings);
  if (!g_str_equal (old, name))
    return fail (error,
                 "%s asks question %u about %s, from an earlier run, and this run about "
                 "%s\n" REPEAT_THE_RUN,
                 folder, question + 1, old, name);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  Host *host = paper->assignment->host;
  return !host_exists (host, path)
         || tree_file_check_unchanged (host, path, g_ptr_array_index (paper->texts, tree), error);
}

/* A student's files keep the names that they have. The manifest shows them in the path of a tree,
 * which paper_tree_path() has made. */
static void
keep_stem (Paper *paper, const ManifestEntry *entry)
{
  g_autofree char *stem = g_path_get_basename (manifest_entry_row (entry, 0)->tree);
  for (guint endings = paper->texts->len > 1 ? 2 : 1; endings > 0 && strrchr (stem, '.'); endings--)
    *strrchr (stem, '.') = '\0';
  if (entry->id)
    paper->student.stem = g_string_chunk_insert (paper->strings, stem);
}

/* A variant from an earlier release takes the place of the one that this release would give. */
static gboolean
keep_variants (Paper *paper, const char *folder, GError **error)
{
  Host *host = paper->assignment->host;
  gboolean has_kept = FALSE;
  for (guint i = 0; paper->student.id && i < paper->texts->len; i++) {
    const Generator *generator = assignment_problem (paper->assignment, i)->generator;
    g_autofree char *path
        = g_build_filename (folder, paper_tree_path (paper, i, paper->strings), NULL);
    g_autoptr (Source) old = generator && host_exists (host, path)
                                 ? host_read_source (host, path, source_from_bytes, NULL)
                                 : NULL;
    if (!old || g_str_equal (old->text, paper->texts->pdata[i])
        || !generator_once_made (generator, old->text))
      continue;
    g_free (paper->texts->pdata[i]);
    paper->texts->pdata[i] = g_strdup (old->text);
    has_kept = TRUE;
  }
  return !has_kept || paper_pose (paper, error);
}

gboolean
paper_match_entry (Paper *paper, const ManifestEntry *entry, const char *folder, GError **error)
{
  g_autoptr (Strings) strings = strings_new ();
  guint rows = 0;
  for (guint i = 0; i < paper->specs->len; i++)
    rows += paper_spec (paper, i)->method != NULL;
  if (entry->rows->len != rows)
    return fail (
        error, "%s has sheets of %s, from an earlier run, and this run asks %u\n" REPEAT_THE_RUN,
        folder, strings_quantity (strings, entry->rows->len, "question", "questions"), rows);
  if (rows > 0)
    keep_stem (paper, entry);
  if (!keep_variants (paper, folder, error))
    return FALSE;
  for (guint i = 0, row = 0; i < paper->specs->len; i++) {
    if (!paper_spec (paper, i)->method)
      continue;
    const ManifestRow *old = manifest_entry_row (entry, row++);
    if (old->question != i + 1)
      return fail (
          error,
          "%s has a question %u, from an earlier run, that this run numbers %u\n" REPEAT_THE_RUN,
          folder, old->question, i + 1);
    if (!check_tree (old->tree, paper, i, folder, error)
        || !check_question (old->options, paper, i, folder, error))
      return FALSE;
  }
  return TRUE;
}

static const char *
say_entry (const Scheme *scheme, guint index, Strings *strings)
{
  return scheme_quiz (scheme, index)    ? say_quiz (scheme_quiz (scheme, index), strings)
         : scheme_entry (scheme, index) ? "a question without 'answer'"
                                        : "left out";
}

static gboolean
check_entry (const Scheme *old, const Scheme *scheme, guint index, const char *folder,
             Messages *corrections, GError **error)
{
  g_autoptr (Strings) strings = strings_new ();
  const char *label = scheme_label (old, index, strings);
  if (index < MIN (old->questions->len, scheme->questions->len)
      && !g_str_equal (label, scheme_label (scheme, index, strings)))
    return fail (
        error, "%s has a question %s, from an earlier run, that this run calls %s\n" REPEAT_THE_RUN,
        folder, label, scheme_label (scheme, index, strings));
  const SchemeEntry *before = scheme_quiz (old, index), *now = scheme_quiz (scheme, index);
  if (!before && !now)
    return TRUE;
  if (!before || !now || !g_str_equal (say_quiz (before, strings), say_quiz (now, strings)))
    return fail (error,
                 "%s has another question %s, from an earlier run\nIt is:       %s\nIt would be: "
                 "%s\nOnly its answer can be corrected. For other sheets, choose another folder.",
                 folder, scheme_number (now ? scheme : old, index, strings),
                 say_entry (old, index, strings), say_entry (scheme, index, strings));
  if (!g_str_equal (say_quiz_key (before, strings), say_quiz_key (now, strings)))
    messages_add (corrections, PLAINLY,
                  "The answer to %s was '%s', and is now '%s'. Grade again for that to count.",
                  label, say_quiz_key (before, strings), say_quiz_key (now, strings));
  return TRUE;
}

gboolean
scheme_check_unchanged (const Scheme *old, const Scheme *scheme, const char *folder,
                        Messages *corrections, GError **error)
{
  if (old->has_versions != scheme->has_versions)
    return fail (error, "%s has %s, from an earlier run\nFor other sheets, choose another folder.",
                 folder, old->has_versions ? "versions" : "no versions");
  for (guint i = 0; i < MAX (old->questions->len, scheme->questions->len); i++) {
    if (!check_entry (old, scheme, i, folder, corrections, error))
      return FALSE;
  }
  return TRUE;
}
