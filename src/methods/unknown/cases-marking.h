/* Marks conditions on an unknown. */
#pragma once

#include "methods/unknown/cases.h"

#define CASES_MISCONCEPTIONS                                                                       \
  (SEARCH_MISCONCEPTIONS | MISCONCEPTION_BIT (CUTOFF_RULE)                                         \
   | MISCONCEPTION_BIT (MISSED_DEEP_CUTOFF) | MISCONCEPTION_BIT (ROOT_WINDOW)                      \
   | MISCONCEPTION_BIT (RANGE_IGNORED))

/* Takes KEY over. */
ReferenceSet *cases_references_new (Cases *key);

/* Each Topic that a sheet asks about, and that an answer must have if the part is required. */
GArray *cases_asked (const Cases *cases);

/* "E pruned:" */
const char *say_topic_label (const Words *words, Topic topic);
