#include "course/grade/gradebook.h"

#include "base/number.h"
#include "course/grade/total.h"

enum { REASONS_GIVEN = 5, NAMES_LISTED = 10 };

static void
grade_clear (gpointer data)
{
  Grade *grade = data;
  g_clear_pointer (&grade->replies, reply_set_free);
  g_array_unref (grade->questions);
  g_array_unref (grade->parts);
  g_array_unref (grade->mistakes);
  g_array_unref (grade->review);
  g_array_unref (grade->adjustments);
}

Gradebook *
gradebook_new (void)
{
  Gradebook *gradebook = g_new (Gradebook, 1);
  *gradebook = (Gradebook){ .scheme = scheme_new (),
                            .grades = g_array_new (FALSE, FALSE, sizeof (Grade)),
                            .repeaters = g_ptr_array_new (),
                            .columns = g_array_new (FALSE, FALSE, sizeof (ColumnReading)),
                            .notes = g_ptr_array_new (),
                            .strings = strings_new () };
  g_array_set_clear_func (gradebook->grades, grade_clear);
  return gradebook;
}

void
gradebook_free (Gradebook *gradebook)
{
  g_array_unref (gradebook->grades);
  scheme_free (gradebook->scheme);
  g_ptr_array_unref (gradebook->repeaters);
  g_clear_pointer (&gradebook->filled, g_bytes_unref);
  g_array_unref (gradebook->columns);
  g_ptr_array_unref (gradebook->notes);
  g_string_chunk_free (gradebook->strings);
  g_free (gradebook);
}

void
gradebook_drop_replies (Gradebook *gradebook)
{
  for (guint i = 0; i < gradebook->grades->len; i++)
    g_clear_pointer (&g_array_index (gradebook->grades, Grade, i).replies, reply_set_free);
}

guint
gradebook_count_questions (const Gradebook *gradebook)
{
  guint count = 0;
  for (guint i = 0; i < gradebook->grades->len; i++)
    count = MAX (count, gradebook_at (gradebook, i)->questions->len);
  return count;
}

void
lines_add_once (GPtrArray *lines, const char *line)
{
  if (!g_ptr_array_find_with_equal_func (lines, line, g_str_equal, NULL))
    lines_add (lines, line);
}

const char *
say_some (Strings *strings, const GPtrArray *names)
{
  const char *listed[NAMES_LISTED];
  guint count = MIN (names->len, NAMES_LISTED);
  for (guint i = 0; i < count; i++)
    listed[i] = say_on_one_line (strings, names->pdata[i]);
  if (names->len > NAMES_LISTED)
    listed[count - 1] = strings_printf (strings, "%u others", names->len - count + 1);
  return strings_list (strings, listed, count, "and");
}

void
gradebook_note (Gradebook *gradebook, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  char *note = g_strdup_vprintf (format, args);
  va_end (args);
  g_ptr_array_add (gradebook->notes, (gpointer) strings_take (gradebook->strings, note));
}

void
gradebook_note_some (Gradebook *gradebook, const char *opening, const GPtrArray *names)
{
  if (names->len > 0)
    gradebook_note (gradebook, "%s %s.", opening, say_some (gradebook->strings, names));
}

/* Where one question's results go. */
typedef struct {
  Strings *strings;
  Grade *grade;
  guint question;     /* from 1 */
  const char *prefix; /* tells the question, if there are several */
  const char *remarks[PART_COUNT + 1];
} Recorder;

static void
add_review (Recorder *recorder, const Unread *unread, guint count)
{
  for (guint i = 0; i < count; i++) {
    const Unread *one = &unread[i];
    ReviewItem item
        = { strings_printf (recorder->strings, "%s%s", recorder->prefix,
                            one->part == PART_COUNT ? "answer" : part_names[one->part]),
            g_string_chunk_insert (recorder->strings, one->typed),
            g_string_chunk_insert (recorder->strings, one->reason),
            g_string_chunk_insert (recorder->strings, one->cause), .question = recorder->question };
    g_array_append_val (recorder->grade->review, item);
    if (!recorder->remarks[one->part])
      recorder->remarks[one->part] = item.reason;
  }
}

static const char *
keep_plainly (Strings *strings, const char *text)
{
  return text ? g_string_chunk_insert_const (strings, number_signs_plain (strings, text)) : NULL;
}

