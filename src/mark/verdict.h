/* The result of marking one answer: its score, its mistakes, and the wrong methods that explain
 * them. */
#pragma once

#include "mark/reference-set.h"

typedef struct {
  const ReferenceSet *references;
  Marking *marking; /* against the right way that fits the answer best */
  GArray *mistakes; /* in search order */
  PartSet parts;    /* those that were marked */
  double part_scores[PART_COUNT];
  double part_points[PART_COUNT]; /* their weights; 0 for a part that was not asked for */
  double score, points;           /* the weighted mean of the parts, and the sum of the weights */
  gboolean shows_method;          /* enough of the basic entries are right */
  gboolean lacks_method; /* too few are, and so some mistakes that only follow are charged */
  MisconceptionSet misconceptions; /* a bit for each Misconception that reproduces the answer */
  Words words;
} Verdict;

/* The arguments must outlive the verdict. */
Verdict *verdict_new (ReferenceSet *references, const Answer *answer, const Rubric *rubric,
                      GError **error);
/* The same for a student who has had the EARLIER verdicts on this paper. */
Verdict *verdict_after (ReferenceSet *references, const Answer *answer, const Rubric *rubric,
                        const GPtrArray *earlier, GError **error);
void verdict_free (Verdict *verdict);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Verdict, verdict_free)

static inline const Mistake *
verdict_mistake (const Verdict *verdict, guint index)
{
  return &g_array_index (verdict->mistakes, Mistake, index);
}

/* "value at D" */
const char *say_place (const Words *words, const Mistake *mistake);

/* "value at D should be 2, not 5" */
const char *say_difference (const Words *words, const Mistake *mistake);

/* The same, and then why. */
const char *say_mistake (const Words *words, const Mistake *mistake);
