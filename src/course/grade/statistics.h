/* What the grades of a class add up to. */
#pragma once

#include "course/grade/gradebook.h"

typedef struct {
  const char *name;
  guint count;
} Frequency;

/* Arrays of Frequency, the commonest first: how many students made each mistake, and how many
 * answers each wrong method reproduces. */
GArray *mistake_frequencies (const Gradebook *gradebook);
GArray *misconception_frequencies (const Gradebook *gradebook);

/* Of those who have a score; NAN if nobody has. It sets how many are MARKED, and how many of those
 * are RIGHT. */
double mean_score (const Gradebook *gradebook, guint *marked, guint *right);

guint count_to_review (const Gradebook *gradebook);

/* The names of the MISCONCEPTIONS, which has a bit for each. */
const char *say_misconceptions (Strings *strings, guint misconceptions);
