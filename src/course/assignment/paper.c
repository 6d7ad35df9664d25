#include "course/assignment/paper.h"

#include "course/assignment/asking.h"
#include "course/generate/generator.h"
#include "formats/read/problem.h"

enum { MOST_SHEET_NODES = 1000 };

static Paper *
paper_new (Student student)
{
  Paper paper = { student,
                  g_ptr_array_new_with_free_func (g_free),
                  g_ptr_array_new_with_free_func ((GDestroyNotify) problem_free),
                  g_ptr_array_new_with_free_func ((GDestroyNotify) request_free),
                  question_list_new (),
                  strings_new () };
  return g_memdup2 (&paper, sizeof paper);
}

void
paper_free (Paper *paper)
{
  g_array_unref (paper->questions);
  g_ptr_array_unref (paper->requests);
  g_ptr_array_unref (paper->problems);
  g_ptr_array_unref (paper->texts);
  g_string_chunk_free (paper->strings);
  g_free (paper);
}

/* Adds the tree in TEXT, and the questions that REQUEST calls for, with the --range of BOUNDS. */
static gboolean
paper_add_tree (Paper *paper, const Request *request, const char *text, const Request *bounds,
                GError **error)
{
  Problem *problem = problem_from_text (text, error);
  if (!problem)
    return FALSE;
  g_ptr_array_add (paper->problems, problem);
  g_ptr_array_add (paper->texts, g_strdup (text));
  if (problem->tree->count > MOST_SHEET_NODES)
    return fail (error,
                 "a worksheet's tree has at most %d nodes, and this has %u\nUse --depth, or a "
                 "later position.",
                 MOST_SHEET_NODES, problem->tree->count);
  if (!asking_choose (request, problem, paper->requests, error))
    return FALSE;
  asking_state_range (paper->requests, paper->questions->len, bounds);
  while (paper->questions->len < paper->requests->len) {
    Question question;
    if (!question_read (g_ptr_array_index (paper->requests, paper->questions->len), problem,
                        &question, error))
      return FALSE;
    g_array_append_val (paper->questions, question);
  }
  return TRUE;
}

Paper *
paper_set (const Supply *supply, Student student, GError **error)
{
  g_autoptr (Paper) paper = paper_new (student);
  for (guint i = 0; i < supply->texts->len; i++) {
    if (!paper_add_tree (paper, supply->request, g_ptr_array_index (supply->texts, i),
                         supply->request, error))
      return NULL;
  }
  for (guint i = 0; i < supply->generators->len; i++) {
    const Generator *generator = g_ptr_array_index (supply->generators, i);
    const GeneratorSpec *spec = &generator->spec;
    g_autoptr (Request) bounds = request_new (&question_usage, supply->request->host);
    if (EXPOSES (spec, MISCONCEPTION_RANGE_IGNORED))
      request_set (bounds, "range",
                   strings_printf (paper->strings, "%d:%d", spec->range.low, spec->range.high),
                   NULL);
    g_autofree char *text = generator_text (generator, student.id, error);
    if (!text || !paper_add_tree (paper, supply->request, text, bounds, error))
      return NULL;
  }
  return g_steal_pointer (&paper);
}

const char *
paper_tree_path (const Paper *paper, guint index, Strings *strings)
{
  const char *stem = paper->student.stem ? paper->student.stem : "tree";
  return paper->texts->len > 1 ? strings_printf (strings, "trees/%s.%u.tree", stem, index + 1)
                               : strings_printf (strings, "trees/%s.tree", stem);
}

guint
paper_tree_of (const Paper *paper, guint question)
{
  guint index = 0;
  g_ptr_array_find (paper->problems,
                    g_array_index (paper->questions, Question, question).exercise->problem, &index);
  return index;
}
