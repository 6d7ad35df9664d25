#include "course/grade/reply.h"

#include "mark/answer-read.h"
#include "mark/answer-sections.h"

static void
add_stray (ReplySet *set, Span typed, const GError *failure)
{
  Unread stray
      = { PART_COUNT, strings_take (set->strings, span_dup (span_trim (typed))),
          error_say_with_place (set->strings, failure), error_say_cause (set->strings, failure) };
  g_array_append_val (set->strays, stray);
}

/* Where a question has just one blank, its label may be left out. */
static void
read_lone_blank (Reply *reply, Span text)
{
  Part part = (Part) g_bit_nth_lsf (reply->rubric.required, -1);
  if (reply->answer->stated || reply->answer->unread->len == 0 || !reply->rubric.required
      || reply->rubric.required != PART_BIT (part) || part_is_per_node (part))
    return;
  g_autoptr (Answer) bare = reference_set_new_answer (reply->references);
  bare->tolerance = reply->answer->tolerance;
  if (!answer_read_part (bare, part, text, NULL))
    return;
  answer_free (reply->answer);
  answer_make_lenient (reply->answer = g_steal_pointer (&bare));
}

/* The answer page starts each line of a written answer with "> ". */
static void
read_text (Reply *reply, Span text)
{
  if (reply->answer) {
    gboolean is_first = !reply->answer->stated && reply->answer->unread->len == 0;
    answer_read (reply->answer, text, NULL);
    if (is_first)
      read_lone_blank (reply, text);
    return;
  }
  for (Span rest = span_trim (text); !span_is_empty (rest);) {
    Span line = span_take_until (&rest, '\n');
    if (!span_take (&line, "> "))
      span_take (&line, ">");
    g_string_append_printf (reply->written, "%s%.*s", reply->written->len ? "\n" : "",
                            (int) (line.end - line.start), line.start);
  }
}

/* A question that is answered twice is read as one, so a part that both state earns nothing. */
static void
read_whole_paper (ReplySet *set, Span text)
{
  g_autofree const NameIndex **names = g_new0 (const NameIndex *, set->count);
  g_autofree gboolean *is_quiz = g_new0 (gboolean, set->count);
  for (guint i = 0; i < set->count; i++) {
    names[i] = set->replies[i].answer ? set->replies[i].answer->names : NULL;
    is_quiz[i] = set->replies[i].quiz.entry != NULL;
  }
  g_autoptr (GArray) sections
      = answer_sections (text, &(Outline){ names, set->count, is_quiz, set->scheme->labels,
                                           set->scheme->has_versions });
  for (guint i = 0; i < sections->len; i++) {
    AnswerSection *section = &g_array_index (sections, AnswerSection, i);
    if (section->question == NO_QUESTION) {
      add_stray (set, section->text, section->fault);
      continue;
    }
    Reply *reply = &set->replies[section->question];
    if (section->fault && reply->answer)
      answer_excuse (reply->answer, PART_COUNT, section->text, g_steal_pointer (&section->fault),
                     NULL);
    if (reply->quiz.entry)
      quiz_reply_read (&reply->quiz, section->text, section->fault, set->strings);
    else
      read_text (reply, section->text);
  }
}

/* A column about one node requires that node, and not all of them. Returns it, or NO_NODE. */
static NodeId
require_node (Reply *reply, const Piece *piece)
{
  Span label = span_of (piece->label), rest = label;
  if (piece->part == PART_CASES) {
    label = span_take_word (&rest, "");
  } else if (piece->part != PART_VALUES) {
    span_take_until (&label, '(');
    label = span_take_until (&label, ')');
  }
  g_autofree char *name
      = span_starts_quoted (label) ? span_take_quoted (&label, NULL) : span_dup (label);
  NodeId node = name ? name_index_find (reply->answer->names, name) : NO_NODE;
  if (!reply->nodes)
    reply->rubric.nodes = reply->nodes = g_new0 (guint8, reply->answer->problem->tree->count);
  if (node != NO_NODE)
    reply->nodes[node]
        |= piece->part == PART_CASES && span_is (span_trim (rest), "best") ? ASKS_BEST : ASKS_NODE;
  return node;
}