static void
add_mistake (Recorder *recorder, const Words *words, const Mistake *mistake)
{
  Strings *strings = recorder->strings;
  const char *part = part_names[mistake->part];
  GradedMistake kept = {
    recorder->question,
    g_string_chunk_insert_const (strings, tree_name (words->problem->tree, mistake->node)),
    part,
    keep_plainly (strings, mistake->given),
    keep_plainly (strings, mistake->expected),
    g_string_chunk_insert (strings, mistake->why),
    mistake->follows,
    mistake->given ? strings_printf (strings, "%s%s", recorder->prefix, say_place (words, mistake))
                   : strings_printf (strings, "%s%s not stated", recorder->prefix, part),
  };
  g_array_append_val (recorder->grade->mistakes, kept);
  if (mistake->follows || (recorder->remarks[mistake->part] && recorder->grade->first_mistake))
    return;
  const char *remark
      = strings_printf (strings, "%s%s", recorder->prefix, say_mistake (words, mistake));
  if (!recorder->remarks[mistake->part])
    recorder->remarks[mistake->part] = remark;
  if (!recorder->grade->first_mistake)
    recorder->grade->first_mistake = remark;
}

/* A part that could not be read is up for review, and is not called blank as well. */
static void
add_mistakes (Recorder *recorder, const Reply *reply)
{
  const Verdict *verdict = reply->verdict;
  for (guint i = 0; i < verdict->mistakes->len; i++) {
    const Mistake *mistake = verdict_mistake (verdict, i);
    if (!(reply->answer->unreadable & PART_BIT (mistake->part)))
      add_mistake (recorder, &verdict->words, mistake);
  }
  recorder->grade->misconceptions |= verdict->misconceptions;
}

static double
total_points (const Rubric *rubric, PartSet parts)
{
  double total = 0;
  for (Part part = 0; part < PART_COUNT; part++)
    total += parts & PART_BIT (part) ? rubric->points[part] : 0;
  return total;
}

/* The parts share the question's WORTH in proportion to their weights. If that is NAN, each is
 * worth its weight. */
static void
add_parts (Recorder *recorder, const Reply *reply, double worth)
{
  const Verdict *verdict = reply->verdict;
  const Rubric *rubric = &reply->rubric;
  PartSet counted = (rubric->required | rubric->optional) & reply->answer->allowed;
  double total = total_points (rubric, counted);
  for (Part part = 0; part < PART_COUNT; part++) {
    PartGrade graded = { .question = recorder->question,
                         .part = part,
                         .is_marked = verdict && verdict->parts & PART_BIT (part),
                         .counts = (counted & PART_BIT (part)) != 0,
                         .remark = recorder->remarks[part] };
    if (!graded.is_marked && !graded.counts)
      continue;
    graded.name = strings_printf (recorder->strings, "%s%s", recorder->prefix, part_names[part]);
    graded.score = graded.is_marked ? verdict->part_scores[part] : 0;
    graded.points
        = !isnan (worth) && total > 0 ? rubric->points[part] * worth / total : rubric->points[part];
    g_array_append_val (recorder->grade->parts, graded);
  }
  if (isnan (worth))
    worth = verdict ? verdict->points : total_points (rubric, rubric->required);
  QuestionGrade graded = { verdict ? verdict->score * worth : 0, .max_points = worth };
  g_array_append_val (recorder->grade->questions, graded);
}

static void
add_quiz_mistake (Recorder *recorder, const QuizReply *quiz, const char *place)
{
  Strings *strings = recorder->strings;
  GradedMistake mistake
      = { recorder->question,
          .part = "answer",
          keep_plainly (strings, quiz->given),
          say_quiz_key (quiz->entry, strings),
          quiz->entry->solution,
          .place = quiz->given ? place : strings_printf (strings, "%s not stated", place) };
  g_array_append_val (recorder->grade->mistakes, mistake);
  recorder->remarks[PART_COUNT]
      = quiz->given ? strings_printf (strings, "%s should be “%s”, not “%s”.", place,
                                      say_on_one_line (strings, mistake.expected),
                                      say_on_one_line (strings, quiz->given))
                    : strings_printf (strings, "%s: not stated, and required.", place);
  if (!recorder->grade->first_mistake)
    recorder->grade->first_mistake = recorder->remarks[PART_COUNT];
}

/* A quiz is a question of one part, which is called "answer". */
static void
add_quiz (Recorder *recorder, const QuizReply *quiz)
{
  Grade *grade = recorder->grade;
  const char *name = strings_printf (recorder->strings, "%sanswer", recorder->prefix);
  double score = grade->has_score ? quiz->score : 0, worth = quiz->entry->points;
  if (quiz->unread.reason)
    add_review (recorder, &quiz->unread, 1);
  else if (grade->has_score && score < 1)
    add_quiz_mistake (recorder, quiz, name);
  PartGrade part = { name,           recorder->question,
                     PART_COUNT,     .is_marked = grade->has_score,
                     .counts = TRUE, score,
                     worth,          recorder->remarks[PART_COUNT] };
  g_array_append_val (grade->parts, part);
  g_array_append_vals (grade->questions, &(QuestionGrade){ score * worth, .max_points = worth }, 1);
}

static gboolean
states_anything (const ReplySet *set)
{
  gboolean states = FALSE;
  for (guint i = 0; i < set->count; i++)
    states |= set->replies[i].answer
                  ? set->replies[i].answer->stated != 0
                  : set->replies[i].written->len > 0 || set->replies[i].quiz.given;
  return states;
}

