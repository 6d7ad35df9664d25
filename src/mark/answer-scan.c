#include "mark/answer-scan.h"

gboolean
answer_note_part (Answer *answer, Part part, Span place, GError **error)
{
  answer->stated |= PART_BIT (part);
  return (answer->allowed & PART_BIT (part))
         || fail_at (place, error,
                     "'%s' is no part of an answer for this search\nIs --search right?",
                     part_names[part]);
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
  *node = name_index_find (answer->names, name);
  return *node != NO_NODE || tree_fail_unknown (answer->problem->tree, name, place, error);
}

static int
count_places (Span number)
{
  span_take_until (&number, '.');
  int places = 0;
  while (number.start + places < number.end && g_ascii_isdigit (number.start[places]))
    places++;
  return number.start + places == number.end ? places : 0;
}

gboolean
answer_parse_number (Answer *answer, Span text, Stated *stated, GError **error)
{
  Span number = span_trim (text);
  if (!span_take (&number, "≈"))
    span_take (&number, "~");
  number = span_trim (number);
  gboolean is_percentage = !span_is_empty (number) && number.end[-1] == '%';
  number.end -= is_percentage;
  if (!number_parse (number, answer->pool, &stated->value, error))
    return FALSE;
  if (is_percentage)
    stated->value = value_divide (answer->pool, stated->value, value_from_int (100));
  stated->places = count_places (number) + (is_percentage ? 2 : 0);
  stated->text = strings_take (answer->strings, span_dup (span_trim (text)));
  return TRUE;
}
