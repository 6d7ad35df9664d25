/* Marks submissions, and keeps the grades of a class. */
#pragma once

#include "course/grade/submission.h"
#include "figure/result.h"
#include "mark/verdict.h"
#include "methods/question.h"

typedef struct {
  const char *name; /* "pruned", or "[2] pruned" if the paper has several questions */
  double score, points;
  const char *remark; /* its first mistake, or NULL */
} PartGrade;

typedef struct {
  const char *student;
  const char *error; /* if not NULL, there is no score */
  double score, points;
  GArray *parts;
  const char *first_mistake; /* or NULL */
  guint misconceptions;
} Grade;

typedef struct {
  GArray *grades;
  GHashTable *mistake_counts; /* "pruned at I" → how many students made it afresh */
  GPtrArray *notes;           /* for the instructor */
  Strings *strings;
} Gradebook;

Gradebook *gradebook_new (void);
void gradebook_free (Gradebook *gradebook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Gradebook, gradebook_free)

/* A submission that cannot be read gets a row with the reason. */
void gradebook_mark (Gradebook *gradebook, const Submission *submission, const Question *questions,
                     guint count);
void gradebook_add_error (Gradebook *gradebook, const char *student, const char *message);

/* The results.json of Gradescope's autograder, for the one student in GRADEBOOK. */
void gradebook_write_gradescope (const Gradebook *gradebook, FILE *out);

extern const ResultType gradebook_type;
