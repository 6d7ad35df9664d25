#include "mark/answer-numbers.h"

#include "base/limits.h"
#include "mark/answer-scan.h"

#include <math.h>

enum { LONGEST_WORKING = 200 };

static guint
take_digits (Span *rest)
{
  guint count = 0;
  for (; g_ascii_isdigit (span_peek (*rest)); rest->start++)
    count++;
  return count;
}

/* Whether TEXT is digits, perhaps after a minus sign. */
static gboolean
is_whole (Span text)
{
  span_take_minus (&text);
  return take_digits (&text) > 0 && span_is_empty (text);
}

static gboolean
is_simple_fraction (Span text)
{
  return take_digits (&text) > 0 && span_take (&text, "/") && take_digits (&text) > 0
         && span_is_empty (text);
}

/* Takes what may follow the whole part of a number: ",84" or " 2/3". */
static gboolean
take_fractional_part (Span *rest)
{
  Span after = *rest;
  gboolean has_comma = span_take (&after, ",") && g_ascii_isdigit (span_peek (after));
  if (!has_comma)
    after = *rest;
  Span token = answer_take_token (&after);
  if (has_comma ? memchr (token.start, '.', token.end - token.start)
                      || memchr (token.start, '/', token.end - token.start)
                : !is_simple_fraction (token))
    return FALSE;
  *rest = after;
  return TRUE;
}

static gboolean
take_divisor (Span number, Span *rest)
{
  Span after = span_trim (*rest);
  if (!(!span_is_empty (number) && number.end[-1] == '/') && !span_take (&after, "/")
      && !span_take (&after, "of ") && !span_take (&after, "out of "))
    return FALSE;
  answer_take_token (&after);
  *rest = after;
  return TRUE;
}

/* Takes one piece of a sum: a digit, an operator or a function's name. */
static gboolean
take_arithmetic (Span *rest)
{
  static const char *const functions[] = { "min", "max", "sqrt", "ln", "log" };
  for (gsize i = 0; i < G_N_ELEMENTS (functions); i++) {
    if (span_take (rest, functions[i]))
      return TRUE;
  }
  return g_utf8_strchr ("0123456789.+-−*/×·÷√^% ", -1, span_take_char (rest)) != NULL;
}

gboolean
answer_take_working (Span *rest)
{
  Span after = span_trim (*rest);
  gboolean has_operator = FALSE;
  for (guint depth = 0; !span_is_empty (after) && after.start - rest->start < LONGEST_WORKING;) {
    gunichar c = span_peek (after);
    if (c == '=' || c == 0x2248 /* ≈ */) {
      if (depth > 0 || !has_operator)
        return FALSE;
      *rest = after;
      return TRUE;
    }
    has_operator |= !g_unichar_isdigit (c) && c != '.' && c != ' ';
    depth += (c == '(') - (c == ')' && depth > 0);
    if (depth > 0 || c == ')')
      span_take_char (&after);
    else if (!take_arithmetic (&after))
      return FALSE;
  }
  return FALSE;
}

Span
answer_take_number (Span *rest)
{
  Span number = *rest = span_trim (*rest), after = number;
  /* A fraction of wins is printed in brackets: (1/3)/2. */
  if (span_take (&after, "(") && number_is (answer_take_token (&after)) && span_take (&after, ")")
      && span_peek (after) == '/')
    *rest = after;
  else
    answer_take_token (rest);
  number.end = rest->start;
  if (span_is (number, "≈") || span_is (number, "~"))
    answer_take_token (rest);
  if (is_whole (number))
    take_fractional_part (rest);
  take_divisor (number, rest);
  Span percent = span_trim (*rest);
  if (span_take (&percent, "%"))
    *rest = percent;
  number.end = rest->start;
  return number;
}

/* "6-Jan", "Jan-06", "1/6/2026" or "2026-01-06". */
static gboolean
is_date (Span text)
{
  guint numbers = 0, years = 0, months = 0;
  while (span_skip_separators (&text, "-/.,")) {
    gboolean is_recent = span_take (&(Span){ NULL, text.start, text.end }, "20");
    guint digits = take_digits (&text);
    numbers += digits > 0;
    years += digits == 4 && is_recent;
    if (digits > 0)
      continue;
    if (!span_is_among (span_take_word (&text, "-/.,"),
                        "jan feb mar apr may jun jul aug sep sept oct nov dec"))
      return FALSE;
    months++;
  }
  return months == 1 ? numbers > 0 : numbers == 3 && years == 1;
}

