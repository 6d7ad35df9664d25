/* The bracket spelling: [[3, 12], [2, 4]] or ((3 12) (2 4)). */
#include "formats/draft.h"

static gboolean
close_list (const Draft *draft, NodeId list, Span bracket, GError **error)
{
  Span opening = draft_place (draft, list);
  char expected = *opening.start == '[' ? ']' : ')';
  if (*bracket.start != expected)
    return fail_at (bracket, error, "'%c' closes a list that was opened with '%c'\nWrite '%c'.",
                    *bracket.start, *opening.start, expected);
  if (draft_node (draft, list)->child_count == 0)
    return fail_at (opening, error,
                    "this list is empty\nA node needs children, or else is written as a number.");
  return TRUE;
}

static gboolean
read_leaf (Draft *draft, NodeId list, Span *rest, GError **error)
{
  Span line = *rest;
  Span word = span_take_word (rest, "[](),");
  if (!number_is (word) && !header_refuse_late (span_take_until (&line, '\n'), error))
    return FALSE;
  NodeId leaf = draft_add (draft, list, word, error);
  return leaf != NO_NODE && draft_set_value (draft, leaf, word, error);
}

/* A comma may follow any item, the last too, but two in a row hide a missing one. */
static gboolean
skip_comma (Span *rest, GError **error)
{
  span_skip_blank (rest);
  if (!span_take (rest, ","))
    return TRUE;
  span_skip_blank (rest);
  return span_peek (*rest) != ','
         || fail_at (*rest, error, "a number is missing between these commas");
}

static gboolean
check_nothing_follows (Span rest, GError **error)
{
  if (!span_skip_separators (&rest, ";"))
    return TRUE;
  Span line = rest;
  if (!header_refuse_late (span_take_until (&line, '\n'), error))
    return FALSE;
  if (strchr ("])", *rest.start))
    return fail_at (rest, error, "this '%c' closes nothing", *rest.start);
  return fail_at (
      rest, error,
      "there is more after the end of the tree\nPut one pair of brackets around the whole tree.");
}

/* REST starts just after an opening bracket. */
static gboolean
check_commas (Span rest, GError **error)
{
  const char *end = rest.start + strcspn (rest.start, "[]()#");
  rest.end = MIN (rest.end, end);
  return number_list_check_commas (rest, error);
}

gboolean
brackets_read (Draft *draft, Span body, GError **error)
{
  NodeId list = NO_NODE;
  do {
    span_skip_blank (&body);
    Span place = body;
    if (span_is_empty (body)) {
      place = draft_place (draft, list);
      return fail_at (place, error, "this '%c' is never closed", *place.start);
    }
    if (span_take (&body, "[") || span_take (&body, "(")) {
      if ((list = draft_add (draft, list, place, error)) == NO_NODE || !check_commas (body, error))
        return FALSE;
      continue;
    }
    if (span_take (&body, "]") || span_take (&body, ")")) {
      if (!close_list (draft, list, place, error))
        return FALSE;
      list = draft_node (draft, list)->parent;
    } else if (!read_leaf (draft, list, &body, error)) {
      return FALSE;
    }
    if (!skip_comma (&body, error))
      return FALSE;
  } while (list != NO_NODE);
  return check_nothing_follows (body, error);
}

Span
brackets_skip_preamble (Span body)
{
  Span rest = body;
  while (!span_is_empty (rest) && (g_ascii_isalnum (*rest.start) || strchr ("_ \t", *rest.start)))
    rest.start++;
  if (span_take (&rest, "="))
    span_skip_blank (&rest);
  else
    rest = body;
  if (!span_take (&rest, "'"))
    span_take (&rest, "’");
  return rest;
}
