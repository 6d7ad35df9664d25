#include "course/returns/returns.h"

#include "course/grade/statistics.h"
#include "course/grade/total.h"
#include "course/print/pictures.h"
#include "course/print/press.h"
#include "course/returns/outbox.h"
#include "methods/check/feedback.h"

/* A tree that grade was given directly may be of any size. */
enum { MOST_DRAWN_NODES = 1000 };

typedef struct {
  const Gradebook *gradebook;
  Outbox *outbox;
  GPtrArray *students; /* StudentRecord */
} Returns;

static void G_GNUC_PRINTF (2, 3) add_remark (Booklet *booklet, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  const char *text = strings_take (booklet->strings, g_strdup_vprintf (format, args));
  va_end (args);
  booklet_add (booklet, (Block){ BLOCK_REMARK, .text = text });
}

static const char *
say_out_of (Strings *strings, double points, double most)
{
  return strings_printf (strings, "%s of %s", number_to_places (strings, points, 2),
                         say_points (strings, most));
}

static const char *
say_parts (const Verdict *verdict, Strings *strings)
{
  const char *parts[PART_COUNT];
  gsize count = 0;
  for (Part part = 0; part < PART_COUNT; part++) {
    if (verdict->part_points[part] > 0)
      parts[count++] = strings_printf (strings, "%s %.0f%%", say_part (strings, part),
                                       floor (100 * verdict->part_scores[part] + 1e-9));
  }
  return count > 1 ? strings_printf (strings, ": %s", strings_list (strings, parts, count, "and"))
                   : "";
}

static void
add_mistakes (Booklet *booklet, const Reply *reply)
{
  const Verdict *verdict = reply->verdict;
  Words words = { verdict->words.problem, booklet->strings };
  g_autoptr (GPtrArray) blanks = g_ptr_array_new ();
  for (guint i = 0; i < verdict->mistakes->len; i++) {
    const Mistake *mistake = verdict_mistake (verdict, i);
    if (reply->answer->unreadable & PART_BIT (mistake->part))
      continue;
    if (mistake->follows)
      add_remark (booklet, "(✗) %s. This follows from an earlier mistake, and costs nothing more.",
                  say_difference (&words, mistake));
    else if (mistake->given)
      add_remark (booklet, "✗ %s", say_mistake (&words, mistake));
    else
      lines_add (blanks, part_is_per_node (mistake->part) || mistake->part == PART_CASES
                             ? say_place (&words, mistake)
                             : say_part (words.strings, mistake->part));
  }
  if (blanks->len > 0)
    add_remark (booklet, "✗ Not given: %s.",
                strings_list (words.strings, (const char **) blanks->pdata, blanks->len, "and"));
  const char *opening = "This is just what you would get if you";
  for (Misconception one = 0; one < MISCONCEPTION_COUNT; one++) {
    if (!(verdict->misconceptions & misconception_bit (one)))
      continue;
    add_remark (booklet, "%s %s.", opening, misconception_descriptions[one]);
    opening = "Or if you";
  }
  if (verdict->lacks_method)
    add_remark (booklet, "%s", LACKS_METHOD);
}

/* Those items of the review that are about the question NUMBER, or with 0 about none. */
static void
add_unread (Booklet *booklet, const Grade *grade, guint number)
{
  for (guint i = 0; i < grade->review->len; i++) {
    const ReviewItem *item = &g_array_index (grade->review, ReviewItem, i);
    if (item->question == number)
      add_remark (booklet, "? “%s” could not be read, and earns nothing: %s",
                  say_on_one_line (booklet->strings, item->typed), item->cause);
  }
}

static gboolean
add_marked_tree (Booklet *booklet, const Reply *reply, const char *label, GError **error)
{
  static const ResultType type = { .make_figure = feedback_figure };
  const Problem *problem = reply->references->problem;
  if (reply->verdict->mistakes->len == 0 || problem->tree->count > MOST_DRAWN_NODES)
    return TRUE;
  return booklet_add_tree (
      booklet, &(Result){ &type, &(Feedback){ .verdict = reply->verdict }, .problem = problem },
      strings_printf (booklet->strings, "Your answer to %s, marked%s", label,
                      problem->tree->is_mcts ? ", on the counts from before the playout" : ""),
      (View){ .boards = BOARDS_NONE }, error);
}