static gboolean
is_wholly_unreadable (const ReplySet *set)
{
  guint unread = set->strays->len;
  for (guint i = 0; i < set->count; i++)
    unread += set->replies[i].answer ? set->replies[i].answer->unread->len
                                     : set->replies[i].quiz.unread.reason != NULL;
  return unread > 0 && !states_anything (set);
}

static const char *
say_reasons (Strings *strings, const GArray *review)
{
  if (review->len == 0)
    return NULL;
  GString *reasons = g_string_new (NULL);
  for (guint i = 0; i < MIN (review->len, REASONS_GIVEN); i++)
    g_string_append_printf (reasons, "%s%s", i > 0 ? " | " : "",
                            g_array_index (review, ReviewItem, i).reason);
  if (review->len > REASONS_GIVEN)
    g_string_append_printf (reasons, " | and %u more", review->len - REASONS_GIVEN);
  return strings_take (strings, g_string_free (reasons, FALSE));
}

static void
add_reply (const Gradebook *gradebook, Grade *grade, const ReplySet *set, guint index)
{
  Reply *reply = &set->replies[index];
  Recorder recorder = { gradebook->strings, grade, index + 1,
                        .prefix = set->count > 1 ? strings_printf (
                                      gradebook->strings, "%s ",
                                      scheme_label (gradebook->scheme, index, gradebook->strings))
                                                 : "" };
  if (reply->quiz.entry) {
    add_quiz (&recorder, &reply->quiz);
    return;
  }
  if (!reply->references) {
    QuestionGrade by_hand
        = { .max_points = scheme_entry (gradebook->scheme, index)->points,
            .written = g_string_chunk_insert (gradebook->strings, reply->written->str) };
    g_array_append_val (grade->questions, by_hand);
    return;
  }
  add_review (&recorder, (const Unread *) reply->answer->unread->data, reply->answer->unread->len);
  if (reply->verdict)
    add_mistakes (&recorder, reply);
  /* Without a scheme, one question is worth its parts' weights, and each of several 1. */
  const SchemeEntry *entry = scheme_entry (gradebook->scheme, index);
  add_parts (&recorder, reply,
             entry                                    ? entry->points
             : set->count > 1 && !gradebook->weighted ? 1
                                                      : NAN);
}

void
gradebook_recount (Gradebook *gradebook, Grade *grade)
{
  Total total = grade_total (grade, SCOPE_MARKED);
  grade->max_points = total.max_points;
  if (!grade->has_score)
    return;
  grade->points = total.points;
  grade->score = total.max_points > 0 ? total.points / total.max_points : grade_is_right (grade);
  grade->error = say_reasons (gradebook->strings, grade->review);
}

static const char *
keep (Strings *strings, const char *text)
{
  return text ? g_string_chunk_insert (strings, text) : NULL;
}

void
gradebook_mark (Gradebook *gradebook, const Submission *submission, const Question *questions,
                guint count)
{
  Strings *strings = gradebook->strings;
  g_autoptr (ReplySet) set
      = reply_set_read (submission, questions, count, gradebook->scheme, gradebook->weighted);
  Grade grade = { g_string_chunk_insert (strings, submission->student),
                  keep (strings, submission->name),
                  keep (strings, submission->file),
                  keep (strings, submission->version),
                  submission->standing,
                  submission->upload.is_late,
                  submission->upload.attempt,
                  keep (strings, submission->upload.feedback_path),
                  .questions = g_array_new (FALSE, FALSE, sizeof (QuestionGrade)),
                  .has_score = !submission->error && !is_wholly_unreadable (set),
                  .parts = g_array_new (FALSE, FALSE, sizeof (PartGrade)),
                  .mistakes = g_array_new (FALSE, FALSE, sizeof (GradedMistake)),
                  .review = g_array_new (FALSE, FALSE, sizeof (ReviewItem)),
                  .adjustments = g_array_new (FALSE, FALSE, sizeof (Adjustment)) };
  if (grade.has_score)
    reply_set_mark (set);
  add_review (&(Recorder){ strings, &grade, .prefix = "" }, (const Unread *) set->strays->data,
              set->strays->len);
  for (guint i = 0; i < count; i++)
    add_reply (gradebook, &grade, set, i);
  grade.is_blank = grade.has_score && !states_anything (set);
  if (grade.is_blank && !grade.first_mistake)
    grade.first_mistake = "This answer states nothing.";
  if (!grade.has_score)
    grade.error = submission->error ? g_string_chunk_insert (strings, submission->error)
                                    : say_reasons (strings, grade.review);
  gradebook_recount (gradebook, &grade);
  grade.replies = gradebook->keeps_replies ? g_steal_pointer (&set) : NULL;
  g_array_append_val (gradebook->grades, grade);
}
