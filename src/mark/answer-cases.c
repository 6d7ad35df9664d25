#include "mark/answer-parts.h"

#include "mark/answer-numbers.h"
#include "mark/answer-scan.h"

#define ANY_VALUE ((StatedInterval){ .from.value = VALUE_MINUS_INF, .to.value = VALUE_INF })

/* Takes one of the WORDS, if REST starts with it. */
static gboolean
take_word (Span *rest, const char *words)
{
  Span after = span_trim (*rest), word = span_take_word (&after, ":,([.");
  if (span_is_empty (word) || !span_is_among (word, words))
    return FALSE;
  *rest = span_trim (after);
  return TRUE;
}

static gboolean
fail_condition (const Answer *answer, Span place, GError **error)
{
  const char *x = answer->unknown;
  return fail_at (place, error,
                  "expected a condition here\nWrite it as in '%s <= 3', '2 < %s < 5 or %s = 7', "
                  "'always' or 'never'.",
                  x, x, x);
}

/* Narrows INTERVAL to where the unknown stands in RELATION to NUMBER. */
static void
narrow (StatedInterval *interval, Relation relation, Stated number)
{
  gboolean includes = relation != RELATION_BELOW && relation != RELATION_ABOVE;
  int below = value_compare (number.value, interval->to.value),
      above = value_compare (number.value, interval->from.value);
  if (relation <= RELATION_BELOW && below < !includes) {
    interval->to = number;
    interval->includes_to = includes;
  }
  if ((relation == RELATION_EQUAL || relation >= RELATION_AT_LEAST) && -above < !includes) {
    interval->from = number;
    interval->includes_from = includes;
  }
}

/* Takes "x <= 3", "3 >= x" or "2 < x <= 5". */
static gboolean
take_comparison (Answer *answer, Span *rest, StatedInterval *interval, GError **error)
{
  /* The unknown may go without saying, as in "<= 3". */
  Span place = *rest,
       left = starts_with_relation (*rest) ? span_of (answer->unknown) : answer_take_number (rest);
  guint count = 0;
  for (Relation relation; (relation = answer_take_relation (rest)) != RELATION_NONE; count++) {
    if (relation == RELATION_EQUAL)
      span_take (rest, "=");
    Span right = answer_take_number (rest);
    gboolean is_turned = span_is (right, answer->unknown);
    Stated number;
    if (is_turned == span_is (left, answer->unknown))
      return fail_condition (answer, place, error);
    if (!answer_parse_number (answer, is_turned ? left : right, &number, error))
      return FALSE;
    narrow (interval, is_turned ? relation_negate (relation) : relation, number);
    left = right;
  }
  return count > 0 || fail_condition (answer, place, error);
}

/* Takes "(2, 5]". */
static gboolean
take_bracketed (Answer *answer, Span *rest, StatedInterval *interval, GError **error)
{
  Span place = *rest;
  Stated from, to;
  gboolean includes_from = span_take_char (rest) == '[';
  /* The first comma parts the ends, so that "(2,5]" has no decimal comma. */
  Span ahead = *rest;
  ahead.end = MIN (rest->end, rest->start + strcspn (rest->start, ","));
  Span first = answer_take_number (&ahead);
  rest->start = ahead.start;
  span_skip_separators (rest, ",");
  if (!answer_parse_number (answer, first, &from, error)
      || !answer_parse_number (answer, answer_take_number (rest), &to, error))
    return FALSE;
  *rest = span_trim (*rest);
  gunichar closer = span_take_char (rest);
  narrow (interval, includes_from ? RELATION_AT_LEAST : RELATION_ABOVE, from);
  narrow (interval, closer == ']' ? RELATION_AT_MOST : RELATION_BELOW, to);
  return closer == ']' || closer == ')' || fail_condition (answer, place, error);
}

/* Takes "x != 3" as two intervals. */
static gboolean
take_exception (Answer *answer, Span *rest, GArray *intervals)
{
  Span after = span_trim (*rest);
  Stated number;
  if (!span_take (&after, answer->unknown)
      || !(span_skip_space (&after), span_take (&after, "!=") || span_take (&after, "≠"))
      || !answer_parse_number (answer, answer_take_number (&after), &number, NULL))
    return FALSE;
  StatedInterval sides[] = { ANY_VALUE, ANY_VALUE };
  sides[0].to = sides[1].from = number;
  g_array_append_vals (intervals, sides, 2);
  *rest = after;
  return TRUE;
}

/* Takes comparisons that are joined by "and". */
static gboolean
take_interval (Answer *answer, Span *rest, GArray *intervals, GError **error)
{
  StatedInterval interval = ANY_VALUE;
  if (take_exception (answer, rest, intervals))
    return TRUE;
  do {
    Span after = *rest = span_trim (*rest);
    if (span_take (&after, answer->unknown) && take_word (&after, "in ∈"))
      *rest = after;
    if (!(span_peek (*rest) == '(' || span_peek (*rest) == '[' ? take_bracketed : take_comparison) (
            answer, rest, &interval, error))
      return FALSE;
  } while (take_word (rest, "and &&"));
  g_array_append_val (intervals, interval);
  return TRUE;
}