static const char *
say_question_grade (const Grade *grade, guint index, Strings *strings)
{
  const QuestionGrade *graded = grade_question (grade, index);
  const Reply *reply = &grade->replies->replies[index];
  if (question_waits (graded))
    return strings_printf (strings, "A person marks this question, and its %s %s not in the total.",
                           say_points (strings, graded->max_points),
                           graded->max_points == 1 ? "is" : "are");
  const char *points = say_out_of (strings, graded->points, graded->max_points);
  if (graded->has_mark)
    return strings_printf (strings, "%s, as marked by a person.", points);
  if (reply->quiz.entry)
    return strings_printf (strings, "%s.%s", points,
                           reply->quiz.score == 1 ? " ✓ Right."
                           : reply->quiz.given || reply->quiz.unread.reason
                               ? ""
                               : " There is no answer.");
  if (!reply->verdict || (!reply->answer->stated && reply->answer->unread->len == 0))
    return strings_printf (strings, "%s. %s", points, reply->verdict ? "There is no answer." : "");
  if (reply->verdict->mistakes->len == 0 && reply->answer->unread->len == 0)
    return strings_printf (strings, "%s. ✓ Right.", points);
  return strings_printf (strings, "%s%s.", points, say_parts (reply->verdict, strings));
}

/* A person who gives full points has overruled the mistakes. */
static gboolean
shows_mistakes (const Grade *grade, guint index)
{
  const QuestionGrade *graded = grade_question (grade, index);
  const Reply *reply = &grade->replies->replies[index];
  return reply->verdict && reply->answer->stated
         && !(graded->has_mark && graded->points >= graded->max_points);
}

static void
add_solution (Booklet *booklet, const Grade *grade, guint index)
{
  const SchemeEntry *entry = scheme_entry (grade->replies->scheme, index);
  const QuizReply *quiz = &grade->replies->replies[index].quiz;
  const QuestionGrade *graded = grade_question (grade, index);
  if (quiz->entry && quiz->score < 1 && graded->points < graded->max_points) {
    if (quiz->given)
      add_remark (booklet, "✗ Your answer: %s", quiz->given);
    add_remark (booklet, "The right answer: %s", say_quiz_key (entry, booklet->strings));
  }
  if (entry && entry->solution)
    booklet_add (booklet, (Block){ BLOCK_SOLUTION,
                                   .text = entry->marked_up ? entry->marked_up : entry->solution });
}

static void
add_adjustments (Booklet *booklet, const Grade *grade)
{
  Strings *strings = booklet->strings;
  double earned = grade_total (grade, SCOPE_MARKED).earned;
  for (guint i = 0; i < grade->adjustments->len; i++) {
    const Adjustment *adjustment = &g_array_index (grade->adjustments, Adjustment, i);
    g_autoptr (GString) text = g_string_new (NULL);
    if (adjustment->amount != 0)
      g_string_printf (text, "%s: %s", adjustment->amount < 0 ? "Taken off" : "Added",
                       say_points (strings, fabs (adjustment_points (adjustment, earned))));
    if (adjustment->amount != 0 && adjustment->is_percent)
      g_string_append_printf (text, ", which is %s%% of the %s that the questions earned",
                              number_to_places (strings, fabs (adjustment->amount), 2),
                              number_to_places (strings, earned, 2));
    booklet_add_paragraphs (booklet,
                            strings_printf (strings, "%s%s%s", text->str, text->len > 0 ? ". " : "",
                                            adjustment->comment ? adjustment->comment : ""));
  }
}

