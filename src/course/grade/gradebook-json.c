#include "base/json.h"
#include "course/grade/gradebook-write.h"
#include "course/grade/statistics.h"
#include "course/grade/total.h"

static void
write_frequencies_json (Json *json, const char *key, const GArray *frequencies)
{
  json_open_object (json, key);
  for (guint i = 0; i < frequencies->len; i++)
    json_integer (json, g_array_index (frequencies, Frequency, i).name,
                  g_array_index (frequencies, Frequency, i).count);
  json_close_object (json);
}

static void
write_columns_json (Json *json, const GArray *columns)
{
  json_open_array (json, "columns");
  for (guint i = 0; i < columns->len; i++) {
    const ColumnReading *column = &g_array_index (columns, ColumnReading, i);
    json_open_object (json, NULL);
    json_string (json, "header", column->header);
    json_string (json, "read_as", column->meaning);
    json_string (json, "reason", column->reason);
    json_close_object (json);
  }
  json_close_array (json);
}

static void
write_mistakes_json (Json *json, const GArray *mistakes)
{
  json_open_array (json, "mistakes");
  for (guint i = 0; i < mistakes->len; i++) {
    const GradedMistake *mistake = &g_array_index (mistakes, GradedMistake, i);
    json_open_object (json, NULL);
    json_integer (json, "question", mistake->question);
    json_string (json, "node", mistake->node);
    json_string (json, "part", mistake->part);
    json_string (json, "given", mistake->given);
    json_string (json, "expected", mistake->expected);
    json_string (json, "why", mistake->why);
    json_boolean (json, "follows", mistake->follows);
    json_close_object (json);
  }
  json_close_array (json);
}

static void
write_review_json (Json *json, const GArray *review)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  json_open_array (json, "review");
  for (guint i = 0; i < review->len; i++) {
    const char *part = g_array_index (review, ReviewItem, i).part;
    if (g_hash_table_add (listed, (gpointer) part))
      json_string (json, NULL, part);
  }
  json_close_array (json);
  json_open_array (json, "unread");
  for (guint i = 0; i < review->len; i++) {
    const ReviewItem *item = &g_array_index (review, ReviewItem, i);
    json_open_object (json, NULL);
    json_string (json, "part", item->part);
    json_string (json, "typed", item->typed);
    json_string (json, "reason", item->reason);
    json_close_object (json);
  }
  json_close_array (json);
}

static void
write_question_keys (Json *json, const Scheme *scheme, guint index)
{
  g_autoptr (Strings) strings = strings_new ();
  json_integer (json, "question", index + 1);
  json_string (json, "label", scheme_label (scheme, index, strings));
}

static void
write_questions_json (Json *json, const Grade *grade, const Scheme *scheme)
{
  json_open_array (json, "questions");
  for (guint i = 0; i < grade->questions->len; i++) {
    const QuestionGrade *question = grade_question (grade, i);
    json_open_object (json, NULL);
    write_question_keys (json, scheme, i);
    json_real (json, "points",
               grade->has_score && !question_waits (question) ? question->points : NAN);
    json_real (json, "max_points", question_waits (question) ? NAN : question->max_points);
    json_string (json, "written", question->written);
    json_boolean (json, "by_person", question->has_mark);
    json_string (json, "comment", question->comment);
    json_close_object (json);
  }
  json_close_array (json);
}

static void
write_adjustments_json (Json *json, const Grade *grade)
{
  double earned = grade_total (grade, SCOPE_MARKED).earned;
  json_open_array (json, "adjustments");
  for (guint i = 0; i < grade->adjustments->len; i++) {
    const Adjustment *adjustment = &g_array_index (grade->adjustments, Adjustment, i);
    json_open_object (json, NULL);
    json_real (json, "points", adjustment_points (adjustment, earned));
    json_string (json, "comment", adjustment->comment);
    json_close_object (json);
  }
  json_close_array (json);
}

static void
write_names_json (Json *json, const char *key, const GPtrArray *names)
{
  json_open_array (json, key);
  for (guint i = 0; i < names->len; i++)
    json_string (json, NULL, names->pdata[i]);
  json_close_array (json);
}

static void
write_by_hand_json (Json *json, const Scheme *scheme)
{
  json_open_array (json, "by_hand");
  for (guint i = 0; i < scheme->questions->len; i++) {
    if (!scheme_is_by_hand (scheme, i))
      continue;
    json_open_object (json, NULL);
    write_question_keys (json, scheme, i);
    json_real (json, "points", scheme_entry (scheme, i)->points);
    json_string (json, "text", scheme_entry (scheme, i)->text);
    json_close_object (json);
  }
  json_close_array (json);
}

static void
write_grade_json (Json *json, const Grade *grade, const Scheme *scheme)
{
  json_open_object (json, NULL);
  json_string (json, "student", grade->student);
  json_string (json, "name", grade->name);
  json_string (json, "file", grade->file);
  json_string (json, "version", grade->version);
  json_boolean (json, "late", grade->is_late);
  json_real (json, "score", grade->has_score ? grade->score : NAN);
  json_real (json, "points", grade->has_score ? grade->points : NAN);
  json_real (json, "max_points", grade->max_points);
  json_boolean (json, "complete", grade_is_complete (grade));
  write_questions_json (json, grade, scheme);
  write_adjustments_json (json, grade);
  json_open_object (json, "parts");
  for (guint i = 0; i < grade->parts->len; i++) {
    const PartGrade *part = &g_array_index (grade->parts, PartGrade, i);
    if (part->is_marked)
      json_real (json, part->name, part->score);
  }
  json_close_object (json);
  json_string (json, "first_mistake", grade->first_mistake);
  misconceptions_write_json (json, grade->misconceptions);
  write_mistakes_json (json, grade->mistakes);
  write_review_json (json, grade->review);
  json_string (json, "error", grade->error);
  json_close_object (json);
}

void
gradebook_write_json (gconstpointer subject, gboolean summary, FILE *out)
{
  const Gradebook *gradebook = subject;
  g_autoptr (GArray) mistakes = mistake_frequencies (gradebook);
  g_autoptr (GArray) misconceptions = misconception_frequencies (gradebook);
  Json json = { .stream = out };
  guint marked, right;
  json_begin_report (&json, "grade");
  json_real (&json, "mean", mean_score (gradebook, &marked, &right));
  json_integer (&json, "marked", marked);
  json_integer (&json, "right", right);
  write_frequencies_json (&json, "mistakes", mistakes);
  write_frequencies_json (&json, "misconceptions", misconceptions);
  write_columns_json (&json, gradebook->columns);
  g_autoptr (GPtrArray) missing = list_standing (gradebook, STANDING_MISSING);
  g_autoptr (GPtrArray) unplaced = list_standing (gradebook, STANDING_UNPLACED);
  write_names_json (&json, "missing", missing);
  write_names_json (&json, "unplaced", unplaced);
  write_names_json (&json, "repeated", gradebook->repeaters);
  write_by_hand_json (&json, gradebook->scheme);
  write_names_json (&json, "notes", gradebook->notes);
  if (!summary) {
    json_open_array (&json, "students");
    for (guint i = 0; i < gradebook->grades->len; i++)
      write_grade_json (&json, gradebook_at (gradebook, i), gradebook->scheme);
    json_close_array (&json);
  }
  json_close_object (&json);
}