static gboolean
check_not_date (Span text, GError **error)
{
  return !is_date (text)
         || fail_at (text, error,
                     "'%s' is a date: a spreadsheet has turned a fraction into one\n"
                     "Format the column as text, and type or import the answer again.",
                     span_brief (text).text);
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

/* A number of one word, with a decimal point or a decimal comma. */
static gboolean
parse_word (Answer *answer, Span text, Stated *stated, GError **error)
{
  text = span_trim (text);
  Span decimals = text, whole = span_take_until (&decimals, ',');
  if (!is_whole (whole) || !is_whole (decimals)) {
    stated->places = count_places (text);
    return number_parse (text, answer->pool, &stated->value, error);
  }
  stated->places = (int) (decimals.end - decimals.start);
  span_take_minus (&whole);
  if (stated->places == 3 && *whole.start != '0')
    return fail_at (text, error,
                    "the comma in '%s' could be a decimal comma or mark thousands\n"
                    "Write a decimal point, or no comma.",
                    span_brief (text).text);
  g_autofree char *pointed = g_strdelimit (span_dup (text), ",", '.');
  return number_parse (span_of (pointed), answer->pool, &stated->value, NULL)
         || number_parse (text, answer->pool, &stated->value, error);
}

/* "2 / 3" or "1.5/4". */
static gboolean
parse_quotient (Answer *answer, Span top, Span bottom, Stated *stated, GError **error)
{
  Stated divisor = { 0 };
  if (!parse_word (answer, top, stated, error) || !parse_word (answer, bottom, &divisor, error))
    return FALSE;
  if (value_sign (divisor.value) == 0 || !value_is_finite (divisor.value))
    return fail_at (bottom, error, "one cannot divide by this");
  *stated = (Stated){ .value = value_divide (answer->pool, stated->value, divisor.value) };
  return TRUE;
}

/* The sign of "-15 2/3" belongs to both of its parts. */
static gboolean
parse_mixed (Answer *answer, Span whole, Span fraction, Stated *stated, GError **error)
{
  Stated part = { 0 };
  if (!parse_word (answer, whole, stated, error) || !parse_word (answer, fraction, &part, error))
    return FALSE;
  if (!value_less (part.value, VALUE_ONE))
    return fail_at (fraction, error, "the fraction of a mixed number must be less than 1");
  stated->value = (span_take_minus (&whole) ? value_subtract
                                            : value_add) (answer->pool, stated->value, part.value);
  return TRUE;
}

static gboolean
parse_unscaled (Answer *answer, Span text, Stated *stated, GError **error)
{
  Span fraction = text, whole = span_take_word (&fraction, "");
  if (is_whole (whole) && is_simple_fraction (span_trim (fraction)))
    return parse_mixed (answer, whole, fraction, stated, error);
  Span bottom = text, top = span_take_until (&bottom, '/');
  if (!number_is (text) && number_is (span_trim (top)) && number_is (span_trim (bottom)))
    return parse_quotient (answer, top, bottom, stated, error);
  return parse_word (answer, text, stated, error);
}

static gboolean
parse_one (Answer *answer, Span text, Stated *stated, GError **error)
{
  text = without_quotes (text);
  span_take (&text, "~");
  text = span_trim (text);
  gboolean is_percentage = !span_is_empty (text) && text.end[-1] == '%';
  text.end -= is_percentage;
  if (!check_not_date (text, error) || !parse_unscaled (answer, span_trim (text), stated, error))
    return FALSE;
  if (is_percentage) {
    stated->value = value_divide (answer->pool, stated->value, value_from_int (100));
    stated->places += 2;
  }
  return TRUE;
}

/* Takes the text before the next "=" or "≈", and that sign. */
static Span
take_side (Span *rest)
{
  Span side = *rest;
  for (side.end = rest->start;
       !span_is_empty (*rest) && !span_take (rest, "=") && !span_take (rest, "≈");
       side.end = rest->start)
    span_take_char (rest);
  return span_trim (side);
}

/* Whether ROUNDED is NUMBER with its last places rounded or dropped. */
static gboolean
is_rounded_from (Stated rounded, Stated number)
{
  double gap = fabs (value_to_double (number.value) - value_to_double (rounded.value));
  return value_equal (rounded.value, number.value)
         || ((rounded.places > 0 || value_is_integer (rounded.value))
             && gap < pow (10, -rounded.places) - 1e-12);
}

/* Keeps in STATED the more exact of two numbers that are said to be equal. If they are not, that
 * would be a way to give two answers. */
static gboolean
merge_sides (Stated *stated, Stated next, Span text, GError **error)
{
  if (!value_is_set (stated->value)
      || ((next.places == 0 || next.places > stated->places) && stated_is (*stated, next.value))) {
    *stated = next;
    return TRUE;
  }
  return is_rounded_from (next, *stated)
         || fail_at (text, error, "the sides of '%s' are not equal\nGive one answer.",
                     span_brief (text).text);
}

/* Whether SIDE, which REST starts with, only leads up to the number, as in "v = (7 + 8)/2 = 7.5".
 */
static gboolean
leads_up (Span side, Span rest, gboolean is_first)
{
  Span label = side;
  while (is_first && !g_unichar_isdigit (span_peek (side)) && g_unichar_isalnum (span_peek (label)))
    span_take_char (&label);
  return (is_first && span_is_empty (label)) || answer_take_working (&rest);
}

gboolean
answer_parse_number (Answer *answer, Span text, Stated *stated, GError **error)
{
  Stated found = { 0 }, next = { 0 };
  text = answer_without_remark (span_trim (text));
  Span rest = text;
  do {
    Span from = rest, side = take_side (&rest);
    gboolean may_skip = !span_is_empty (rest) && leads_up (side, from, from.start == text.start);
    if (parse_one (answer, side, &next, may_skip ? NULL : error)
            ? !merge_sides (&found, next, text, error)
            : !may_skip)
      return FALSE;
  } while (!span_is_empty (rest));
  *stated = found;
  stated->tolerance = answer->tolerance;
  stated->text = strings_take (answer->strings, span_dup (text));
  return TRUE;
}

/* Cuts TEXT short at its last "/", "of" or "out of", and returns what followed; or nothing. */
static Span
split_off_total (Span *text)
{
  static const char *const signs[] = { " out of ", " of ", "/" };
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++) {
    const char *sign = g_strrstr_len (text->start, text->end - text->start, signs[i]);
    if (!sign)
      continue;
    Span total = { text->source, sign + strlen (signs[i]), text->end };
    text->end = sign;
    return total;
  }
  return (Span){ 0 };
}

