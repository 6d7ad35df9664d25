#include "course/grade/gradebook.h"

#include "mark/answer-read.h"

static void
grade_clear (gpointer grade)
{
  g_array_unref (((Grade *) grade)->parts);
}

Gradebook *
gradebook_new (void)
{
  Gradebook *gradebook = g_new (Gradebook, 1);
  *gradebook = (Gradebook){ g_array_new (FALSE, FALSE, sizeof (Grade)),
                            g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                            g_ptr_array_new (), strings_new () };
  g_array_set_clear_func (gradebook->grades, grade_clear);
  return gradebook;
}

void
gradebook_free (Gradebook *gradebook)
{
  g_array_unref (gradebook->grades);
  g_hash_table_unref (gradebook->mistake_counts);
  g_ptr_array_unref (gradebook->notes);
  g_string_chunk_free (gradebook->strings);
  g_free (gradebook);
}

static Grade *
add_grade (Gradebook *gradebook, const char *student)
{
  Grade grade = { .student = g_string_chunk_insert (gradebook->strings, student),
                  .parts = g_array_new (FALSE, FALSE, sizeof (PartGrade)) };
  return &g_array_index (g_array_append_val (gradebook->grades, grade), Grade,
                         gradebook->grades->len - 1);
}

/* Keeps the cause and the fix, without the excerpt between them. */
void
gradebook_add_error (Gradebook *gradebook, const char *student, const char *message)
{
  g_auto (GStrv) lines = g_strsplit (message, "\n", -1);
  guint count = g_strv_length (lines);
  gboolean has_fix = count > 1 && !g_str_has_suffix (lines[count - 1], "^");
  add_grade (gradebook, student)->error = strings_printf (
      gradebook->strings, "%s%s%s", lines[0], has_fix ? ". " : "", has_fix ? lines[count - 1] : "");
}

/* One question's answer, and what the columns of a CSV add to its rubric. */
typedef struct {
  Answer *answer;
  Rubric rubric;
  guint8 *nodes;
  Verdict *verdict;
} Reply;

static void
reply_clear (gpointer data)
{
  Reply *reply = data;
  g_clear_pointer (&reply->verdict, verdict_free);
  answer_free (reply->answer);
  g_free (reply->nodes);
}

static gboolean
read_file_text (const Piece *piece, Reply *replies, guint count, GError **error)
{
  g_autofree Span *questions = g_new0 (Span, count);
  if (!answer_split (source_span (piece->source), questions, count, error))
    return FALSE;
  for (guint i = 0; i < count; i++) {
    if (!answer_read (replies[i].answer, questions[i], error))
      return FALSE;
  }
  return TRUE;
}

/* A column about one node requires that node, and not all of them. */
static void
require_node (Reply *reply, const Piece *piece)
{
  Span label = span_of (piece->label);
  if (piece->part != PART_VALUES) {
    span_take_until (&label, '(');
    label = span_take_until (&label, ')');
  }
  g_autofree char *name
      = span_starts_quoted (label) ? span_take_quoted (&label, NULL) : span_dup (label);
  NodeId node = name ? name_index_find (reply->answer->names, name) : NO_NODE;
  if (!reply->nodes)
    reply->rubric.nodes = reply->nodes = g_new0 (guint8, reply->answer->problem->tree->count);
  if (node != NO_NODE)
    reply->nodes[node] = TRUE;
}

static gboolean
read_piece (const Piece *piece, Reply *replies, guint count, GError **error)
{
  if (piece->question == WHOLE_PAPER)
    return read_file_text (piece, replies, count, error);
  /* A form numbers its boxes even if they are all about one tree. */
  guint question = count == 1 ? 0 : piece->question;
  if (question >= count)
    return fail (error, "%s: there is no question %u", piece->source->name, question + 1);
  Reply *reply = &replies[question];
  if (piece->part == PART_COUNT)
    return answer_read (reply->answer, source_span (piece->source), error);
  if (!(reply->answer->allowed & PART_BIT (piece->part)))
    return fail (error, "%s is no part of an answer for this search\nIs --search right?",
                 piece->source->name);
  reply->rubric.required |= PART_BIT (piece->part);
  if (!piece->label)
    return answer_read_part (reply->answer, piece->part, source_span (piece->source), error);
  require_node (reply, piece);
  return answer_read (reply->answer, source_span (piece->source), error);
}

