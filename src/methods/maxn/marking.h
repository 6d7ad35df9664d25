/* The right way to do max-n, and the wrong ways. */
#pragma once

#include "mark/reference-set.h"
#include "methods/maxn/result.h"

#define MAXN_PARTS (PART_BIT (PART_VALUE) | PART_BIT (PART_VALUES) | PART_BIT (PART_BEST))
#define MAXN_MISCONCEPTIONS                                                                        \
  (PAYOFF_MISCONCEPTIONS | MISCONCEPTION_BIT (RIGHT_TO_LEFT)                                       \
   | MISCONCEPTION_BIT (UNWEIGHTED_AVERAGE))

/* Takes KEY over. */
ReferenceSet *maxn_references_new (MaxnResult *key);

/* What a student with MISCONCEPTION goes by. */
MaxnRules maxn_rules_of (Misconception misconception);
