#include "formats/read/label.h"

typedef struct {
  Span name, number;
  Span other; /* what follows the name and may be a value, such as "x" or "1, -1" */
  guint numbers;
  NodeKind kind;
  gboolean has_other_number; /* such as α, a bound or "visits=7", which is no value */
} Label;

static NodeKind
kind_shown_by (Span word)
{
  static const char *const words[]
      = { "max maximiser maximizer △ ▲", "min minimiser minimizer ▽ ▼", "chance ○" };
  NodeKind kind = NODE_MAX;
  while (kind < NODE_LEAF && !span_is_among (word, words[kind]))
    kind++;
  return kind;
}

static gboolean
has_letter_or_digit (Span text)
{
  while (!span_is_empty (text)) {
    if (g_unichar_isalnum (span_take_char (&text)))
      return TRUE;
  }
  return FALSE;
}

/* Whether TEXT is made of numbers, as a window, a bound or a tuple is. That is never a name. */
static gboolean
has_only_numbers (Span text)
{
  static const char gaps[] = ",;[]<>";
  gboolean has_any = FALSE;
  for (; span_skip_separators (&text, gaps); has_any = TRUE) {
    if (!span_take (&text, "≤") && !span_take (&text, "≥")
        && !number_is (span_take_token (&text, gaps)))
      return FALSE;
  }
  return has_any;
}

/* FOLLOWER is the character after the piece. IS_ASSIGNED says that a '=' or ':' is before it. */
static void
add_piece (Label *label, Span piece, char follower, gboolean is_assigned)
{
  Span rest = piece;
  NodeKind kind = kind_shown_by (span_take_token (&rest, ""));
  Span last = piece;
  for (Span words = rest; span_skip_separators (&words, "-–,")
                          && !span_is_empty (last = span_take_token (&words, ","));)
    continue;
  if (kind != NODE_LEAF || kind_shown_by (last) != NODE_LEAF)
    label->kind = kind != NODE_LEAF ? kind : kind_shown_by (last);
  if (number_is (piece)) {
    label->number = piece;
    label->numbers++;
  } else if (span_is (piece, BLANK) || has_only_numbers (piece)
             || (label->name.start && !follower && is_assigned && kind == NODE_LEAF
                 && has_letter_or_digit (piece))
             || (label->name.start && memchr (piece.start, ',', piece.end - piece.start)
                 && !g_unichar_isalpha (span_peek (piece)))) {
    label->other = piece;
  } else if (follower == '=' && span_is_among (piece, "α β alpha beta")) {
    label->has_other_number = TRUE;
  } else if (has_letter_or_digit (piece) && (kind == NODE_LEAF || !span_is_empty (rest))
             && !(follower && span_is_among (piece, "v val value score utility"))) {
    label->has_other_number |= label->name.start && (follower == '=' || follower == ':');
    if (!label->name.start)
      label->name = piece;
  }
}

static Label
split_label (const char *text)
{
  Label label = { .kind = NODE_LEAF };
  gboolean is_assigned = FALSE;
  for (const char *end; *text; text = *end ? end + 1 : end) {
    end = text + strcspn (text, "\n=:|(){}");
    Span piece = span_trim ((Span){ .start = text, .end = end });
    label.has_other_number |= *end == '=' && end > text && strchr ("<>", end[-1]);
    add_piece (&label, piece, *end, is_assigned);
    is_assigned = *end == '=' || *end == ':';
  }
  return label;
}

static gboolean
set_value (Draft *draft, NodeId id, Span piece, Span place, GError **error)
{
  g_autofree char *text = span_dup (piece);
  return draft_set_decoded_value (draft, id, text, place, error);
}

gboolean
label_read (Draft *draft, NodeId id, const char *text, gboolean is_leaf, Span place, GError **error)
{
  Node *node = draft_node (draft, id);
  if (draft->builder->tree->is_mcts) {
    g_autofree char *counts = g_strndup (text, strcspn (text, "\n"));
    return !*counts || draft_set_decoded_value (draft, id, counts, place, error);
  }
  Label label = split_label (text);
  if (node->kind == NODE_LEAF)
    node->kind = label.kind;
  gboolean lacks_value = !draft_has_value (draft, id);
  if (is_leaf && lacks_value && (label.numbers > 1 || label.has_other_number))
    return fail_at (place, error,
                    "it is not clear which number in '%s' is this leaf's value\nLeave only the "
                    "value in its label.",
                    span_brief (span_of (text)).text);
  Span value = label.numbers == 1 && !label.has_other_number ? label.number
               : is_leaf                                     ? label.other
                                                             : (Span){ 0 };
  if (lacks_value && value.start && !set_value (draft, id, value, place, error))
    return FALSE;
  if (node->name || !label.name.start)
    return TRUE;
  /* A leaf such as "3.5.1" is a mistyped number. Reading it as one gives the right error. */
  if (is_leaf && lacks_value && !value.start && !g_unichar_isalpha (span_peek (label.name)))
    return set_value (draft, id, label.name, place, error);
  g_autofree char *name = span_dup (label.name);
  return draft_offer_name (draft, id, name, place, error);
}

gboolean
label_read_aside (Draft *draft, NodeId id, const char *text, gboolean is_leaf, Span place,
                  GError **error)
{
  const Tree *tree = draft->builder->tree;
  Label label = split_label (text);
  Value inside = draft_node (draft, id)->value, beside = VALUE_NONE;
  if (is_leaf && !tree->is_mcts && value_is_set (inside) && label.numbers == 1
      && number_parse (label.number, tree->pool, &beside, NULL) && !value_equal (inside, beside))
    return fail_at (
        place, error,
        "this leaf shows one number inside and another, %s, beside it\nLeave only its value.",
        span_brief (label.number).text);
  return label_read (draft, id, text, is_leaf, place, error);
}

void
label_remark_on_kinds (Draft *draft)
{
  const Span *headers = draft->headers->values;
  if (!span_is_given (headers[HEADER_ROOT]) && !span_is_given (headers[HEADER_LAYERS]))
    draft_remark (draft, "where the drawing does not say who moves, MAX starts and the players "
                         "alternate; " OPT ("root") " or " OPT ("layers") " changes that");
}
