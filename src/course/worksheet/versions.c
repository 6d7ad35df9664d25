#include "course/worksheet/versions.h"

#include "methods/question.h"

enum { MOST_TRIES = 12 };

/* How often the last of PAPERS has the same answer to a part of PROBLEM as an earlier one. */
static guint
count_shared (const GPtrArray *papers, guint problem)
{
  const Paper *last = papers->pdata[papers->len - 1];
  guint count = 0;
  for (guint index = 0; index < last->questions->len; index++) {
    for (Part part = 0; part < PART_COUNT && paper_tree_of (last, index) == problem; part++) {
      if (!question_asks (paper_question (last, index), part))
        continue;
      g_autofree char *own = question_part_key (paper_question (last, index), part);
      for (guint i = 0; i + 1 < papers->len; i++) {
        g_autofree char *other = question_part_key (paper_question (papers->pdata[i], index), part);
        count += g_str_equal (own, other);
      }
    }
  }
  return count;
}

/* Exchanges *TEXT for the tree that PAPER has for PROBLEM. */
static gboolean
swap_tree (Paper *paper, guint problem, char **text, GError **error)
{
  char *old = paper->texts->pdata[problem];
  paper->texts->pdata[problem] = *text;
  *text = old;
  return paper_pose (paper, error);
}

/* Tries further variants of PROBLEM for the last of PAPERS, and keeps the one that shares least. */
static gboolean
set_apart (GPtrArray *papers, guint problem, GError **error)
{
  Paper *paper = papers->pdata[papers->len - 1];
  const Generator *generator = assignment_problem (paper->assignment, problem)->generator;
  guint least = generator ? count_shared (papers, problem) : 0;
  for (guint try = 2; least > 0 && try <= MOST_TRIES; try++) {
    const char *key = strings_printf (paper->strings, "%s.%u", paper->student.id, try);
    g_autofree char *text = generator_text (generator, key, error);
    if (!text || !swap_tree (paper, problem, &text, error))
      return FALSE;
    guint shared = count_shared (papers, problem);
    if (shared >= least && !swap_tree (paper, problem, &text, error))
      return FALSE;
    least = MIN (least, shared);
  }
  return TRUE;
}

static void
remark_on_likeness (const Assignment *assignment)
{
  gboolean varies = FALSE;
  for (guint i = 0; i < assignment->problems->len; i++)
    varies |= assignment_problem (assignment, i)->generator != NULL;
  if (!varies)
    host_warn (assignment->host,
               "the versions are all alike\nGive a problem 'generate' or 'vary: true'.");
  for (guint i = 0; varies && i < assignment->problems->len; i++) {
    if (assignment_problem (assignment, i)->tree && !assignment_problem (assignment, i)->generator)
      host_note (assignment->host, "every version has the same tree in problem %u", i + 1);
  }
}

gboolean
versions_set (const Assignment *assignment, GPtrArray *papers, GError **error)
{
  for (const char *const *name = assignment->versions; *name; name++) {
    if (!papers_set (assignment, &(Student){ *name, *name, *name, NULL }, 1, papers, error))
      return FALSE;
    for (guint i = 0; i < assignment->problems->len; i++) {
      if (!set_apart (papers, i, error))
        return FALSE;
    }
  }
  if (papers->len > 1)
    remark_on_likeness (assignment);
  return TRUE;
}