/* If any of the cell cannot be read, none of it counts, and the node's entry is blank. */
static void
read_node_cell (Reply *reply, const Piece *piece)
{
  Answer *answer = reply->answer;
  NodeId node = require_node (reply, piece);
  Claim *claim = &answer->claims[node == NO_NODE ? ROOT : node], blank = *claim;
  PartSet stated = answer->stated;
  guint first = answer->unread->len;
  answer_read (answer, source_span (piece->source), NULL);
  if (answer->unread->len == first)
    return;
  *claim = blank;
  answer->stated = stated;
  g_array_set_size (answer->unread, first + 1);
  g_array_index (answer->unread, Unread, first).part = piece->part;
  g_array_index (answer->unread, Unread, first).typed = piece->source->text;
}

static void
read_piece (ReplySet *set, const Piece *piece)
{
  Span text = source_span (piece->source);
  if (piece->question == WHOLE_PAPER) {
    read_whole_paper (set, text);
    return;
  }
  /* The columns were laid out for one student's paper, and another's may be shorter. */
  if (piece->question >= set->count)
    return;
  Reply *reply = &set->replies[piece->question];
  if (reply->answer)
    reply->rubric.required |= PART_BIT (piece->part) & reply->answer->allowed;
  if (reply->quiz.entry)
    quiz_reply_read (&reply->quiz, text, NULL, set->strings);
  else if (piece->part == PART_COUNT || !reply->answer)
    read_text (reply, text);
  else if (piece->label)
    read_node_cell (reply, piece);
  else
    answer_read_part (reply->answer, piece->part, text, NULL);
}

/* Whether every piece is a part, so that the columns say all that was asked. */
static gboolean
has_only_parts (const GArray *pieces)
{
  for (guint i = 0; i < pieces->len; i++) {
    if (g_array_index (pieces, Piece, i).part == PART_COUNT)
      return FALSE;
  }
  return pieces->len > 0;
}

ReplySet *
reply_set_read (const Submission *submission, const Question *questions, guint count,
                const Scheme *scheme, PartSet weighted)
{
  const GArray *pieces = submission->pieces;
  ReplySet *set = g_new (ReplySet, 1);
  *set = (ReplySet){ g_new (Reply, count), count, g_array_new (FALSE, FALSE, sizeof (Unread)),
                     strings_new (), scheme };
  for (guint i = 0; i < count; i++) {
    ReferenceSet *references = questions[i].references;
    const SchemeEntry *entry = scheme_entry (scheme, i);
    set->replies[i] = (Reply){ references, g_string_new (NULL), .rubric = questions[i].rubric,
                               .quiz = { .entry = scheme_quiz (scheme, i) } };
    if (references)
      answer_make_lenient (set->replies[i].answer = reference_set_new_answer (references));
    if (references && entry && entry->tolerance)
      set->replies[i].answer->tolerance = g_ascii_strtod (entry->tolerance, NULL);
    if (pieces && has_only_parts (pieces))
      set->replies[i].rubric.optional &= weighted;
  }
  for (guint i = 0; pieces && count > 0 && i < pieces->len; i++)
    read_piece (set, &g_array_index (pieces, Piece, i));
  return set;
}

void
reply_set_free (ReplySet *set)
{
  for (guint i = 0; i < set->count; i++) {
    g_clear_pointer (&set->replies[i].verdict, verdict_free);
    g_clear_pointer (&set->replies[i].answer, answer_free);
    g_string_free (set->replies[i].written, TRUE);
    g_free (set->replies[i].nodes);
  }
  g_free (set->replies);
  g_array_unref (set->strays);
  g_string_chunk_free (set->strings);
  g_free (set);
}

void
reply_set_mark (ReplySet *set)
{
  g_autoptr (GPtrArray) earlier = g_ptr_array_new ();
  for (Reply *reply = set->replies; reply < set->replies + set->count; reply++) {
    GError *failure = NULL;
    if (!reply->references)
      continue;
    reply->verdict
        = verdict_after (reply->references, reply->answer, &reply->rubric, earlier, &failure);
    if (reply->verdict)
      g_ptr_array_add (earlier, reply->verdict);
    else
      answer_excuse (reply->answer, PART_COUNT, span_of (""), failure, NULL);
  }
}
