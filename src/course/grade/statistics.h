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
const char *say_misconceptions (Strings *strings, MisconceptionSet misconceptions);

/* The students who are missing, or the files and rows that are unplaced. It borrows its names. */
GPtrArray *list_standing (const Gradebook *gradebook, Standing standing);

/* The mean share of the QUESTION at this index among those who have a score; NAN if there is none.
 */
double mean_share (const Gradebook *gradebook, guint question);

/* "pruned nodes": a part in the words of its blank on the sheet. */
const char *say_part (Strings *strings, Part part);
