/* Adds up a student's points, and says out of how many they are. */
#pragma once

#include "course/grade/gradebook.h"

/* Which questions a total takes in. */
typedef enum {
  SCOPE_AUTOMATIC,
  SCOPE_MARKED, /* those too that a person has marked */
  SCOPE_WHOLE,
} Scope;

typedef struct {
  double earned; /* by the questions */
  double points; /* after the adjustments, and never below 0 */
  double max_points;
} Total;

Total grade_total (const Grade *grade, Scope scope);

/* What ADJUSTMENT adds to the points that were EARNED. */
double adjustment_points (const Adjustment *adjustment, double earned);

/* Whether each question for a person has its mark. */
gboolean grade_is_complete (const Grade *grade);

/* It has no mistake, nothing to review, and no mark below the maximum. */
gboolean grade_is_right (const Grade *grade);