static gboolean
mark_replies (const Submission *submission, const Question *questions, Reply *replies, guint count,
              GError **error)
{
  for (guint i = 0; i < submission->pieces->len; i++) {
    if (!read_piece (&g_array_index (submission->pieces, Piece, i), replies, count, error))
      return FALSE;
  }
  for (guint i = 0; i < count; i++) {
    if (!replies[i].answer->stated && !replies[i].rubric.required)
      return fail (error, "this answer states nothing");
    if (!(replies[i].verdict
          = verdict_new (questions[i].exercise, replies[i].answer, &replies[i].rubric, error)))
      return FALSE;
  }
  return TRUE;
}

static void
count_mistake (Gradebook *gradebook, const char *place)
{
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (gradebook->mistake_counts, place));
  g_hash_table_insert (gradebook->mistake_counts, g_strdup (place), GUINT_TO_POINTER (count + 1));
}

/* PREFIX tells the question, if there are several. */
static void
add_verdict (Gradebook *gradebook, Grade *grade, const Reply *reply, const char *prefix)
{
  const Verdict *verdict = reply->verdict;
  const Words *words = &verdict->words;
  const char *remarks[PART_COUNT] = { NULL };
  g_autoptr (GHashTable) counted = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < verdict->mistakes->len; i++) {
    const Mistake *mistake = verdict_mistake (verdict, i);
    if (mistake->follows)
      continue;
    const char *place
        = say (words, "%s%s%s", prefix,
               mistake->given ? say_place (words, mistake) : part_names[mistake->part],
               mistake->given ? "" : " not stated");
    if (g_hash_table_add (counted, (gpointer) place))
      count_mistake (gradebook, place);
    if (!remarks[mistake->part])
      remarks[mistake->part]
          = strings_printf (gradebook->strings, "%s%s", prefix, say_mistake (words, mistake));
    if (!grade->first_mistake)
      grade->first_mistake = remarks[mistake->part];
  }
  for (Part part = 0; part < PART_COUNT; part++) {
    if (!(verdict->parts & PART_BIT (part)))
      continue;
    PartGrade entry = { strings_printf (gradebook->strings, "%s%s", prefix, part_names[part]),
                        verdict->part_scores[part], reply->rubric.points[part], remarks[part] };
    g_array_append_val (grade->parts, entry);
  }
  grade->score += verdict->score * verdict->points;
  grade->points += verdict->points;
  grade->misconceptions |= verdict->misconceptions;
}

void
gradebook_mark (Gradebook *gradebook, const Submission *submission, const Question *questions,
                guint count)
{
  g_autoptr (GArray) replies = g_array_new (FALSE, FALSE, sizeof (Reply));
  g_autoptr (GError) error = NULL;
  g_array_set_clear_func (replies, reply_clear);
  for (guint i = 0; i < count; i++) {
    Reply reply = { exercise_new_answer (questions[i].exercise), questions[i].rubric, NULL, NULL };
    g_array_append_val (replies, reply);
  }
  if (submission->error
      || !mark_replies (submission, questions, (Reply *) replies->data, count, &error)) {
    gradebook_add_error (gradebook, submission->student,
                         error ? error->message : submission->error);
    return;
  }
  Grade *grade = add_grade (gradebook, submission->student);
  for (guint i = 0; i < count; i++)
    add_verdict (gradebook, grade, &g_array_index (replies, Reply, i),
                 count > 1 ? strings_printf (gradebook->strings, "[%u] ", i + 1) : "");
  grade->score = grade->points > 0 ? grade->score / grade->points : 0;
}
