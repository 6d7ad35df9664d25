#include "mark/answer-read.h"

#include "base/suggest.h"
#include "mark/answer-numbers.h"
#include "mark/answer-parts.h"
#include "mark/answer-scan.h"

/* "1.42", "above 1.42, below 0.4", "1.42 above" or "c = 1.42 (D)", with any letter for the c. */
static gboolean
read_switches (Answer *answer, Span text, GError **error)
{
  GArray *points = answer->switches;
  StatedSwitch point = { 0 };
  gboolean labels_follow = FALSE;
  for (Span rest = text;
       span_skip_separators (&rest, ",;=:<>≈≤≥)") && !starts_with_reason (rest);) {
    if (span_peek (rest) == '(') {
      Span remark = answer_take_brackets (&rest);
      if (starts_with_doubt (remark))
        return fail_at (remark, error, "give one answer");
      continue;
    }
    Span word = answer_take_number (&rest);
    int direction = span_is (word, "above") - span_is (word, "below");
    if (direction != 0)
      *(labels_follow ? &g_array_index (points, StatedSwitch, points->len - 1).direction
                      : &point.direction)
          = direction;
    gboolean is_symbol
        = g_unichar_isalpha (span_peek (word)) && !says_none (word) && starts_with_relation (rest);
    if (direction != 0 || is_symbol || span_is_among (word, "c and"))
      continue;
    if (!says_none (word) && !answer_parse_number (answer, word, &point.explore, error))
      return FALSE;
    labels_follow |= points->len == 0 && point.direction == 0;
    g_array_append_val (points, point);
    point = (StatedSwitch){ 0 };
  }
  /* In "1.10, none" there is no other point, which is not to say that there is none at all. */
  for (guint i = points->len; i-- > 0 && points->len > 1;) {
    point = g_array_index (points, StatedSwitch, i);
    if (!value_is_set (point.explore.value) && point.direction == 0)
      g_array_remove_index_fast (points, i);
  }
  return points->len > 0 || fail_at (text, error, "a number is missing here");
}

/* The pictures write a result that is only a bound as "≥7", so a student may too. */
static gboolean
read_result (Answer *answer, Span text, Stated *result, GError **error)
{
  Span number = text;
  Relation relation = answer->takes_bounds ? answer_take_relation (&number) : RELATION_NONE;
  if (relation <= RELATION_EQUAL)
    return answer_parse_value (answer, text, result, error);
  if (!answer_parse_number (answer, number, result, error))
    return FALSE;
  result->relation = relation;
  result->text = strings_take (answer->strings, span_dup (span_trim (text)));
  return TRUE;
}

/* "4, 7, 7". A comma parts two numbers here, and is never a decimal point. A pass's own number or
 * window, as in "1) 4" or "1. 4", must not be taken for a result. */
static gboolean
read_passes (Answer *answer, Span text, GError **error)
{
  if (strchr ("([", *text.start) && text.start + strcspn (text.start, ")]") == text.end - 1)
    text = (Span){ text.source, text.start + 1, text.end - 1 };
  for (Stated result; span_skip_separators (&text, ",;");) {
    if (span_take_arrow (&text))
      continue;
    Span word = text;
    answer_take_relation (&text);
    text = span_trim (text);
    word.end = span_take_word (&text, ",;").end;
    if (strchr ("([", *word.start) || strchr (".)]:", word.end[-1]))
      return fail_at (word, error, "give only what each pass returns\nWrite it as in 4, 7, 7.");
    if (!read_result (answer, word, &result, error))
      return FALSE;
    g_array_append_val (answer->passes, result);
  }
  return answer->passes->len > 0 || fail_at (text, error, "a number is missing here");
}

/* TEXT without a comment at its end, and without a closing full stop. */
static Span
without_ending (Span text)
{
  Span rest = text;
  text.end = text.start;
  while (span_skip_separators (&rest, "")) {
    if (span_starts_quoted (rest))
      g_free (span_take_quoted (&rest, NULL));
    else
      span_take_char (&rest);
    text.end = rest.start;
  }
  if (!span_is_empty (text) && strchr (".;,", text.end[-1]))
    text.end--;
  return span_trim (text);
}

/* The sheet puts quotes around “none”, and so some students do. A name keeps its quotes, which may
 * be what makes it one word. */
static Span
without_idle_quotes (const Answer *answer, Span text)
{
  g_autofree char *inside = span_dup (without_quotes (text));
  return name_index_find (answer->names, inside) == NO_NODE ? without_quotes (text) : text;
}

