#include "course/assignment/paper.h"

#include "base/batch.h"
#include "course/assignment/asking.h"

typedef struct {
  const Assignment *assignment;
  const Student *students;
  GPtrArray *papers;
} Setter;

static void
free_any_problem (gpointer problem)
{
  if (problem)
    problem_free (problem);
}

static Paper *
paper_new (const Assignment *assignment, Student student, GPtrArray *texts)
{
  Paper paper = { assignment,
                  student,
                  g_ptr_array_ref (texts),
                  g_ptr_array_new_with_free_func (free_any_problem),
                  g_array_new (FALSE, FALSE, sizeof (QuestionSpec)),
                  question_list_new (),
                  strings_new () };
  return g_memdup2 (&paper, sizeof paper);
}

static void
paper_free (gpointer data)
{
  Paper *paper = data;
  g_array_unref (paper->questions);
  g_array_unref (paper->specs);
  g_ptr_array_unref (paper->problems);
  g_ptr_array_unref (paper->texts);
  g_string_chunk_free (paper->strings);
  g_free (paper);
}

GPtrArray *
paper_list_new (void)
{
  return g_ptr_array_new_with_free_func (paper_free);
}

/* The texts of one student's trees. This is the slow part, and it changes nothing that is shared.
 */
static gpointer
make_trees (gpointer data, guint index, guint worker G_GNUC_UNUSED, GError **error)
{
  const Setter *setter = data;
  const char *id = setter->students[index].id;
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < setter->assignment->problems->len; i++) {
    const AssignedProblem *problem = assignment_problem (setter->assignment, i);
    char *text = id && problem->generator ? generator_text (problem->generator, id, error)
                                          : g_strdup (problem->tree);
    if (!text && problem->tree)
      return NULL;
    g_ptr_array_add (texts, text);
  }
  return g_steal_pointer (&texts);
}

static gboolean
pose_question (Paper *paper, const AssignedQuestion *assigned, GError **error)
{
  Question question = { 0 };
  QuestionSpec spec = { 0 };
  if (assigned->method
      && !asking_pose (assigned, paper->problems->pdata[assigned->problem], paper->assignment->host,
                       &spec, &question, error))
    return FALSE;
  g_array_append_val (paper->specs, spec);
  g_array_append_val (paper->questions, question);
  return TRUE;
}

gboolean
paper_pose (Paper *paper, GError **error)
{
  g_array_set_size (paper->questions, 0);
  g_array_set_size (paper->specs, 0);
  g_ptr_array_set_size (paper->problems, 0);
  for (guint i = 0; i < paper->texts->len; i++) {
    const char *text = paper->texts->pdata[i];
    Problem *problem = text ? assignment_read_tree (text, error) : NULL;
    if (text && !problem)
      return FALSE;
    g_ptr_array_add (paper->problems, problem);
  }
  for (guint i = 0; i < paper->assignment->questions->len; i++) {
    if (!pose_question (paper, assignment_question (paper->assignment, i), error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
add_paper (gpointer data, guint index, gpointer texts, GError **error)
{
  const Setter *setter = data;
  Paper *paper = paper_new (setter->assignment, setter->students[index], texts);
  g_ptr_array_add (setter->papers, paper);
  return paper_pose (paper, error);
}

gboolean
papers_set (const Assignment *assignment, const Student *students, guint count, GPtrArray *papers,
            GError **error)
{
  Batch batch = { "trees",    count,     g_get_num_processors (),
                  make_trees, add_paper, (GDestroyNotify) g_ptr_array_unref };
  return batch_run (&batch, &(Setter){ assignment, students, papers }, assignment->host, error);
}

const char *
paper_tree_path (const Paper *paper, guint index, Strings *strings)
{
  const char *stem = paper->student.stem ? paper->student.stem : "tree";
  return paper->texts->len > 1 ? strings_printf (strings, "trees/%s.%u.tree", stem, index + 1)
                               : strings_printf (strings, "trees/%s.tree", stem);
}
