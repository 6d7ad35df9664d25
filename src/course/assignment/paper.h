/* One student's trees and the questions about them. */
#pragma once

#include "course/assignment/assignment.h"
#include "course/roster/roster.h"

typedef struct {
  const Assignment *assignment;
  Student student;  /* zeroed for a paper that everyone gets; of a version, its id is the version's
                       name */
  GPtrArray *texts; /* of the trees, one for each of the assignment's problems */
  GPtrArray *problems;       /* these and the texts are NULL for a problem without a tree */
  GArray *specs, *questions; /* one of each for a question; zeroed if it has no method */
  Strings *strings;          /* for a label that is found later */
} Paper;

/* Adds to PAPERS, which owns them, one for each of the COUNT STUDENTS, whose text they borrow. */
gboolean papers_set (const Assignment *assignment, const Student *students, guint count,
                     GPtrArray *papers, GError **error);
GPtrArray *paper_list_new (void);

/* Makes the problems and the questions anew from the texts. */
gboolean paper_pose (Paper *paper, GError **error);

static inline const QuestionSpec *
paper_spec (const Paper *paper, guint index)
{
  return &g_array_index (paper->specs, QuestionSpec, index);
}

static inline const Question *
paper_question (const Paper *paper, guint index)
{
  return &g_array_index (paper->questions, Question, index);
}

/* The index of the tree that the QUESTION at this index is about. */
static inline guint
paper_tree_of (const Paper *paper, guint question)
{
  return assignment_question (paper->assignment, question)->problem;
}

/* Where the tree at INDEX is kept, from the homework's folder. */
const char *paper_tree_path (const Paper *paper, guint index, Strings *strings);