static gboolean
read_part (Answer *answer, Part part, Span text, GError **error)
{
  text = without_idle_quotes (
      answer, without_ending (answer_plain_maths (answer, span_inside_fence (text))));
  if (span_is_empty (text))
    return TRUE;

  if (part == PART_CASES)
    return answer_read_cases (answer, text, error);
  if (part == PART_PROBABILITIES && says_none (text))
    answer->says_impossible = TRUE;
  else if (part == PART_PROBABILITIES && answer->random != NO_NODE
           && lists_probabilities (answer, text))
    return answer_read_probabilities (answer, text, error);
  else if (part_is_per_node (part))
    return answer_read_claims (answer, part, text, error);
  else if (answer_states (answer, part))
    return fail_at (text, error, "'%s' is stated twice", part_names[part]);

  if (!answer_note_part (answer, part, text, error))
    return FALSE;
  switch (part) {
  case PART_PROBABILITIES:
    return TRUE;
  case PART_VALUE:
    return read_result (answer, text, &answer->value, error);
  case PART_EVALUATED:
    return answer_parse_leaf_count (answer, text, &answer->evaluated, error);
  case PART_PASSES:
    return read_passes (answer, text, error);
  case PART_SWITCH:
    return read_switches (answer, text, error);
  default:
    return answer_read_list (answer, part, text, error);
  }
}

gboolean
answer_read_part (Answer *answer, Part part, Span text, GError **error)
{
  GError *failure = NULL;
  if (read_part (answer, part, text, &failure))
    return TRUE;
  answer_discard (answer, part);
  return answer_excuse (answer, part, text, failure, error);
}

/* A node may have the name of a part. "KEY:" then means the part, unless KEY is quoted, and "KEY ="
 * means the node. */
static gboolean
read_line (Answer *answer, Span line, GError **error)
{
  Span key = span_trim (line), value = key;
  value.start += MIN (strcspn (key.start, ":=\n"), (gsize) (key.end - key.start));
  key.end = value.start;
  key = span_trim (key);
  g_autofree char *name = span_dup (key);
  gboolean has_colon = span_take_char (&value) == ':',
           is_node = name_index_find (answer->names, name) != NO_NODE;
  Part part = part_called (key);
  if (answer->random != NO_NODE && span_is (key, "p") && (!is_node || g_str_equal (name, "p")))
    return answer_read_part (answer, PART_PROBABILITIES, value, error);
  if (part != PART_COUNT && (has_colon || !is_node))
    return answer_read_part (answer, part, value, error);

  if (!is_node && (span_is (key, "name") || span_is (key, "student")))
    return TRUE;
  if (answer->unknown)
    return answer_read_cases (answer, without_ending (line), error);
  if (!is_node && g_str_has_suffix (name, " pruned")
      && tree_first_unknown (answer->problem->tree) != NO_NODE)
    return fail_at (key, error,
                    "this search reads no unknown, so it has no cases\nTo mark conditions all the "
                    "same, add " OPT ("search cases") ".");
  const char *nearest = !is_node && strlen (name) > 3 ? suggest_nearest (name, part_names) : NULL;
  if (nearest)
    return fail_at (key, error, "unknown part '%s'\nDid you mean '%s'?", name, nearest);
  return answer_read_claims (answer, PART_COUNT, without_ending (line), error);
}

static gboolean
has_sign (Span text, char sign)
{
  return memchr (text.start, sign, text.end - text.start) != NULL;
}

/* Whether LINE can stand by itself, as "best: B", "C <= 2", "uct(B) = 1" and "H pruned if x < 3"
 * can.
 */
static gboolean
starts_entry (const Answer *answer, Span line)
{
  Span rest = line, first = answer_take_token (&rest);
  g_autofree char *name = span_dup (without_quotes (first));
  gboolean is_node
      = name_index_find (answer->names, name) != NO_NODE && g_strcmp0 (name, answer->unknown) != 0;
  if (has_sign (line, ':'))
    return TRUE;
  if (is_node)
    return answer->unknown || has_sign (line, '=') || starts_with_relation (rest)
           || span_peek (span_trim (rest)) == '[';
  return has_sign (line, '=')
         && ((span_is_among (first, "p uct v value node") && !starts_with_relation (rest))
             || part_called (span_trim (span_take_until (&line, '='))) != PART_COUNT);
}

/* Takes a line, and the next one too if this is a bare label and that its answer. */
static Span
take_line (Answer *answer, Span *rest)
{
  Span line = answer_plain_maths (answer, span_take_until (rest, '\n')),
       label = without_ending (line), after = *rest;
  if (span_is_empty (label) || !strchr (":=", label.end[-1]) || !span_skip_separators (&after, ""))
    return line;
  Span next = without_ending (answer_plain_maths (answer, span_take_until (&after, '\n')));
  /* Below the label of the switch point, "c = 1.2" is not about the node C. */
  gboolean is_point
      = part_called (span_trim ((Span){ NULL, label.start, label.end - 1 })) == PART_SWITCH
        && span_peek (next) == 'c';
  if (starts_entry (answer, next) && !is_point)
    return line;
  *rest = after;
  g_autofree char *joined
      = g_strdup_printf ("%.*s %.*s", (int) (label.end - label.start), label.start,
                         (int) (next.end - next.start), next.start);
  return answer_reworded (answer, joined, next);
}

gboolean
answer_read (Answer *answer, Span text, GError **error)
{
  for (Span rest = span_inside_fence (text); span_skip_separators (&rest, "");) {
    GError *failure = NULL;
    Span line = take_line (answer, &rest);
    if (!read_line (answer, line, &failure)
        && !answer_excuse (answer, PART_COUNT, line, failure, error))
      return FALSE;
  }
  return TRUE;
}