/* All the words come before the pictures, so that the points can be seen at a glance. */
static gboolean
add_marks (Booklet *booklet, const Grade *grade, GError **error)
{
  const ReplySet *set = grade->replies;
  add_adjustments (booklet, grade);
  for (guint i = 0; i < set->count; i++) {
    booklet_add (booklet, (Block){ BLOCK_QUESTION, say_question_grade (grade, i, booklet->strings),
                                   .number = i + 1,
                                   .label = scheme_label (set->scheme, i, booklet->strings) });
    if (grade_question (grade, i)->comment)
      add_remark (booklet, "Comment: %s", grade_question (grade, i)->comment);
    if (shows_mistakes (grade, i))
      add_mistakes (booklet, &set->replies[i]);
    add_unread (booklet, grade, i + 1);
    add_solution (booklet, grade, i);
  }
  for (guint i = 0; i < set->count; i++) {
    if (shows_mistakes (grade, i)
        && !add_marked_tree (booklet, &set->replies[i],
                             scheme_label (set->scheme, i, booklet->strings), error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
add_grade (Booklet *booklet, const Grade *grade, GError **error)
{
  if (grade->is_late && grade->adjustments->len == 0)
    booklet_add_paragraphs (booklet,
                            "This was handed in late. The points below take no account of that.");
  if (!grade->has_score && grade->review->len == 0)
    booklet_add_paragraphs (
        booklet, strings_printf (booklet->strings, "There are no points yet: %s%s", grade->error,
                                 g_str_has_suffix (grade->error, ".") ? "" : "."));
  add_unread (booklet, grade, 0);
  for (guint i = 0; !grade->has_score && i < grade->questions->len; i++)
    add_unread (booklet, grade, i + 1);
  return !grade->has_score || add_marks (booklet, grade, error);
}

static Booklet *
compose (const Gradebook *gradebook, const GPtrArray *grades, Typesetter *typesetter,
         GError **error)
{
  const Grade *first = grades->pdata[0];
  g_autoptr (Booklet) booklet
      = booklet_new (gradebook->scheme->stationery, typesetter, first->student, TRUE);
  Strings *strings = booklet->strings;
  booklet->version = grades->len == 1 ? first->version : NULL;
  if (first->name)
    booklet->owner = strings_printf (strings, "%s (%s)", first->name, first->student);
  booklet_add (booklet, (Block){ BLOCK_TITLE,
                                 strings_printf (strings, "%s: feedback", gradebook->scheme->title),
                                 .aside = grades->len == 1 && first->has_score ? say_out_of (
                                              strings, first->points, first->max_points)
                                                                               : NULL });
  booklet_add (booklet, (Block){ BLOCK_NAME, .text = booklet->owner });
  for (guint i = 0; i < grades->len; i++) {
    const Grade *grade = grades->pdata[i];
    if (grades->len > 1)
      booklet_add (booklet,
                   (Block){ BLOCK_HEADING,
                            strings_printf (strings, "Submission %u of %u", i + 1, grades->len),
                            .aside = grade->has_score
                                         ? say_out_of (strings, grade->points, grade->max_points)
                                         : NULL });
    if (!add_grade (booklet, grade, error))
      return NULL;
  }
  return g_steal_pointer (&booklet);
}

static gboolean
print_student (gconstpointer data, guint index, Typesetter *typesetter, PressOutput *output,
               GError **error)
{
  const Returns *returns = data;
  const StudentRecord *student = returns->students->pdata[index];
  Booklet *booklet = compose (returns->gradebook, student->grades, typesetter, error);
  return press_output_add_pages (output, pages_new (booklet, error), 0, student->id, error);
}

static gboolean
deliver (gconstpointer data, guint index, GBytes *pdf, GError **error)
{
  const Returns *returns = data;
  return outbox_add (returns->outbox, returns->students->pdata[index], pdf, error);
}

static gboolean
share_trees (const Gradebook *gradebook)
{
  g_autoptr (GHashTable) owners = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const Grade *grade = gradebook_at (gradebook, i);
    for (guint j = 0; j < grade->replies->count; j++) {
      const Verdict *verdict = grade->replies->replies[j].verdict;
      const char *owner = verdict ? g_hash_table_lookup (owners, verdict->words.problem) : NULL;
      if (owner && !g_str_equal (owner, grade->student))
        return TRUE;
      if (verdict)
        g_hash_table_insert (owners, (gpointer) verdict->words.problem, (gpointer) grade->student);
    }
  }
  return FALSE;
}

/* A student who is missing from this run may have feedback from another, such as the one before the
 * late work. */
gboolean
feedback_print (Gradebook *gradebook, const ClassList *class, const char *path, Host *host,
                GError **error)
{
  g_autoptr (GPtrArray) students = g_ptr_array_new ();
  for (guint i = 0; i < class->records->len; i++) {
    if (record_grade (class->records->pdata[i])->standing == STANDING_HANDED_IN)
      g_ptr_array_add (students, class->records->pdata[i]);
  }
  g_autoptr (Outbox) outbox = outbox_open (host, path, error);
  PressRun run = {
    "feedback",           students->len,     share_trees (gradebook), gradebook->scheme->stationery,
    .job = print_student, .deliver = deliver
  };
  return outbox && press_run (&run, &(Returns){ gradebook, outbox, students }, host, error)
         && outbox_finish (outbox, gradebook, error);
}