static gboolean
take_condition (Answer *answer, Span *rest, GArray *intervals, GError **error)
{
  gboolean is_always = take_word (rest, "always all any every");
  if (is_always || take_word (rest, "never no none")) {
    while (take_word (rest, "value values of real pruned cut a the best move")
           || take_word (rest, answer->unknown))
      continue;
    g_array_append_vals (intervals, &ANY_VALUE, is_always);
    return TRUE;
  }
  do {
    if (!take_interval (answer, rest, intervals, error))
      return FALSE;
  } while (take_word (rest, "or ∪ u ||"));
  return TRUE;
}

static gboolean
store_condition (Answer *answer, StatedCondition stated, Span place, GError **error)
{
  const Tree *tree = answer->problem->tree;
  if (stated.is_about_best ? tree->nodes[stated.node].parent != ROOT : stated.node == ROOT)
    return fail_at (place, error,
                    stated.is_about_best ? "%s is no move from the root"
                                         : "%s is the root, and cannot be pruned",
                    tree_name (tree, stated.node));
  for (guint i = 0; i < answer->conditions->len; i++) {
    const StatedCondition *other = &g_array_index (answer->conditions, StatedCondition, i);
    if (other->node == stated.node && other->is_about_best == stated.is_about_best)
      return fail_at (place, error, "this is stated twice");
  }
  g_array_append_val (answer->conditions, stated);
  return answer_note_part (answer, PART_CASES, place, error);
}

/* Takes "H pruned:" or "H and I are pruned if". Of "C is never best" it leaves "never best". */
static gboolean
take_topic (const Answer *answer, Span *rest, GArray *nodes, gboolean *is_about_best,
            GError **error)
{
  do {
    NodeId node;
    *rest = span_trim (*rest);
    if (!answer_take_node (answer, rest, ":,", &node, error))
      return FALSE;
    g_array_append_val (nodes, node);
  } while (span_take (rest, ",") | take_word (rest, "and"));
  take_word (rest, "is are");
  Span claim = *rest;
  gboolean is_settled = take_word (&claim, "always never");
  take_word (&claim, "a the");
  *is_about_best = take_word (&claim, "best optimal chosen");
  if (!*is_about_best && !take_word (&claim, "pruned cut"))
    return fail_at (span_trim (claim), error,
                    "expected 'pruned' or 'best' here\nWrite it as in 'E pruned: %s <= 3'.",
                    answer->unknown);
  while (span_take (&claim, ":")
         || take_word (&claim, "move moves if iff when whenever for exactly"))
    continue;
  *rest = span_trim (is_settled ? *rest : claim);
  return TRUE;
}

/* Whether REST, after a condition, holds no more than a remark, or else starts another entry. */
static gboolean
ends_condition (const Answer *answer, Span *rest)
{
  *rest = span_trim (*rest);
  if (starts_with_reason (*rest)
      || (span_peek (*rest) == '('
          && rest->start + strcspn (rest->start, "0123456789") >= rest->end))
    rest->start = rest->end;
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (NodeId));
  return span_is_empty (*rest)
         || (span_take (rest, ",")
             && take_topic (answer, &(Span){ rest->source, rest->start, rest->end }, nodes,
                            &(gboolean){ 0 }, NULL));
}

static gboolean
take_entry (Answer *answer, Span *rest, GError **error)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (NodeId));
  g_autoptr (GArray) intervals = g_array_new (FALSE, FALSE, sizeof (StatedInterval));
  StatedCondition stated = { 0 };
  Span place = *rest;
  if (!take_topic (answer, rest, nodes, &stated.is_about_best, error))
    return FALSE;
  if (span_is_empty (*rest))
    return TRUE;
  Span text = *rest;
  if (!take_condition (answer, rest, intervals, error))
    return FALSE;
  text.end = rest->start;
  if (!ends_condition (answer, rest))
    return fail_condition (answer, *rest, error);
  stated.count = intervals->len;
  stated.text = strings_take (answer->strings, span_dup (span_trim (text)));
  stated.intervals = g_array_steal (intervals, NULL);
  g_ptr_array_add (answer->memory, (gpointer) stated.intervals);
  for (guint i = 0; i < nodes->len; i++) {
    stated.node = g_array_index (nodes, NodeId, i);
    if (!store_condition (answer, stated, place, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
answer_read_cases (Answer *answer, Span text, GError **error)
{
  if (!answer->unknown)
    return answer_note_part (answer, PART_CASES, text, error);
  while (span_skip_separators (&text, ";")) {
    Span entry = text;
    entry.end = text.start = MIN (text.end, text.start + strcspn (text.start, ";\n#"));
    GError *failure = NULL;
    for (Span rest = entry; !span_is_empty (rest) && take_entry (answer, &rest, &failure);)
      continue;
    if (failure && !answer_excuse (answer, PART_CASES, entry, failure, error))
      return FALSE;
  }
  return TRUE;
}
