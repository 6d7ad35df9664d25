#include "course/grade/total.h"

double
adjustment_points (const Adjustment *adjustment, double earned)
{
  return adjustment->is_percent ? earned * adjustment->amount / 100 : adjustment->amount;
}

Total
grade_total (const Grade *grade, Scope scope)
{
  Total total = { 0 };
  for (guint i = 0; i < grade->questions->len; i++) {
    const QuestionGrade *question = grade_question (grade, i);
    if (!question->written || scope == SCOPE_WHOLE
        || (scope == SCOPE_MARKED && question->has_mark)) {
      total.earned += question->points;
      total.max_points += question->max_points;
    }
  }
  total.points = total.earned;
  for (guint i = 0; i < grade->adjustments->len; i++)
    total.points
        += adjustment_points (&g_array_index (grade->adjustments, Adjustment, i), total.earned);
  total.points = MAX (total.points, 0);
  return total;
}

gboolean
grade_is_complete (const Grade *grade)
{
  for (guint i = 0; i < grade->questions->len; i++) {
    if (question_waits (grade_question (grade, i)))
      return FALSE;
  }
  return TRUE;
}

gboolean
grade_is_right (const Grade *grade)
{
  for (guint i = 0; i < grade->questions->len; i++) {
    const QuestionGrade *question = grade_question (grade, i);
    if (question->has_mark && question->points < question->max_points)
      return FALSE;
  }
  return grade->has_score && !grade->first_mistake && grade->review->len == 0;
}
