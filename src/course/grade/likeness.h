/* Finds the variant that an answer fits much better than its student's own. */
#pragma once

#include "course/grade/homework.h"

typedef struct Likeness Likeness;

Likeness *likeness_new (const Homework *homework);
void likeness_free (Likeness *likeness);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Likeness, likeness_free)

/* How many of the entries of an answer, to one problem or to all, agree with each of two keys. */
typedef struct {
  const char *classmate; /* NULL if chance could explain the best fit */
  guint entries, fit_own, fit_classmate;
} Fit;

/* SUBMISSION has been placed with a student of the homework. */
Fit likeness_find (Likeness *likeness, const Submission *submission, const Scheme *scheme);
