/* One student's trees and the questions about them. */
#pragma once

#include "base/request.h"
#include "course/roster/roster.h"

/* Where the papers of one run come from. Each tree is a fixed text, or has a Generator. */
typedef struct {
  const Request *request;
  GPtrArray *texts, *generators;
} Supply;

typedef struct {
  Student student;  /* zeroed for a paper that everyone gets */
  GPtrArray *texts; /* of the trees */
  GPtrArray *problems;
  GPtrArray *requests; /* one for each question */
  GArray *questions;
  Strings *strings; /* for a label that is found later */
} Paper;

/* The paper borrows the text of STUDENT. */
Paper *paper_set (const Supply *supply, Student student, GError **error);
void paper_free (Paper *paper);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Paper, paper_free)

/* Where the tree at INDEX is kept, from the homework's folder. */
const char *paper_tree_path (const Paper *paper, guint index, Strings *strings);

/* The index of the tree that the QUESTION at this index is about. */
guint paper_tree_of (const Paper *paper, guint question);