gboolean
answer_parse_counts (Answer *answer, Span text, Stated *wins, guint *visits, GError **error)
{
  /* In "21/28 = 0.75" the rate adds nothing. */
  Span rest = text, top = take_side (&rest);
  if (!check_not_date (top, error))
    return FALSE;
  if (memchr (rest.start, '/', rest.end - rest.start))
    return fail_at (text, error,
                    "these are two counts\nGive the new one alone, or write OLD -> NEW.");
  Span bottom = split_off_total (&top);
  if (!span_is_given (bottom))
    return fail_at (text, error, "'%s' is not wins/visits", span_brief (text).text);
  if (span_is_empty (span_trim (top)))
    return fail_at (text, error, "the wins are missing");
  if (span_peek (top) == '(' && top.end[-1] == ')')
    top = answer_take_brackets (&(Span){ top.source, top.start, top.end });
  if (!answer_parse_number (answer, top, wins, error))
    return FALSE;
  wins->text = strings_take (answer->strings, span_dup (text));
  return span_to_count (bottom, "the visits", 0, LIMIT_VISITS, visits, error);
}

static Span
without_unit (Span text)
{
  Span rest = text, number = { text.source, text.start, text.start };
  while (span_skip_separators (&rest, "")) {
    Span word = span_take_word (&rest, "");
    if (span_is_empty (word) || span_is_among (word, "leaves leaf nodes"))
      return span_is_empty (word) ? text : number;
    number.end = word.end;
  }
  return text;
}

gboolean
answer_parse_leaf_count (Answer *answer, Span text, guint *count, GError **error)
{
  text = answer_without_remark (text);
  if (!check_not_date (text, error))
    return FALSE;
  Span total = split_off_total (&text);
  guint leaves;
  span_take (&total, "the ");
  if (span_is_given (total)
      && !span_to_count (without_unit (total), "the number of leaves", 0, LIMIT_NODES, &leaves,
                         error))
    return FALSE;
  Stated stated = { 0 };
  if (!answer_parse_number (answer, without_unit (text), &stated, error))
    return FALSE;
  double number = value_to_double (stated.value);
  if (!value_is_integer (stated.value) || number < 0 || number > LIMIT_NODES)
    return fail_at (text, error,
                    "the number of leaves evaluated must be a whole number from 0 to %d",
                    LIMIT_NODES);
  *count = (guint) number;
  return TRUE;
}

Span
answer_take_payoffs (Span *rest)
{
  Span tuple = *rest = span_trim (*rest);
  if (!span_is_empty (tuple) && strchr ("([<", *tuple.start)) {
    rest->start = MIN (rest->end, rest->start + strcspn (rest->start, ")]>") + 1);
  } else {
    for (Span after = *rest; span_skip_separators (&after, ",")
                             && number_is (answer_take_token (&after))
                             && !starts_with_relation (after);)
      *rest = after;
  }
  tuple.end = rest->start;
  return tuple;
}

gboolean
answer_parse_value (Answer *answer, Span text, Stated *stated, GError **error)
{
  static const char gaps[] = ",;|()[]<>";
  guint players = answer->problem->tree->player_count, count = 0;
  if (players == 0)
    return answer_parse_number (answer, text, stated, error);
  Stated *payoffs = g_new0 (Stated, players);
  g_ptr_array_add (answer->memory, payoffs);
  Span rest = text = answer_without_remark (span_trim (text));
  for (; count < players && span_skip_separators (&rest, gaps); count++) {
    if (!answer_parse_number (answer, span_take_word (&rest, gaps), &payoffs[count], error))
      return FALSE;
  }
  if (count < players || span_skip_separators (&rest, gaps))
    return fail_at (text, error,
                    "this needs a payoff for each of the %u players\nWrite them in brackets, with "
                    "commas between them and decimals with a point.",
                    players);
  *stated = (Stated){ payoffs[0].value, .text = strings_take (answer->strings, span_dup (text)),
                      .payoffs = payoffs };
  return TRUE;
}
