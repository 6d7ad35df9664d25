/* What may stand as the value of a node. */
#include "base/limits.h"
#include "formats/read/draft.h"

static gboolean
set_counts (Draft *draft, Node *node, Span text, GError **error)
{
  const char *slash = g_strrstr_len (text.start, text.end - text.start, "/");
  if (!slash)
    return fail_at (text, error,
                    "'%s' is not wins/visits\nIn an MCTS tree a value looks like 6/10.",
                    span_brief (text).text);
  Span wins = { text.source, text.start, slash }, visits = { text.source, slash + 1, text.end };
  if (span_peek (wins) == '(' && slash[-1] == ')')
    wins = (Span){ text.source, text.start + 1, slash - 1 };
  return number_parse (span_trim (wins), draft->builder->tree->pool, &node->value, error)
         && span_to_count (visits, "the visits", 0, LIMIT_VISITS, &node->visits, error);
}

/* Whether TEXT is two payoffs that sum to 0, as in "1.0, -1.0". It is then cut to the first. */
static gboolean
cut_zero_sum_pair (ValuePool *pool, Span *text)
{
  Span second = *text, first = span_trim (span_take_until (&second, ','));
  Value own, other;
  if (span_is_empty (second))
    return FALSE;
  if (second.end[-1] == ')' && span_take (&first, "("))
    second.end--;
  if (!number_parse (first, pool, &own, NULL)
      || !number_parse (span_trim (second), pool, &other, NULL)
      || !value_equal (own, value_negate (pool, other)))
    return FALSE;
  *text = first;
  return TRUE;
}

void
draft_set_payoffs (Draft *draft, NodeId id, const Value *payoffs)
{
  Tree *tree = draft->builder->tree;
  if (!tree->payoffs)
    tree->payoffs = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Value)), 1);
  tree_builder_details (draft->builder, id)->payoffs = tree->payoffs->len;
  g_array_append_vals (tree->payoffs, payoffs, tree->player_count);
  draft->label_bytes += tree->player_count * sizeof (Value);
}

/* TEXT is "(2, 7, 1)", in any brackets or none, and with or without commas. */
static gboolean
set_tuple (Draft *draft, NodeId id, Span text, GError **error)
{
  static const char gaps[] = ",;|()[]";
  Tree *tree = draft->builder->tree;
  Value payoffs[LIMIT_PLAYERS];
  guint count = 0;
  for (Span rest = text; span_skip_separators (&rest, gaps); count++) {
    Span word = span_take_word (&rest, gaps);
    if (!number_parse (word, tree->pool, &payoffs[count % LIMIT_PLAYERS], error))
      return FALSE;
    if (!value_is_finite (payoffs[count % LIMIT_PLAYERS]))
      return fail_at (word, error, "a payoff must be finite");
    tree->notation = notation_with (tree->notation, word);
  }
  if (count != tree->player_count)
    return fail_at (text, error,
                    "there are %u players, so this needs %u payoffs, and it has %u\nA leaf is a "
                    "tuple of numbers, none of them unknown.",
                    tree->player_count, tree->player_count, count);
  draft_set_payoffs (draft, id, payoffs);
  return TRUE;
}

/* A blank, or a name such as x, x1 or x′. The words of programs for "no number" are none. */
static gboolean
is_unknown (Span text)
{
  if (span_is (text, BLANK))
    return TRUE;
  if (!g_unichar_isalpha (span_peek (text)) || number_is (text) || kind_word_is (text)
      || span_is_among (text, "nan none null nil undefined true false"))
    return FALSE;
  for (gunichar c; (c = span_take_char (&text));) {
    if (!g_unichar_isalnum (c) && !g_utf8_strchr ("_'′", -1, c))
      return FALSE;
  }
  return TRUE;
}

/* A blank, or one small letter or X, Y or Z, with any digits and primes. */
static gboolean
is_usual_unknown (Span text)
{
  gunichar first = span_take_char (&text);
  return (!g_unichar_isupper (first) || (first >= 'X' && first <= 'Z'))
         && !g_unichar_isalpha (span_peek (text));
}

static gboolean
set_unknown (Draft *draft, NodeId id, Span text, GError **error)
{
  if (!draft->has_told_of_unknowns && !is_usual_unknown (text)) {
    draft->has_told_of_unknowns = TRUE;
    draft_remark (draft, "a word in place of a value, such as '%s', is read as an unknown leaf",
                  span_brief (text).text);
  }
  g_autofree char *name = span_dup (text);
  return (tree_builder_details (draft->builder, id)->unknown
          = draft_keep_label (draft, name, text, error))
         != NULL;
}

/* Whether TEXT is several numbers in round brackets, or with a comma and a space between them. */
static gboolean
looks_like_tuple (Span text)
{
  gboolean is_bracketed = span_take (&text, "(");
  return number_is (span_take_until (&text, ','))
         && (is_bracketed || g_unichar_isspace (span_peek (text)));
}

gboolean
draft_set_value (Draft *draft, NodeId id, Span text, GError **error)
{
  Tree *tree = draft->builder->tree;
  if (tree->is_mcts)
    return set_counts (draft, draft_node (draft, id), text, error);
  if (tree->player_count > 0)
    return set_tuple (draft, id, text, error);
  if (is_unknown (text))
    return set_unknown (draft, id, text, error);
  if (cut_zero_sum_pair (tree->pool, &text))
    draft_remark (draft, "of two payoffs that sum to 0, the first is taken as the value");
  else if (memchr (text.start, ',', text.end - text.start) && looks_like_tuple (text))
    return fail_at (
        text, error,
        "'%s' is not a number\nFor a payoff to each of N players, add " OPT ("payoffs N") ".",
        span_brief (text).text);
  tree->notation = notation_with (tree->notation, text);
  return number_parse (text, tree->pool, &draft_node (draft, id)->value, error);
}

gboolean
draft_set_decoded_value (Draft *draft, NodeId id, const char *text, Span place, GError **error)
{
  Source decoded = source_decoded (text, place);
  return draft_set_value (draft, id, span_trim (source_span (&decoded)), error);
}

gboolean
draft_has_value (const Draft *draft, NodeId id)
{
  const Node *node = draft_node (draft, id);
  const NodeDetails *details = node->details ? tree_builder_details (draft->builder, id) : NULL;
  return value_is_set (node->value) || (details && (details->unknown || details->payoffs));
}
