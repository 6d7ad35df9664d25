#include "mark/answer-scan.h"

gboolean
answer_note_part (Answer *answer, Part part, Span place, GError **error)
{
  answer->stated |= PART_BIT (part) & answer->allowed;
  return (answer->allowed & PART_BIT (part))
         || fail_at (place, error,
                     "'%s' is no part of an answer for this search\nIs " OPT ("search") " right?",
                     part_names[part]);
}

Span
answer_reworded (Answer *answer, const char *text, Span origin)
{
  Source source = source_decoded (g_string_chunk_insert (answer->strings, text), origin);
  Source *kept = g_memdup2 (&source, sizeof source);
  g_ptr_array_add (answer->memory, kept);
  return source_span (kept);
}

static gboolean
is_quote (gunichar c)
{
  return c != 0 && g_utf8_strchr ("\"“”„'‘’", -1, c) != NULL;
}

Span
without_quotes (Span text)
{
  Span rest = text;
  if (!is_quote (span_take_char (&rest)))
    return text;
  Span inside = rest;
  while (!span_is_empty (rest) && !is_quote (span_peek (rest)))
    span_take_char (&rest);
  inside.end = rest.start;
  return span_take_char (&rest) && span_is_empty (rest) ? span_trim (inside) : text;
}

gboolean
says_none (Span text)
{
  static const char *const words[]
      = { "none", "nothing", "no", "-", "–", "—", "∅", "{}", "[]", "n/a", "impossible" };
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    if (span_is (text, words[i]))
      return TRUE;
  }
  return FALSE;
}

gboolean
answer_take_node (const Answer *answer, Span *rest, const char *stops, NodeId *node, GError **error)
{
  Span place = *rest;
  g_autofree char *name = span_starts_quoted (*rest) ? span_take_quoted (rest, error)
                                                     : span_dup (span_take_word (rest, stops));
  if (!name)
    return FALSE;
  if (!*name)
    return fail_at (place, error, "a node's name is expected here");
  g_autofree char *bare = span_dup (without_quotes (span_of (name)));
  if ((*node = name_index_find (answer->names, name)) == NO_NODE)
    *node = name_index_find (answer->names, bare);
  return *node != NO_NODE || tree_fail_unknown (answer->problem->tree, name, place, error);
}

Relation
answer_take_relation (Span *rest)
{
  static const struct {
    const char *text;
    Relation relation;
  } signs[] = {
    { "<=", RELATION_AT_MOST }, { "=<", RELATION_AT_MOST },  { "≤", RELATION_AT_MOST },
    { "⩽", RELATION_AT_MOST },  { ">=", RELATION_AT_LEAST }, { "=>", RELATION_AT_LEAST },
    { "≥", RELATION_AT_LEAST }, { "⩾", RELATION_AT_LEAST },  { "<", RELATION_BELOW },
    { ">", RELATION_ABOVE },    { "=", RELATION_EQUAL },     { ":", RELATION_EQUAL },
    { "≈", RELATION_EQUAL },
  };
  *rest = span_trim (*rest);
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++) {
    if (!span_take (rest, signs[i].text))
      continue;
    Span next = span_trim (*rest);
    /* The pictures write a bound as "≤2", so a student may copy it as "C = ≤2". */
    gboolean is_doubled = signs[i].relation == RELATION_EQUAL && span_peek (next) != '='
                          && span_peek (next) != ':' && !span_take (&next, "≈");
    Relation second = is_doubled ? answer_take_relation (rest) : RELATION_NONE;
    return second != RELATION_NONE ? second : signs[i].relation;
  }
  return RELATION_NONE;
}

gboolean
starts_with_relation (Span rest)
{
  return answer_take_relation (&rest) != RELATION_NONE;
}

Span
answer_take_token (Span *rest)
{
  Span token = *rest = span_trim (*rest);
  if (span_starts_quoted (*rest)) {
    g_free (span_take_quoted (rest, NULL));
    return (Span){ token.source, token.start, rest->start };
  }
  Span word = span_take_word (&(Span){ rest->source, rest->start, rest->end }, ",;()[]");
  span_take (&word, "≈");
  while (!span_is_empty (word) && !starts_with_relation (word))
    span_take_char (&word);
  token.end = rest->start = word.start;
  return token;
}

gboolean
starts_with_doubt (Span text)
{
  text = span_trim (text);
  return span_is_among (span_take_identifier (&text, "-_"),
                        "or and maybe perhaps possibly probably also");
}

gboolean
starts_with_reason (Span text)
{
  return span_is_among (span_take_identifier (&text, "-_"), "because since");
}

Span
answer_take_brackets (Span *rest)
{
  span_take (rest, "(");
  Span inside = *rest;
  for (guint depth = 1; depth > 0 && !span_is_empty (*rest);) {
    inside.end = rest->start;
    gunichar c = span_take_char (rest);
    depth += (c == '(') - (c == ')');
    if (depth > 0)
      inside.end = rest->start;
  }
  return inside;
}

Span
answer_without_remark (Span text)
{
  Span rest = text, kept = { text.source, text.start, text.start };
  while (span_skip_separators (&rest, ",")) {
    gboolean follows_word = !span_is_empty (kept) && rest.start > kept.end;
    if (follows_word && starts_with_reason (rest))
      return kept;
    if (span_peek (rest) != '(') {
      span_take_char (&rest);
    } else {
      Span inside = answer_take_brackets (&rest);
      if (follows_word && span_is_empty (rest) && !starts_with_doubt (inside))
        return kept;
    }
    kept.end = rest.start;
  }
  return text;
}

gboolean
answer_fail_ambiguous (Span word, GError **error)
{
  return fail_at (word, error,
                  "'%s' could mean more than one move\nGive the node's name, as it is printed.",
                  span_brief (word).text);
}
